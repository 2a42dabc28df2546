### The marks on a board: in its legend, and for a screen reader.

## The legend

legend-own-queen = Your queen
legend-fixed-queen = Fixed queen
legend-blocked = Blocked
legend-given-queen = Given queen
legend-found-queen = Found queen
arrow-made = The arrow is the move that was made.
arrow-turned-down = The arrow with a cross is a move that was turned down.
legend-attacked = Attacked
legend-tested = Under test
legend-safe = Safe
legend-ruled-out = Ruled out
legend-tried = Tried
legend-attacker = Attacker
legend-conflict = Conflict
legend-deleted = Deleted
legend-looked-at = Looked at
legend-checked-against = Checked against
legend-dead-end = Dead end
legend-fewest-pairs = Fewest pairs
legend-fewest-attacks = Fewest attacks
legend-wrong-try = Wrong try
numbers-are-domains = { $fill ->
    [columns] Under each column
   *[rows] Right of each row
}: the squares in its domain, tried or not.
numbers-are-attackers = Each number: how many queens attack that square.
numbers-are-pairs = Each number: the attacking pairs if its { row }'s queen moved there.

## What a screen reader says of a square, after its name

square-and-states = { CAPITAL($square) }: { $states }
square-empty = empty
square-fixed-queen = fixed queen
square-your-queen = your queen
square-queen = queen
square-in-conflict = in conflict
square-blocked = blocked
square-attacked = attacked
square-in-a-dead-end = in a dead end
square-tried = tried
square-marked = marked
square-new-cross = new cross
square-ghost-queen = ghost queen
square-under-test = under test
square-passes-the-test = passes the test
square-fails-the-test = fails the test
square-to-take-off = to take off
square-turned-down = turned down

## What a screen reader calls a whole board

# $square is the name of the square that the keyboard is on, with its states.
board-with-cursor = Board, at { $square }
board-without-cursor = { $size } board

## A board that is too large for squares

dots-board = A board of size { $side }.
dots-in-view = Rows { $top }–{ $bottom }, columns { $left }–{ $right }

## A gallery of boards

gallery-name = { $kind ->
    [solution] Solution { $number }
    [family] Family { $number }
    [sample] Sample { $number }
   *[board] Board { $number }
}
gallery-unmarked = { $number } · unmarked
gallery-scroll = Scroll the gallery
