### Saving and opening.

## The sheet of “Save solutions…”

format-rows = Rows
save-no-limit = No limit
save-first-few = The first few
save-random-few = A random few
save-this-one = This solution
save-random-is-quick = “A random few” is quick.
save-is-huge = { $summary }. That may take long and fill the disk.
count-of-solutions = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
save-estimate = An estimated { $amount } solutions
save-summary = { $solutions }, { $is_exact ->
    [yes] { $size }
   *[no] about { $size }
}
save-up-to = Up to { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
save-all = All solutions
save-one-per-family = One per family
save-counting = Counting…
save-too-many = Too many to count here
save-convention = As set in the View menu: the { column } of each { row }, from { $first }.
save-found = Found so far
format-boards = Boards
format-matrix = Matrix
format-columns = Columns
format-algebraic = Algebraic
format-fen = FEN
format-csv = CSV
format-json = JSON
outlook-order = On a board this large, the first solution in order may be years away.
outlook-solutions = Even at { $rate } a second, roughly { $solutions } solutions would take { $time }.
outlook-boards = There are { $boards } full boards, and going through all would take over { $time }.

## Saving

save-long-trace = { $steps } steps, a line each, take a gigabyte or more.
saving-file = Saving { $name }
saving-reports = Saving the reports
saved-solutions = Saved { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
} to { $name }.
saved-steps = Saved { $count ->
    [one] { $count } step
   *[other] { $count } steps
} to { $name }.
saved-reports = Saved { $count ->
    [one] { $count } report
   *[other] { $count } reports
} to { $name }.
saved-file = Saved { $name }.
save-failed = Could not save { $name }
    .detail = { CAPITAL($cause) }. No file was changed. Try another name or folder.
folder-not-shown = Could not show the folder
    .detail = No file manager could be started. The file is { $path }.
saved-show-in-folder = Show in folder
save-cancelled = The save was cancelled. No file was changed.
copied-board = Copied the board as text.

## Opening

opening-file = Checking { $name }
read-as = Read as…
open-failed = Could not read { $name }
    .detail = { CAPITAL($cause) }. Nothing was changed.
opened-file = Opened { $name }.
opened-only-board = Opened only the board of { $name }
    .detail = It also holds a moment of a search, but { $why }.
opened-text = Read { $reading }.
moment-convention = It goes by { row }, from { $first }, which the View menu can change.
moment-unknown-strategy = this release has no strategy “{ $name }”
moment-unknown-setting = { $strategy } has no setting “{ $name }”
moment-bad-value = its { $name } must be { $wanted }

## The stored state

work-crashed = Something went wrong
    .detail = Some background work failed: { $cause }. Your board is safe.
state-title = About your stored state
state-try-again = Try again
state-kept-again = Your board and settings are being kept again.
state-unread = Your last board and settings could not be read from { $folder }: { $cause }. They are left as they are, so this window keeps nothing.
state-set-aside = The stored state was not used, because { $cause }. It was set aside as { $path }, and Queens started clean.
state-second-window = Another window of Queens has your board and settings, and does not answer. This window keeps nothing, though it can save files.
state-writer-failed = The work that stores your board and settings has failed.
state-goes-on-trying = Queens goes on trying.
state-appeared = A stored state has appeared that was not there when this window opened. It was set aside as { $path }.
state-unwritten = Your board and settings cannot be kept in { $folder }: { $cause }.
