level-easy = 简单
    .help = 总有某一行或某一列只剩一个格子
level-medium = 中等
    .help = 需要排除会使某行或某列无格可用的格子
level-hard = 困难
    .help = 需要试放皇后
level-beyond-hard = 极难
level-several-solutions = 多解
level-no-solution = 无解
puzzles-kind = { $size }{ $level }
level-unknown = 正在评定难度…
puzzles-level-and-size = { $level }，{ $size }
    .spoken = 难度：{ puzzles-level-and-size }

skill-last-in-row = 某行只剩一格
    .lesson = 每一行都要有一个皇后。找出只剩一个格子的那一行。
skill-last-in-column = 某列只剩一格
    .lesson = 每一列也都要有一个皇后。从行里看不出来时，就看看列。
skill-attacking-two = 同时攻击两格的格子
    .lesson = 找出只剩两个格子的行或列。别处的格子如果同时攻击这两格，就不能放皇后：右键点击，给它打叉。
skill-attacking-more = 同时攻击多格的格子
    .lesson = 即使某行或某列还剩三个或更多格子，别处也可能有一个格子能攻击它们全部。给它打叉。
skill-trial = 假设
    .lesson = 什么都确定不了时，按“假设”试放一个皇后。如果走进了死胡同，就回退它，并给那一格打叉。
skill-trial-with-crosses = 在假设中打叉
    .lesson = 假设一个皇后之后，有时要先给随之排除的格子打叉，才能看出死胡同。

puzzles-next = 下一题
    .help = 进入下一关，或换一道边长和难度相同的新谜题
puzzles-daily = 每日一题
    .help = 今天所有人的题目都一样
puzzles-climb = 闯关
    .help = 从你尚未解出的第一关开始
puzzles-pause = 暂停
    .help = 停止计时并隐藏棋盘，或者继续
puzzles-copy-result = 复制成绩
    .help = 你的用时和谜题码，不透露答案
puzzles-restart = 重新开始
    .help = 回到只有线索的棋盘，计时不会停止
puzzles-front-page = 全部谜题
    .help = 本局的走法和用时都会保留
puzzles-type-code = 输入谜题码
    .help = 打开别人给你的谜题
puzzles-make = 制作谜题
    .help = 在空棋盘上设置禁放格和固定皇后
puzzles-edit-copy = 编辑副本
    .help = 一旦修改副本，本局就算使用了帮助
puzzles-finish-editing = 完成编辑
puzzles-show-clock = 显示计时

ask-hint = 要使用提示吗？
    .yes = 使用提示
ask-help = 要使用帮助吗？
    .yes = 使用帮助
ask-play = “摆棋”中有提示，要把这个棋盘带过去吗？
    .yes = 带到“摆棋”
ask-queens = 这些皇后不是你放的，仍要采用吗？
    .yes = 采用这些皇后
ask-cost-of-help = 使用帮助后解出仍然算数，连续天数也不会中断，但不计入最佳用时。确认后，本题不再询问。
ask-solve = 要放弃吗？
    .detail = { $is_daily ->
        [yes] “求解”会显示答案，这一天的题就算放弃：不算解出，也不计入连续天数。
       *[no] “求解”会显示答案。这不算解出，以后再解出这道谜题也不计入最佳用时。
    }
    .yes = 显示答案
ask-edit = 要编辑副本吗？
    .detail = 每次修改后，编辑器都会算出解的个数。所以一旦修改副本，本局即使解出也算使用了帮助，不计入最佳用时。
    .yes = 编辑副本

puzzles-new-day = 新的一天，有一道新的谜题。
    .offer = 做今天的谜题
puzzles-discarded = 已丢弃这一局。
puzzles-moves-replaced = 你在本题中的走法已被替换，用“撤销”可以恢复。
puzzles-is-new = 一道新谜题，恰好有一个解。
puzzles-is-todays = 今天的谜题，恰好有一个解。
puzzles-is-earlier = 这是往日的谜题，现在解出也补不回连续天数。
puzzles-making = 正在生成谜题…
    .detail = 按Esc停止。
