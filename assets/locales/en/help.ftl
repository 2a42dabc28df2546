### What the Help menu shows. The list of keys is in keys.ftl.

## Rules and history. Each is a heading, and its .text.

help-rules = The rules
    .text = A queen attacks every square in her row, her column and her two diagonals. Place as many queens as the board has rows, so that none attacks another. A solution and its turned and mirrored images are one family, which books call one fundamental solution.
help-puzzles = Puzzles
    .text = A puzzle has fixed queens, which stay, and blocked squares, which can have no queen though attacks pass through. There is one way to finish it. In an Easy one, some row or column always has one square left. A Medium one takes crossing out a square that attacks all that a row or column has left. A Hard one takes supposing a queen, and following her to a dead end.
help-views = The five views
    .text = Watch shows a search at work: it tests squares, places queens, and backtracks from dead ends. Play is for trying it yourself, with hints. Solutions counts and browses them all. Puzzles has boards to finish from their clues, and Check marks what a program printed.
help-checking = Checking a list
    .text = Open, paste or drop what your own program printed. Queens says how it read the text, which boards are wrong or repeated, and which solutions are missing. Open or drop several files, or a folder, to mark a class. Under Wayland, dropping does not work.
help-history = History
    .text = The chess composer Max Bezzel posed the puzzle in 1848. In 1850 Franz Nauck published all 92 solutions, while Carl Friedrich Gauss worked on it in letters to a friend. It has since become the standard first example of backtracking.
help-show-keys = Show the keys

## About Queens

about-version = Version { $version }
about-description = Watch, play and list solutions of the eight queens problem and its N×N form.
about-licence = Free software, under the MIT licence.
