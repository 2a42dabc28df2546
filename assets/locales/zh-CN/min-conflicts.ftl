min-conflicts = 最小冲突法
    .summary = 先在每一{ row }放好皇后，再不断把受攻击的皇后移到攻击者最少的格子。在大棋盘上很快，但只能找到一个解，也证明不了任何结论。

min-conflicts-code-repeat = 重复:
min-conflicts-code-if-row-empty = if 有空{ row }:
min-conflicts-code-for-each-square = for 其中每个格子:
min-conflicts-code-count-attackers = 数它的攻击者
min-conflicts-code-place = 放在最少处
min-conflicts-code-if-none-attacked = elif 都不受攻击:
min-conflicts-code-solution = 得到解: 停止
min-conflicts-code-if-too-many-repairs = elif 修复次数太多:
min-conflicts-code-clear = 清空棋盘
min-conflicts-code-lift = else: 拿起一个受攻击的

min-conflicts-tested = { $square }有{ $attackers }个攻击者。
    .detail = 皇后将放在攻击者最少的格子上。
min-conflicts-placed = 这一格有{ $attackers }个攻击者，本{ row }没有比它更少的格子。
min-conflicts-lifted = { $square }的皇后受到攻击，把它拿起。
    .detail = 它是从受攻击的皇后中随机选出的。
min-conflicts-cleared = 重启：回退{ $square }的皇后。
    .detail = 反复修复仍没有结果，所以清空棋盘，重新尝试。
min-conflicts-repairs = 本次尝试的修复次数
min-conflicts-attacked = 受攻击的皇后

min-conflicts-lift-first = 每一{ row }都有皇后了，必须先拿起一个。
min-conflicts-not-attacked = { $square }的皇后没有受到攻击，所以不动。
min-conflicts-other-row = 现在应处理{ $row }：要按顺序补上空缺。
min-conflicts-not-fewest = { $square }有{ $attackers }个攻击者，而同一{ row }的另一个格子只有{ $fewest }个。
