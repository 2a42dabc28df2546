### The strategy “Las Vegas”.

las-vegas = Las Vegas
    .summary = Puts each of the first K queens on a random safe square of her { row }, for good, and adds the rest by backtracking. It may fail, but what it finds is right.
setting-random-queens = Random K
    .meaning = Queens placed at random

## Pseudo-code

las-vegas-code-for-each-row = for each of K { rows }:
las-vegas-code-find-safe = find its safe squares
las-vegas-code-fail = if there is none: fail
las-vegas-code-take-random = take one at random
las-vegas-code-backtrack = backtrack on the rest
las-vegas-code-on-failing = on failing: give up
las-vegas-code-on-failing-or-restart = on failing: start again

## Steps

las-vegas-exhausted = Backtracking has tried all that is left: this attempt fails.
las-vegas-stuck = { CAPITAL($row) } has no safe square.
    .detail = A queen placed at random never moves, so this attempt fails.
las-vegas-looked = { CAPITAL($row) } has { $squares ->
    [one] { $squares } safe square
   *[other] { $squares } safe squares
}.
    .detail = Chance decides where its queen goes.
las-vegas-chose = { $among ->
    [1] There was no other safe square.
   *[other] It was picked at random from { $among } safe squares.
}
las-vegas-restart = Restart: the search takes all its queens back.
    .detail = The next attempt learns nothing from the last.
las-vegas-attempt = Attempt
las-vegas-random-queens = Random queens
