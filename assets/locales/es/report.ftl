bug-same-list = guarda la misma lista para todas las soluciones, en vez de una copia
bug-one-square-too-many = prueba una { column } de más
bug-queens-never-cleared = nunca quita sus reinas del tablero que imprime
bug-grid-never-cleared = dibuja todas las soluciones en una misma cuadrícula y nunca la borra
bug-no-falling-diagonal = no comprueba la diagonal que baja hacia la derecha
bug-no-rising-diagonal = no comprueba la diagonal que baja hacia la izquierda
bug-no-diagonals = no comprueba las diagonales
bug-no-columns = no comprueba las { columns }
bug-skips-first-row = no compara con la primera { row }
bug-skips-previous-row = no compara con la { row } inmediatamente anterior
bug-previous-row-only = solo compara con la { row } inmediatamente anterior
bug-diagonals-skip-first-row = recorre las dos diagonales, pero se detiene antes de llegar a la primera { row }
bug-diagonal-skips-first-column = recorre una diagonal, pero se detiene antes de llegar a la primera { column }
bug-diagonal-skips-last-column = recorre una diagonal, pero se detiene antes de llegar a la última { column }
bug-diagonals-skip-outer-columns = recorre las dos diagonales, pero se detiene antes de llegar a la primera y a la última { column }
bug-diagonal-skips-first-row-and-column = recorre la diagonal que sube hacia la izquierda, pero se detiene antes de llegar a la primera fila y a la primera columna
bug-stops-early = tiene el caso base una { row } antes de lo debido
bug-stops-early-with-first-column = tiene el caso base una { row } antes de lo debido y deja la última reina en la primera { column }

diagnosis-one-board = Este es justo el primer tablero que imprime una búsqueda que { $bug }.
diagnosis-boards = Estos tableros son justo los de una búsqueda que { $bug }.
diagnosis-unused-square = Estos tableros son justo los de una búsqueda que nunca prueba la { $square }.
diagnosis-also = Lo mismo imprime una búsqueda que { $bug }.
diagnosis-unused-square-evidence = Todas las soluciones que faltan tienen una reina ahí, y ninguna de las impresas la tiene.
diagnosis-first-wrong = El primer tablero erróneo es el { $board } (línea { $line }).
remedy-copy-the-list = Guardar una copia de la lista habría conservado cada solución.
remedy-clear-the-square = Se corrige borrando la casilla de cada reina al retirarla.
remedy-new-grid = Se corrige usando una cuadrícula nueva para cada solución.
remedy-fill-the-last-line = Una búsqueda que siguiera hasta la { $last } la habría llenado.
remedy-test-pair = Se habría detectado al comparar la { $later } con la reina de la { $earlier }.
remedy-end-at-the-edge = Un bucle que terminara en la { $last } no se habría salido del tablero, salvo que el tamaño previsto sea { $size }.

wrong-off-board = la { $square } queda fuera de un tablero numerado de { $first } a { $last }
wrong-far-off-board = un número enorme queda fuera de un tablero numerado de { $first } a { $last }
wrong-two-queens = la { $square } tiene dos reinas
wrong-conflicts = { $conflict }; es uno de los { $pairs } pares en conflicto
wrong-no-queen = no tiene ninguna reina
wrong-too-few-queens = solo tiene { $queens } de { $side } reinas, y ninguna en { $lacking ->
    [one] la fila
   *[other] las filas
} { $rows }
wrong-size = es de tamaño { $side }, y la posición, de tamaño { $wanted }
wrong-lacks-given = le falta la reina dada de la { $square }
wrong-on-blocked = tiene una reina en la { $square }, que está bloqueada

finding-ignores-position = El tablero { $board } (línea { $line }) no respeta la posición: { $fault }.
finding-wrong = El tablero { $board } (línea { $line }) no es una solución: { $fault }.
finding-repeat = El tablero { $board } (línea { $line }) repite el tablero { $original }.
finding-same-family = El tablero { $board } (línea { $line }) es de la misma familia que el tablero { $original }.
finding-alike = Lo mismo ocurre con { $count ->
    [one] { $count } tablero posterior
   *[other] { $count } tableros posteriores
}.
finding-more-wrong = Y { $wrong ->
    [one] { $wrong } tablero erróneo
   *[other] { $wrong } tableros erróneos
} más.
finding-more-repeats = Y { $repeats ->
    [one] { $repeats } repetido
   *[other] { $repeats } repetidos
} más.
finding-more-of-both = Hay además { $wrong ->
    [one] { $wrong } tablero erróneo
   *[other] { $wrong } tableros erróneos
} y { $repeats ->
    [one] { $repeats } repetido
   *[other] { $repeats } repetidos
}.

