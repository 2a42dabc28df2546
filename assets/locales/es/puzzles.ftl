level-easy = Fácil
    .help = Siempre hay una fila o columna a la que le queda una sola casilla
level-medium = Medio
    .help = Hay que descartar casillas que dejarían sin opciones a una fila o columna
level-hard = Difícil
    .help = Hay que colocar una reina a modo de prueba
level-beyond-hard = Más que difícil
level-several-solutions = Varias soluciones
level-no-solution = Sin solución
puzzles-kind = { $size } { $level }
level-unknown = Calculando…
puzzles-level-and-size = { $level }, { $size }
    .spoken = Nivel: { puzzles-level-and-size }

skill-last-in-row = La última casilla de una fila
    .lesson = Cada fila necesita una reina. Busca una fila a la que solo le quede una casilla.
skill-last-in-column = La última casilla de una columna
    .lesson = Cada columna también necesita una reina. Cuando ninguna fila te sirva, mira las columnas.
skill-attacking-two = Una casilla que ataca ambas
    .lesson = Busca una fila o columna a la que le queden dos casillas. Una casilla de fuera que ataque ambas no puede tener reina: táchala con el clic derecho.
skill-attacking-more = Una casilla que las ataca todas
    .lesson = Aunque a una fila o columna le queden tres casillas o más, una casilla de fuera puede atacarlas todas. Táchala.
skill-trial = Suponer
    .lesson = Cuando nada sea seguro, pulsa Suponer y prueba una reina. Si lleva a un callejón sin salida, retírala y tacha su casilla.
skill-trial-with-crosses = Cruces al suponer
    .lesson = A veces, una reina supuesta solo llega a su callejón sin salida cuando tachas lo que se deduce de ella.

puzzles-next = Sig. puzle
    .help = El siguiente de la escalera, o uno nuevo de este tamaño y nivel
puzzles-daily = Puzle del día
    .help = El mismo para todo el mundo
puzzles-climb = Subir la escalera
    .help = El primero de sus puzles que aún no has ganado
puzzles-pause = Pausar
    .help = Parar el reloj y ocultar el tablero, o continuar
puzzles-copy-result = Copiar resultado
    .help = Tu tiempo y el código del puzle, sin revelar la respuesta
puzzles-restart = Reiniciar
    .help = Volver a los datos iniciales. El reloj sigue corriendo
puzzles-front-page = Todos los puzles
    .help = Esta partida se conserva, con sus movimientos y su tiempo
puzzles-type-code = Escribir código
    .help = Abrir un puzle que te hayan pasado
puzzles-make = Crear un puzle
    .help = Bloquear casillas y fijar reinas en un tablero vacío
puzzles-edit-copy = Editar una copia
    .help = En cuanto cambies la copia, esta partida contará como jugada con ayuda
puzzles-finish-editing = Terminar edición
puzzles-show-clock = Mostrar el reloj

ask-hint = ¿Quieres una pista?
    .yes = Ver la pista
ask-help = ¿Quieres ayuda?
    .yes = Usar la ayuda
ask-play = ¿Llevar este tablero a Jugar, donde hay pistas?
    .yes = Llevarlo a Jugar
ask-queens = ¿Aceptar reinas que no colocaste tú?
    .yes = Aceptar las reinas
ask-cost-of-help = Una victoria con ayuda también cuenta y mantiene la racha, pero no marca récord. Si aceptas ayuda, no se te volverá a preguntar en este puzle.
ask-solve = ¿Te rindes?
    .detail = { $is_daily ->
        [yes] Resolver muestra la respuesta y da este día por perdido: no contará como ganado ni para la racha.
       *[no] Resolver muestra la respuesta. Eso no es una victoria, y si ganas este puzle después, no marcarás récord.
    }
    .yes = Ver la respuesta
ask-edit = ¿Editar una copia?
    .detail = El editor cuenta las soluciones tras cada cambio. Por eso, en cuanto cambies la copia, ganar esta partida contará como victoria con ayuda y no marcará récord.
    .yes = Editar la copia

puzzles-new-day = Es un nuevo día, con su propio puzle.
    .offer = Jugar el puzle de hoy
