### The strategy “Breadth-first”.

breadth-first = Breadth-first
    .summary = Extends every partial board by one { row } before it starts the next { row }. It never backtracks, but must keep them all: it stops when more than 1,000,000 are waiting.

## Pseudo-code

breadth-first-code-start-queue = queue = [the empty board]
breadth-first-code-while-waiting = while a board is waiting:
breadth-first-code-take-oldest = take the oldest board
breadth-first-code-copy = copy it, add a queen
breadth-first-code-queue-copy = else: queue the copy

## Steps

breadth-first-next-board = This is the next board from the queue, which leaves { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
} waiting.
breadth-first-waiting = The queue has { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
} waiting.
breadth-first-copied = A copy of the board gets a queen on { $square }.
    .detail = It joins the queue, which now has { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    } waiting.
breadth-first-waiting-with = Waiting with { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}
breadth-first-largest = Largest frontier
breadth-first-limit = Limit
breadth-first-objection = breadth-first search never takes a queen back.
