# Not "ficha", which is also a piece in a board game.
worksheet-command = Crear hoja de ejercicios…
    .help = Guardar en PDF preguntas para una clase, con sus respuestas

worksheet-dialog-title = Crear hoja de ejercicios
worksheet-variants = Variantes
worksheet-note = La misma semilla da las mismas hojas. Siguen el ajuste del menú Ver: «{ $convention }».
worksheet-nothing-asked = Marca al menos una pregunta.
worksheet-summary = { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
} de preguntas y, después, { $key_pages } de respuestas.

worksheet-title = Queens: hoja de ejercicios { $number }
worksheet-key-title = Respuestas de la hoja { $number }
worksheet-name = Nombre:
worksheet-introduction = Una reina ataca en su fila, su columna y sus diagonales. Una casilla es segura si ninguna reina la ataca. En una solución hay una reina en cada fila y ninguna ataca a otra. Escribe cada casilla como (fila, columna): las filas se numeran de arriba abajo y las columnas de izquierda a derecha, ambas desde { $first }.
worksheet-foot = Variante { $number } · Semilla { $seed } · { $size } · { $convention }

worksheet-judge = ¿Es este tablero una solución?
    .how = Responde para cada tablero. Si no es una solución, rodea con un círculo dos reinas que se ataquen e indica si comparten fila, columna o diagonal.
worksheet-is-solution = Sí o no:
worksheet-why-not = Si no, ¿por qué?
worksheet-puzzle = Completa el puzle
    .how = Dibuja { $queens ->
        [one] { $queens } reina
       *[other] { $queens } reinas
    } más para que el tablero sea una solución. Solo hay una manera de hacerlo. No se puede colocar una reina en una casilla con la señal de prohibido, pero los ataques sí la atraviesan.
worksheet-moves = Indica los cinco movimientos siguientes
    .how = { worksheet-order } Un movimiento es colocar una reina en la siguiente casilla segura o, si en la { row } no queda ninguna, retirar la última reina y seguir { $fill ->
       *[rows] a la derecha
        [columns] debajo
    } de ella. Se acaba de colocar la reina de la { $square }. Escribe «colocar» o «retirar» y la casilla.
worksheet-move-number = Movimiento { $number }:
worksheet-tree = Dibuja el árbol de búsqueda de 4×4
    .how = Se buscan todas las soluciones del tablero de 4×4. { worksheet-order } El punto es la raíz del árbol. Por cada reina que se coloque, dibuja un nodo con el número de su { column } y únelo al nodo de la reina de la { row } anterior (o al punto, si es de la primera { row }). Escribe S junto a cada solución y X junto a cada callejón sin salida: una reina que deja sin casillas seguras a la { row } siguiente. Usa los tableros pequeños como borrador.
worksheet-order = La vuelta atrás (backtracking) llena { $fill ->
   *[rows] las filas de arriba abajo y prueba las casillas de cada una de izquierda a derecha
    [columns] las columnas de izquierda a derecha y prueba las casillas de cada una de arriba abajo
}.
worksheet-climb = Cuenta los pares y halla el mejor movimiento
    .how = Cuenta los pares en conflicto: los pares de reinas que comparten fila, columna o diagonal, aunque haya otra reina entre ellas. Un movimiento lleva una reina a otra casilla de su misma { row }. ¿Qué movimiento deja el menor número de pares en conflicto?
worksheet-pairs-now = Pares ahora:
worksheet-best-from = Mejor movimiento, desde:
worksheet-best-to = Mejor movimiento, hasta:
worksheet-pairs-after = Pares tras el movimiento:

worksheet-yes = Sí.
worksheet-no = No.
worksheet-queen-on = Va una reina en la { $square }.
worksheet-place = Movimiento { $number }: colocar una reina en la { $square }.
worksheet-take-back = Movimiento { $number }: retirar la reina de la { $square }.
worksheet-board-after = El tablero se muestra tal como queda tras estos movimientos.
worksheet-has-pairs = El tablero tiene { attacking-pairs }.
worksheet-best-is = El mejor movimiento va de la { $from } a la { $to }. Deja { attacking-pairs }.
