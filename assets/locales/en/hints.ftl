### What each press of Hint says. A .detail is the quieter sentence under its message.
### $lane is the name of a row or a column, and $square that of a square.

## The first press points to a row or a column

hint-press-again = Press Hint again for what follows.
hint-look-at = Look at { $lane }: { $reason ->
    [attacked] a queen there is attacked.
    [queen] the queen there is in the way.
    [cross] a cross there is in the way.
   *[empty] it needs a queen.
}
hint-no-safe-square = { CAPITAL($lane) } has no safe square, so a queen must come off.
hint-squares-left = { CAPITAL($lane) } has { $left ->
    [one] { $left } square
   *[other] { $left } squares
} left.

## The second press names the move

hint-take-queen-off = Take the queen off { $square }.
    .attacked = The queen on { $attacker } attacks her. Press Hint to take the queen off.
    .in-the-way = A search shows that no solution has all these queens. Press Hint to take the queen off.
hint-take-cross-off = Take the cross off { $square }.
    .detail = A search shows that no solution avoids all your crosses, and one goes through here. Press Hint to take the cross off.
hint-place = Place a queen on { $square }.
    .forced = Every other square of { $lane } is attacked, blocked or crossed out. Press Hint to place her.
    .found = { $is_one_of_several ->
        [yes] Several solutions are left, and a search finds one through here.
       *[no] One solution is left, and a search finds it through here.
    } Press Hint to place her.
# $left is 2 or more. $crosses counts the new crosses, and $square is the first of them. $is_supposed holds in a trial.
hint-crosses = { $is_supposed ->
    [yes] Then { $lane }
   *[no] { CAPITAL($lane) }
} has { $left } squares left, and a queen on { $crosses ->
    [1] { $square }
    [2] either of the 2 new crosses
   *[other] any of the { $crosses } new crosses
} would attack { $left ->
    [2] both
   *[other] all { $left }
}.
    .detail = That would leave { $lane } no square. Press Hint to pencil { $crosses ->
        [1] that cross
       *[other] them
    } in.

## A trial supposes a queen, and follows her to a dead end

hint-suppose = Suppose that a queen stood on { $square }.
    .detail = That goes wrong in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }. Press Hint for each.
hint-trial-step = Step { $step } of { $steps }, supposing a queen on { $square }.
hint-trial-queen = Then { $lane } has 1 square left, so a queen goes on { $square }.
hint-trial-fails = Then { $lane } has no square left.
    .detail = So no queen can stand on { $square }. Press Hint to cross it out.
