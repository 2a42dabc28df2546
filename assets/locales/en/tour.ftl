### The guided first run of backtracking on the empty 8×8 board.

tour-goal = Eight queens must stand so that none attacks another.
    .detail = Each { row } needs exactly one, so the search fills the { rows } from the { top }.
tour-first = The first queen takes the first square.
    .detail = She attacks along her row, her column and her diagonals. In the empty { rows }, those squares are darker, and crossed.
tour-second = The next queen takes { $column }.
    .detail = Each { row } is tried from the { left }, and this is its first safe square.
tour-two-more = Two more queens follow the same rule.
    .detail = The search never looks ahead. It takes the first safe square and goes on.
tour-five = Five queens stand, and none attacks another.
    .detail = It looks promising, but not one safe square is left.
tour-dead-end = A dead end: every square of { $row } is attacked.
    .detail = No solution starts with these five queens.
tour-backtrack = So the search backtracks: it takes the last queen back.
    .detail = The four queens { above } stay. Only the latest choice is undone.
tour-next-square = She moves on to her next safe square, { $column }.
    .detail = But { $row } is again without a safe square.
tour-used-up = She comes off again, and { $row } has no square left to try.
    .detail = Its two safe squares have both been tried, and the others are attacked.
tour-further-back = So the queen { above } comes off too.
    .detail = The search returns to { $row }, where it had left off.
tour-moves-on = There the queen moves on to { $column }.
    .detail = That is all there is to it: go deeper while you can, and back up when you cannot.
tour-solution = Many dead ends later, all eight stand: the first solution.
    .detail = The counters show what it took. Run goes on to find the others.
