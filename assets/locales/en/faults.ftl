### Why something could not be read or written. Each is a clause that follows a colon.

fault-not-found = no such file or directory
fault-not-permitted = permission denied
fault-disk-full = no space left on device
fault-no-folder = its folder does not exist
fault-folder = it is a folder
fault-read-only = the file is read-only
fault-stream = it is a pipe or a device, not a file
fault-held = another program has it open, or you may not change it
fault-too-large = it is larger than the limit of { $limit }
fault-size = the board size must be from 1 to { $largest }, not { $size }
fault-off-board = row { $row }, column { $column } is not on a board of size { $size }
fault-queen-on-blocked = row { $row }, column { $column } cannot both hold a queen and be blocked
fault-damaged = it is damaged: { $detail }
fault-other-format = its format is { $found }, not { $expected }
fault-newer = it has version { $found }, and this release of Queens reads up to version { $known }; a newer one opens it
fault-too-large-to-draw = the { $format } format draws every square, and a board of size { $side } has { $squares }; above size { $largest }, use columns, algebraic, fen or csv
fault-cancelled = it was cancelled
checkpoint-unread = cannot read it: { $cause }
checkpoint-in-use = another count is using it
checkpoint-other-position = it belongs to another board size or position
checkpoint-other-kind = it belongs to a count { $is_unique ->
    [yes] with
   *[no] without
} --unique
checkpoint-other-part = it belongs to part { $part }
checkpoint-other-method = it belongs to the counting method “{ $found }”, and this release counts by “{ $wanted }”; finish it with the release that began it
checkpoint-unwritten = cannot write it: { $cause }. The count goes on, but what it does now is lost if it stops
checkpoint-former-parts = an earlier release began it, which cuts this count into other parts. Its number adds up only with parts that were begun by that release
