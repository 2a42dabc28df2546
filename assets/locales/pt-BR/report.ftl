# Each follows "quando", and has the search as its unspoken subject.
bug-same-list = guarda a mesma lista para todas as soluções, e não uma cópia dela
bug-one-square-too-many = tenta uma { column } a mais
bug-queens-never-cleared = nunca retira as rainhas do tabuleiro que imprime
bug-grid-never-cleared = desenha todas as soluções na mesma grade, sem nunca limpá-la
bug-no-falling-diagonal = não verifica a diagonal que desce para a direita
bug-no-rising-diagonal = não verifica a diagonal que desce para a esquerda
bug-no-diagonals = não verifica as diagonais
bug-no-columns = não verifica as { columns }
bug-skips-first-row = não compara com a primeira { row }
bug-skips-previous-row = não compara com a { row } imediatamente anterior
bug-previous-row-only = só compara com a { row } imediatamente anterior
bug-diagonals-skip-first-row = percorre as duas diagonais, mas não chega à primeira { row }
bug-diagonal-skips-first-column = percorre uma diagonal, mas não chega à primeira { column }
bug-diagonal-skips-last-column = percorre uma diagonal, mas não chega à última { column }
bug-diagonals-skip-outer-columns = percorre as duas diagonais, mas não chega à primeira nem à última { column }
bug-diagonal-skips-first-row-and-column = percorre a diagonal que sobe para a esquerda, mas não chega à primeira linha nem à primeira coluna
bug-stops-early = chega ao caso base uma { row } antes da hora
bug-stops-early-with-first-column = chega ao caso base uma { row } antes da hora e deixa a última rainha na primeira { column }

diagnosis-one-board = Este é exatamente o primeiro tabuleiro que uma busca imprime quando { $bug }.
diagnosis-boards = Esta é exatamente a saída que uma busca imprime quando { $bug }.
diagnosis-unused-square = Esta é exatamente a saída que uma busca imprime quando nunca tenta a { $square }.
diagnosis-also = Uma busca imprime o mesmo quando { $bug }.
diagnosis-unused-square-evidence = Todas as soluções que faltam têm uma rainha ali, e nenhuma das impressas tem.
diagnosis-first-wrong = O primeiro errado é o tabuleiro { $board } (linha { $line } do texto).
remedy-copy-the-list = Guardar uma cópia da lista teria preservado cada solução.
remedy-clear-the-square = Limpar a casa de uma rainha ao retirá-la teria corrigido o erro.
remedy-new-grid = Uma grade nova para cada solução teria corrigido o erro.
remedy-fill-the-last-line = Uma busca que fosse até a { $last } a teria preenchido.
remedy-test-pair = Comparar a { $later } com a rainha na { $earlier } teria detectado o erro.
remedy-end-at-the-edge = Um laço que terminasse na { $last } teria ficado dentro do tabuleiro, a menos que o tamanho pretendido seja { $size }.

wrong-off-board = a { $square } está fora de um tabuleiro numerado de { $first } a { $last }
wrong-far-off-board = um número enorme está fora de um tabuleiro numerado de { $first } a { $last }
wrong-two-queens = a { $square } tem duas rainhas
wrong-conflicts = { $conflict }, e esse é um dos { $pairs } pares em conflito
wrong-no-queen = ele não tem nenhuma rainha
wrong-too-few-queens = ele tem só { $queens } de { $side } rainhas, e nenhuma { $lacking ->
    [one] na linha
   *[other] nas linhas
} { $rows }
wrong-size = ele tem tamanho { $side }, e a posição, { $wanted }
wrong-lacks-given = falta a rainha dada na { $square }
wrong-on-blocked = ele tem uma rainha na { $square }, que está bloqueada

finding-ignores-position = O tabuleiro { $board } (linha { $line } do texto) ignora a posição: { $fault }.
finding-wrong = O tabuleiro { $board } (linha { $line } do texto) não é solução: { $fault }.
finding-repeat = O tabuleiro { $board } (linha { $line } do texto) repete o tabuleiro { $original }.
finding-same-family = O tabuleiro { $board } (linha { $line } do texto) é da mesma família que o tabuleiro { $original }.
finding-alike = O mesmo vale para { $count ->
    [one] { $count } tabuleiro posterior
   *[other] { $count } tabuleiros posteriores
}.
finding-more-wrong = E mais { $wrong ->
    [one] { $wrong } tabuleiro errado
   *[other] { $wrong } tabuleiros errados
}.
finding-more-repeats = E mais { $repeats ->
    [one] { $repeats } repetição
   *[other] { $repeats } repetições
}.
finding-more-of-both = E mais { $wrong ->
    [one] { $wrong } tabuleiro errado
   *[other] { $wrong } tabuleiros errados
} e { $repeats ->
    [one] { $repeats } repetição
   *[other] { $repeats } repetições
}.

