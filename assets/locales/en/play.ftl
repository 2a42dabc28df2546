### Play, and the board that it shares with Puzzles. Each .help is a tooltip.

## The verdict on a board

play-solved = Solved: { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}, and none attacks another.
play-goal = Place { $side ->
    [one] { $side } queen
   *[other] { $side } queens
} so that none attacks another.
play-partial = { $queens } of { $side }, none attacks another.

## Found by you. $number is the place of a solution among those that the player has found.

found-first = Your first on this board, and all your own work.
found-new-family = This is your solution { $number }, and from a new family.
found-image = New to you, and a { $is_turned ->
    [yes] turned
   *[no] mirror
} image of your solution { $number }.
found-again = You have found this one before: it is your solution { $number }.
found-with-help = You had help with this one, so it is not among those found by you.
found-by-you = Found by you
found-solutions = Solutions
found-families = Families
found-name = Your solution { $number }: { $placement }
found-what-is-a-family = A family is a solution with its turned and mirrored images.

## Under the verdict: whether the board can be finished

play-puzzle-has-no-solution = This puzzle has no solution.
play-thinking = Thinking… Esc stops it.
# $lane is the name of a row or a column.
play-empty-lane = A dead end: { $lane } has no square left.
play-ways-unknown = Whether it can be finished is not known yet…
play-ways = It can be finished in { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}.
play-ways-at-least = It can be finished, in at least { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}.
play-numbers = Each number is how many solutions go through that square.
play-too-many-for-numbers = There are too many solutions to count them by square.
play-dead-end = A dead end: it cannot be finished.
play-retreat = A dead end. Take off { $queens ->
    [one] the { $queens } marked queen
   *[other] the { $queens } marked queens
}{ $is_fewest ->
    [yes] ; no fewer will do
   *[no] {""}
}.
play-nothing-fits = No solution fits the fixed queens and blocked squares.
play-unfinishable = This position cannot be finished. A hint shows which queen to take off.

## Under the verdict: what to do next

# $pairs is 2 or more.
play-many-pairs = { $pairs } pairs of queens share a row, a column or a diagonal: see the red lines.
play-how-to-edit = Click a square to change it.
play-supposing = You are supposing: what you place now can be kept, or taken back all at once.
play-fits-clues = These queens fit all the clues.
play-look-for-another = Clear the board to look for another.
play-any-will-do = This puzzle has more than one solution, and any will do.
play-how-to-place = Click a square to place a queen. Right-click pencils a cross.
play-no-safe-square = No safe square is left. Move a queen, or take one off.
play-how-to-move = Click a queen to take her off, or drag her to another square.
play-both-fixed = Both are fixed, so only editing the puzzle can part them.
play-one-fixed = The fixed queen stays. Move yours, or take her off.
play-move-either = Move one of them, or take her off.
play-square-is-blocked = That square is blocked: no queen may stand on it.
play-queen-is-fixed = That queen is part of the puzzle, and stays where she is.
play-where-to-block = Squares are blocked and freed in { menu-puzzle } > { puzzles-edit-copy }.

## Notices

play-copied-code = Copied the code { $code }
play-board-replaced = This replaces the board that you had in Play.
play-bring-back = Bring it back

## The legend

legend-own-cross = Your cross
legend-supposed-cross = Supposed cross
legend-new-cross = New cross
legend-supposed-queen = Supposed queen
legend-hint-queen = Hint's queen
legend-to-take-off = To take off

## Commands

play-queen = Place or remove a queen
# What Enter does. After a win or in a pause, it goes on with the game.
play-enter = Place or remove a queen, or go on
play-suppose = Suppose
    .help = Try queens and crosses that you can take back all at once. It is not help
play-keep = Keep
    .help = Make all that you have supposed real
play-take-back = Take back
    .help = Take off all that you have supposed
play-cross-out = Cross out the supposed square
play-mark = Pencil a cross
play-block = Block a square, in the editor
play-clear = Clear
    .help = Take off your queens and crosses
play-turn = Turn
    .help = Turn the position a quarter clockwise
play-mirror = Mirror
    .help = Swap left and right
play-copy-code = Copy code
    .help = A short code that holds this puzzle
play-hint = Hint
    .help = It says a little more at each press, and then makes the move
play-solve = Solve
    .help = Show a finished board
play-type = Type a board
    .help = Test a placement from paper

## Aids

aids = Aids…
aids-warning = These give answers away, so what you solve with them counts as aided.
play-show-attacked = Attacked squares
aid-can-finish = Whether it can be finished
aid-retreat = Queens to take off
aid-through = Solutions by square
aid-watch = Watch it solved from here
aid-solutions = Show these solutions

## The field in which a board or a code is typed

typed-heading = Test a placement
typed-field = Placement or code
typed-example = such as { $placement }
typed-enter-opens = Enter opens it
typed-unreadable = Not a board yet: { $cause }.
typed-list = Enter opens the report on { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
}.
typed-not-a-number = Not a board yet: “{ $word }” is not a number.
typed-no-board = Not a board yet.
typed-solution = A solution: { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}, and none attacks another.
typed-puzzle = A puzzle on the { $size } board. Enter opens it.
