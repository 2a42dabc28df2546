reading-twice = { $reading }; { $count ->
    [one] { $count } exibido
   *[other] { $count } exibidos
} duas vezes
reading-passed-over = { $reading }; { $count ->
    [one] { $count } linha pulada
   *[other] { $count } linhas puladas
}
reading-ignored = { $reading }; { $count ->
    [one] { $count } linha ignorada
   *[other] { $count } linhas ignoradas
}
count-of-boards = { $count ->
    [0] { $count } tabuleiros
    [one] { $count } tabuleiro
   *[other] { $count } tabuleiros
}
reading-one-notation = { count-of-boards }, como { $notation }
reading-share = { $count } como { $notation }
reading-several-notations = { count-of-boards }: { $shares }

notation-list = { $by_column ->
    [yes] a linha de cada coluna, numerada
   *[no] colunas numeradas
} a partir de { $base }
notation-numbered-list = um número e depois { notation-list }
notation-digits = dígitos que indicam { notation-list }
notation-pairs = pares { $by_column ->
    [yes] (coluna, linha)
   *[no] (linha, coluna)
} numerados a partir de { $base }
notation-mixed-pairs = pares em que um número conta a partir de 0 e o outro a partir de 1
notation-chess-squares = casas de xadrez
notation-grid = uma grade em que { $symbol } é a rainha
notation-numbered-grid = uma grade de rainhas numeradas
notation-position-file = um arquivo de posição
notation-puzzle-code = um código de desafio
notation-param = parâmetros da CSPLib

# "Linha" is both a line of a text and a row of a board, so a line gets "do texto" where the two could be confused.
refused-at-line = linha { $line } do texto: { $cause }
refused-no-board = nenhum tabuleiro foi encontrado: ou o programa não achou nenhum, ou eles não estão escritos como uma lista do tipo “2 4 1 3”, uma grade de Q e pontos, pares, casas de xadrez ou FEN
refused-no-text = não é possível lê-lo como texto. { CAPITAL($why) }
refused-skipped = ele foi omitido. { CAPITAL($why) }
refused-several-boards = há mais de um tabuleiro, e uma posição tem um só
refused-position-too-large = o tabuleiro não é uma posição: é maior que { $largest }×{ $largest }
refused-queens-on-one-square = o tabuleiro não é uma posição: tem duas rainhas na mesma casa
refused-not-a-code = um código de desafio começa com { $prefix }
refused-newer-code = este código foi criado por uma versão mais nova do Queens
refused-mistyped-code = este código tem um erro; compare-o com o original, símbolo por símbolo

advice-give-size = informe o tamanho com “{ read-as }” ou --size
advice-utf-8 = salve a saída em UTF-8 (no Windows, execute antes “chcp 65001” no cmd) ou imprima os tabuleiros com letras comuns

line-off-board = { $is_huge ->
    [yes] um número enorme
   *[no] { $number }
} está fora do tabuleiro: com { $side ->
    [one] { $side } linha
   *[other] { $side } linhas
}, a numeração vai de { $base } a { $last }
line-mostly-off-board = a maioria destes números fica fora do tabuleiro que essa quantidade de números formaria
line-other-size = este tabuleiro tem tamanho { $found }, e não { $wanted }
line-not-a-number = “{ $word }” não é o número de uma linha nem de uma coluna
line-not-a-square = “{ $word }” não é uma casa deste tabuleiro
line-empty-cell = a célula da linha { $row } do tabuleiro está vazia
line-bad-cell = a célula da linha { $row } do tabuleiro contém “{ $word }”, e não o número de uma coluna
line-cut-short = uma lista foi abreviada com “...”; imprima-a inteira
line-unclosed = um parêntese, um colchete ou uma chave não se fecha; o texto pode estar cortado
line-ragged = esta linha tem { $width ->
    [0] { $width } casas
    [one] { $width } casa
   *[other] { $width } casas
}, e as linhas acima têm { $above }
line-not-square = o tabuleiro que começa aqui tem { $width ->
    [one] { $width } casa
   *[other] { $width } casas
} de largura, mas { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}
line-only-spaces = as casas vazias deste tabuleiro são espaços, que não podem ser contados
line-ragged-fen = este FEN tem { $side ->
    [one] { $side } linha
   *[other] { $side } linhas
}, mas a linha { $row } dele tem { $width ->
    [0] { $width } casas
    [one] { $width } casa
   *[other] { $width } casas
}
line-other-piece = este FEN contém “{ $piece }”, uma peça que não é rainha
line-which-queen = não está claro qual símbolo deste tabuleiro é a rainha; indique-o com “{ read-as }” ou --queen
line-named-queen-absent = este tabuleiro tem um Q, e não o símbolo indicado para a rainha
line-which-start = não está claro se o primeiro número faz parte do tabuleiro; { advice-give-size }
line-pair-or-list = não está claro se isto é uma casa ou uma lista de dois números; { advice-give-size }
line-which-way = cada uma destas linhas pode ser um tabuleiro, ou uma linha de um tabuleiro ou de vários lado a lado; ponha um título acima de cada tabuleiro
line-growing = estas listas crescem como as de uma busca, então não está claro quais são tabuleiros; ponha um rótulo em um dos dois tipos
line-small-board = no meio de palavras, tão pouco não é lido como um tabuleiro de tamanho { $side }; se for um, { advice-give-size }
line-garbled = uma codificação errada corrompeu os símbolos desta linha; { advice-utf-8 }
line-buried-position = este é um arquivo de posição, mas antes dele há outro texto ou megabytes de preenchimento
line-only-moves = estas linhas falam de rainhas colocadas e retiradas, e nenhum tabuleiro vem depois; imprima o próprio tabuleiro
line-endless = daqui em diante, as mesmas poucas linhas se repetem por megabytes, sem formar um tabuleiro
line-may-be-more = isto parece ser mais uma parte do tabuleiro, ou outro tabuleiro, mas não pode ser lido; corrija ou remova esse trecho
line-left-over = só esta casa foi lida, e as outras linhas não estão em nenhuma notação conhecida
line-not-understood = “{ $word }” parece um tabuleiro ou parte de um, mas não está em nenhuma notação conhecida
line-bad-parameter = eram esperados um tamanho n e listas de pares chamadas blocks ou init
line-too-large = este tabuleiro ultrapassa o limite de { $largest }
line-too-wide = esta linha não é uma lista, e um tabuleiro desenhado pode ter no máximo { $largest } de largura
line-too-long = uma linha ou um bloco ultrapassa o limite de { $megabytes } MB

skipped-hidden = é um item oculto
skipped-left-by-a-system = foi deixado ali pelo sistema ou por outro programa
skipped-broken-link = é um link quebrado
skipped-link-to-folder = é um link para uma pasta: abra a própria pasta
skipped-device-or-pipe = é um dispositivo ou um pipe, e não um arquivo
skipped-source-code = é código-fonte: execute-o e confira o que ele imprime
skipped-archive = é um arquivo compactado: extraia-o primeiro
skipped-not-plain-text = não é texto simples: salve a saída do programa em um arquivo de texto
skipped-unreadable-folder = não é possível ler esta pasta: { $cause }

input-pasted = o texto colado
    .title = { CAPITAL(input-pasted) }
input-example = o exemplo
    .title = { CAPITAL(input-example) }
