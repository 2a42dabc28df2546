### Compare, in Watch.

compare-hardly-any = <1%
compare-checks = Checks
compare-placements-or-moves = Placements or moves
compare-share-solved = Share solved

## The chart

compare-title = { $measure } by size
compare-axis-solved = Runs solved, in percent
compare-axis-logarithmic = { $measure }, on a logarithmic scale
compare-running = Running, at size { $side }…
compare-dashed = A dashed line is a strategy that follows a seed, over { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} from seed { $seed }.
compare-defaults = All settings that are not named here are the defaults.
compare-none-chosen = No strategy is chosen.
    .detail = Choose some under “Strategies…”.
compare-by-checks = The checks that each strategy takes to find { $to_all ->
    [yes] all solutions
   *[no] a solution
}.
    .detail = A dashed line counts its failed runs too. A line has a gap where no run got there.
compare-by-moves = The placements that each strategy takes to find { $to_all ->
    [yes] all solutions
   *[no] a solution
}, or a local search's moves.
    .detail = A dashed line is the mean of the runs that got there. A line has a gap where none did.
compare-by-share = The share of each strategy's runs that find { $to_all ->
    [yes] all solutions
   *[no] a solution
}.
    .detail = A strategy with a solid line leaves nothing to chance, and runs once.

## The panel

compare-setting = { $name } { $value }
compare-settings = { $list } · { $next }
compare-solved = Solved
compare-to-first = First solution
compare-strategies = Strategies…
compare-smallest = Smallest size
compare-largest = Largest size
compare-runs = Runs of each
compare-log-scale = log scale
compare-stops-at-first = It stops at its first solution
compare-method = A check asks whether two squares attack each other, and a run is allowed { $budget }. Each strategy has the settings that you gave it in the left panel.
compare-table = On the { $has_givens ->
    [yes] starting
   *[no] empty
} { $side }×{ $side } board
compare-means = Mean { $is_local ->
    [yes] moves
   *[no] placements
}: { $solved } when solved, { $failed } when not.
compare-mean = Mean { $is_local ->
    [yes] moves
   *[no] placements
}: { $mean }.
compare-share = { $share } of { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} solved it.
compare-over-budget = over budget
compare-none-exists = none exists
compare-cannot-start = cannot start
compare-out-of-memory = out of memory
compare-none-found = none found