coverage-uncounted = Tamanho { $size }: { $counts_families ->
    [yes] { $found ->
        [0] { $found } famílias distintas
        [one] { $found } família distinta
       *[other] { $found } famílias distintas
    }
   *[no] { $found ->
        [0] { $found } soluções distintas
        [one] { $found } solução distinta
       *[other] { $found } soluções distintas
    }
}. O tabuleiro é grande demais para contar todas, então a lista não pode ser dada como completa.
coverage-no-solution = Tamanho { $size }: não há solução, então não falta nenhuma.
coverage-of-families = Tamanho { $size }: { $found } de { $total ->
    [one] { $total } família
   *[other] { $total } famílias
}.
coverage-of-solutions = Tamanho { $size }: { $found } de { $total ->
    [one] { $total } solução
   *[other] { $total } soluções
}.
coverage-of-all = Tamanho { $size }: { $found } de { $total }.
coverage-none-missing = Não falta nenhuma.
coverage-one-per-family = É uma de cada família.
coverage-first-missing = { $count ->
    [one] Falta { $count }
   *[other] Faltam { $count }
}, a começar por estas:
coverage-missing = { $count ->
    [one] Falta esta:
   *[other] Faltam estas { $count }:
}
coverage-legend = Cada uma indica a coluna de cada linha, de cima para baixo.

task-one = Uma solução
task-all = Todas as soluções
task-families = Uma de cada família
task-of-size = { $wanted } de { $size }×{ $size }
task-of-sizes = { $wanted } para cada tamanho de { $least } a { $most }
task-sizes-refused = informe um tamanho, como 8, ou um intervalo crescente, como 4-8, de 1 a { $largest }
task-passed = Aprovado na tarefa “{ $task }”.
task-failed = Reprovado na tarefa “{ $task }”.

warning-lookalikes = { $count ->
    [one] Os dígitos da linha { $lines } foram lidos como um número, e não como um tabuleiro.
   *[other] Os dígitos das linhas { $lines } foram lidos como números, e não como tabuleiros.
}
warning-cut-at-start = O início do texto está cortado: o tabuleiro inacabado da linha { $line } não é avaliado.
warning-cut-at-end = O texto está cortado: o que ficou inacabado na linha { $line } não é avaliado.
warning-other-total = A linha { $line } informa um total de { $total }, mas o texto tem { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
}.
warning-hopeless-position = A posição usada na avaliação não tem solução.
warning-only-the-last = Só o último tabuleiro é uma solução. Se os outros forem passos intermediários da busca, defina a tarefa como uma solução: --task one.
warning-perhaps-blocked = Se { $symbol } marca uma casa bloqueada, indique isso com “{ read-as }” ou --blocked '{ $symbol }'.

summary-none-wrong = Nenhum tabuleiro está errado.
summary-working = { $count ->
    [one] { $count } tabuleiro anterior é um passo intermediário e não é avaliado.
   *[other] { $count } tabuleiros anteriores são passos intermediários e não são avaliados.
}
summary-other-sizes = { $count ->
    [one] { $count } tabuleiro de outro tamanho não é avaliado.
   *[other] { $count } tabuleiros de outros tamanhos não são avaliados.
}
summary-nothing-to-print = Não há solução para imprimir.
summary-one-right = { $is_last ->
    [yes] O último tabuleiro
   *[no] O tabuleiro
} é uma solução.
summary-one-wrong = { $is_last ->
    [yes] O último tabuleiro
   *[no] O tabuleiro
} não é { $of_position ->
    [yes] solução da posição
   *[no] solução
}.
summary-all-right = { $boards ->
    [2] Os dois
   *[other] Todos os { $boards }
} são soluções.
summary-all-wrong = { $boards ->
    [2] Nenhum dos dois
   *[other] Nenhum dos { $boards }
} é { $of_position ->
    [yes] solução da posição
   *[no] solução
}.
summary-some-wrong = { $wrong } de { $boards } { $wrong ->
    [one] não é solução
   *[other] não são soluções
}{ $of_position ->
    [yes] {" "}da posição
   *[no] {""}
}.
summary-one-other-size = Os tamanhos diferem: a posição tem tamanho { $wanted }, e { $count ->
    [one] o tabuleiro tem
   *[other] os tabuleiros têm
} tamanho { $size }.
summary-some-other-sizes = Os tamanhos diferem: a posição tem tamanho { $wanted }, e { $count ->
    [one] { $count } tabuleiro não tem
   *[other] { $count } tabuleiros não têm
}.
summary-repeated-families = { $count } de { $boards } { $count ->
    [one] repete
   *[other] repetem
} uma família.
summary-repeats = { $count } de { $boards } { $count ->
    [one] é uma repetição
   *[other] são repetições
}.
summary-missing-families = { $count ->
    [one] Falta { $count } família.
   *[other] Faltam { $count } famílias.
}
summary-missing-solutions = { $count ->
    [one] Falta { $count } solução.
   *[other] Faltam { $count } soluções.
}
summary-one-per-family = Há só uma de cada família.
summary-uncounted = O tabuleiro é grande demais para contar tudo o que deveria constar.
summary-only-other-sizes = Nenhum tabuleiro tem o tamanho que a tarefa pede.
summary-absent-sizes = Não há tabuleiro { $count ->
    [one] de tamanho
   *[other] dos tamanhos
} { $sizes }.
summary-many-absent-sizes = Há { $count } tamanhos sem tabuleiro, a começar por { $sizes }.

