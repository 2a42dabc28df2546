### What all the strategies say. A strategy's own messages are in the file of its name.

## Steps

step-blocked = { CAPITAL($square) } is blocked.
step-attacked = { CAPITAL(objection-attacked) }
step-safe = { CAPITAL($square) } is safe.
step-placed = A queen is placed on { $square }.
step-solution = A queen on { $square } completes solution { $number }.
solution-listed = Its { columns }, from the { top }: { $placement }.
step-goes-on = The search goes on along { $row }.
step-used-up = { CAPITAL($row) } is used up.
step-no-move = No queen can move.
step-moved = The queen in { $row } moves from { $from } to { $to }, which leaves { attacking-pairs }.
step-random-board = { $is_restart ->
    [yes] Restart: each
   *[no] Each
} { $has_givens ->
    [yes] empty { row }
   *[no] { row }
} gets a queen at random, which makes { attacking-pairs }.
attacking-pairs = { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}

## The steps of backtracking, and of the searches that refine it

step-empties-row = A queen is placed on { $square }, and leaves { $row } no square.
backtrack-for-more = Backtrack: to look for more solutions, the queen is taken back from { $square }.
backtrack-empty-domain = Backtrack: { $row } had no square left, so the queen is taken back from { $square }.
backtrack-none-safe = Backtrack: { $row } had no safe square, so the queen is taken back from { $square }.
backtrack-all-tried = Backtrack: { $row } had nothing left to try, so the queen is taken back from { $square }.
dead-end-empty-domain = A dead end: the domain of { $row } is empty, so the queen cannot stay.
dead-end-none-safe = A dead end: { $row } has no safe square.
dead-end-all-tried = A dead end: { $row } has no safe square left to try.
step-least-constraining = It leaves the empty { rows } { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
}, and no untried square of its { row } leaves more.
step-gets-queen = A queen goes there.

## How a search ended

took-tests = It took { $tests ->
    [one] { $tests } test
   *[other] { $tests } tests
} and { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}.
took-moves = It took { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}{ $restarts ->
    [0] {""}
    [one] {" "}and { $restarts } restart
   *[other] {" "}and { $restarts } restarts
}.
givens-attack = The given queens attack each other.
ending-conflict = Only a local search can start from such a board, and only with one queen in every { row }.
ending-found-one = A solution: no queen is attacked.
    .detail = This strategy stops at its first solution.
ending-gave-up = The search gave up without a solution.
    .detail = That proves nothing: one may still exist.
ending-local-minimum = The search is stuck in a local minimum, with { attacking-pairs }.
    .detail = Every move leaves more. Another seed, or restarts, may get further.
ending-plateau = The search is stuck on a plateau, with { attacking-pairs }.
    .detail = The best move leaves as many. Sideways moves, or restarts, may get further.
ending-frontier-full = The search stopped: more than { $limit } boards are waiting.
    .detail = That is its limit. Try a smaller board, or backtracking, which keeps only one.
position-has-no-solution = This position has no solution.
ending-seen-ahead = Looking ahead shows that an empty { row } has no square left.
ending-solved-already = The queens given are a solution already.
    .detail = There is no { row } left to search.
ending-all-found = The search is finished: { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
} in all.
ending-none-of-size = The search is finished: the { $size } board has no solution.
ending-none-of-position = The search is finished: this position has no solution.

## Families of strategies, counters and settings

family-blind = Blind search
family-looking-ahead = Looking ahead
family-local = Local search
family-baseline = Baselines
wanted-range = { $is_whole ->
    [yes] a whole number
   *[no] a number
} from { $least } to { $most }
wanted-no-comma = a number with no comma before its last three digits, such as 1500 or 1.5
counter-tests = Squares tested
counter-placements = Placements
counter-solutions = Solutions found
counter-moves = Moves
counter-pairs = Attacking pairs
setting-restarts = Restarts
    .meaning = Restarts allowed
setting-least-constraining = Least constraining first
    .meaning = Try first the square that leaves the empty { rows } the most squares
setting-skip-idle-arcs = Skip idle arcs
    .meaning = Give an arc a step of its own only if it deletes a square

## Lines of pseudo-code that several strategies have

code-solve = solve({ row }):
code-for-each-column = for { column } in { $first ->
    [0] 0 to N-1
   *[other] 1 to N
}:
code-for-each-option = for { column } in its domain:
code-if-safe = if safe(row, column):
code-place = place a queen
code-if-full = if full: a solution
code-recurse = solve(next { row })
code-take-back = take the queen back
code-return = return
code-solution = a solution
code-start-full = start with a full board
code-while-attacked = while some pair attacks:
code-in-lcv-order = for { column }, in LCV order:
