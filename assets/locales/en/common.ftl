### What all the other files share.

# The menu of languages names each in itself.
language-name = English

## Words that follow the convention. A search fills rows from the top or, with $fill as "columns", columns from the left.
## Where a language needs more than one word to change, its sentence chooses by $fill itself.

row = { $fill ->
   *[rows] row
    [columns] column
}
rows = { $fill ->
   *[rows] rows
    [columns] columns
}
column = { $fill ->
   *[rows] column
    [columns] row
}
columns = { $fill ->
   *[rows] columns
    [columns] rows
}
top = { $fill ->
   *[rows] top
    [columns] left
}
left = { $fill ->
   *[rows] left
    [columns] top
}
above = { $fill ->
   *[rows] above
    [columns] to the left
}
below = { $fill ->
   *[rows] below
    [columns] to the right
}
down = { $fill ->
   *[rows] down
    [columns] across
}
convention-name = By { row }, from { $first }

## Names on the board. CAPITAL() gives one its capital where it starts a sentence.

line = { $line ->
    [row] row
    [column] column
   *[diagonal] diagonal
}
name-of-line = { line } { $mark }
name-of-square = row { $row }, column { $column }
name-of-chess-square = square { $square }
# $place is the name of a row or a column.
name-of-queen = the queen in { $place }
name-of-chess-queen = the queen on { $square }
conflict = the queens { $places ->
    [squares] on
    [columns] in columns
   *[rows] in rows
} { $one } and { $other } attack each other along { $line ->
    [diagonal] a diagonal
   *[other] { name-of-line }
}

## Joining

two-sentences = { $first } { $next }
list-goes-on = { $list }, { $next }
list-ends = { $list } and { $last }
# A clause, such as the cause of a fault, that stands as a sentence of its own.
as-sentence = { CAPITAL($clause) }.
# What a screen reader says of a figure, a list or a square.
name-and-value = { $name }: { $value }

## Amounts

part-of-whole = { $part } of { $whole }
percent = { $percent }%
# An estimate of $ones × 10 to the $power. If $ones is 1.5, then $tens is 15.
amount-large = { $power ->
    [6] { $ones } million
    [7] { $tens } million
    [8] { $tens }0 million
    [9] { $ones } billion
    [10] { $tens } billion
    [11] { $tens }0 billion
    [12] { $ones } trillion
    [13] { $tens } trillion
   *[14] { $tens }0 trillion
}
amount-scientific = { $digits } × 10{ $power }
amount-bytes = { $amount } bytes
time-span = { $count } { $unit ->
    [years] years
    [days] days
    [hours] hours
    [minutes] minutes
   *[seconds] { $count ->
        [one] second
       *[other] seconds
    }
}

## Buttons that many places have

cancel = Cancel
close = Close
