### “Make a worksheet…”, and what is printed on one.

worksheet-command = Make a worksheet…
    .help = Save questions for a class as a PDF, with their answers

## The dialog

worksheet-dialog-title = Make a worksheet
worksheet-variants = Variants
# $convention is such as "By row, from 1".
worksheet-note = The same seed makes the same sheets. They follow the View menu: { $convention }.
worksheet-nothing-asked = Tick at least one question.
worksheet-summary = { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
} of questions, and then { $key_pages } of answers.

## Each page. $number is that of the variant.

worksheet-title = Queens: worksheet { $number }
worksheet-key-title = Answers to worksheet { $number }
worksheet-name = Name:
worksheet-introduction = A queen attacks along her row, her column and her diagonals. A square is safe if no queen attacks it. A solution has a queen in every row, and no two that attack each other. Write a square as (row, column): rows count from { $first } at the top, and columns from { $first } at the left.
worksheet-foot = Variant { $number } · Seed { $seed } · { $size } · { $convention }

## The questions. Each title also names its tick in the dialog.

worksheet-judge = Is this board a solution?
    .how = Answer for each board. If it is not a solution, circle two queens that attack each other, and say whether they share a row, a column or a diagonal.
worksheet-is-solution = Yes or no:
worksheet-why-not = If not, why:
worksheet-puzzle = Finish the puzzle
    .how = Draw { $queens } more queens, so that the board is a solution. There is only one way. No queen may stand on a no-entry sign, but attacks pass through it.
worksheet-moves = Give the next five moves
    .how = Backtracking fills the { rows } from the { top }, and tries the squares of each from the { left }. One move either places a queen on the next safe square or, if the { row } has none left, takes the last queen back. After taking her back, it tries the squares { $fill ->
       *[rows] to her right
        [columns] below her
    }. The last move placed the queen on { $square }. For each move, write “place” or “take back”, and the square.
worksheet-move-number = Move { $number }:
worksheet-tree = Draw the 4×4 search tree
    .how = Backtracking looks for all solutions of the 4×4 board. It fills the { rows } from the { top }, and tries the squares of each from the { left }. Start at the dot. For each queen that it places, draw a node with the number of her { column }, joined to the queen of the { row } before hers, or to the dot. Write S beside each solution, and X beside each dead end: a queen that leaves the next { row } no safe square. The small boards are for your working.
worksheet-climb = Count the pairs, and find the best move
    .how = Count the attacking pairs: the pairs of queens that share a row, a column or a diagonal, even with another queen between them. A move takes one queen to another square of her own { row }. Which move leaves the fewest such pairs?
worksheet-pairs-now = Pairs now:
worksheet-best-from = Best move, from:
worksheet-best-to = Best move, to:
worksheet-pairs-after = Pairs after it:

## The answers

worksheet-yes = Yes.
worksheet-no = No.
worksheet-queen-on = A queen goes on { $square }.
worksheet-place = Move { $number }: place a queen on { $square }.
worksheet-take-back = Move { $number }: take back the queen on { $square }.
worksheet-board-after = The board is shown as it is after these moves.
worksheet-has-pairs = The board has { attacking-pairs }.
worksheet-best-is = The best move is from { $from } to { $to }. It leaves { attacking-pairs }.