puzzles-copied-result = 已复制你的成绩。把它粘贴到Queens中，就能打开这道谜题。

win-again = 你以前解出过这道题，用时{ $time }。
win-with-help = 已解出，用时{ $time }。因为使用了帮助，不计入最佳用时。
win-time = 已解出，用时{ $time }。
win-first = 已解出，用时{ $time }：这是你首次独立解出“{ $kind }”的谜题。
win-new-best = 已解出，用时{ $time }：刷新了“{ $kind }”的最佳用时，原纪录是{ $best }。
win-slower = 已解出，用时{ $time }。你在“{ $kind }”的最佳用时是{ $best }。
win-to-share = { $has_date ->
    [yes] Queens每日一题（{ $date }）
   *[no] Queens
}：{ $kind }，{ $is_aided ->
    [yes] 已解出（用了帮助），用时{ $time }
   *[no] 已解出，用时{ $time }
}。你也试试 { $code }
win-title = { $is_aided ->
    [yes] 已解出（用了帮助）
   *[no] 已解出
}
win-best = { $kind }最佳

puzzles-title = 谜题
puzzles-title-of-rung = 第{ $rung }关（共{ $rungs }关）
puzzles-goal = 目标
    .detail = 每行放一个皇后，使任意两个都不在同一行、同一列或同一对角线上。
puzzles-what-is-fixed = 固定皇后不能移动。
puzzles-what-is-blocked = 禁放格不能放皇后，但攻击可以穿过。
puzzles-cross-out = 给{ $square }打叉
puzzles-paused = 已暂停
puzzles-resume = 继续
puzzles-clock = 计时：{ $time }
puzzles-mend-clues = 没有哪种摆法符合这些线索。可以用“{ menu-puzzle } > { puzzles-edit-copy }”修改线索。
puzzles-day-given-up = 你已看过答案，所以这一天的题算作放弃。
puzzles-won-already = 你已经解出过这道题。
puzzles-had-help = 你已使用过帮助，解出后不计入最佳用时。

editor-tool = 点击时放置
editor-block = 禁放格
editor-advice = 好的谜题恰好只有一种摆法。只要皇后之间没有冲突，棋盘下方就会显示有几种摆法。

front-today = 今天
front-daily-given-up = { puzzles-daily }：已放弃
front-daily-solved = { puzzles-daily }：已解出
front-daily-begun = 继续今天的谜题
front-new = 新谜题
front-ladder = 边玩边学
front-next-skill = 下一关：“{ $skill }”。
front-ladder-climbed = 你已闯过所有关卡。
front-rung = 第{ $number }关，{ $size }：{ $is_won ->
    [yes] 已解出
   *[no] { $skill }
}
front-unfinished = 未完成的谜题
front-game = { $name } · { $time }
front-resume = 继续第{ $number }局：{ $label }
front-discard = 丢弃
    .spoken = 丢弃第{ $number }局
front-codes = 和朋友互相出题
front-code-field = 谜题码
    .help = 粘贴谜题码，然后按Enter
front-wins = 你的战绩
front-all-wins = 累计解出
front-tally = { $aided ->
    [0] { $wins }题
   *[other] { $wins }题（{ $aided }题用了帮助）
}
front-tally-and-best = { $wins }，最佳{ $best }

calendar-streak = 连续天数
calendar-days = { $days }天
calendar-best-streak = 最长连续天数
calendar-title = 每日一题
calendar-earlier = 上个月
calendar-later = 下个月
calendar-what-is-a-ring = 圆环表示那天的谜题是事后解出的，补不回连续天数。
calendar-day = { $date }：{ $state ->
    [won] 已解出
    [late] 事后解出
    [given-up] 已放弃
    [future] 还没到
   *[open] 未解出
}
