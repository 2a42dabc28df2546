### “Predict the moves”, in which a student makes the moves of a search.

## Questions and scores

quiz-no = No: { $objection }
quiz-right = Right.
quiz-place = Where does the next queen go?
quiz-place-or-take-back = Where does the next queen go, or which comes back?
quiz-extend = Where does the next copy of this board get its queen?
quiz-shift = To which square does a queen move?
quiz-lift = Which queen may be lifted?
quiz-place-in = Where does the queen of { $row } go?
quiz-how = Click the square, or choose it with the arrow keys and Enter. Each move counts by your first try.
quiz-copy-queued = The last copy has joined the queue. On show is the oldest board that can take a queen.
quiz-restarted = Then the search restarted.
quiz-no-score = There is no move to score.
quiz-score = Your score: { $right } of { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} right at the first try.

## Why a move is wrong. Each follows “No:”, and a strategy has more in its own file.

objection-blocked = { $square } is blocked.
objection-given = the queen on { $square } was given, so she stays.
objection-attacked = { $square } shares a { line } with { $queen }.
objection-other-row = the search is in { $row }, which still has a square to try.
objection-tried = { $square } has been tried already with these queens.
objection-not-leftmost = a { row } is tried from the { left }, and an untried safe square comes earlier.
objection-not-topmost = the { rows } are filled from the { top }, and this is not the first empty one.
objection-deleted = an arc has deleted { $square } from its domain.
objection-dead-end = { $row } has no square left, so no queen can be added.
objection-used-up = { $row } has no safe square left to try, and no { row } is skipped.
objection-more-constraining = that leaves the empty { rows } { $left ->
    [one] { $left } square
   *[other] { $left } squares
}, and another leaves { $most_left }.
objection-later-tie = ties are tried from the { left }, and an untried square that is as good comes earlier.
objection-too-early = no queen comes back while { $row } has a square to try.
objection-not-latest = only the queen that was placed last can come back.