coverage-uncounted = Tamaño { $size }: { $counts_families ->
    [yes] { $found ->
        [one] { $found } familia distinta
       *[other] { $found } familias distintas
    }
   *[no] { $found ->
        [one] { $found } solución distinta
       *[other] { $found } soluciones distintas
    }
}. El tablero es demasiado grande para contarlas todas, así que la lista no puede darse por completa.
coverage-no-solution = Tamaño { $size }: no hay soluciones, así que no falta ninguna.
coverage-of-families = Tamaño { $size }: { $found } de { $total ->
    [one] { $total } familia
   *[other] { $total } familias
}.
coverage-of-solutions = Tamaño { $size }: { $found } de { $total ->
    [one] { $total } solución
   *[other] { $total } soluciones
}.
coverage-of-all = Tamaño { $size }: { $found } de { $total }.
coverage-none-missing = No falta ninguna.
coverage-one-per-family = Hay una de cada familia.
coverage-first-missing = Faltan { $count }, empezando por estas:
coverage-missing = { $count ->
    [one] Falta esta:
   *[other] Faltan estas { $count }:
}
coverage-legend = Cada una indica la columna de cada fila, desde arriba.

task-one = Una solución
task-all = Todas las soluciones
task-families = Una de cada familia
task-of-size = { $wanted } de { $size }×{ $size }
task-of-sizes = { $wanted } para cada tamaño de { $least } a { $most }
task-sizes-refused = indica un tamaño, como 8, o un intervalo creciente, como 4-8, entre 1 y { $largest }
task-passed = Tarea aprobada: «{ $task }».
task-failed = Tarea no aprobada: «{ $task }».

warning-lookalikes = { $count ->
    [one] Los dígitos de la línea { $lines } se leyeron como un número, no como un tablero.
   *[other] Los dígitos de las líneas { $lines } se leyeron como números, no como tableros.
}
warning-cut-at-start = El principio del texto está cortado: el tablero incompleto de la línea { $line } no se evalúa.
warning-cut-at-end = El texto está cortado: lo que queda incompleto en la línea { $line } no se evalúa.
warning-other-total = La línea { $line } da un total de { $total }, pero el texto tiene { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
}.
warning-hopeless-position = La posición con la que se evalúa no tiene solución.
warning-only-the-last = Solo el último tablero es una solución. Si los demás son pasos intermedios de la búsqueda, cambia la tarea a una solución: --task one.
warning-perhaps-blocked = Si { $symbol } representa una casilla bloqueada, indícalo con «{ read-as }» o --blocked '{ $symbol }'.

summary-none-wrong = Ningún tablero es erróneo.
summary-working = { $count ->
    [one] { $count } tablero anterior es un paso intermedio y no se evalúa.
   *[other] { $count } tableros anteriores son pasos intermedios y no se evalúan.
}
summary-other-sizes = { $count ->
    [one] { $count } tablero de otro tamaño no se evalúa.
   *[other] { $count } tableros de otros tamaños no se evalúan.
}
summary-nothing-to-print = No hay ninguna solución que imprimir.
summary-one-right = { $is_last ->
    [yes] El último tablero es
   *[no] Es
} una solución.
summary-one-wrong = { $is_last ->
    [yes] El último tablero no
   *[no] No
} es { $of_position ->
    [yes] una solución de la posición
   *[no] una solución
}.
summary-all-right = Los { $boards } tableros son soluciones.
summary-all-wrong = Ninguno de los { $boards } tableros es { $of_position ->
    [yes] una solución de la posición
   *[no] una solución
}.
summary-some-wrong = { $wrong } de { $boards } { $wrong ->
    [one] no es { $of_position ->
        [yes] una solución de la posición
       *[no] una solución
    }
   *[other] no son { $of_position ->
        [yes] soluciones de la posición
       *[no] soluciones
    }
}.
summary-one-other-size = Los tamaños no coinciden: la posición es de tamaño { $wanted }, y { $count ->
    [one] el tablero
   *[other] los tableros
}, de tamaño { $size }.
summary-some-other-sizes = Los tamaños no coinciden: la posición es de tamaño { $wanted }, y { $count ->
    [one] { $count } tablero no lo es
   *[other] { $count } tableros no lo son
}.
summary-repeated-families = { $count } de { $boards } { $count ->
    [one] repite
   *[other] repiten
} familia.
summary-repeats = { $count } de { $boards } { $count ->
    [one] está repetido
   *[other] están repetidos
}.
summary-missing-families = { $count ->
    [one] Falta { $count } familia.
   *[other] Faltan { $count } familias.
}
summary-missing-solutions = { $count ->
    [one] Falta { $count } solución.
   *[other] Faltan { $count } soluciones.
}
summary-one-per-family = Solo tiene una de cada familia.
summary-uncounted = El tablero es demasiado grande para contar todas las que debería haber.
summary-only-other-sizes = Ningún tablero tiene el tamaño que pide la tarea.
summary-absent-sizes = No hay ningún tablero de { $count ->
    [one] tamaño
   *[other] los tamaños
} { $sizes }.
summary-many-absent-sizes = Hay { $count } tamaños sin ningún tablero, empezando por { $sizes }.

