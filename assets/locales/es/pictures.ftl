picture-title = El tablero de { $size }
picture-of-board = Tablero
picture-of-tree = Árbol
picture-of-chart = Gráfico
picture-of-curve = Curva
picture-of-list = Lista
picture-of-solutions = Soluciones
picture-copy = Copiar imagen
picture-copied = Imagen copiada.
picture-not-copied = No hay ninguna imagen que copiar.
picture-undrawn = no se pudo dibujar la imagen

picture-tree-title = { $strategy } en el { $board }
picture-tree-figures = { $is_finished ->
    [yes] Toda la búsqueda
   *[no] Tras { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
}: { $tests ->
    [one] { $tests } prueba
   *[other] { $tests } pruebas
}, { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
} y { $solutions ->
    [one] { $solutions } solución
   *[other] { $solutions } soluciones
}.
picture-tree-path = Solo está desplegado el camino actual.
picture-tree-labels = Cada reina lleva indicada su { column }.
# These four have no article, so that "del" can stand before them.
picture-board = tablero de { $size }
picture-board-with-queens = tablero de { $size }, con { $queens ->
    [one] { $queens } reina dada
   *[other] { $queens } reinas dadas
}
picture-board-with-blocked = tablero de { $size }, con { $blocked ->
    [one] { $blocked } casilla bloqueada
   *[other] { $blocked } casillas bloqueadas
}
picture-board-with-both = tablero de { $size }, con { $queens ->
    [one] { $queens } reina dada
   *[other] { $queens } reinas dadas
} y { $blocked ->
    [one] { $blocked } casilla bloqueada
   *[other] { $blocked } casillas bloqueadas
}

sheet-of-all = { $kind ->
    [boards] { $count ->
        [1] El único
       *[other] Los { $count }
    }
   *[other] { $count ->
        [1] La única
       *[other] Las { $count }
    }
} { sheet-kind } { sheet-source }
sheet-of-part = { $kind ->
    [boards] Los primeros { $shown } de los
   *[other] Las primeras { $shown } de las
} { $count } { sheet-kind } { sheet-source }
sheet-is-full = No caben más en esta página.
sheet-gave-up = Buscar más llevaba demasiado tiempo.
sheet-has-more = Hay más, pero no caben en esta página.
sheet-of-first = { $kind ->
    [boards] { $count ->
        [1] El primer
       *[other] Los primeros { $count }
    }
   *[other] { $count ->
        [1] La primera
       *[other] Las primeras { $count }
    }
} { sheet-kind } { sheet-source }
sheet-by-family = Una solución de cada una; las demás se obtienen al girarla y reflejarla.
sheet-in-order = Ordenadas por sus { columns }, { $fill ->
    [columns] de izquierda a derecha
   *[rows] de arriba abajo
}.
sheet-as-listed = En el orden de la lista.
sheet-kind = { $kind ->
    [families] { $count ->
        [one] familia
       *[other] familias
    }
    [boards] { $count ->
        [one] tablero
       *[other] tableros
    }
   *[solutions] { $count ->
        [one] solución
       *[other] soluciones
    }
}
# Boards come from a file or from "el texto pegado", which cannot follow "de".
sheet-source = { $kind ->
    [boards] que contiene { $source }
   *[other] del { $source }
}
sheet-partial = { $number } · parcial
sheet-wrong = { $number } · erróneo
