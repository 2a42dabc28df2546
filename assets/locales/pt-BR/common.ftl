language-name = Português (Brasil)

row = { $fill ->
   *[rows] linha
    [columns] coluna
}
rows = { $fill ->
   *[rows] linhas
    [columns] colunas
}
column = { $fill ->
   *[rows] coluna
    [columns] linha
}
columns = { $fill ->
   *[rows] colunas
    [columns] linhas
}
# top and left are whole phrases, "from the top" and "from the left", since the preposition changes with the word.
top = { $fill ->
   *[rows] de cima para baixo
    [columns] da esquerda para a direita
}
left = { $fill ->
   *[rows] da esquerda para a direita
    [columns] de cima para baixo
}
above = { $fill ->
   *[rows] acima
    [columns] à esquerda
}
below = { $fill ->
   *[rows] abaixo
    [columns] à direita
}
# A verb: "goes down" or "goes across".
down = { $fill ->
   *[rows] desce
    [columns] avança
}
convention-name = Por { row }, desde { $first }

# Every name is feminine and has no article, so that a sentence can put a, da, na or pela before it.
line = { $line ->
    [row] linha
    [column] coluna
   *[diagonal] diagonal
}
name-of-line = { line } { $mark }
name-of-square = casa da linha { $row }, coluna { $column }
name-of-chess-square = casa { $square }
name-of-queen = rainha da { $place }
name-of-chess-queen = rainha em { $square }
conflict = as rainhas { $places ->
    [squares] em
    [columns] das colunas
   *[rows] das linhas
} { $one } e { $other } se atacam { $line ->
    [diagonal] na diagonal
   *[other] na { name-of-line }
}

two-sentences = { $first } { $next }
list-goes-on = { $list }, { $next }
list-ends = { $list } e { $last }
as-sentence = { CAPITAL($clause) }.
name-and-value = { $name }: { $value }

part-of-whole = { $part } de { $whole }
percent = { $percent }%
amount-large = { $power ->
    [6] { $ones } mi{ amount-ending }
    [7] { $tens } milhões
    [8] { $tens }0 milhões
    [9] { $ones } bi{ amount-ending }
    [10] { $tens } bilhões
    [11] { $tens }0 bilhões
    [12] { $ones } tri{ amount-ending }
    [13] { $tens } trilhões
   *[14] { $tens }0 trilhões
}
# Below 2 the noun is singular: "1,9 milhão", but "2 milhões". A decimal cannot choose a plural, so $tens does.
amount-ending = { $tens ->
    [10] lhão
    [11] lhão
    [12] lhão
    [13] lhão
    [14] lhão
    [15] lhão
    [16] lhão
    [17] lhão
    [18] lhão
    [19] lhão
   *[other] lhões
}
amount-scientific = { $digits } × 10{ $power }
amount-bytes = { $amount } bytes
# A million years or more arrive as text, which takes the default and needs "de": "15 milhões de anos".
time-span = { $count } { $unit ->
    [years] { $count ->
        [one] ano
        [other] anos
       *[many] de anos
    }
    [days] dias
    [hours] horas
    [minutes] minutos
   *[seconds] { $count ->
        [one] segundo
       *[other] segundos
    }
}

cancel = Cancelar
close = Fechar
