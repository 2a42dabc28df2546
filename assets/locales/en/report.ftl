### The report on a list of boards, and the note on a file of a class. A $line is the number of a line of the text.

## The bugs that a diagnosis names. Each is a clause about a search, and the $bug of the sentences below.

bug-same-list = it stores the same list for every solution, and not a copy of it
bug-one-square-too-many = it tries one { column } too many
bug-queens-never-cleared = it never takes its queens off the board that it prints
bug-grid-never-cleared = it draws every solution on one grid, and never clears that
bug-no-falling-diagonal = it does not check the diagonal that runs down to the right
bug-no-rising-diagonal = it does not check the diagonal that runs down to the left
bug-no-diagonals = it does not check the diagonals
bug-no-columns = it does not check the { columns }
bug-skips-first-row = it does not test against the first { row }
bug-skips-previous-row = it does not test against the { row } just before
bug-previous-row-only = it tests only against the { row } just before
bug-diagonals-skip-first-row = it scans both diagonals, but stops before the first { row }
bug-diagonal-skips-first-column = it scans a diagonal, but stops before the first { column }
bug-diagonal-skips-last-column = it scans a diagonal, but stops before the last { column }
bug-diagonals-skip-outer-columns = it scans both diagonals, but stops before the first and the last { column }
bug-diagonal-skips-first-row-and-column = it scans the diagonal up to the left, but stops before the first row and the first column
bug-stops-early = it has its base case one { row } early
bug-stops-early-with-first-column = it has its base case one { row } early, and leaves the last queen in the first { column }

## The diagnosis. $earlier, $later and $square are names of squares, and $last is the name of a row or a column.

diagnosis-one-board = This very board is what a search prints first if { $bug }.
diagnosis-boards = These very boards are what a search prints if { $bug }.
diagnosis-unused-square = These very boards are what a search prints if it never tries { $square }.
diagnosis-also = A search prints the same if { $bug }.
diagnosis-unused-square-evidence = Every missing solution has a queen there, and none of those printed has.
diagnosis-first-wrong = The first wrong one is board { $board } (line { $line }).
remedy-copy-the-list = Storing a copy of the list would have kept each solution.
remedy-clear-the-square = Clearing a queen's square when she is taken back would have mended it.
remedy-new-grid = A new grid for each solution would have mended it.
remedy-fill-the-last-line = A search that goes on to { $last } would have filled it.
remedy-test-pair = A test of { $later } against the queen on { $earlier } would have caught it.
remedy-end-at-the-edge = A loop that ends at { $last } would have kept to the board, unless the size is meant to be { $size }.

## Why a board is wrong. Each is a clause that follows a colon.

wrong-off-board = { $square } is off a board that counts from { $first } to { $last }
wrong-far-off-board = a huge number is off a board that counts from { $first } to { $last }
wrong-two-queens = { $square } holds two queens
wrong-conflicts = { $conflict }, one of { $pairs } attacking pairs
wrong-no-queen = it has no queen
wrong-too-few-queens = it has only { $queens } of { $side } queens, and none in { $lacking ->
    [one] row
   *[other] rows
} { $rows }
wrong-size = it has size { $side }, and the position { $wanted }
wrong-lacks-given = it lacks the given queen on { $square }
wrong-on-blocked = it has a queen on { $square }, which is blocked

## The findings. $board and $original are the numbers of boards, and $fault is one of the clauses above.

finding-ignores-position = Board { $board } (line { $line }) ignores the position: { $fault }.
finding-wrong = Board { $board } (line { $line }) is not a solution: { $fault }.
finding-repeat = Board { $board } (line { $line }) repeats board { $original }.
finding-same-family = Board { $board } (line { $line }) is of the same family as board { $original }.
finding-alike = The same goes for { $count ->
    [one] { $count } later board
   *[other] { $count } later boards
}.
finding-more-wrong = And { $wrong ->
    [one] { $wrong } more wrong board
   *[other] { $wrong } more wrong boards
}.
finding-more-repeats = And { $repeats ->
    [one] { $repeats } more repeat
   *[other] { $repeats } more repeats
}.
finding-more-of-both = And { $wrong ->
    [one] { $wrong } more wrong board
   *[other] { $wrong } more wrong boards
} and { $repeats ->
    [one] { $repeats } more repeat
   *[other] { $repeats } more repeats
}.

