watch-run-or-pause = Ejecutar o pausar
watch-step = Paso siguiente
watch-step-back = Paso anterior
watch-next-solution = Sig. solución
watch-previous-solution = Solución anterior
watch-skip-subtree = Saltar subárbol
    .help = Ir al paso en que se retira la última reina
watch-large-tree = Árbol grande
    .help = Intercambiar el tablero y el árbol
watch-compare = Comparar estrategias
    .help = Ver cuál necesita menos trabajo
watch-type-board = Escribir tablero…
    .help = Partir de una disposición que tengas en papel
watch-reset = Reiniciar
    .help = Volver al principio
watch-faster = Más rápido
watch-slower = Más despacio
watch-tour = Ver el tutorial
    .help = Los primeros pasos de la búsqueda, explicados
watch-end-tour = Cerrar tutorial
watch-quiz = Predecir movimientos
    .help = Un ejercicio: la búsqueda se detiene antes de cada movimiento y lo haces tú
watch-show-move = Mostrar
    .help = La búsqueda hace este movimiento, que no suma puntos
watch-end-quiz = Terminar
    .help = Dejar de hacer tú los movimientos
watch-answer = Responder con esta casilla
watch-usual-settings = Restablecer ajustes
    .help = Deshacer tus cambios en los ajustes de esta estrategia
watch-save-moment = Guardar este momento…
    .help = Un archivo que se abre con esta estrategia y estos ajustes, en este paso
watch-save-trace = Guardar traza…
    .help = Los pasos dados hasta ahora, una frase por línea
watch-save-comparison = Guardar en CSV…
    .help = Cada estrategia elegida en todos los tamaños, para una hoja de cálculo

watch-is-paused = La búsqueda está en pausa. Pulsa Ejecutar para seguir.
watch-run-starts = Pulsa Ejecutar para iniciar la búsqueda.
watch-replaying = Volviendo al paso en que dejaste esta búsqueda…
watch-run-or-play = Pulsa Ejecutar para observar la búsqueda, o haz clic en una casilla para jugar.
watch-press-run = Pulsa Ejecutar para observar la búsqueda.
watch-goal-no-pairs = Este tablero tiene { attacking-pairs }, y el objetivo es que no haya ninguno.
watch-goal-place = { $queens ->
    [1] Objetivo: colocar 1 reina en el tablero.
   *[other] Objetivo: colocar { $queens } reinas sin que ninguna ataque a otra.
}
watch-goal-add = Objetivo: añadir { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
} sin que ninguna ataque a otra.
watch-square-has-queen = La { $square } tiene una reina.
watch-square-attacked = La { $square } está atacada por { $queen }: comparten { line }.
watch-square-safe = La { $square } es segura: ninguna reina la ataca.
watch-find-others = { $others ->
    [0] Ver que no hay otra
    [1] Hallar la otra
   *[other] Hallar las otras { $others }
}
watch-find-all-others = Hallar las demás
watch-offer-tour = ¿Conoces la vuelta atrás?
watch-no-tour = Sin tutorial
watch-tour-next = Siguiente
watch-tour-back = Anterior
watch-quiz-again = Repetir
watch-quiz-tally = { $right } bien, { $wrong } mal
    .help = Cada movimiento cuenta una vez, según tu primer intento
watch-step-field = Ir al paso
watch-step-number = Paso
watch-timeline = Línea de tiempo

watch-strategy = Estrategia
watch-automatic-speed = Velocidad automática
watch-pause-at-solution = Pausar en cada solución
watch-show-tests = Mostrar cada casilla probada
watch-quiz-heading = Ejercicio
watch-quiz-aids = Ver ataques y valores
    .help = Revelan las respuestas
watch-textbook = El tablero de 17 pares del libro
    .help = El punto de partida de Russell y Norvig para la escalada
watch-pause = Pausar
watch-run = Ejecutar
watch-speed = Velocidad
watch-speed-slider = Control de velocidad
watch-speed-is-automatic = Automática
watch-typed-board = Tablero de partida
speed-full = Máxima
speed-slowest = Un paso cada 2 segundos
speed-fast = { $steps } por segundo
speed-steps = { $steps ->
    [1] Un paso por segundo
   *[other] { $steps } pasos por segundo
}
watch-seed = Semilla
    .name = Semilla aleatoria
watch-setting-takes = Escribe { $wanted }.

watch-tab-code-and-plot = Código y curva
watch-tab-code-and-tree = Código y árbol
watch-tab-code = Código
watch-tab-plot = Curva
watch-tab-tree = Árbol
watch-tab-compare = Comparar
watch-rule = Una reina ataca en su fila, su columna y sus diagonales.
watch-memory = En memoria
watch-line-running = Ahora: { $line }
finds-none = La búsqueda no halló ninguna.
finds-none-yet = Ninguna por ahora.
finds-some-ahead = { $so_far } hasta aquí, { $ahead } después
finds-total = { $total ->
    [one] { $total } hallada
   *[other] { $total } halladas
}
finds-latest = Las últimas { $count }
watch-go-to-step = Ir al paso { $step }
finds-solution = Solución { $number }{ $is_ahead ->
    [yes] , más adelante
   *[no] {""}
}: { $columns }

tree-name = El árbol de búsqueda
tree-large-board = Tablero grande
tree-large-plot = Curva grande
tree-nothing = No hay nada que buscar.
node-rejected = descartada
node-safe = segura
node-standing = aquí hay una reina
node-visited = se colocó una reina
node-dead-end = callejón sin salida
node-solution = una solución
node-folded = { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
} y { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
} a partir de aquí
node-name = Nodo { $columns }: { $fate }
node-tip = { CAPITAL($square) }: { $fate }.
node-click = Haz clic para ir al paso { $step }.
tree-standing = En el tablero
tree-visited = Colocada
tree-subtree = Subárbol terminado
tree-subtree-with-solutions = Con soluciones
tree-solution = Solución
tree-row-tag = { $fill ->
    [columns] c
   *[rows] f
}{ $mark }
tree-tags = { $tag }: le toca a la { $row }
tree-numbers = Cada número es una { column }
tree-to-come = Puntos: aún sin probar

chart-pairs = Pares en conflicto, paso a paso
chart-measured = { $run }: el valor tras cada paso de una sola ejecución, hasta el paso { $step }.
chart-summary = de { $first } a { $last }
chart-is-empty = aún no hay tablero lleno
chart-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
chart-point = { $strategy }, { $side }×{ $side }: { $amount }
