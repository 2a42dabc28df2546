### Watch. What its searches say is in search.ftl, and in the file of each strategy.

## Commands

watch-run-or-pause = Run or pause
watch-step = Step
watch-step-back = Step back
watch-next-solution = Next solution
watch-previous-solution = Previous solution
watch-skip-subtree = Skip subtree
    .help = Jump to where the latest queen is taken back
watch-large-tree = Large tree
    .help = Swap the board and the tree
watch-compare = Compare strategies
    .help = See which takes the least work
watch-type-board = Type a board…
    .help = Start from a placement from paper
watch-reset = Reset
    .help = Go back to the start
watch-faster = Faster
watch-slower = Slower
watch-tour = Take the tour
    .help = The first steps of the search, explained
watch-end-tour = End the tour
watch-quiz = Predict the moves
    .help = A quiz: the search stops before each move, and you make it
watch-show-move = Show me
    .help = The search makes this move, which earns no point
watch-end-quiz = Finish
    .help = Stop making the moves
watch-answer = Answer with this square
watch-usual-settings = Usual settings
    .help = Undo your changes to this strategy's settings
watch-save-moment = Save this moment…
    .help = A file that opens at this strategy, settings and step
watch-save-trace = Save trace…
    .help = The steps so far, a sentence to a line
watch-save-comparison = Save as CSV…
    .help = Each chosen strategy at every size, for a spreadsheet

## Under the board

watch-is-paused = The search is paused. Run goes on with it.
watch-run-starts = Run starts the search.
watch-replaying = Going back to the step where you left this search…
watch-run-or-play = Press Run to watch the search, or click a square to play.
watch-press-run = Press Run to watch the search.
watch-goal-no-pairs = This board has { attacking-pairs }, and the goal is none.
watch-goal-place = { $queens ->
    [1] The goal: place 1 queen on the board.
   *[other] The goal: place { $queens } queens so that none attacks another.
}
watch-goal-add = The goal: add { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
} so that none attacks another.
watch-square-has-queen = { CAPITAL($square) } holds a queen.
watch-square-attacked = { CAPITAL($square) } is attacked by { $queen }, along a { line }.
watch-square-safe = { CAPITAL($square) } is safe: no queen attacks it.
watch-find-others = { $others ->
    [0] See that there is no other
    [1] Find the other one
   *[other] Find the other { $others }
}
watch-find-all-others = Find the others
watch-offer-tour = New to backtracking?
watch-no-tour = No tour
watch-tour-next = Next
watch-tour-back = Back
watch-quiz-again = Again
watch-quiz-tally = { $right } right, { $wrong } wrong
    .help = Each move counts once, by your first try
watch-step-field = Go to step
watch-step-number = Step
watch-timeline = Timeline

## The left panel

watch-strategy = Strategy
watch-automatic-speed = Automatic speed
watch-pause-at-solution = Pause at each solution
watch-show-tests = Show every square tested
watch-quiz-heading = Quiz
watch-quiz-aids = Show attacks and scores
    .help = They give the answers away
watch-textbook = The textbook's 17-pair board
    .help = Russell and Norvig's start for hill climbing
watch-pause = Pause
watch-run = Run
watch-speed = Speed
watch-speed-slider = Speed slider
watch-speed-is-automatic = Automatic
watch-typed-board = Board to start from
speed-full = Full speed
speed-slowest = A step in 2 seconds
speed-fast = { $steps } a second
speed-steps = { $steps ->
    [1] A step a second
   *[other] { $steps } steps a second
}
watch-seed = Seed
    .name = Random seed
watch-setting-takes = This takes { $wanted }.

## The right panel

watch-tab-code-and-plot = Code and plot
watch-tab-code-and-tree = Code and tree
watch-tab-code = Code
watch-tab-plot = Plot
watch-tab-tree = Tree
watch-tab-compare = Compare
watch-rule = A queen attacks along her row, her column and her diagonals.
watch-memory = In memory
watch-line-running = Now: { $line }
finds-none = The search has found none.
finds-none-yet = None so far.
finds-some-ahead = { $so_far } so far, { $ahead } ahead
finds-total = { $total } found
finds-latest = The latest { $count }
watch-go-to-step = Go to step { $step }
finds-solution = Solution { $number }{ $is_ahead ->
    [yes] , ahead
   *[no] {""}
}: { $columns }

## The tree

tree-name = The search tree
tree-large-board = Large board
tree-large-plot = Large plot
tree-nothing = There is nothing to search.
node-rejected = ruled out
node-safe = safe
node-standing = a queen stands here
node-visited = a queen was placed
node-dead-end = a dead end
node-solution = a solution
node-folded = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
} and { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
} from here
node-name = Node { $columns }: { $fate }
node-tip = { CAPITAL($square) }: { $fate }.
node-click = Click to go to step { $step }.
tree-standing = On the board
tree-visited = Placed
tree-subtree = Finished subtree
tree-subtree-with-solutions = With solutions
tree-solution = Solution
tree-row-tag = { $fill ->
    [columns] c
   *[rows] r
}{ $mark }
tree-tags = { $tag }: { $row } is next
tree-numbers = Each number is a { column }
tree-to-come = Dots: not yet tested

## Charts

chart-pairs = Attacking pairs over time
# $run is such as "Hill climbing on the 8×8 board".
chart-measured = { $run }: the value after each step of one run, up to step { $step }.
chart-summary = from { $first } to { $last }
chart-is-empty = no full board yet
chart-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
chart-point = { $strategy }, { $side }×{ $side }: { $amount }
