### The strategy “Simulated annealing”.

annealing = Simulated annealing
    .summary = Tries random moves on a full board. It makes a worse one by a chance that shrinks as the temperature falls, and so can leave a local minimum.
setting-temperature = Start T
    .meaning = Temperature at the start
setting-cooling = Cooling
    .meaning = Factor that lowers the temperature at each try

## Pseudo-code

annealing-code-if-too-cold = if T is too low: give up
annealing-code-pick-move = pick a random move
annealing-code-count-added = d = the pairs it adds
annealing-code-make-if-no-worse = if d <= 0: make it
annealing-code-if-lucky = elif random < exp(-d/T):
annealing-code-make-anyway = make it anyway
annealing-code-turn-down = else: turn it down
annealing-code-cool = lower T a little
annealing-code-if-too-cold-or-restart = if T is too low: restart

## Steps

annealing-turned-down = A move to { $square } is turned down: it would add { attacking-pairs }.
annealing-no-worse = A move that adds no pair is always made.
annealing-worse = That is { $added } more.
annealing-chance = At temperature { $temperature }, its chance was { $percent ->
    [0] less than 1%
   *[other] { $percent }%
}.
annealing-too-cold = The temperature is too low to go on.
annealing-starts = The temperature starts at { $temperature }.
annealing-temperature = Temperature T
annealing-added = Pairs added, d
annealing-last-chance = Chance exp(-d/T)
annealing-worse-made = Worse moves made
annealing-moves-turned-down = Moves turned down
annealing-plot = Temperature over time
