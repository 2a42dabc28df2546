hint-press-again = 再按一次“提示”，看接下来怎么做。
hint-look-at = 看看{ $lane }：{ $reason ->
    [attacked] 那里有皇后受到攻击。
    [queen] 那里的皇后挡了路。
    [cross] 那里有个叉号挡了路。
   *[empty] 那里还缺一个皇后。
}
hint-no-safe-square = { $lane }没有安全格子，所以必须拿走一个皇后。
hint-squares-left = { $lane }还剩{ $left }个格子。

hint-take-queen-off = 拿走{ $square }的皇后。
    .attacked = 它受到{ $attacker }的皇后攻击。按“提示”拿走它。
    .in-the-way = 搜索表明，没有哪个解同时包含这些皇后。按“提示”拿走这个皇后。
hint-take-cross-off = 擦掉{ $square }的叉号。
    .detail = 搜索表明，没有哪个解能避开你的所有叉号，而有一个解要用到这一格。按“提示”擦掉叉号。
hint-place = 在{ $square }放置皇后。
    .forced = { $lane }的其他格子，不是受攻击，就是禁放格或已打叉。按“提示”放置皇后。
    .found = { $is_one_of_several ->
        [yes] 解不止一个，搜索发现其中一个在这一格有皇后。
       *[no] 只剩一个解，搜索发现它在这一格有皇后。
    }按“提示”放置皇后。
hint-crosses = { $is_supposed ->
    [yes] 那么{ $lane }
   *[no] { $lane }
}还剩{ $left }个格子，而皇后放在{ $crosses ->
    [1] { $square }，就会
   *[other] { $crosses }个新叉号中的任何一处，都会
}同时攻击这{ $left }个格子。
    .detail = 那样{ $lane }就没有格子可用了。按“提示”打上{ $crosses ->
        [1] 这个
       *[other] 这些
    }叉号。

hint-suppose = 假设{ $square }有一个皇后。
    .detail = 推{ $steps }步就会出现矛盾。每按一次“提示”看一步。
hint-trial-step = 假设{ $square }有皇后：第{ $step }步，共{ $steps }步。
hint-trial-queen = 那么{ $lane }只剩1个格子，所以皇后要放在{ $square }。
hint-trial-fails = 那么{ $lane }就没有格子可用了。
    .detail = 所以{ $square }不能放皇后。按“提示”给它打叉。
