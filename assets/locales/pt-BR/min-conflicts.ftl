min-conflicts = Conflitos mínimos
    .summary = Preenche todas as { rows } e depois vai movendo uma rainha atacada para a casa com menos atacantes. É rápida em tabuleiros grandes, mas encontra uma só solução e não prova nada.

min-conflicts-code-repeat = repita:
min-conflicts-code-if-row-empty = se há { row } vazia:
min-conflicts-code-for-each-square = para cada casa dela:
min-conflicts-code-count-attackers = conte os atacantes
min-conflicts-code-place = ponha onde há menos
min-conflicts-code-if-none-attacked = senão se sem ataques:
min-conflicts-code-solution = solução: pare
min-conflicts-code-if-too-many-repairs = senão se reparos demais:
min-conflicts-code-clear = limpe tudo
min-conflicts-code-lift = senão: levante uma atacada

min-conflicts-tested = A { $square } tem { $attackers ->
    [0] { $attackers } atacantes
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}.
    .detail = A rainha irá para onde houver menos.
min-conflicts-placed = A casa tem { $attackers ->
    [0] { $attackers } atacantes
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}; nenhuma outra da mesma { row } tem menos.
min-conflicts-lifted = A rainha atacada na { $square } é levantada.
    .detail = Ela foi sorteada entre as atacadas.
min-conflicts-cleared = Reinício: a rainha é retirada da { $square }.
    .detail = Os reparos não levaram a nada, então o tabuleiro é esvaziado para uma nova tentativa.
min-conflicts-repairs = Reparos nesta tentativa
min-conflicts-attacked = Rainhas atacadas

min-conflicts-lift-first = toda { row } tem sua rainha, então é preciso levantar uma antes.
min-conflicts-not-attacked = a rainha na { $square } não está atacada, por isso fica.
min-conflicts-other-row = é a vez da { $row }, a primeira vazia.
min-conflicts-not-fewest = a { $square } tem { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}, e outra casa da mesma { row } tem { $fewest }.
