### The keys, for the list of them, the menus and the tooltips.

## The headings of the list, which say where its keys work

keys-everywhere = Everywhere
keys-in-watch = In Watch
keys-in-quiz = In “Predict the moves”
keys-on-a-board = In Play and Puzzles
keys-in-play = In Play
keys-in-puzzles = In Puzzles
keys-in-a-list = In Solutions and Check
keys-in-check = In Check

## The names of keys, as keyboards have them. Letters, digits, arrows and F-keys need none.

key-cmd = Cmd
key-ctrl = Ctrl
# $ctrl is the name of Ctrl or, on a Mac, of Cmd.
key-with-ctrl = { $ctrl }+{ $key }
key-with-ctrl-shift = { $ctrl }+Shift+{ $key }
key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