## How the solutions of one $size compare with all that there are

coverage-uncounted = Size { $size }: { $counts_families ->
    [yes] { $found ->
        [one] { $found } different family
       *[other] { $found } different families
    }
   *[no] { $found ->
        [one] { $found } different solution
       *[other] { $found } different solutions
    }
}. The board is too large to count them all, so the list cannot pass as complete.
coverage-no-solution = Size { $size }: there is no solution, so none is missing.
coverage-of-families = Size { $size }: { $found } of { $total ->
    [one] { $total } family
   *[other] { $total } families
}.
coverage-of-solutions = Size { $size }: { $found } of { $total ->
    [one] { $total } solution
   *[other] { $total } solutions
}.
coverage-of-all = Size { $size }: { $found } of { $total }.
coverage-none-missing = None is missing.
coverage-one-per-family = They are one from each family.
coverage-first-missing = { $count } are missing, first these:
coverage-missing = { $count ->
    [one] This one is missing:
   *[other] These { $count } are missing:
}
coverage-legend = Each gives the column of every row, from the top.

## The task

task-one = One solution
task-all = All solutions
task-families = One from each family
task-of-size = { $wanted } of { $size }×{ $size }
task-of-sizes = { $wanted } of each size from { $least } to { $most }
task-sizes-refused = give one size, such as 8, or a rising range, such as 4-8, from 1 to { $largest }
task-passed = Passed the task “{ $task }”.
task-failed = Failed the task “{ $task }”.

## Warnings

warning-lookalikes = { $count ->
    [one] The digits on line { $lines } were taken for a number, and not for a board.
   *[other] The digits on lines { $lines } were taken for numbers, and not for boards.
}
warning-cut-at-start = The start of the text is cut short: the unfinished board at line { $line } is not marked.
warning-cut-at-end = The text is cut short: what is unfinished at line { $line } is not marked.
warning-other-total = Line { $line } gives a total of { $total }, but the text has { $boards } boards.
warning-hopeless-position = The position that it is marked against has no solution.
warning-only-the-last = Only the last board is a solution. If the others are the search's working, set the task to one solution: --task one.
warning-perhaps-blocked = If { $symbol } marks a blocked square, say so with “{ read-as }” or --blocked '{ $symbol }'.

## The summary. It is about so many $boards, and $of_position says that some are wrong only for the position.

summary-none-wrong = No board is wrong.
summary-working = { $count ->
    [one] { $count } earlier board is working, and is not marked.
   *[other] { $count } earlier boards are working, and are not marked.
}
summary-other-sizes = { $count ->
    [one] { $count } board of another size is not marked.
   *[other] { $count } boards of other sizes are not marked.
}
summary-nothing-to-print = There is no solution to print.
summary-one-right = { $is_last ->
    [yes] The last board
   *[no] It
} is a solution.
summary-one-wrong = { $is_last ->
    [yes] The last board
   *[no] It
} is not { $of_position ->
    [yes] a solution of the position
   *[no] a solution
}.
summary-all-right = All { $boards } are solutions.
summary-all-wrong = { $boards ->
    [2] Neither
   *[other] None of the { $boards }
} is { $of_position ->
    [yes] a solution of the position
   *[no] a solution
}.
summary-some-wrong = { $wrong } of { $boards } { $wrong ->
    [one] is not { $of_position ->
        [yes] a solution of the position
       *[no] a solution
    }
   *[other] are not { $of_position ->
        [yes] solutions of the position
       *[no] solutions
    }
}.
summary-one-other-size = The sizes differ: the position has size { $wanted }, and { $count ->
    [one] the board has
   *[other] the boards have
} size { $size }.
summary-some-other-sizes = The sizes differ: the position has size { $wanted }, and { $count ->
    [one] { $count } board does not
   *[other] { $count } boards do not
}.
summary-repeated-families = { $count } of { $boards } { $count ->
    [one] repeats
   *[other] repeat
} a family.
summary-repeats = { $count } of { $boards } { $count ->
    [one] is a repeat
   *[other] are repeats
}.
summary-missing-families = { $count ->
    [one] { $count } family is missing.
   *[other] { $count } families are missing.
}
summary-missing-solutions = { $count ->
    [one] { $count } solution is missing.
   *[other] { $count } solutions are missing.
}
summary-one-per-family = It has only one from each family.
summary-uncounted = The board is too large to count all that it should have.
summary-only-other-sizes = No board has the size that the task is about.
summary-absent-sizes = There is no board of { $count ->
    [one] size
   *[other] sizes
} { $sizes }.
summary-many-absent-sizes = There is no board of { $count } sizes, first { $sizes }.

