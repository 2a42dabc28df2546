### Solutions.

## Commands

solutions-count = Count anyway
    .help = After a restart, it resumes when Solutions shows this board
solutions-stop-counting = Stop counting
solutions-another = Another solution
    .help = A random solution
solutions-leave-large-board = Back to the list

## Under the board

solutions-relative = Another of the same family.
solutions-out-of-order = A solution, found out of order.
solutions-sampled = Number { $number } of a random sample, in no order.
solutions-family = { $members ->
    [1] It stays the same however it is turned or mirrored.
   *[other] Turned and mirrored, it makes the { $members } below.
}
solutions-number = Solution { $solution }.
solutions-number-in-family = Solution { $solution }, in family { $family }.
solutions-family-number = Family { $family }.
solutions-family-shown-by = Family { $family }, shown by solution { $solution }.
solutions-one-moment = One moment…
solutions-drawing = Drawing solutions at random…
solutions-on-the-way = On the way to number { $number }…
    .detail = { $reached } are numbered so far. Esc stops here.
solutions-large = A solution for { $queens } queens, found at random.
    .detail = Each dot is a queen. Scroll to zoom, and drag to move.
solutions-first-too-far = The first solution in order is too far off to wait for.
solutions-next-too-far = The next solution in order is too far off to wait for.
solutions-try-random = “Random” is quick on any board.
solutions-looking = Looking for the first solution in order…
    .detail = On a board this large that can take very long. “Random” is quick.
solutions-none-with-conflict = No solution can hold them all.
solutions-none-of-size = The { $size } board has no solution.
    .detail = Sizes 2 and 3 are the only ones without.
solutions-none-of-position = A hint says whether taking a queen back helps.

## Counting

solutions-counting-size = Counting { $size }
boards-unreadable = The boards cannot be read: { $cause }.
solutions-checkpoint-warning = This count's checkpoint: { $warning }.
solutions-checkpoint-unusable = This count will not resume after a restart. Its checkpoint is left as it is: { $cause }.

## The totals. $of_families says whether the count is of the families or of the solutions.

totals-progress = Counting
totals-time-left = Counting { $of_families ->
    [yes] families
   *[no] solutions
}: about { $time } left.
totals-counting = Counting { $of_families ->
    [yes] families
   *[no] solutions
}…
totals-too-slow = An exact count would take about { $time } here.
totals-stopped = You stopped the count of the { $of_families ->
    [yes] families
   *[no] solutions
}.
# The words under a large figure. $figure is a number, or "…" while there is none yet.
totals-unit = { $of_families ->
    [yes] { $figure ->
        [one] family
       *[other] families
    }
   *[no] { $figure ->
        [one] solution
       *[other] solutions
    }
}
totals-estimate = roughly { $amount }
    .unit = solutions: an estimate, not a count
totals-not-counted = { $of_families ->
    [yes] families
   *[no] solutions
}: not counted
# What a screen reader says of a figure and the words under it.
totals-spoken = { $figure } { $unit }

## The list

solutions-sample = A random sample
    .detail = At this size the solutions in order are out of reach.
solutions-in-order = In order
solutions-so-far = { $count } so far
solutions-fundamental = Books call one of each family the fundamental solutions.
solutions-go-to = Go to number
    .field = Number
# What a screen reader calls a turned or mirrored image of the solution on show. $columns lists its queens.
solutions-image = Image { $columns }

## A board that is too large for a list

solutions-too-large = A board this large has far too many solutions to count or to list, so here is one.
solutions-closer = Looking closer
    .how = Click or scroll to zoom in, drag to move, and right-click to see the whole board again.
    .from-afar = From afar, only an even sample of the queens is drawn.
