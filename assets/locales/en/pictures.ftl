### What a saved picture says, and what can be drawn.

picture-title = The { $size } board
picture-of-board = The board
picture-of-tree = The tree
picture-of-chart = The chart
picture-of-curve = The curve
picture-of-list = The list
picture-of-solutions = The solutions
picture-copy = Copy picture
picture-copied = Copied the picture.
picture-not-copied = There is no picture to copy.
# Why a save failed: a clause that follows a colon.
picture-undrawn = the picture could not be drawn

## A tree

picture-tree-title = { $strategy } on { $board }
picture-tree-figures = { $is_finished ->
    [yes] The whole search
   *[no] After { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
}: { $tests ->
    [one] { $tests } test
   *[other] { $tests } tests
}, { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
} and { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}.
picture-tree-path = Only the current path is unfolded.
picture-tree-labels = Each queen is labelled with her { column }.
picture-board = the { $size } board
picture-board-with-queens = the { $size } board, with { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
} given
picture-board-with-blocked = the { $size } board, with { $blocked ->
    [one] { $blocked } square
   *[other] { $blocked } squares
} blocked
picture-board-with-both = the { $size } board, with { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
} given and { $blocked ->
    [one] { $blocked } square
   *[other] { $blocked } squares
} blocked

## A sheet of boards. $source names the board that they solve, or their file.

sheet-of-all = The { $count ->
    [1] one
   *[other] { $count }
} { sheet-kind } of { $source }
sheet-of-part = The first { $shown } of the { $count } { sheet-kind } of { $source }
sheet-is-full = No more fit on this page.
sheet-gave-up = Looking for more took too long.
sheet-has-more = There are more than fit on this page.
sheet-of-first = The first { $count } { sheet-kind } of { $source }
sheet-by-family = One solution of each, from which turning and mirroring give the others.
sheet-in-order = In the order of their { columns }, from the { top } { row } { down }.
sheet-as-listed = In the order of the list.
sheet-kind = { $kind ->
    [families] { $count ->
        [one] family
       *[other] families
    }
    [boards] { $count ->
        [one] board
       *[other] boards
    }
   *[solutions] { $count ->
        [one] solution
       *[other] solutions
    }
}
sheet-partial = { $number } · partial
sheet-wrong = { $number } · wrong
