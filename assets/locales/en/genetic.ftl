### The strategy “Genetic algorithm”.

genetic = Genetic algorithm
    .summary = Breeds full boards. A child has the { top } { rows } of one parent and the rest of another, and may mutate. Fitness is the number of pairs that do not attack.
genetic-counter = Crossovers
setting-population = Population
    .meaning = Boards in the population
setting-mutation = Mutation
    .meaning = Chance that a child mutates

## Pseudo-code

genetic-code-populate = start with random boards
genetic-code-while-unsolved = while none is a solution:
genetic-code-if-time-is-up = if time is up: give up
genetic-code-select = pick two, by fitness
genetic-code-cross = cross them at a { row }
genetic-code-mutate = by chance, move a queen
genetic-code-if-new = if the child is new:
genetic-code-replace = replace the least fit
genetic-code-if-time-is-up-or-restart = if time is up: restart

## Steps

genetic-fitness-is = Its fitness is { $fitness }, the number of its { $all ->
    [one] { $all } pair
   *[other] { $all } pairs
} that do not attack.
genetic-populated = { $is_restart ->
    [yes] Restart: random
   *[no] Random
} boards fill a population of { $size }, and the fittest has { attacking-pairs }.
genetic-selected = Boards { $one } and { $other } are picked as parents, with fitness { $fitness } and { $other_fitness }.
    .detail = The fitter a board, the better its chance. Board { $one } is on show.
genetic-crossed = Crossover: the child has board { $one } { down } to { $row }, and board { $other } { below }.
genetic-mutated = Mutation: the child's queen in { $row } moves from { $from } to { $to }.
genetic-joined = The child, with fitness { $fitness }, replaces board { $number }.
    .detail = That had fitness { $replaced_fitness }, and no board had less.
genetic-dropped = The child is dropped: the population has the same board already.
    .detail = Copies would crowd out all that is different.
genetic-gave-up = Time is up, and the fittest board has { attacking-pairs }.
genetic-took = It took { $crossovers ->
    [one] { $crossovers } crossover
   *[other] { $crossovers } crossovers
}{ $restarts ->
    [0] {""}
    [one] {" "}and { $restarts } restart
   *[other] {" "}and { $restarts } restarts
}.

## What it holds, and its chart

genetic-best-fitness = Best fitness
genetic-mean-fitness = Mean fitness
genetic-crossovers-left = Crossovers left
genetic-plot = Fitness over time
genetic-fitness = Fitness
genetic-best = Best
genetic-mean = Mean
genetic-first-parent = first parent
genetic-second-parent = second parent
genetic-newcomer = new
genetic-being-bred = being bred
genetic-child = child
genetic-member = Board { $name }: { $placement }, fitness { $fitness }
genetic-population-shown = Population: { $shown } of { $members }
