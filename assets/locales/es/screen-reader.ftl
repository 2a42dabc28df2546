command-go-to-board = Ir al tablero
command-read-board = Leer el tablero en voz alta

spoken-view = Vista: { $view }.
spoken-solution = Solución { $number }: { $columns }.
spoken-no-board = No se muestra ningún tablero.
spoken-queens = { $count ->
    [0] El tablero de { $size } no tiene reinas.
    [one] El tablero de { $size } tiene una reina.
   *[other] El tablero de { $size } tiene { $count } reinas.
}
spoken-first-queens = Estas son las { $count } primeras.

list-of-boards = Galería de tableros
list-of-days = Días del mes
list-of-family = Tableros de esta familia
list-of-findings = Lista de errores
list-of-games = Partidas sin terminar
list-of-headings = Encabezados de la tabla
list-of-rungs = Peldaños de la escalera
list-of-students = Lista de estudiantes

choice-of-view = Vistas
choice-of-panel = Pestañas del panel derecho
choice-of-report-page = Pestañas del informe
choice-of-theme = Tema de color
choice-of-fill = Orden de llenado
choice-of-first-number = Inicio de la numeración
choice-of-direction = Sentido de las listas
choice-of-tool = Herramienta de edición
choice-of-measure = Qué comparar
choice-of-goal = Hasta dónde buscar
choice-of-solutions = Qué soluciones
choice-of-extent = Cantidad de soluciones
choice-of-format = Formato de archivo
choice-of-topic = Qué dibujar
choice-of-tree-extent = Qué parte de la búsqueda dibujar
choice-of-tone = Colores de la imagen
choice-of-paper = Tamaño del papel
choice-of-form = Tipo de material
choice-of-companion = Qué mostrar junto al tablero
choice-of-pace = Velocidad de la animación
choice-of-mark = Nota del estudiante
