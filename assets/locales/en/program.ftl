### The real programs in Watch's right panel. Their source, with its names and comments, is the same in every language.

program-pseudo-code = Pseudo-code
# What a screen reader calls the list of programming languages.
program-chooser = Code: { $choice }
program-copy = Copy
    .help = Copy the program's source
program-save = Save program…
    .help = Save the source. It prints every solution, and Check reads what it prints
program-copied = Copied the program.
program-needs-empty-board = The real programs start from the empty board, so this is pseudo-code.
program-variables = Variables
program-calls = Call stack
program-calls-order = newest last
program-not-started = Take a step to see the variables and the calls.
# It stands beside a call that has just ended.
program-returned = returned
# It stands beside a comparison such as "3 == 3".
program-comparison-holds = is true

## For a screen reader. $code is a line, a call or a value, as the program has it.

program-line-waiting = Waiting: { $code }
program-new = New: { $code }
program-gone = Gone: { $code }
program-comparison = The comparison { $code } is true.
