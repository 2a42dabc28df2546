check-read-as-help = Ver cómo se leyó el texto y cambiar esa lectura
check-show-class = Volver a la clase
check-close-help = Cerrar el texto o la clase que se muestra
check-save-table = Guardar tabla…
    .help = Las notas de la clase, en CSV para una hoja de cálculo
check-save-report = Guardar informe…
    .help = El informe de este texto, en un archivo de texto
check-save-all-reports = Guardar los informes…
    .help = Un informe para entregar a cada estudiante
check-copy-report = Copiar informe
    .help = Copiar el informe de este texto
check-next-file = Sig. archivo
check-previous-file = Archivo anterior
check-example = Ver un ejemplo
    .help = La salida de un programa con un error habitual

check-marking-files = Evaluando los archivos
check-replace = Reemplazar la clase
    .question = ¿Reemplazar la clase?
check-discard = Cerrar la clase
    .question = ¿Cerrar la clase?
check-nothing-to-mark = Nada que evaluar
    .detail = Esa carpeta no contiene archivos.
check-closed-oldest = Revisar mantiene abiertos { $count } textos, así que cerró { $name }.
check-unsaved-corrections = Cambiaste la evaluación de la clase y no has guardado la tabla desde entonces. Esas correcciones se perderían. «{ check-save-table }», en Revisar, conserva las notas.
check-quit = Salir sin guardar
    .question = ¿Salir sin guardar la tabla?
check-copied-report = Informe copiado.

check-unreadable = Este texto es ilegible.
check-not-in-list = No está en esta lista.
check-board-in-doubt = Tablero { $number } de { $total }, tal como se leyó.
    .detail = Compáralo con sus líneas del texto.
check-board-unmarked = El tablero { $number } de { $total } no se evalúa.
    .detail = { $is_solution ->
        [yes] Es una solución, pero
       *[no] No es una solución, pero
    } queda fuera de la tarea.
check-board-right = El tablero { $number } de { $total } es una solución.
    .detail = Tiene { $count ->
        [one] { $count } reina
       *[other] { $count } reinas
    } y ninguna ataca a otra.
check-board-ignores-position = El tablero { $number } de { $total } no respeta la posición.
check-board-wrong = El tablero { $number } de { $total } no es una solución.
check-missing = Una solución que falta.
check-missing-spelt = Una solución que falta: { $solution }

# The results agree in number, so the plurals of mark-result are here.
class-with-result = { $count } { $count ->
    [one] { mark-result }
   *[other] { $result ->
        [unsure] dudosos
        [passed] aprobados
        [complete] completos
        [correct] correctos
        [failed] no aprobados
        [wrong] erróneos
        [unreadable] ilegibles
       *[skipped] omitidos
    }
}
class-results = { $count ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
}: { $results }.
class-how = Haz clic en una fila para ver su informe o poner la nota a mano.
class-how-without-task = Un archivo correcto no tiene tableros erróneos; uno completo tiene además cada solución una vez. Haz clic en una fila para ver su informe.
class-column-student = Nombre
class-column-size = Tam.
class-column-boards = Tableros
class-column-solutions = Soluciones
class-column-repeats = Repetidos
class-column-wrong = Erróneos
class-column-missing = Faltan
class-column-result = Nota
class-column-note = Detalle
class-sort-by = Ordenar por { $column }

student-files = Archivos
student-file = { mark-result }: { $name }
student-by-the-files = Según archivos
student-pass = Aprueba
student-fail = No aprueba
student-comment = Comentario
    .name = Comentario sobre la nota
student-result = Con todos los archivos, la nota es «{ mark-result }».

check-start-output = ¿Es correcta la salida de tu programa?
    .detail = Abre, pega o arrastra aquí lo que imprimió. Queens te dice qué tableros son erróneos o se repiten, qué soluciones faltan y qué error de programación imprimiría justo eso.
check-start-class = ¿Vas a evaluar a una clase?
    .detail = Abre o arrastra aquí la carpeta con las salidas de sus programas: obtendrás una tabla de notas y un informe por estudiante.

check-the-class = La clase
check-all-open = Abiertos
check-files-of-class = Tiene { $count ->
    [one] { $count } archivo
   *[other] { $count } archivos
}.
check-open-class = { check-the-class }: { $count ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
}
check-open-text = { $name }: { count-of-boards }

marking-done = Listo
marking-stop-ignoring = Dejar de ignorar líneas
marking-against-play = Evaluar con el tablero de Jugar
    .earlier = Evaluar con el tablero previo de Jugar
    .help = Una solución debe conservar las reinas de ese tablero y evitar sus casillas bloqueadas
marking-position = La posición con la que se evalúa

marking-auto = Auto
marking-base = Numeración de listas y pares
marking-direction = Sentido de la lista
marking-as-usual = Habitual
marking-size = Tamaño de los tableros
marking-queen = Símbolo de reina
marking-blocked = Símbolo de bloqueo
marking-takes-symbol = Escribe un solo carácter, como Q.

check-no-task = Sin tarea
check-task-of-class = Tarea de la clase: { $task }
check-sizes = Tamaños
    .hint = libre
    .name = Tamaños de la tarea
    .help = Un tamaño, o un intervalo como 4-8
check-task = Tarea: { $task }

check-tab-text = Texto
check-tab-findings = Errores
check-tab-boards = Tableros
check-no-board-read = No se leyó ningún tablero. Mira el texto.
check-findings-in-doubt = No se evalúa ningún tablero hasta aclarar la duda.
check-no-findings = Ningún tablero evaluado es erróneo ni se repite.
check-lines-how = Una barra señala las líneas de cada tablero. Haz clic en una línea para ver su tablero o para ignorarla.
check-ignore-line = Ignorar línea
check-ignore-board = Ignorar tablero
check-ignore-alike = Ignorar similares
check-lines-cut = Solo se muestran las primeras { $count } líneas.

check-line-gave-board = La línea { $line } dio el tablero { $board }
check-line-passed-over = La línea { $line } se omitió
check-line-unread = La línea { $line } se omitió, aunque parece un tablero
check-line-ignored = La línea { $line } se ignora
check-line-refused = La línea { $line } detuvo la lectura
check-line-plain = La línea { $line } no dio ningún tablero
