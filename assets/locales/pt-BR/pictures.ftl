picture-title = O tabuleiro { $size }
picture-of-board = Tabuleiro
picture-of-tree = Árvore
picture-of-chart = Gráfico
picture-of-curve = Curva
picture-of-list = Lista
picture-of-solutions = Soluções
picture-copy = Copiar imagem
picture-copied = Imagem copiada.
picture-not-copied = Não há imagem para copiar.
picture-undrawn = não foi possível desenhar a imagem

picture-tree-title = { $strategy } para { $board }
picture-tree-figures = { $is_finished ->
    [yes] A busca inteira
   *[no] Após { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
}: { $tests ->
    [0] { $tests } testes
    [one] { $tests } teste
   *[other] { $tests } testes
}, { $placements ->
    [0] { $placements } colocações
    [one] { $placements } colocação
   *[other] { $placements } colocações
} e { $solutions ->
    [0] { $solutions } soluções
    [one] { $solutions } solução
   *[other] { $solutions } soluções
}.
picture-tree-path = Só o caminho atual está expandido.
picture-tree-labels = Cada rainha traz a indicação da sua { column }.
picture-board = o tabuleiro { $size }
picture-board-with-queens = o tabuleiro { $size }, com { $queens ->
    [one] { $queens } rainha dada
   *[other] { $queens } rainhas dadas
}
picture-board-with-blocked = o tabuleiro { $size }, com { $blocked ->
    [one] { $blocked } casa bloqueada
   *[other] { $blocked } casas bloqueadas
}
picture-board-with-both = o tabuleiro { $size }, com { $queens ->
    [one] { $queens } rainha dada
   *[other] { $queens } rainhas dadas
} e { $blocked ->
    [one] { $blocked } casa bloqueada
   *[other] { $blocked } casas bloqueadas
}

# "Tabuleiro" is masculine, and "solução" and "família" are feminine.
sheet-of-all = { $kind ->
    [boards] { $count ->
        [0] Os { $count }
        [one] O único
       *[other] Os { $count }
    }
   *[other] { $count ->
        [0] As { $count }
        [one] A única
       *[other] As { $count }
    }
} { sheet-kind } { sheet-source }
sheet-of-part = { $kind ->
    [boards] { $shown ->
        [0] Os { $shown } primeiros
        [one] O primeiro
       *[other] Os { $shown } primeiros
    } dos
   *[other] { $shown ->
        [0] As { $shown } primeiras
        [one] A primeira
       *[other] As { $shown } primeiras
    } das
} { $count } { sheet-kind } { sheet-source }
sheet-is-full = Não cabem mais nesta página.
sheet-gave-up = A procura por mais demorou demais.
sheet-has-more = Há mais do que cabe nesta página.
sheet-of-first = { $kind ->
    [boards] { $count ->
        [0] Os { $count } primeiros
        [one] O primeiro
       *[other] Os { $count } primeiros
    }
   *[other] { $count ->
        [0] As { $count } primeiras
        [one] A primeira
       *[other] As { $count } primeiras
    }
} { sheet-kind } { sheet-source }
sheet-by-family = Uma solução de cada; as outras se obtêm girando e espelhando.
sheet-in-order = Na ordem das suas { columns }, { row } a { row }, { top }.
sheet-as-listed = Na ordem da lista.
sheet-kind = { $kind ->
    [families] { $count ->
        [0] famílias
        [one] família
       *[other] famílias
    }
    [boards] { $count ->
        [0] tabuleiros
        [one] tabuleiro
       *[other] tabuleiros
    }
   *[solutions] { $count ->
        [0] soluções
        [one] solução
       *[other] soluções
    }
}
# $source may start with "o", which "de" or "em" would have to merge with.
sheet-source = { $kind ->
    [boards] que { $source } contém
   *[other] para { $source }
}
sheet-partial = { $number } · parcial
sheet-wrong = { $number } · errado
