### The dialogs that ask a question, choose a file, or prepare a save.

## Questions

long-save = Start so long a save?
    .detail = You can cancel it at any time.
    .yes = Save anyway
    .no = Back
overwrite = Replace the file?
    .detail = { $name } exists already. Replacing it cannot be undone.
    .yes = Replace
quit-in-mid-save = A file is being saved
    .detail = If you quit now, the save is cancelled and no file is changed. If you wait here, Queens quits when it is done.
    .yes = Quit now
do-not-quit = Do not quit
quit-unstored = Your work is not stored
    .detail = If you quit now, your latest changes are lost. File > Save position keeps a board elsewhere.
    .yes = Quit anyway

## Choosing a file or a folder

chooser-open = Open a file
    .yes = Open
chooser-save = Save as
    .yes = Save
chooser-use-folder = Use this folder
chooser-up = Parent folder
chooser-name = File name
    .hint = A name, or a whole path
chooser-unreadable = This folder cannot be read: { $cause }.
chooser-folder-to-mark = Mark a folder
chooser-folder-for-reports = Where to put the folder of reports
chooser-open-several = Open a position, a list of boards, or several to mark

## “Save solutions…”. The names of its choices are in files.ftl.

save-sheet-title = Save solutions for { $side }×{ $side }
save-sheet-which = Which solutions
save-sheet-how-many = How many
save-sheet-seed = Seed of the sample
save-sheet-fitting = Only those that fit the starting board
save-sheet-smallest = Use the smallest format
save-sheet-not-a-number = Type a whole number, such as 1000.
save-sheet-looking = Looking for the first solution…

## “Save picture…”. The names of what it can be of are in pictures.ftl.

picture-dialog-title = Save picture
picture-dialog-so-far = The search so far
picture-dialog-whole-search = The whole search
picture-dialog-explained = With its sentence and legend
picture-dialog-ink = Ink
picture-dialog-colour = Colour
picture-dialog-black-and-white = Black and white
picture-dialog-file-type = File type
picture-dialog-png = PNG
    .help = Pixels, for slides and documents.
picture-dialog-svg = SVG
    .help = A drawing that is sharp at any size, and can be edited.
picture-dialog-pdf = PDF
picture-dialog-a4 = A4
picture-dialog-letter = US Letter
picture-dialog-looking = Looking for the solutions…
picture-dialog-drawing = Drawing…
picture-dialog-preview = Preview
