### The strategy “Hill climbing”.

hill-climbing = Hill climbing
    .summary = Starts from a full board, and always makes the move along a { row } that leaves the fewest attacking pairs. It is quick, and often gets stuck.
hill-climbing-counter = Moves weighed
setting-sideways = Sideways
    .meaning = Sideways moves in a row
setting-first-choice = First choice
    .meaning = Weigh the moves in a random order, and make the first that is better

## Pseudo-code

hill-climbing-code-weigh = weigh every move
hill-climbing-code-if-better = if the best is better:
hill-climbing-code-make-move = make it
hill-climbing-code-if-equal = elif equal, and allowed:
hill-climbing-code-move-sideways = make it: sideways
hill-climbing-code-if-restart-left = elif a restart is left:
hill-climbing-code-restart = take a random board
hill-climbing-code-stuck = else: stuck
hill-climbing-code-weigh-first-choice = weigh moves at random
hill-climbing-code-if-better-first-choice = if one is better:

## Steps

hill-climbing-first-choice = In a random order, move { $number } is the first that is better: it leaves { attacking-pairs }, against { $now } now.
    .detail = It is made, though another may be better still.
hill-climbing-weighed = Of { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}, the best { $ties ->
    [1] leaves
   *[other] { $ties } leave
} { attacking-pairs }, against { $now } now.
hill-climbing-goes-sideways = That is as many as now, so the move goes sideways.
hill-climbing-picks = One of them is picked at random.
hill-climbing-takes = That move comes next.
hill-climbing-plateau = That is as many as now: a plateau, and no sideways move is left.
hill-climbing-local-minimum = Every move makes it worse: a local minimum.
hill-climbing-weighs-next = Next, moves are weighed until one is better.
hill-climbing-went-sideways = That is sideways move { $part } of { $whole } in a row.
hill-climbing-sideways = Sideways moves since the last gain

## Why a move is wrong

hill-climbing-occupied = a queen stands there. Click the square that she moves to.
hill-climbing-given = the queen in { $row } was given, so she stays.
hill-climbing-no-better = with { attacking-pairs } after it, that move is no better, and another is.
hill-climbing-not-best = that move leaves { attacking-pairs }, and another leaves only { $fewest }.
