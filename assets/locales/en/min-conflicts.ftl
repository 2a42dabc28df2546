### The strategy “Min-conflicts”.

min-conflicts = Min-conflicts
    .summary = Fills every { row }, then keeps moving an attacked queen to the square with the fewest attackers. Quick on large boards, but it finds one solution only and can prove nothing.

## Pseudo-code

min-conflicts-code-repeat = repeat:
min-conflicts-code-if-row-empty = if some { row } is empty:
min-conflicts-code-for-each-square = for each square in it:
min-conflicts-code-count-attackers = count its attackers
min-conflicts-code-place = place where fewest
min-conflicts-code-if-none-attacked = elif none is attacked:
min-conflicts-code-solution = a solution: stop
min-conflicts-code-if-too-many-repairs = elif too many repairs:
min-conflicts-code-clear = clear the board
min-conflicts-code-lift = else: lift an attacked one

## Steps

min-conflicts-tested = { CAPITAL($square) } has { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}.
    .detail = The queen will go where there are fewest.
min-conflicts-placed = It has { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}; no square in its { row } has fewer.
min-conflicts-lifted = The attacked queen on { $square } is lifted.
    .detail = It was picked at random from the attacked ones.
min-conflicts-cleared = Restart: the queen is taken back from { $square }.
    .detail = The repairs led nowhere, so the board is cleared for a new attempt.
min-conflicts-repairs = Repairs in this attempt
min-conflicts-attacked = Attacked queens

## Why a move is wrong

min-conflicts-lift-first = every { row } has its queen, so one must be lifted first.
min-conflicts-not-attacked = the queen on { $square } is not attacked, so she stays.
min-conflicts-other-row = it is the turn of { $row }, the first empty one.
min-conflicts-not-fewest = { $square } has { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}, and another square of its { row } has { $fewest }.
