backtracking = Backtracking
    .summary = Preenche as { rows } { top }. Quando uma { row } não tem casa segura, volta atrás e retira a última rainha.

backtracking-code-recurse = senão: busca(próxima)

backtracking-descends = A busca { down } para a { $row }.
