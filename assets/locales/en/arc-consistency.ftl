### The strategy “Arc consistency”.

arc-consistency = Arc consistency
    .summary = Forward checking that then runs AC-3: it deletes each square that attacks all that some other empty { row } has left.
arc-consistency-counter = Arcs checked

## Pseudo-code

arc-consistency-code-place = place a queen, and prune
arc-consistency-code-queue-arcs = queue every arc
arc-consistency-code-while-arc-waits = while an arc A→B waits:
arc-consistency-code-revise = revise A against B
arc-consistency-code-fail = if A is empty: fail
arc-consistency-code-requeue = if A shrank: requeue
arc-consistency-code-recurse = elif ok: solve(next { row })

## Steps

arc-consistency-descends = No arc waits, and every empty { row } has a square, so the search goes { down } to { $row }.
arc-consistency-waiting = The queue holds { $arcs ->
    [one] { $arcs } arc
   *[other] { $arcs } arcs
}.
arc-consistency-queue-empty = empty
arc-consistency-queue = Queue
arc-consistency-queue-length = Arcs waiting
arc-consistency-idle = The { $arcs } arcs in the queue change nothing.
arc-consistency-supported = Arc { $row } → { $against }: each square of { $row } leaves { $against } an option.
arc-consistency-deleted = Arc { $row } → { $against }: { $row } loses { $count ->
    [1] { column } { $columns }, since a queen there
   *[other] { columns } { $columns }, since a queen on any of them
} would leave { $against } no option.{ $is_emptied ->
    [yes] {" "}That empties { $row }.
   *[no] {""}
}
