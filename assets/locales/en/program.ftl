### The real programs in Watch's right panel. Their source, with its names and comments, is the same in every language.

program-pseudo-code = Pseudo-code
# What a screen reader calls the list of programming languages.
program-chooser = Code: { $choice }
program-copy = Copy
    .help = Copy the program's source
program-save = Save program…
    .help = Save the source. It prints every solution, and Check reads what it prints
program-copied = Copied the program.
program-withheld = Only backtracking from the empty board has real programs.
program-variables = Variables
program-calls = Call stack
program-calls-order = newest last
program-not-started = Take a step to see the variables and the calls.
# One of these stands beside a call that has just ended.
program-returned = returned
program-loop-ended = loop ended, so it returned
program-waiting-help = An earlier call waits at this line, until the call that it made returns.
# It stands beside a comparison such as "3 == 3".
program-comparison-holds = is true

## For a screen reader. $code is a line, a call or a value, as the program has it.

program-line-waiting = Waiting: { $code }
program-new = New: { $code }
program-gone = Gone: { $code }
program-comparison = The comparison { $code } is true.
