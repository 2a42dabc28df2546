genetic = 遗传算法
    .summary = 让摆满的棋盘繁殖后代。子代靠{ top }的几{ rows }来自一个亲本，其余来自另一个，还可能发生突变。适应度等于互不攻击的皇后对的数目。
genetic-counter = 交叉次数
setting-population = 种群规模
    .meaning = 种群中的棋盘数
setting-mutation = 突变率
    .meaning = 子代发生突变的概率

genetic-code-populate = 从一批随机棋盘开始
genetic-code-while-unsolved = while 其中没有解:
genetic-code-if-time-is-up = if 次数用完: 放弃
genetic-code-select = 按适应度选两个
genetic-code-cross = 在某一{ row }交叉
genetic-code-mutate = 按概率移动一个皇后
genetic-code-if-new = if 子代不重复:
genetic-code-replace = 替换适应度最低者
genetic-code-if-time-is-up-or-restart = if 次数用完: 重启

genetic-fitness-is = 它的适应度为{ $fitness }，即{ $all }对皇后中有{ $fitness }对互不攻击。
genetic-populated = { $is_restart ->
    [yes] 重启：用
   *[no] 用
}{ $size }个随机棋盘组成种群，其中适应度最高的有{ attacking-pairs }。
genetic-selected = 选中{ $one }号和{ $other }号棋盘作为亲本，适应度分别为{ $fitness }和{ $other_fitness }。
    .detail = 适应度越高，越容易被选中。当前显示的是{ $one }号棋盘。
genetic-crossed = 交叉：子代的{ $row }及其{ above }取自{ $one }号棋盘，{ below }其余部分取自{ $other }号棋盘。
genetic-mutated = 突变：子代{ $row }的皇后从{ $from }移到{ $to }。
genetic-joined = 子代的适应度为{ $fitness }，它替换了{ $number }号棋盘。
    .detail = 被替换的棋盘适应度为{ $replaced_fitness }，没有比它更低的。
genetic-dropped = 种群中已有相同的棋盘，所以丢弃这个子代。
    .detail = 否则，重复的棋盘会把不同的棋盘都挤掉。
genetic-gave-up = 次数已用完，适应度最高的棋盘仍有{ attacking-pairs }。
genetic-took = 共交叉{ $crossovers }次{ $restarts ->
    [0] {""}
   *[other] ，重启{ $restarts }次
}。

genetic-best-fitness = 最高适应度
genetic-mean-fitness = 平均适应度
genetic-crossovers-left = 剩余交叉次数
genetic-plot = 适应度的变化
genetic-fitness = 适应度
genetic-best = 最高
genetic-mean = 平均
genetic-first-parent = 亲本一
genetic-second-parent = 亲本二
genetic-newcomer = 新
genetic-being-bred = 生成中
genetic-child = 子代
genetic-member = 棋盘{ $name }：{ $placement }，适应度{ $fitness }
genetic-population-shown = 种群：{ $shown } / { $members }
