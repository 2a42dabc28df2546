reading-twice = { $reading }; { $count ->
    [one] { $count } aparece
   *[other] { $count } aparecen
} dos veces
reading-passed-over = { $reading }; { $count ->
    [one] { $count } línea omitida
   *[other] { $count } líneas omitidas
}
reading-ignored = { $reading }; { $count ->
    [one] { $count } línea ignorada
   *[other] { $count } líneas ignoradas
}
count-of-boards = { $count ->
    [one] { $count } tablero
   *[other] { $count } tableros
}
reading-one-notation = { count-of-boards }, como { $notation }
reading-share = { $count } como { $notation }
reading-several-notations = { count-of-boards }: { $shares }

notation-list = { $by_column ->
    [yes] la fila de cada columna, numerada
   *[no] columnas numeradas
} desde { $base }
notation-numbered-list = un número seguido de { notation-list }
notation-digits = dígitos que indican { notation-list }
notation-pairs = pares { $by_column ->
    [yes] (columna, fila)
   *[no] (fila, columna)
} numerados desde { $base }
notation-mixed-pairs = pares en los que un número se cuenta desde 0 y el otro desde 1
notation-chess-squares = casillas de ajedrez
notation-grid = cuadrícula con { $symbol } para la reina
notation-numbered-grid = cuadrícula de reinas numeradas
notation-position-file = archivo de posición
notation-puzzle-code = código de puzle
notation-param = parámetros de CSPLib

refused-at-line = línea { $line }: { $cause }
refused-no-board = no se encontró ningún tablero: o el programa no halló ninguno, o no están escritos como una lista del tipo «2 4 1 3», una cuadrícula de Q y puntos, pares, casillas de ajedrez o FEN
refused-no-text = no se puede leer como texto. { CAPITAL($why) }
refused-skipped = se omite. { CAPITAL($why) }
refused-several-boards = contiene más de un tablero, y una posición es uno solo
refused-position-too-large = su tablero no es una posición: es mayor que { $largest }×{ $largest }
refused-queens-on-one-square = su tablero no es una posición: tiene dos reinas en una misma casilla
refused-not-a-code = un código de puzle empieza por { $prefix }
refused-newer-code = este código se creó con una versión más reciente de Queens
refused-mistyped-code = este código tiene un error; compáralo con el original, símbolo por símbolo

advice-give-size = indica el tamaño con «{ read-as }» o --size
advice-utf-8 = guarda la salida como UTF-8 (en Windows, ejecuta antes «chcp 65001» en cmd) o imprime los tableros con letras simples

line-off-board = { $is_huge ->
    [yes] un número enorme
   *[no] { $number }
} queda fuera del tablero: con { $side ->
    [one] { $side } fila
   *[other] { $side } filas
}, se numera de { $base } a { $last }
line-mostly-off-board = la mayoría de estos números quedan fuera del tablero que correspondería a esa cantidad de números
line-other-size = este tablero es de tamaño { $found }, no { $wanted }
line-not-a-number = «{ $word }» no es el número de una fila ni de una columna
line-not-a-square = «{ $word }» no es una casilla de este tablero
line-empty-cell = la celda de la fila { $row } está vacía
line-bad-cell = la celda de la fila { $row } contiene «{ $word }», y no el número de una columna
line-cut-short = hay una lista abreviada con «...»; imprímela entera
line-unclosed = hay un paréntesis, un corchete o una llave sin cerrar; puede que el texto esté cortado
line-ragged = esta fila tiene { $width ->
    [one] { $width } casilla
   *[other] { $width } casillas
}, y las de arriba tienen { $above }
line-not-square = el tablero que empieza aquí tiene { $width ->
    [one] { $width } casilla
   *[other] { $width } casillas
} de ancho, pero { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
line-only-spaces = las casillas vacías de este tablero son espacios, que no se pueden contar
line-ragged-fen = este FEN tiene { $side ->
    [one] { $side } fila
   *[other] { $side } filas
}, pero la fila { $row } tiene { $width ->
    [one] { $width } casilla
   *[other] { $width } casillas
}
line-other-piece = este FEN contiene «{ $piece }», una pieza que no es una reina
line-which-queen = no está claro qué símbolo de este tablero es la reina; indícalo con «{ read-as }» o --queen
line-named-queen-absent = este tablero tiene una Q, y no el símbolo que se indicó para la reina
line-which-start = no está claro si el primer número es parte del tablero; { advice-give-size }
line-pair-or-list = no está claro si esto es una casilla o una lista de dos; { advice-give-size }
line-which-way = cada una de estas líneas puede ser un tablero, o una fila de un tablero o de varios puestos lado a lado; pon un título sobre cada tablero
line-growing = estas listas crecen como las de una búsqueda, así que no está claro cuáles son tableros; pon una etiqueta a las de uno u otro tipo
line-small-board = entre palabras, algo tan breve no se lee como un tablero de tamaño { $side }; si lo es, { advice-give-size }
line-garbled = una codificación incorrecta alteró los símbolos de esta línea; { advice-utf-8 }
line-buried-position = esto es un archivo de posición, pero lo preceden otro texto o megabytes de relleno
line-only-moves = estas líneas hablan de reinas colocadas y retiradas, y no las sigue ningún tablero; imprime el tablero en sí
line-endless = a partir de aquí se repiten unas pocas líneas durante megabytes, y no forman ningún tablero
line-may-be-more = esto parece la continuación del tablero, u otro distinto, pero no se puede leer; corrígelo o quítalo
line-left-over = solo se leyó esta casilla, y las demás líneas no están en ninguna notación conocida
line-not-understood = «{ $word }» parece un tablero o parte de uno, pero no está en ninguna notación conocida
line-bad-parameter = se esperaba un tamaño n y listas de pares llamadas blocks o init
line-too-large = este tablero supera el límite de { $largest }
line-too-wide = esta línea no es una lista, y el ancho máximo de un tablero dibujado es { $largest }
line-too-long = una línea o un bloque supera el límite de { $megabytes } MB

skipped-hidden = está oculto
skipped-left-by-a-system = lo dejó ahí el sistema u otro programa
skipped-broken-link = es un enlace roto
skipped-link-to-folder = es un enlace a una carpeta: abre esa carpeta directamente
skipped-device-or-pipe = es un dispositivo o una tubería, no un archivo
skipped-source-code = es código fuente: ejecútalo y revisa lo que imprime
skipped-archive = es un archivo comprimido: extrae antes su contenido
skipped-not-plain-text = no es texto sin formato: guarda la salida del programa como archivo de texto
skipped-unreadable-folder = no se puede leer esta carpeta: { $cause }

# No sentence may put "de" or "a" before a text's name, since those would contract with "el".
input-pasted = el texto pegado
    .title = { CAPITAL(input-pasted) }
input-example = el ejemplo
    .title = { CAPITAL(input-example) }
