### The controls that several views have.

tip-with-key = { $tip }  ({ $key })
board-size = Board size
size-field = Size
size-slider = Size slider
size-smaller = Smaller board
size-larger = Larger board
size-advice = Solutions goes up to { $largest }.
field-takes-range = This takes a whole number from { $least } to { $most }.
field-takes-any = This takes a whole number of { $least } or more, with at most 19 digits.

## The convention

convention-by-row = By row
convention-by-column = By column
convention-from-1 = From 1
convention-from-0 = From 0
convention-help = Fill and count as your textbook does

## The board that Watch or Solutions starts from

start-empty = From the empty board
    .back = Back to the empty board
start-random = From a random board
    .back = Back to a random board
start-name = Start: { $current }
start-play = From a copy of Play's board
start-typed = From the typed board
start-textbook = From the textbook's board
start-puzzle = From the puzzle's board
start-moment = From the file's board
start-copy = Copy Play's board
    .help = Place some queens in Play first

## The frame of the window

top-leave = Leave (Esc)
top-hide-panel = Hide the right panel
top-show-panel = Show the right panel
edge-left = Edge of the left panel
edge-right = Edge of the right panel
stay-here = Stay here
notice-dismiss = Dismiss
work-time-left = About { $time } left
