### How a text of boards was read, and why one is refused.

## How a text was read. It can follow a colon, and each later part adds to the $reading so far.

reading-twice = { $reading }; { $count } shown twice
reading-passed-over = { $reading }; { $count ->
    [one] { $count } line
   *[other] { $count } lines
} passed over
reading-ignored = { $reading }; { $count ->
    [one] { $count } line
   *[other] { $count } lines
} ignored
count-of-boards = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
reading-one-notation = { count-of-boards }, as { $notation }
reading-share = { $count } as { $notation }
reading-several-notations = { count-of-boards }: { $shares }

## The notations, each of which is a $notation above. $base is 0 or 1.

notation-list = { $by_column ->
    [yes] the row of each column
   *[no] columns
} counted from { $base }
notation-numbered-list = a number and then { notation-list }
notation-digits = digits for { notation-list }
notation-pairs = { $by_column ->
    [yes] (column, row)
   *[no] (row, column)
} pairs counted from { $base }
notation-mixed-pairs = pairs in which one number counts from 0 and the other from 1
notation-chess-squares = chess squares
notation-grid = a grid with { $symbol } for a queen
notation-numbered-grid = a grid of numbered queens
notation-position-file = a position file
notation-puzzle-code = a puzzle code
notation-param = CSPLib parameters

## Why a text is refused. Each is a clause that follows a colon.

refused-at-line = line { $line }: { $cause }
refused-no-board = no board was found in it: either its program found none, or they are not written as a list such as “2 4 1 3”, a grid of Q and dots, pairs, chess squares or FEN
refused-no-text = it cannot be read as text. { CAPITAL($why) }
refused-skipped = it is skipped. { CAPITAL($why) }
refused-several-boards = it holds more than one board, and a position is one
refused-position-too-large = its board is no position: it is larger than { $largest }×{ $largest }
refused-queens-on-one-square = its board is no position: it has two queens on one square
refused-not-a-code = a puzzle code starts with { $prefix }
refused-newer-code = this code was made by a newer release of Queens
refused-mistyped-code = this code has a mistake in it; compare it with the original, symbol by symbol

## Advice that several of the clauses below end with

advice-give-size = give the size with “{ read-as }” or --size
advice-utf-8 = save the output as UTF-8 (on Windows, run “chcp 65001” in cmd first), or print the boards in plain letters

## What is wrong at one line. Each is the $cause of refused-at-line, and a $word is quoted from that line.

line-off-board = { $is_huge ->
    [yes] a huge number
   *[no] { $number }
} is off the board: with { $side ->
    [one] { $side } row
   *[other] { $side } rows
}, it counts from { $base } to { $last }
line-mostly-off-board = most of these numbers are off the board that so many of them would make
line-other-size = this board has size { $found }, not { $wanted }
line-not-a-number = “{ $word }” is not the number of a row or a column
line-not-a-square = “{ $word }” is not a square of this board
line-empty-cell = the cell for row { $row } is empty
line-bad-cell = the cell for row { $row } holds “{ $word }”, and not the number of a column
line-cut-short = a list is cut short with “...”; print it whole
line-unclosed = a bracket is never closed; the text may be cut short
line-ragged = this row has { $width ->
    [one] { $width } square
   *[other] { $width } squares
}, and the rows above it have { $above }
line-not-square = the board that starts here is { $width ->
    [one] { $width } square
   *[other] { $width } squares
} wide, but has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
line-only-spaces = the empty squares of this board are spaces, which cannot be counted
line-ragged-fen = this FEN has { $side ->
    [one] { $side } row
   *[other] { $side } rows
}, but row { $row } has { $width ->
    [one] { $width } square
   *[other] { $width } squares
}
line-other-piece = this FEN holds “{ $piece }”, a piece that is not a queen
line-which-queen = it is not clear which symbol of this board is the queen; name it with “{ read-as }” or --queen
line-named-queen-absent = this board has a Q, and not the symbol that was named for the queen
line-which-start = it is not clear whether the first number belongs to the board; { advice-give-size }
line-pair-or-list = it is not clear whether this is one square or a list of two; { advice-give-size }
line-which-way = each of these lines may be a board, or a row of one or of several side by side; put a heading above each board
line-growing = these lists grow as a search's do, so it is not clear which are boards; label either kind
line-small-board = among words, so little is not read as a board of size { $side }; if it is one, { advice-give-size }
line-garbled = a wrong encoding has garbled the symbols of this line; { advice-utf-8 }
line-buried-position = this is a position file, but other text or megabytes of padding stand before it
line-only-moves = these lines tell of queens placed and taken back, and no board follows; print the board itself
line-endless = the same few lines repeat from here on for megabytes, and make no board
line-may-be-more = this looks like more of the board, or like another, but cannot be read; mend it or take it out
line-left-over = this one square is all that was read, and the other lines are in no notation that is known
line-not-understood = “{ $word }” looks like a board or a part of one, but in no notation that is known
line-bad-parameter = expected one size n, and lists of pairs named blocks or init
line-too-large = this board is larger than the limit of { $largest }
line-too-wide = this line is no list, and a drawn board may be at most { $largest } wide
line-too-long = one line or block is longer than the limit of { $megabytes } MB

## Why a file is skipped. Each is the $why of refused-no-text or refused-skipped, or stands as a sentence.

skipped-hidden = it is hidden
skipped-left-by-a-system = the system or another program left it there
skipped-broken-link = it is a broken link
skipped-link-to-folder = it is a link to a folder: open that folder itself
skipped-device-or-pipe = it is a device or a pipe, and not a file
skipped-source-code = it is source code: run it, and check what it prints
skipped-archive = it is an archive: unpack it first
skipped-not-plain-text = it is not plain text: save the program's output as a text file
skipped-unreadable-folder = this folder cannot be read: { $cause }

## The name of a text that is no file. Each .title starts a line.

input-pasted = the pasted text
    .title = { CAPITAL(input-pasted) }
input-example = the example
    .title = { CAPITAL(input-example) }