## Doubts, each of which keeps a text from getting a verdict

doubt-unread = Line { $line } looks like a board or a part of one, but was not read.
doubt-several-unread = Line { $line } and at least { $count ->
    [one] { $count } other
   *[other] { $count } others
} look like boards or parts of them, but were not read.
doubt-answer-cut-short = The text is cut short at line { $cut_line }, so the board at line { $line } may not be its answer.
doubt-denied = Line { $line } seems to say that there is no solution, so the board before it may not be the answer.
doubt-garbled = A wrong encoding has garbled symbols of the board at line { $line }. To be sure of it, { advice-utf-8 }.
doubt-stray = What starts at line { $line } is unlike the other boards, and may be none.
doubt-may-be-the-start = The board at line { $line } may show where the search starts, and be no answer.
doubt-same-queen-lacking = The board at line { $line } lacks a queen, and no other of its size has that one. She may have been missed, or the size may be another.
doubt-unused-numbers = Line { $line } has enough numbers for a board beside those that were read.
doubt-may-be-one-grid = The lists from line { $line } on may be the rows of a grid.
doubt-may-be-several = The lines of the board at line { $line } are all the same, and may each be a board.
doubt-may-be-shown-twice = Each board comes twice, in two notations, as the one at line { $line } does. That may be meant.
doubt-other-reading = As it was read, the board at line { $line } is wrong. Read in another way, it is right.

## What settles a doubt: flags for the terminal, and buttons for the window

settle-either-flag = { $one } or { $other }
settle-with-flags = To settle it, check again with { $flags }
settle-ignore-like = Ignore lines like the first of these
settle-size = The size is { $size }
settle-base = It is a list that counts from { $base }
settle-by-column = The numbers go by { $by_column ->
    [yes] column
   *[no] row
}
settle-queen = The queen is { $symbol }
settle-ignore-all = Ignore all these lines
settle-ignore-line = Ignore line { $line }
settle-ignore-lines = Ignore lines { $first } to { $last }

## The frame of a report. $name is the name of the text.

report-unsure = Unsure: this text may have been misread, so it gets no verdict.
report-heading = { $name }: { $reading }.
report-position = It is marked against this position:
report-skipped = { $name }: skipped. { CAPITAL($why) }.
report-unreadable = { $name }: it cannot be read: { $cause }.

## The mark of a file or a student. A $note is one or more whole sentences.

mark-result = { $result ->
    [unsure] unsure
    [passed] passed
    [complete] complete
    [correct] correct
    [failed] failed
    [wrong] wrong
    [unreadable] unreadable
   *[skipped] skipped
}
mark-disagreement = The files disagree: one has the result “{ $one }”, and another “{ $other }”.
mark-by-hand = { $has_passed ->
    [yes] Passed
   *[no] Failed
} by hand.
mark-of-student = { $name }: { mark-result }. { $note }
mark-what-to-hand-in = Hand in what your program prints, saved as a plain text file.
