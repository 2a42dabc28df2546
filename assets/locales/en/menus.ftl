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
