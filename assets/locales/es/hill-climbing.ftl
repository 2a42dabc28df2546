hill-climbing = Escalada
    .summary = La escalada o ascensión de colinas (hill climbing) parte de un tablero lleno y hace siempre el movimiento, dentro de una { row }, que deja menos pares en conflicto. Es rápida, pero se atasca a menudo.
hill-climbing-counter = Mov. valorados
setting-sideways = Laterales
    .meaning = Movimientos laterales seguidos
setting-first-choice = Primera opción
    .meaning = Valorar los movimientos en orden aleatorio y hacer el primero que mejore

hill-climbing-code-weigh = valorar movimientos
hill-climbing-code-if-better = si el mejor quita pares:
hill-climbing-code-make-move = hacerlo
hill-climbing-code-if-equal = o si iguala y se puede:
hill-climbing-code-move-sideways = hacerlo: lateral
hill-climbing-code-if-restart-left = o si quedan reinicios:
hill-climbing-code-restart = tablero al azar
hill-climbing-code-stuck = si no: atasco
hill-climbing-code-weigh-first-choice = valorar mov. al azar
hill-climbing-code-if-better-first-choice = si alguno mejora:

hill-climbing-first-choice = En orden aleatorio, el movimiento { $number } es el primero que mejora: deja { attacking-pairs }, frente a { $now } ahora.
    .detail = Se hace ese, aunque puede haber otro aún mejor.
hill-climbing-weighed = De { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}, { $ties ->
    [1] el mejor deja
   *[other] los { $ties } mejores dejan
} { attacking-pairs }, frente a { $now } ahora.
hill-climbing-goes-sideways = Son tantos como ahora, así que el movimiento es lateral.
hill-climbing-picks = Se elige uno de ellos al azar.
hill-climbing-takes = Ese es el próximo movimiento.
hill-climbing-plateau = Son tantos como ahora: es una meseta, y no quedan movimientos laterales.
hill-climbing-local-minimum = Todos los movimientos empeoran: es un mínimo local.
hill-climbing-weighs-next = Ahora se valoran movimientos hasta dar con uno que mejore.
hill-climbing-went-sideways = Movimientos laterales seguidos: { $part } de un máximo de { $whole }.
hill-climbing-sideways = Laterales desde la última mejora

hill-climbing-occupied = ahí hay una reina. Haz clic en la casilla a la que se mueve.
hill-climbing-given = la reina de la { $row } venía dada, así que no se mueve.
hill-climbing-no-better = ese movimiento deja { attacking-pairs } y no mejora, pero hay otro que sí.
hill-climbing-not-best = ese movimiento deja { attacking-pairs }, y otro deja solo { $fewest }.
