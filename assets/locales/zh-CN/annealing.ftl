annealing = 模拟退火
    .summary = 在摆满的棋盘上随机尝试移动。变差的移动也有一定概率被接受，温度越低，概率越小，因此能跳出局部极小值。
setting-temperature = 初温T
    .meaning = 开始时的温度
setting-cooling = 降温系数
    .meaning = 每尝试一次，温度就乘以这个系数

annealing-code-if-too-cold = if T太低: 放弃
annealing-code-pick-move = 随机选一种移动
annealing-code-count-added = d = 增加的冲突数
annealing-code-make-if-no-worse = if d <= 0: 接受
annealing-code-if-lucky = elif 随机数 < exp(-d/T):
annealing-code-make-anyway = 仍然接受
annealing-code-turn-down = else: 拒绝
annealing-code-cool = 稍微降低T
annealing-code-if-too-cold-or-restart = if T太低: 重启

annealing-turned-down = 移到{ $square }会增加{ attacking-pairs }，这次移动被拒绝。
annealing-no-worse = 不增加冲突的移动总会被接受。
annealing-worse = 比原来多了{ $added }对。
annealing-chance = 温度为{ $temperature }时，接受它的概率{ $percent ->
    [0] 不到1%
   *[other] 是{ $percent }%
}。
annealing-too-cold = 温度太低，无法继续。
annealing-starts = 初始温度为{ $temperature }。
annealing-temperature = 温度T
annealing-added = 增加的冲突数d
annealing-last-chance = 概率exp(-d/T)
annealing-worse-made = 变差仍接受的次数
annealing-moves-turned-down = 拒绝的次数
annealing-plot = 温度的变化
