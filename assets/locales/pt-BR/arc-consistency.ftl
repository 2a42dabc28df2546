arc-consistency = Consistência de arco
    .summary = Verificação adiante seguida do AC-3: elimina cada casa que ataca todas as que restam em alguma outra { row } vazia.
arc-consistency-counter = Arcos verificados

arc-consistency-code-place = ponha rainha; faça poda
arc-consistency-code-queue-arcs = enfileire arcos
arc-consistency-code-while-arc-waits = enquanto há arco A→B:
arc-consistency-code-revise = revise A contra B
arc-consistency-code-fail = se A vazia: falhe
arc-consistency-code-requeue = se A mudou: à fila
arc-consistency-code-recurse = senão se ok: busca(próx.)

arc-consistency-descends = Não há arcos na fila e toda { row } vazia tem alguma casa, então a busca { down } para a { $row }.
arc-consistency-waiting = A fila tem { $arcs ->
    [0] { $arcs } arcos
    [one] { $arcs } arco
   *[other] { $arcs } arcos
}.
arc-consistency-queue-empty = vazia
arc-consistency-queue = Fila
arc-consistency-queue-length = Arcos na fila
arc-consistency-idle = { $arcs ->
    [one] O arco da fila não muda
   *[other] Os { $arcs } arcos da fila não mudam
} nada.
arc-consistency-supported = Arco { $row } → { $against }: cada casa da { $row } deixa alguma opção para a { $against }.
arc-consistency-deleted = Arco { $row } → { $against }: a { $row } perde { $count ->
    [1] a { column } { $columns }, pois uma rainha ali
   *[other] as { columns } { $columns }, pois uma rainha em qualquer uma delas
} deixaria a { $against } sem opção.{ $is_emptied ->
    [yes] {" "}Com isso, a { $row } fica sem casas.
   *[no] {""}
}