puzzles-discarded = Partida descartada.
puzzles-moves-replaced = Esto reemplaza tus movimientos en este puzle; Deshacer los recupera.
puzzles-is-new = Un puzle nuevo, con exactamente una solución.
puzzles-is-todays = El puzle de hoy, con exactamente una solución.
puzzles-is-earlier = El puzle de un día anterior. Ganarlo ahora no recupera la racha.
puzzles-making = Creando un puzle…
    .detail = Esc lo detiene.
puzzles-copied-result = Resultado copiado. Al pegarlo en Queens, se abre este puzle.

win-again = Este ya lo habías resuelto, en { $time }.
win-with-help = Resuelto en { $time } con ayuda, así que no marca récord.
win-time = Resuelto en { $time }.
win-first = Resuelto en { $time }: tu primera victoria sin ayuda en { $kind }.
win-new-best = Resuelto en { $time }: nuevo récord en { $kind }. El anterior era { $best }.
win-slower = Resuelto en { $time }. Tu récord en { $kind } es { $best }.
win-to-share = { $has_date ->
    [yes] Queens del { $date }
   *[no] Queens
}: { $kind }, { $is_aided ->
    [yes] resuelto en { $time } con ayuda
   *[no] resuelto en { $time }
}. Inténtalo: { $code }
win-title = { $is_aided ->
    [yes] Resuelto con ayuda
   *[no] Resuelto
}
win-best = Récord { $kind }

puzzles-title = Puzle
puzzles-title-of-rung = Escalera: { $rung } de { $rungs }
puzzles-goal = El objetivo
    .detail = Coloca una reina en cada fila, sin que dos compartan fila, columna ni diagonal.
puzzles-what-is-fixed = Una reina fija viene dada y se queda donde está.
puzzles-what-is-blocked = Una casilla bloqueada no admite reina. Los ataques la atraviesan.
puzzles-cross-out = Tachar { $square }
puzzles-paused = En pausa
puzzles-resume = Reanudar
puzzles-clock = Reloj: { $time }
puzzles-mend-clues = Ninguna disposición respeta estos datos iniciales. Puedes corregirlos en { menu-puzzle } > { puzzles-edit-copy }.
puzzles-day-given-up = Ya viste la respuesta, así que este día se da por perdido.
puzzles-won-already = Este ya lo ganaste.
puzzles-had-help = Tuviste ayuda, así que ganar no marcará récord.

editor-tool = Un clic coloca
editor-block = Bloqueo
editor-advice = Un buen puzle se completa de una sola forma. Si no hay reinas que se ataquen, la línea bajo el tablero cuenta las formas.

front-today = Hoy
front-daily-given-up = { puzzles-daily }: perdido
front-daily-solved = { puzzles-daily }: resuelto
front-daily-begun = Seguir con el puzle de hoy
front-new = Un puzle nuevo
front-ladder = Aprende jugando
front-next-skill = Siguiente en la escalera: «{ $skill }».
front-ladder-climbed = Ya subiste toda la escalera.
front-rung = Peldaño { $number }, { $size }: { $is_won ->
    [yes] ganado
   *[no] { $skill }
}
front-unfinished = Partidas sin terminar
front-game = { $name } · { $time }
front-resume = Reanudar la partida { $number }: { $label }
front-discard = Descartar
    .spoken = Descartar la partida { $number }
front-codes = Puzles compartidos
front-code-field = Código de puzle
    .help = Pega un código y pulsa Enter
front-wins = Tus victorias
front-all-wins = Total de victorias
front-tally = { $aided ->
    [0] { $wins }
   *[other] { $wins } ({ $aided } con ayuda)
}
front-tally-and-best = { $wins }, récord { $best }

calendar-streak = Racha
calendar-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
calendar-best-streak = Mejor racha
calendar-title = Puzles diarios
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-what-is-a-ring = Un aro señala un día que ganaste más tarde, lo que no recupera la racha.
calendar-day = { $date }: { $state ->
    [won] ganado
    [late] ganado más tarde
    [given-up] dado por perdido
    [future] aún por llegar
   *[open] pendiente
}
