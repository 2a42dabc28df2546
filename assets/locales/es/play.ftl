play-solved = Resuelto: { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} y ninguna ataca a otra.
play-goal = { $side ->
    [one] Coloca { $side } reina en el tablero.
   *[other] Coloca { $side } reinas sin que ninguna ataque a otra.
}
play-partial = { $queens } de { $side }, y ninguna ataca a otra.

found-first = Tu primera solución en este tablero, y el mérito es todo tuyo.
found-new-family = Esta es tu solución { $number }, y de una familia nueva.
found-image = Nueva para ti: es una variante { $is_turned ->
    [yes] girada
   *[no] reflejada
} de tu solución { $number }.
found-again = Esta ya la habías hallado: es tu solución { $number }.
found-with-help = En esta tuviste ayuda, así que no cuenta entre las halladas por ti.
found-by-you = Halladas por ti
found-solutions = Soluciones
found-families = Familias
found-name = Tu solución { $number }: { $placement }
found-what-is-a-family = Una familia es una solución con sus variantes giradas y reflejadas.

play-puzzle-has-no-solution = Este puzle no tiene solución.
play-thinking = Pensando… Esc lo detiene.
play-empty-lane = Callejón sin salida: a la { $lane } no le quedan casillas.
play-ways-unknown = Aún no se sabe si se puede completar…
play-ways = Se puede completar de { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}.
play-ways-at-least = Se puede completar, al menos de { $ways ->
    [one] { $ways } forma
   *[other] { $ways } formas
}.
play-numbers = Cada número indica cuántas soluciones pasan por esa casilla.
play-too-many-for-numbers = Hay demasiadas soluciones para contarlas por casilla.
play-dead-end = Callejón sin salida: no se puede completar.
play-retreat = Callejón sin salida. Quita { $queens ->
    [one] la reina señalada
   *[other] las { $queens } reinas señaladas
}{ $is_fewest ->
    [yes] ; con menos no basta
   *[no] {""}
}.
play-nothing-fits = Ninguna solución respeta las reinas fijas y las casillas bloqueadas.
play-unfinishable = Esta posición no se puede completar. Una pista te muestra qué reina quitar.

play-many-pairs = { $pairs } pares de reinas comparten fila, columna o diagonal: mira las líneas rojas.
play-how-to-edit = Haz clic en una casilla para cambiarla.
play-supposing = Estás suponiendo: podrás conservar lo que coloques ahora o retirarlo todo de una vez.
play-fits-clues = Estas reinas respetan todos los datos iniciales.
play-look-for-another = Vacía el tablero para buscar otra.
play-any-will-do = Este puzle tiene más de una solución, y vale cualquiera.
play-how-to-place = Haz clic en una casilla para colocar una reina. El clic derecho marca una cruz.
play-no-safe-square = No quedan casillas seguras. Mueve una reina o quita alguna.
play-how-to-move = Haz clic en una reina para quitarla, o arrástrala a otra casilla.
play-both-fixed = Las dos son fijas: solo se pueden separar editando el puzle.
play-one-fixed = La reina fija se queda. Mueve la tuya o quítala.
play-move-either = Mueve una de las dos, o quítala.
play-square-is-blocked = Esa casilla está bloqueada: no admite ninguna reina.
play-queen-is-fixed = Esa reina es parte del puzle y se queda donde está.
play-where-to-block = Las casillas se bloquean y se liberan en { menu-puzzle } > { puzzles-edit-copy }.

play-copied-code = Se copió el código { $code }
play-board-replaced = Este tablero reemplaza al que tenías en Jugar.
play-bring-back = Recuperarlo

legend-own-cross = Tu cruz
legend-supposed-cross = Cruz supuesta
legend-new-cross = Cruz nueva
legend-supposed-queen = Reina supuesta
legend-hint-queen = Reina de pista
legend-to-take-off = Por quitar

play-queen = Colocar o quitar una reina
play-enter = Colocar o quitar una reina, o seguir
play-suppose = Suponer
    .help = Probar reinas y cruces que puedes retirar de una vez. No cuenta como ayuda
play-keep = Conservar
    .help = Dar por bueno todo lo que has supuesto
play-take-back = Retirar
    .help = Quitar todo lo que has supuesto
play-cross-out = Tachar la casilla supuesta
play-mark = Marcar una cruz
play-block = Bloquear una casilla, en el editor
play-clear = Vaciar
    .help = Quitar tus reinas y tus cruces
play-turn = Girar
    .help = Girar la posición un cuarto de vuelta en sentido horario
play-mirror = Reflejar
    .help = Intercambiar izquierda y derecha
play-copy-code = Copiar código
    .help = Un código corto que contiene este puzle
play-hint = Pista
    .help = Dice un poco más cada vez que lo pulsas, y al final hace el movimiento
play-solve = Resolver
    .help = Mostrar un tablero completo
play-type = Escribir tablero
    .help = Probar una disposición que tengas en papel

aids = Ayudas…
aids-warning = Revelan respuestas, así que lo que resuelvas con ellas cuenta como hecho con ayuda.
play-show-attacked = Casillas atacadas
aid-can-finish = ¿Se puede completar?
aid-retreat = Reinas por quitar
aid-through = Soluciones por casilla
aid-watch = Observar la búsqueda desde aquí
aid-solutions = Ver estas soluciones

typed-heading = Probar disposición
typed-field = Disposición o código
typed-example = p. ej., { $placement }
typed-enter-opens = Enter lo abre
typed-unreadable = Aún no es un tablero: { $cause }.
typed-list = Enter abre el informe de { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
}.
typed-not-a-number = Aún no es un tablero: «{ $word }» no es un número.
typed-no-board = Aún no es un tablero.
typed-solution = Es una solución: { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} y ninguna ataca a otra.
typed-puzzle = Un puzle en el tablero de { $size }. Enter lo abre.