doubt-unread = La línea { $line } parece un tablero o parte de uno, pero no se leyó.
doubt-several-unread = La línea { $line } y al menos { $count ->
    [one] otra
   *[other] otras { $count }
} parecen tableros o partes de ellos, pero no se leyeron.
doubt-answer-cut-short = El texto está cortado en la línea { $cut_line }, así que el tablero de la línea { $line } podría no ser su respuesta.
doubt-denied = La línea { $line } parece decir que no hay solución, así que el tablero que la precede podría no ser la respuesta.
doubt-garbled = Una codificación incorrecta alteró símbolos del tablero de la línea { $line }. Para salir de dudas, { advice-utf-8 }.
doubt-stray = Lo que empieza en la línea { $line } no se parece a los demás tableros y podría no ser uno.
doubt-may-be-the-start = El tablero de la línea { $line } podría mostrar dónde empieza la búsqueda y no ser una respuesta.
doubt-same-queen-lacking = Al tablero de la línea { $line } le falta una reina, que tampoco tiene ningún otro de su tamaño. Puede que no se haya leído o que el tamaño sea otro.
doubt-unused-numbers = La línea { $line } tiene, además de los que se leyeron, números suficientes para un tablero.
doubt-may-be-one-grid = Las listas a partir de la línea { $line } podrían ser las filas de una cuadrícula.
doubt-may-be-several = Las líneas del tablero de la línea { $line } son todas iguales, y cada una podría ser un tablero.
doubt-may-be-shown-twice = Cada tablero aparece dos veces, en dos notaciones, como el de la línea { $line }. Podría ser a propósito.
doubt-other-reading = Tal como se leyó, el tablero de la línea { $line } es erróneo. Leído de otra forma, es correcto.

settle-either-flag = { $one } o { $other }
settle-with-flags = Para aclararlo, revísalo de nuevo con { $flags }
settle-ignore-like = Ignorar las líneas como la primera de estas
settle-size = El tamaño es { $size }
settle-base = Es una lista contada desde { $base }
settle-by-column = Los números van por { $by_column ->
    [yes] columna
   *[no] fila
}
settle-queen = La reina es { $symbol }
settle-ignore-all = Ignorar todas estas líneas
settle-ignore-line = Ignorar línea { $line }
settle-ignore-lines = Ignorar líneas { $first } a { $last }

report-unsure = Dudoso: puede que este texto se haya leído mal, así que queda sin veredicto.
report-heading = { $name }: { $reading }.
report-position = Se evalúa con esta posición:
report-skipped = { $name }: omitido. { CAPITAL($why) }.
report-unreadable = { $name }: no se puede leer: { $cause }.

# "No aprobado" avoids choosing between Spain's "suspenso" and America's "reprobado". The plurals are in class-with-result.
mark-result = { $result ->
    [unsure] dudoso
    [passed] aprobado
    [complete] completo
    [correct] correcto
    [failed] no aprobado
    [wrong] erróneo
    [unreadable] ilegible
   *[skipped] omitido
}
mark-disagreement = Los archivos no coinciden: uno tiene la nota «{ $one }», y otro, «{ $other }».
mark-by-hand = Nota puesta a mano: { $has_passed ->
    [yes] aprobado
   *[no] no aprobado
}.
mark-of-student = { $name }: { mark-result }. { $note }
mark-what-to-hand-in = Entrega lo que imprime tu programa, guardado como archivo de texto sin formato.
