### The menus.

menu-marks = Marks
menu-file = File
menu-edit = Edit
menu-view = View
menu-help = Help
menu-board = Board
menu-puzzle = Puzzle
menu-list = List
menu-search = Search

## The switches of the View menu

menu-chess-labels = Chess labels
menu-green-attacks = Attacked squares in green
menu-right-panel = Right panel
menu-animations = Animations
# The themes. The first follows the desktop's.
menu-language = Language
menu-theme-system = System
menu-theme-light = Light
menu-theme-dark = Dark

## The menu bar of macOS. Use the words that the system has in its own programs.

mac-hide = Hide Queens
mac-hide-others = Hide Others
mac-show-all = Show All
mac-quit = Quit Queens
mac-cut = Cut
mac-copy = Copy
mac-paste = Paste
mac-select-all = Select All
mac-window = Window
mac-minimize = Minimize
mac-zoom = Zoom
mac-close-window = Close Window
