### The strategy “Fewest options first”.

fewest-options = Fewest options first
    .summary = Forward checking that always goes on in the { row } with the fewest squares left: the rule of minimum remaining values (MRV).

## Pseudo-code

fewest-options-code-recurse = solve(tightest { row })

## Steps

fewest-options-descends = Next is { $row }, with only { $options ->
    [one] { $options } square
   *[other] { $options } squares
} left: no { row } has fewer.
fewest-options-objection = that { row } has { $options ->
    [one] { $options } square
   *[other] { $options } squares
} left, and another has only { $fewest }.
