step-blocked = La { $square } está bloqueada.
step-attacked = { CAPITAL(objection-attacked) }
step-safe = La { $square } es segura.
step-placed = Se coloca una reina en la { $square }.
step-solution = Una reina en la { $square } completa la solución { $number }.
solution-listed = Sus { columns }, desde { top }: { $placement }.
step-goes-on = La búsqueda sigue por la { $row }.
step-used-up = La { $row } está agotada.
step-no-move = Ninguna reina puede moverse.
step-moved = La reina de la { $row } pasa de la { $from } a la { $to }, lo que deja { attacking-pairs }.
step-random-board = { $is_restart ->
    [yes] Reinicio: cada
   *[no] Cada
} { $has_givens ->
    [yes] { row } vacía
   *[no] { row }
} recibe una reina al azar, lo que da { attacking-pairs }.
attacking-pairs = { $pairs ->
    [one] { $pairs } par en conflicto
   *[other] { $pairs } pares en conflicto
}

step-empties-row = Se coloca una reina en la { $square }, y deja sin casillas a la { $row }.
backtrack-for-more = Vuelta atrás: para buscar más soluciones, se retira la reina de la { $square }.
backtrack-empty-domain = Vuelta atrás: a la { $row } no le quedaban casillas, así que se retira la reina de la { $square }.
backtrack-none-safe = Vuelta atrás: la { $row } no tenía casillas seguras, así que se retira la reina de la { $square }.
backtrack-all-tried = Vuelta atrás: la { $row } no tenía nada más que probar, así que se retira la reina de la { $square }.
dead-end-empty-domain = Callejón sin salida: el dominio de la { $row } está vacío, así que la reina no puede quedarse.
dead-end-none-safe = Callejón sin salida: la { $row } no tiene casillas seguras.
dead-end-all-tried = Callejón sin salida: a la { $row } no le quedan casillas seguras por probar.
step-least-constraining = Deja { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
} a las { rows } vacías, y ninguna casilla sin probar de su { row } deja más.
step-gets-queen = Ahí va una reina.

took-tests = Necesitó { $tests ->
    [one] { $tests } prueba
   *[other] { $tests } pruebas
} y { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
}.
took-moves = Necesitó { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}{ $restarts ->
    [0] {""}
    [one] {" "}y { $restarts } reinicio
   *[other] {" "}y { $restarts } reinicios
}.
givens-attack = Las reinas dadas se atacan entre sí.
ending-conflict = Solo una búsqueda local puede partir de un tablero así, y solo si hay una reina en cada { row }.
ending-found-one = Una solución: ninguna reina está atacada.
    .detail = Esta estrategia se detiene en su primera solución.
ending-gave-up = La búsqueda se rindió sin hallar una solución.
    .detail = Eso no demuestra nada: aun así puede existir alguna.
ending-local-minimum = La búsqueda se atascó en un mínimo local, con { attacking-pairs }.
    .detail = Cualquier movimiento deja más. Con otra semilla o con reinicios podría llegar más lejos.
ending-plateau = La búsqueda se atascó en una meseta, con { attacking-pairs }.
    .detail = El mejor movimiento deja la misma cantidad. Con movimientos laterales o con reinicios podría llegar más lejos.
ending-frontier-full = La búsqueda se detuvo: los tableros en espera son más de { $limit }.
    .detail = Ese es su límite. Prueba con un tablero más pequeño o con la vuelta atrás, que solo conserva uno.
position-has-no-solution = Esta posición no tiene solución.
ending-seen-ahead = Al mirar hacia delante se ve que a una { row } vacía no le quedan casillas.
ending-solved-already = Las reinas dadas ya son una solución.
    .detail = No queda ninguna { row } en la que buscar.
ending-all-found = La búsqueda terminó: { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
} en total.
ending-none-of-size = La búsqueda terminó: el tablero de { $size } no tiene solución.
ending-none-of-position = La búsqueda terminó: esta posición no tiene solución.

family-blind = Búsqueda ciega
family-looking-ahead = Con anticipación
family-local = Búsqueda local
family-baseline = Métodos de referencia
wanted-range = { $is_whole ->
    [yes] un número entero
   *[no] un número
} entre { $least } y { $most }
wanted-no-comma = un número sin separador de miles, como 1500
counter-tests = Casillas probadas
counter-placements = Colocaciones
counter-solutions = Soluciones halladas
counter-moves = Movimientos
counter-pairs = Pares en conflicto
setting-restarts = Reinicios
    .meaning = Reinicios permitidos
setting-least-constraining = Valor menos restrictivo (LCV)
    .meaning = Probar primero la casilla que deja más casillas a las { rows } vacías
setting-skip-idle-arcs = Omitir arcos inútiles
    .meaning = Dedicar un paso a un arco solo si elimina alguna casilla

# To keep the lines short, "o si" stands for "si no, si" (elif), and "sig." for the next row or column.
code-solve = resolver({ row }):
code-for-each-column = para { column } de { $first ->
    [0] 0 a N-1
   *[other] 1 a N
}:
code-for-each-option = para { column } en dominio:
code-if-safe = si segura(fila, col.):
code-place = colocar reina
code-if-full = si lleno: solución
code-recurse = resolver(sig.)
code-take-back = retirar la reina
code-return = retornar
code-solution = solución
code-start-full = partir de tablero lleno
code-while-attacked = mientras haya ataques:
code-in-lcv-order = para { column }, orden LCV:
