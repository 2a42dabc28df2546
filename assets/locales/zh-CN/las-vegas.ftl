las-vegas = 拉斯维加斯算法
    .summary = 把前K个皇后分别随机放在本{ row }的安全格子上，不再改动，其余的用回溯法放置。它可能失败，但找到的解一定正确。
setting-random-queens = 随机个数K
    .meaning = 随机放置的皇后数

las-vegas-code-for-each-row = for { row } in 前K{ rows }:
las-vegas-code-find-safe = 找出其安全格子
las-vegas-code-fail = if 一个也没有: 失败
las-vegas-code-take-random = 随机选一个
las-vegas-code-backtrack = 其余用回溯法
las-vegas-code-on-failing = 失败时: 放弃
las-vegas-code-on-failing-or-restart = 失败时: 重启

las-vegas-exhausted = 回溯法已试遍剩下的所有可能：本次尝试失败。
las-vegas-stuck = { $row }没有安全格子。
    .detail = 随机放置的皇后不再移动，所以本次尝试失败。
las-vegas-looked = { $row }有{ $squares }个安全格子。
    .detail = 皇后放在哪一格，随机决定。
las-vegas-chose = { $among ->
    [1] 没有别的安全格子可选。
   *[other] 这是从{ $among }个安全格子中随机选出的。
}
las-vegas-restart = 重启：搜索回退它放置的所有皇后。
    .detail = 下一次尝试不会吸取上一次的任何经验。
las-vegas-attempt = 尝试次数
las-vegas-random-queens = 随机放置的皇后
