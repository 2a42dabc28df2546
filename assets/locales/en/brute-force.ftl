### The strategy “Brute force”.

brute-force = Brute force
    .summary = Puts a queen on every square of each { row } in turn, attacked or not, and judges only the full boards. It shows how much backtracking saves.
brute-force-counter = Full boards judged

## Pseudo-code

brute-force-code-if-not-full = if not full:
brute-force-code-judge = elif no pair attacks:

## Steps

brute-force-not-judged = Nothing is judged until the board is full.
brute-force-fails = A queen on { $square } fills the board, which is no solution.
    .detail = The queens in { $one } and { $other } attack each other.
brute-force-taken-back = The queen is taken back from { $square }.
brute-force-took = It took { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}.
