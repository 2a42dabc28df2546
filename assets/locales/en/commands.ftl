### The views, and the commands that all of them have. Each .help is a tooltip.

view-watch = Watch
    .help = See how a search finds solutions
view-play = Play
    .help = Place queens by hand
view-solutions = Solutions
    .help = Count, browse and save all solutions
view-puzzles = Puzzles
    .help = Finish a board from its clues
view-check = Check
    .help = See whether a program's output is right

## Commands

command-open = Open…
    .help = Open a position, check a list of boards, or mark several
command-open-folder = Open folder…
    .help = Mark every file in a folder and its subfolders
command-save = Save…
    .help = Save what this view is about
command-save-solutions = Save solutions…
    .help = Write the solutions to a text file
command-save-position = Save position…
    .help = Keep the board on show in a file
command-save-picture = Save picture…
    .help = The board, the tree or a sheet of solutions
command-quit = Quit
command-copy = Copy board
    .help = Copy the board as text
command-paste = Paste boards
    .help = Open the board, list or code on the clipboard
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Actual size
command-present = Present
    .help = This view on the whole screen, in large type
command-cancel = Cancel
    .help = Stop what is going on
command-menus = Menus
command-rules = Rules and history
command-keys = Keys
command-about = About Queens
command-licences = Licences
command-undo = Undo
command-redo = Redo
command-play-from-here = Play from here
    .help = Take a copy of this board to Play

## Moving about

browse-move-left = Previous board
browse-move-right = Next board
browse-move-up = Board above
browse-move-down = Board below
browse-page-up = Previous page
browse-page-down = Next page
browse-first = First board
browse-last = Last board
browse-random = Random
    .help = Any one of them all
move-left = Move left
move-right = Move right
move-up = Move up
move-down = Move down
