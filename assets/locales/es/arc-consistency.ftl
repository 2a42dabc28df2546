arc-consistency = Consistencia de arco
    .summary = La consistencia de arco (arc consistency) añade AC-3 a la comprobación hacia delante: elimina cada casilla que ataca todas las que le quedan a otra { row } vacía.
arc-consistency-counter = Arcos revisados

arc-consistency-code-place = colocar reina y podar
arc-consistency-code-queue-arcs = encolar arcos
arc-consistency-code-while-arc-waits = mientras haya arco A→B:
arc-consistency-code-revise = revisar A según B
arc-consistency-code-fail = si A vacía: fallar
arc-consistency-code-requeue = si A cambió: encolar
arc-consistency-code-recurse = o si ok: resolver(sig.)

arc-consistency-descends = No hay arcos en espera y a cada { row } vacía le queda alguna casilla, así que la búsqueda { down } a la { $row }.
arc-consistency-waiting = La cola tiene { $arcs ->
    [one] { $arcs } arco
   *[other] { $arcs } arcos
}.
arc-consistency-queue-empty = vacía
arc-consistency-queue = Cola
arc-consistency-queue-length = Arcos en espera
arc-consistency-idle = Los { $arcs } arcos de la cola no cambian nada.
arc-consistency-supported = Arco { $row } → { $against }: cada casilla de la { $row } deja alguna opción a la { $against }.
arc-consistency-deleted = Arco { $row } → { $against }: la { $row } pierde { $count ->
    [1] la { column } { $columns }, porque una reina ahí
   *[other] las { columns } { $columns }, porque una reina en cualquiera de ellas
} dejaría sin opciones a la { $against }.{ $is_emptied ->
    [yes] {" "}La { $row } se queda sin casillas.
   *[no] {""}
}
