### What only a screen reader says, and the two commands that are meant for its users.

command-go-to-board = Go to the board
command-read-board = Read the board aloud

## What is said as it happens

# $view is the name of one of the five views.
spoken-view = View: { $view }.
# $columns is a list of numbers.
spoken-solution = Solution { $number }: { $columns }.
spoken-no-board = No board is on show.
# Each queen's square follows, as a sentence of its own.
spoken-queens = { $count ->
    [0] The { $size } board has no queens.
    [one] The { $size } board has one queen.
   *[other] The { $size } board has { $count } queens.
}
spoken-first-queens = These are the first { $count }.

## The names of lists, in which the arrow keys move

list-of-boards = Gallery of boards
list-of-days = Days of the month
list-of-family = Boards of this family
list-of-findings = List of findings
list-of-games = Games to resume
list-of-headings = Column headings
list-of-rungs = Rungs of the ladder
list-of-students = List of students

## The names of groups of choices

choice-of-view = Views
choice-of-panel = Pages of the right panel
choice-of-report-page = Pages of the report
choice-of-theme = Colour theme
choice-of-fill = Order of filling
choice-of-first-number = First number
choice-of-direction = Direction of the lists
choice-of-tool = Editing tool
choice-of-measure = What to compare
choice-of-goal = How far to search
choice-of-solutions = Which solutions
choice-of-extent = Number of solutions
choice-of-format = File format
choice-of-topic = What to draw
choice-of-tree-extent = How much of the search to draw
choice-of-tone = Colours of the picture
choice-of-paper = Paper size
choice-of-form = Kind of handout
choice-of-companion = What stands beside the board
choice-of-pace = Speed of the animation
choice-of-mark = The student's mark
