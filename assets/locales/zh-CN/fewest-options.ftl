fewest-options = 最少剩余值优先
    .summary = 在前向检验的基础上，总是接着处理剩余格子最少的一{ row }，即最少剩余值（MRV）规则。

fewest-options-code-recurse = 求解(剩余最少的{ row })

fewest-options-descends = 接下来是{ $row }，它只剩{ $options }个格子，没有哪一{ row }比它更少。
fewest-options-objection = 那一{ row }还剩{ $options }个格子，而另一{ row }只剩{ $fewest }个。
