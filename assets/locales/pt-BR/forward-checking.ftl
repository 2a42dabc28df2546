forward-checking = Verificação adiante
    .summary = Backtracking que olha adiante: guarda as casas que restam em cada { row } vazia (o domínio dela) e volta atrás assim que alguma fica sem nenhuma.

forward-checking-code-prune = reduza os domínios
forward-checking-code-if-none-empty = senão se nenhum é vazio:

forward-checking-descends = Toda { row } vazia ainda tem alguma casa, então a busca { down } para a { $row }.