doubt-unread = A linha { $line } parece um tabuleiro ou parte de um, mas não foi lida.
doubt-several-unread = A linha { $line } e pelo menos mais { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} parecem tabuleiros ou partes deles, mas não foram lidas.
doubt-answer-cut-short = O texto está cortado na linha { $cut_line }, então o tabuleiro da linha { $line } pode não ser a resposta.
doubt-denied = A linha { $line } parece dizer que não há solução, então o tabuleiro antes dela pode não ser a resposta.
doubt-garbled = Uma codificação errada corrompeu símbolos do tabuleiro da linha { $line }. Para ter certeza, { advice-utf-8 }.
doubt-stray = O que começa na linha { $line } é diferente dos outros tabuleiros, e pode não ser um.
doubt-may-be-the-start = O tabuleiro da linha { $line } pode mostrar o ponto de partida da busca, e não uma resposta.
doubt-same-queen-lacking = Falta uma rainha no tabuleiro da linha { $line }, e nenhum outro do mesmo tamanho tem essa rainha. Ela pode ter escapado à leitura, ou o tamanho pode ser outro.
doubt-unused-numbers = Além dos que foram lidos, a linha { $line } tem números suficientes para um tabuleiro.
doubt-may-be-one-grid = As listas a partir da linha { $line } do texto podem ser as linhas de uma grade.
doubt-may-be-several = As linhas do tabuleiro que começa na linha { $line } do texto são todas iguais, e cada uma pode ser um tabuleiro.
doubt-may-be-shown-twice = Cada tabuleiro aparece duas vezes, em duas notações, como o da linha { $line }. Isso pode ser intencional.
doubt-other-reading = Do modo como foi lido, o tabuleiro da linha { $line } está errado. Lido de outro modo, está certo.

settle-either-flag = { $one } ou { $other }
settle-with-flags = Para tirar a dúvida, confira de novo com { $flags }
settle-ignore-like = Ignorar linhas como a primeira destas
settle-size = O tamanho é { $size }
settle-base = É uma lista numerada a partir de { $base }
settle-by-column = A lista tem um número por { $by_column ->
    [yes] coluna
   *[no] linha
}
settle-queen = A rainha é { $symbol }
settle-ignore-all = Ignorar todas estas linhas
settle-ignore-line = Ignorar a linha { $line }
settle-ignore-lines = Ignorar as linhas { $first } a { $last }

report-unsure = Incerto: este texto pode ter sido mal lido, por isso fica sem veredito.
report-heading = { $name }: { $reading }.
report-position = A avaliação usa esta posição:
report-skipped = { $name }: omitido. { CAPITAL($why) }.
report-unreadable = { $name }: não é possível ler: { $cause }.

mark-result = { $result ->
    [unsure] incerto
    [passed] aprovado
    [complete] completo
    [correct] correto
    [failed] reprovado
    [wrong] errado
    [unreadable] ilegível
   *[skipped] omitido
}
# The plural of mark-result, for class-with-result.
mark-results = { $result ->
    [unsure] incertos
    [passed] aprovados
    [complete] completos
    [correct] corretos
    [failed] reprovados
    [wrong] errados
    [unreadable] ilegíveis
   *[skipped] omitidos
}
mark-disagreement = Os arquivos divergem: a situação de um é “{ $one }”, e a de outro, “{ $other }”.
mark-by-hand = { $has_passed ->
    [yes] Aprovado
   *[no] Reprovado
} manualmente.
mark-of-student = { $name }: { mark-result }. { $note }
mark-what-to-hand-in = Entregue o que o seu programa imprime, salvo em um arquivo de texto simples.
