compare-hardly-any = <1%
compare-checks = Checagens
compare-placements-or-moves = Colocações ou movimentos
compare-share-solved = Taxa de sucesso

compare-title = { $measure } por tamanho
compare-axis-solved = Execuções com sucesso, em %
compare-axis-logarithmic = { $measure }, em escala logarítmica
compare-running = Executando no tamanho { $side }…
compare-dashed = Uma linha tracejada indica uma estratégia que depende de semente, em { $runs ->
    [one] { $runs } execução
   *[other] { $runs } execuções
} a partir da semente { $seed }.
compare-defaults = Todos os ajustes não citados aqui têm o valor padrão.
compare-none-chosen = Nenhuma estratégia foi escolhida.
    .detail = Escolha algumas em “{ compare-strategies }”.
compare-by-checks = Quantas checagens cada estratégia faz para encontrar { $to_all ->
    [yes] todas as soluções
   *[no] uma solução
}.
    .detail = Uma linha tracejada conta também as execuções que falharam. Há uma lacuna onde nenhuma execução teve sucesso.
compare-by-moves = Quantas colocações cada estratégia faz para encontrar { $to_all ->
    [yes] todas as soluções
   *[no] uma solução
}, ou quantos movimentos, na busca local.
    .detail = Uma linha tracejada é a média das execuções com sucesso. Há uma lacuna onde não houve nenhuma.
compare-by-share = A proporção das execuções de cada estratégia que encontram { $to_all ->
    [yes] todas as soluções
   *[no] uma solução
}.
    .detail = Uma estratégia de linha contínua não depende do acaso e é executada uma só vez.

compare-setting = { $name } { $value }
compare-settings = { $list } · { $next }
compare-solved = Sucesso
compare-to-first = Primeira solução
compare-strategies = Estratégias…
compare-smallest = Menor tamanho
compare-largest = Maior tamanho
compare-runs = Nº de execuções
compare-log-scale = escala log
compare-stops-at-first = Termina na primeira solução
compare-method = Cada checagem testa se duas casas se atacam, e o limite por execução é de { $budget }. Cada estratégia usa os ajustes que você definiu no painel esquerdo.
compare-table = No tabuleiro { $side }×{ $side } { $has_givens ->
    [yes] inicial
   *[no] vazio
}
compare-means = Média de { $is_local ->
    [yes] movimentos
   *[no] colocações
}: { $solved } com sucesso, { $failed } sem.
compare-mean = Média de { $is_local ->
    [yes] movimentos
   *[no] colocações
}: { $mean }.
compare-share = Sucesso em { $share } de { $runs ->
    [one] { $runs } execução
   *[other] { $runs } execuções
}.
compare-over-budget = além do limite
compare-none-exists = não existe
compare-cannot-start = não inicia
compare-out-of-memory = sem memória
compare-none-found = não achou
