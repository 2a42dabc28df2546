legend-own-queen = Tu reina
legend-fixed-queen = Reina fija
legend-blocked = Bloqueada
legend-given-queen = Reina dada
legend-found-queen = Reina hallada
arrow-made = La flecha es el movimiento que se hizo.
arrow-turned-down = La flecha con una cruz es un movimiento rechazado.
legend-attacked = Atacada
legend-tested = En prueba
legend-safe = Segura
legend-ruled-out = Descartada
legend-tried = Probada
legend-attacker = Atacante
legend-conflict = Conflicto
legend-deleted = Eliminada
legend-looked-at = En examen
legend-checked-against = De referencia
legend-dead-end = Sin salida
legend-fewest-pairs = Menos pares
legend-fewest-attacks = Menos ataques
legend-wrong-try = Error
numbers-are-domains = { $fill ->
    [columns] Bajo cada columna
   *[rows] A la derecha de cada fila
}: las casillas de su dominio, probadas o no.
numbers-are-attackers = Cada número: cuántas reinas atacan esa casilla.
numbers-are-pairs = Cada número: los pares en conflicto si la reina de su { row } se moviera ahí.

square-and-states = { CAPITAL($square) }: { $states }
square-empty = vacía
square-fixed-queen = reina fija
square-your-queen = tu reina
square-queen = reina
square-in-conflict = en conflicto
square-blocked = bloqueada
square-attacked = atacada
square-in-a-dead-end = en un callejón sin salida
square-tried = probada
square-marked = tachada
square-new-cross = cruz nueva
square-ghost-queen = reina fantasma
square-under-test = en prueba
square-passes-the-test = pasa la prueba
square-fails-the-test = no pasa la prueba
square-to-take-off = por quitar
square-turned-down = rechazada

board-with-cursor = Tablero, en { $square }
board-without-cursor = Tablero de { $size }

dots-board = Un tablero de tamaño { $side }.
dots-in-view = Filas { $top }–{ $bottom }, columnas { $left }–{ $right }

gallery-name = { $kind ->
    [solution] Solución { $number }
    [family] Familia { $number }
    [sample] Muestra { $number }
   *[board] Tablero { $number }
}
gallery-unmarked = { $number } · sin evaluar
gallery-scroll = Desplazar la galería
