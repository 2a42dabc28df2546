### The Check view. The report that it shows is in report.ftl, and the reading of a text in reading.ftl.

## Commands. Each .help is a tooltip.

check-read-as-help = See how the text was read, and overrule that
check-show-class = Back to the class
check-close-help = Close the text or the class on show
check-save-table = Save table…
    .help = The marks of the class, as CSV for a spreadsheet
check-save-report = Save report…
    .help = The report on this text, as a text file
check-save-all-reports = Save all reports…
    .help = A report for each student, to hand back
check-copy-report = Copy report
    .help = Copy the report on this text
check-next-file = Next file
check-previous-file = Previous file
check-example = See an example
    .help = The output of a program with a common bug

## Notices and questions

check-marking-files = Marking the files
check-replace = Replace the class
    .question = Replace the class?
check-discard = Close the class
    .question = Close the class?
check-nothing-to-mark = Nothing to mark
    .detail = That folder holds no files.
check-closed-oldest = Check keeps { $count } texts open, so it has closed { $name }.
check-unsaved-corrections = You have changed how the class is marked, and have not saved the table since. Those corrections would be lost. “{ check-save-table }” in Check keeps the marks.
check-quit = Quit anyway
    .question = Quit without saving the table?
check-copied-report = Copied the report.

## What is said of the board on show, which is board $number of $total

check-unreadable = This text is unreadable.
check-not-in-list = It is not in this list.
check-board-in-doubt = Board { $number } of { $total }, as it was read.
    .detail = Compare it with its lines in the text.
check-board-unmarked = Board { $number } of { $total } is not marked.
    .detail = It is { $is_solution ->
        [yes] a solution
       *[no] no solution
    }, but the task is not about it.
check-board-right = Board { $number } of { $total } is a solution.
    .detail = It has { $count ->
        [one] { $count } queen
       *[other] { $count } queens
    }, and none attacks another.
check-board-ignores-position = Board { $number } of { $total } ignores the position.
check-board-wrong = Board { $number } of { $total } is not a solution.
check-missing = A missing solution.
check-missing-spelt = A missing solution: { $solution }

## The class. A $result chooses a word in mark-result.

class-with-result = { $count } { mark-result }
class-results = { $count ->
    [one] { $count } student
   *[other] { $count } students
}: { $results }.
class-how = Click a row for its report, or to mark the student by hand.
class-how-without-task = A correct file has no wrong board; a complete one also has every solution once. Click a row for its report.
class-column-student = Student
class-column-size = Size
class-column-boards = Boards
class-column-solutions = Solutions
class-column-repeats = Repeats
class-column-wrong = Wrong
class-column-missing = Missing
class-column-result = Result
class-column-note = Note
class-sort-by = Sort by { $column }

## One student of the class

student-files = Files
student-file = { mark-result }: { $name }
student-by-the-files = By the files
student-pass = Pass
student-fail = Fail
student-comment = Comment
    .name = Comment on the mark
student-result = With all the files, the result is “{ mark-result }”.

## The page while nothing is open

check-start-output = Is your program's output right?
    .detail = Open, paste or drop what it printed. Queens says which boards are wrong or repeated, which solutions are missing, and which bug would print just that.
check-start-class = Marking a class?
    .detail = Open or drop the folder of their outputs, for a table of marks and a report on each.

## The left panel

check-the-class = The class
check-all-open = Open
check-files-of-class = It has { $count ->
    [one] { $count } file
   *[other] { $count } files
}.
check-open-class = { check-the-class }: { $count ->
    [one] { $count } student
   *[other] { $count } students
}
check-open-text = { $name }: { count-of-boards }

## What the boards are read and marked by

marking-done = Done
marking-stop-ignoring = Stop ignoring lines
marking-against-play = Mark against Play's board
    .earlier = Mark against Play's earlier board
    .help = A solution must keep the queens of that board, and stay off its blocked squares
marking-position = The position that is marked against

## The controls of “Read as…”

marking-auto = Auto
marking-base = How lists and pairs count
marking-direction = How a list goes
marking-as-usual = As usual
marking-size = Size of the boards
marking-queen = Symbol of a queen
marking-blocked = Symbol of a block
marking-takes-symbol = This takes one character, such as Q.

## The line that sets the task

check-no-task = No task
check-task-of-class = The class's task: { $task }
check-sizes = Sizes
    .hint = any
    .name = Sizes of the task
    .help = One size, or a range such as 4-8
check-task = Task: { $task }

## The tabs of a text

check-tab-text = Text
check-tab-findings = Findings
check-tab-boards = Boards
check-no-board-read = No board was read. See the text.
check-findings-in-doubt = No board is marked until the doubt is settled.
check-no-findings = No board that is marked is wrong or repeated.
check-lines-how = A bar marks the lines of each board. Click a line to see its board, or to ignore it.
check-ignore-line = Ignore line
check-ignore-board = Ignore board
check-ignore-alike = Ignore all alike
check-lines-cut = Only the first { $count } lines are shown.

## What became of one $line of the text. A full stop follows each, or a colon and the line itself.

check-line-gave-board = Line { $line } gave board { $board }
check-line-passed-over = Line { $line } was passed over
check-line-unread = Line { $line } was passed over, though it looks like a board
check-line-ignored = Line { $line } is ignored
check-line-refused = Line { $line } stopped the reading
check-line-plain = Line { $line } gave no board
