### Puzzles. Each .help is a tooltip or a prompt, and each .spoken is for a screen reader.
### $time and $best are times as a clock shows them, and $size is such as 8×8.

## Levels

level-easy = Easy
    .help = Some row or column always has one square left
level-medium = Medium
    .help = It takes ruling out squares that would empty a line
level-hard = Hard
    .help = It takes a trial placement
level-beyond-hard = Beyond Hard
level-several-solutions = Several solutions
level-no-solution = No solution
puzzles-kind = { $size } { $level }
level-unknown = Grading…
puzzles-level-and-size = { $level }, { $size }
    .spoken = Level: { puzzles-level-and-size }

## The skills of the ladder

skill-last-in-row = The last square of a row
    .lesson = Every row needs a queen. Find one that has only one square left.
skill-last-in-column = The last square of a column
    .lesson = Every column needs a queen too. When no row helps, look at the columns.
skill-attacking-two = A square that attacks both
    .lesson = Find a row or column with two squares left. A square elsewhere that attacks both can have no queen: right-click to cross it out.
skill-attacking-more = A square that attacks them all
    .lesson = A row or column may have three or more squares left, and a square elsewhere may still attack them all. Cross it out.
skill-trial = Supposing
    .lesson = When nothing is certain, press Suppose and try a queen. If she leads to a dead end, take her back and cross her square out.
skill-trial-with-crosses = Crosses while supposing
    .lesson = A supposed queen may reach her dead end only after you have crossed out what then follows.

## Commands

puzzles-next = Next puzzle
    .help = The next of the ladder, or a new one of this size and level
puzzles-daily = Puzzle of the day
    .help = The same for everyone today
puzzles-climb = Climb the ladder
    .help = The first of its puzzles that you have not won
puzzles-pause = Pause
    .help = Stop the clock and hide the board, or go on
puzzles-copy-result = Copy result
    .help = Your time and the puzzle's code, with no spoiler
puzzles-restart = Restart
    .help = Back to the clues. The clock goes on
puzzles-front-page = All puzzles
    .help = This game is kept, with its moves and its time
puzzles-type-code = Type a code
    .help = Open a puzzle that someone has given you
puzzles-make = Make a puzzle
    .help = Block squares and fix queens on an empty board
puzzles-edit-copy = Edit a copy
    .help = Once you change the copy, this game has had help
puzzles-finish-editing = Done editing
puzzles-show-clock = Show the clock

## The question before help. Each .yes is the button that goes ahead.

ask-hint = Take a hint?
    .yes = Take the hint
ask-help = Take help?
    .yes = Take the help
ask-play = Take this board to Play, which has hints?
    .yes = Take it to Play
ask-queens = Take queens that you did not place?
    .yes = Take the queens
ask-cost-of-help = A win with help still counts, and keeps a streak going, but it sets no best time. Once you take help, this puzzle does not ask again.
ask-solve = Give up?
    .detail = { $is_daily ->
        [yes] Solve shows the answer, and gives this day up: it will not count as won, or towards a streak.
       *[no] Solve shows the answer. That is no win, and a win in this puzzle afterwards sets no best time.
    }
    .yes = Show the answer
ask-edit = Edit a copy?
    .detail = The editor counts the solutions after each change. So once you change the copy, a win in this game counts as one with help, and sets no best time.
    .yes = Edit the copy

## Notices, and remarks under the board

puzzles-new-day = It is a new day, with a puzzle of its own.
    .offer = Play today's puzzle
puzzles-discarded = The game is discarded.
puzzles-moves-replaced = This replaces your moves in this puzzle, and Undo brings them back.
puzzles-is-new = A new puzzle, with exactly one solution.
puzzles-is-todays = Today's puzzle, with exactly one solution.
puzzles-is-earlier = An earlier day's puzzle. Winning it now mends no streak.
puzzles-making = Making a puzzle…
    .detail = Esc stops it.
puzzles-copied-result = Copied your result. Pasted into Queens, it opens this puzzle.

## A win. $kind is a size with its level, as puzzles-kind has it.

win-again = You have solved this one before, in { $time }.
win-with-help = Solved in { $time }, with help, so it sets no best time.
win-time = Solved in { $time }.
win-first = Solved in { $time }: your first unaided win at { $kind }.
win-new-best = Solved in { $time }: a new best for { $kind }. It was { $best }.
win-slower = Solved in { $time }. Your best for { $kind } is { $best }.
# The line that Copy result puts on the clipboard. Queens is the name of the program.
win-to-share = { $has_date ->
    [yes] Queens of { $date }
   *[no] Queens
}: { $kind }, { $is_aided ->
    [yes] solved in { $time } with help
   *[no] solved in { $time }
}. Try it: { $code }
win-title = { $is_aided ->
    [yes] Solved, with help
   *[no] Solved
}
win-best = Best { $kind }

## The panel beside a game

puzzles-title = Puzzle
puzzles-title-of-rung = Ladder: { $rung } of { $rungs }
puzzles-goal = The goal
    .detail = Put a queen in every row, so that no two share a row, a column or a diagonal.
puzzles-what-is-fixed = A fixed queen is given, and stays where she is.
puzzles-what-is-blocked = A blocked square can have no queen. Attacks pass through.
puzzles-cross-out = Cross out { $square }
puzzles-paused = Paused
puzzles-resume = Resume
puzzles-clock = Clock: { $time }
puzzles-mend-clues = No placement fits these clues. { menu-puzzle } > { puzzles-edit-copy } lets you mend them.
puzzles-day-given-up = You have seen the answer, so this day is given up.
puzzles-won-already = You have won this one already.
puzzles-had-help = You have had help, so a win sets no best time.

## The editor

editor-tool = A click places
editor-block = Block
editor-advice = A good puzzle can be finished in exactly one way. Unless queens attack each other, the line under the board counts the ways.

## The front page

front-today = Today
front-daily-given-up = { puzzles-daily }: given up
front-daily-solved = { puzzles-daily }: solved
front-daily-begun = Go on with today's puzzle
front-new = A new puzzle
front-ladder = Learn by playing
front-next-skill = Next on the ladder: “{ $skill }”.
front-ladder-climbed = You have climbed the whole ladder.
front-rung = Rung { $number }, { $size }: { $is_won ->
    [yes] won
   *[no] { $skill }
}
front-unfinished = Unfinished games
# $name is the date, the level or the size of its puzzle.
front-game = { $name } · { $time }
front-resume = Resume game { $number }: { $label }
front-discard = Discard
    .spoken = Discard game { $number }
front-codes = From a friend, or for one
front-code-field = Puzzle code
    .help = Paste a code, and press Enter
front-wins = Your wins
front-all-wins = Won in all
# $aided of the $wins were won with help.
front-tally = { $aided ->
    [0] { $wins }
   *[other] { $wins } ({ $aided } aided)
}
# $wins is front-tally.
front-tally-and-best = { $wins }, best { $best }

## The calendar

calendar-streak = Streak
calendar-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
calendar-best-streak = Best streak
calendar-title = Daily puzzles
calendar-earlier = Earlier month
calendar-later = Later month
calendar-what-is-a-ring = A ring is a day that you won later, which mends no streak.
calendar-day = { $date }: { $state ->
    [won] won
    [late] won later
    [given-up] given up
    [future] still to come
   *[open] not won
}
