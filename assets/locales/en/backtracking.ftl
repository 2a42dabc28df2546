### The strategy “Backtracking”.

backtracking = Backtracking
    .summary = Fills the { rows } from the { top }. When a { row } has no safe square, it takes the last queen back.

## Pseudo-code

backtracking-code-recurse = else: solve(next { row })

## Steps

backtracking-descends = The search goes { down } to { $row }.
