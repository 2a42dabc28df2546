tip-with-key = { $tip }  ({ $key })
board-size = Tamaño del tablero
size-field = Tamaño
size-slider = Control de tamaño
size-smaller = Reducir tablero
size-larger = Agrandar tablero
size-advice = La vista Soluciones llega hasta { $largest }.
field-takes-range = Escribe un número entero entre { $least } y { $most }.
field-takes-any = Escribe un número entero mayor o igual que { $least }, de 19 cifras como máximo.

convention-by-row = Por fila
convention-by-column = Por columna
convention-from-1 = Desde 1
convention-from-0 = Desde 0
convention-help = Llenar y numerar como en tu libro de texto

start-empty = Desde el tablero vacío
    .back = Volver al tablero vacío
start-random = Desde tablero al azar
    .back = Volver a un tablero al azar
start-name = Inicio: { $current }
start-play = Desde la copia de Jugar
start-typed = Desde el tablero escrito
start-textbook = Desde el tablero del libro
start-puzzle = Desde el tablero del puzle
start-moment = Desde el tablero del archivo
start-copy = Copiar tablero de Jugar
    .help = Coloca antes alguna reina en Jugar

top-leave = Salir (Esc)
top-hide-panel = Ocultar el panel derecho
top-show-panel = Mostrar el panel derecho
edge-left = Borde del panel izquierdo
edge-right = Borde del panel derecho
stay-here = Seguir aquí
notice-dismiss = Cerrar
work-time-left = Tiempo restante: { $time } aprox.
