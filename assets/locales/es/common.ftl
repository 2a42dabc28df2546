language-name = Español

row = { $fill ->
   *[rows] fila
    [columns] columna
}
rows = { $fill ->
   *[rows] filas
    [columns] columnas
}
column = { $fill ->
   *[rows] columna
    [columns] fila
}
columns = { $fill ->
   *[rows] columnas
    [columns] filas
}
# top and left follow "desde", above and below follow a noun, and down is a verb.
top = { $fill ->
   *[rows] arriba
    [columns] la izquierda
}
left = { $fill ->
   *[rows] la izquierda
    [columns] arriba
}
above = { $fill ->
   *[rows] de arriba
    [columns] de la izquierda
}
below = { $fill ->
   *[rows] de abajo
    [columns] de la derecha
}
down = { $fill ->
   *[rows] baja
    [columns] avanza
}
convention-name = Por { row }, desde { $first }

line = { $line ->
    [row] fila
    [column] columna
   *[diagonal] diagonal
}
# The names of lines and squares are all feminine. They have no article, to serve as labels too: a sentence adds "la".
name-of-line = { line } { $mark }
name-of-square = fila { $row }, columna { $column }
name-of-chess-square = casilla { $square }
name-of-queen = la reina de la { $place }
name-of-chess-queen = la reina de { $square }
conflict = las reinas { $places ->
    [squares] de
    [columns] de las columnas
   *[rows] de las filas
} { $one } y { $other } se atacan en { $line ->
    [diagonal] diagonal
   *[other] la { name-of-line }
}

two-sentences = { $first } { $next }
list-goes-on = { $list }, { $next }
# "y" becomes "e" before the chess column i.
list-ends = { $list } { $last ->
    [i] e
   *[other] y
} { $last }
as-sentence = { CAPITAL($clause) }.
name-and-value = { $name }: { $value }

part-of-whole = { $part } de { $whole }
percent = { $percent }{"\u00A0"}%
# A billón is 10¹². A noun after these needs "de", which a plain number does not, so most sentences put the noun first.
amount-large = { $power ->
    [6] { $ones } { $tens ->
        [10] millón
       *[other] millones
    }
    [7] { $tens } millones
    [8] { $tens }0 millones
    [9] { $tens }00 millones
    [10] { $tens } mil millones
    [11] { $tens }0 mil millones
    [12] { $ones } { $tens ->
        [10] billón
       *[other] billones
    }
    [13] { $tens } billones
   *[14] { $tens }0 billones
}
amount-scientific = { $digits } × 10{ $power }
amount-bytes = { $amount } bytes
# A number of years takes [other]. An amount in words takes the default: "15 millones de años".
time-span = { $count } { $unit ->
    [years] { $count ->
        [other] años
       *[many] de años
    }
    [days] días
    [hours] horas
    [minutes] minutos
   *[seconds] { $count ->
        [one] segundo
       *[other] segundos
    }
}

cancel = Cancelar
close = Cerrar
