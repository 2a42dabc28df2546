### “Save steps…”: slides, a walk-through or an animation.

steps-command = Save steps…
    .help = Save this search as slides, a walk-through or an animation

## The dialog

steps-dialog-title = Save steps
steps-slides = Slides
steps-walk-through = Walk-through
steps-animation = GIF
steps-first = First step
steps-last = Last step
steps-to-solution = End at the first solution from there
steps-with-tests = With the tests, and not only the moves
steps-beside = Beside the board
steps-beside-nothing = Nothing
steps-beside-code = The code
steps-slow = Slow
steps-medium = Medium
steps-fast = Fast
steps-summary-slides = { $count ->
    [one] { $count } slide
   *[other] { $count } slides
}, from step { $first } to step { $last }.
steps-summary-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}, from step { $first } to step { $last }.
steps-summary-frames = { $count ->
    [one] { $count } frame
   *[other] { $count } frames
}, from step { $first } to step { $last }.
steps-too-many-pages = This range would take more than { $most } pages.
steps-too-many-frames = This range would take more than { $most } frames.
steps-shorten = End at step { $last }
steps-past-the-end = The search ends at step { $last }.
steps-none = This range has no step to show.
handout-previous = Previous page
handout-next = Next page
handout-page = Page { $page } of { $pages }

## On the pages

steps-number = Step { $number }
# A step's sentence, or a question's title, after its number.
steps-numbered = { $number }. { $sentence }
