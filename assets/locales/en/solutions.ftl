### Solutions.

## Commands

solutions-count = Count anyway
    .help = After a restart, it resumes when Solutions shows this board
solutions-stop-counting = Stop counting
solutions-another = Another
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
