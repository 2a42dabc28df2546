### The strategy “Forward checking”.

forward-checking = Forward checking
    .summary = Backtracking that looks ahead: it keeps the squares that each empty { row } has left (its domain), and backs up as soon as any has none.

## Pseudo-code

forward-checking-code-prune = prune the other domains
forward-checking-code-if-none-empty = elif no domain is empty:

## Steps

forward-checking-descends = Every empty { row } still has a square, so the search goes { down } to { $row }.
