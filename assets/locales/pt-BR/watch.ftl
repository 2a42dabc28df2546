watch-run-or-pause = Executar ou pausar
watch-step = Avançar um passo
watch-step-back = Voltar um passo
watch-next-solution = Próxima solução
watch-previous-solution = Solução anterior
watch-skip-subtree = Pular subárvore
    .help = Saltar para o passo em que a última rainha é retirada
watch-large-tree = Árvore grande
    .help = Trocar o tabuleiro e a árvore de lugar
watch-compare = Comparar estratégias
    .help = Ver qual dá menos trabalho
watch-type-board = Digitar tabuleiro…
    .help = Partir de uma disposição anotada no papel
watch-reset = Zerar
    .help = Voltar ao início
watch-faster = Acelerar
watch-slower = Desacelerar
watch-tour = Fazer o tour
    .help = Os primeiros passos da busca, explicados
watch-end-tour = Sair do tour
watch-quiz = Prever as jogadas
    .help = Um quiz: a busca espera antes de cada jogada, e é você quem a faz
watch-show-move = Mostrar
    .help = A busca faz esta jogada, que não vale ponto
watch-end-quiz = Encerrar
    .help = Parar de fazer as jogadas
watch-answer = Responder com esta casa
watch-usual-settings = Ajustes padrão
    .help = Desfazer suas alterações nos ajustes desta estratégia
watch-save-moment = Salvar este momento…
    .help = Um arquivo que abre nesta estratégia, com estes ajustes e neste passo
watch-save-trace = Salvar registro…
    .help = Os passos até aqui, uma frase por linha
watch-save-comparison = Salvar como CSV…
    .help = Cada estratégia escolhida em todos os tamanhos, para uma planilha

watch-is-paused = A busca está em pausa. Pressione Executar para continuar.
watch-run-starts = Pressione Executar para iniciar a busca.
watch-replaying = Voltando ao passo em que você deixou esta busca…
watch-run-or-play = Pressione Executar para assistir à busca, ou clique em uma casa para jogar.
watch-press-run = Pressione Executar para assistir à busca.
watch-goal-no-pairs = Este tabuleiro tem { attacking-pairs }, e o objetivo é não ter nenhum.
watch-goal-place = { $queens ->
    [1] O objetivo: colocar 1 rainha no tabuleiro.
   *[other] O objetivo: colocar { $queens } rainhas de modo que nenhuma ataque outra.
}
watch-goal-add = O objetivo: acrescentar { $queens ->
    [0] { $queens } rainhas
    [one] { $queens } rainha
   *[other] { $queens } rainhas
} de modo que nenhuma ataque outra.
watch-square-has-queen = A { $square } tem uma rainha.
watch-square-attacked = A { $square } é atacada pela { $queen }, que está na mesma { line }.
watch-square-safe = A { $square } é segura: nenhuma rainha a ataca.
watch-find-others = { $others ->
    [0] Ver que não há outra
    [1] Achar a outra
   *[other] Achar as outras { $others }
}
watch-find-all-others = Achar as outras
watch-offer-tour = Não conhece backtracking?
watch-no-tour = Sem tour
watch-tour-next = Avançar
watch-tour-back = Voltar
watch-quiz-again = De novo
watch-quiz-tally = { $right ->
    [0] { $right } acertos
    [one] { $right } acerto
   *[other] { $right } acertos
}, { $wrong ->
    [0] { $wrong } erros
    [one] { $wrong } erro
   *[other] { $wrong } erros
}
    .help = Cada jogada conta uma vez, pelo seu primeiro palpite
watch-step-field = Ir para o passo
watch-step-number = Passo
watch-timeline = Linha do tempo

watch-strategy = Estratégia
watch-automatic-speed = Velocidade automática
watch-pause-at-solution = Pausar a cada solução
watch-show-tests = Mostrar cada casa testada
watch-quiz-heading = Quiz
watch-quiz-aids = Mostrar ataques e valores
    .help = Eles revelam as respostas
watch-textbook = Tabuleiro de 17 pares do livro
    .help = O ponto de partida de Russell e Norvig para a subida de encosta
watch-pause = Pausar
watch-run = Executar
watch-speed = Velocidade
watch-speed-slider = Controle de velocidade
watch-speed-is-automatic = Automática
watch-typed-board = Tabuleiro inicial
speed-full = Máxima
speed-slowest = 1 passo a cada 2 s
speed-fast = { $steps } por segundo
speed-steps = { $steps ->
    [1] 1 passo por segundo
   *[other] { $steps } passos por segundo
}
watch-seed = Semente
    .name = Semente aleatória
watch-setting-takes = Este campo aceita { $wanted }.

watch-tab-code-and-plot = Código e gráfico
watch-tab-code-and-tree = Código e árvore
watch-tab-code = Código
watch-tab-plot = Gráfico
watch-tab-tree = Árvore
watch-tab-compare = Comparar
watch-rule = Uma rainha ataca ao longo da sua linha, da sua coluna e das suas diagonais.
watch-memory = Na memória
watch-line-running = Agora: { $line }
finds-none = A busca não achou nenhuma.
finds-none-yet = Nenhuma até aqui.
finds-some-ahead = { $so_far } até aqui, { $ahead } adiante
finds-total = { $total ->
    [one] { $total } achada
   *[other] { $total } achadas
}
finds-latest = As últimas { $count }
watch-go-to-step = Ir para o passo { $step }
finds-solution = Solução { $number }{ $is_ahead ->
    [yes] , adiante
   *[no] {""}
}: { $columns }

tree-name = A árvore de busca
tree-large-board = Tabuleiro grande
tree-large-plot = Gráfico grande
tree-nothing = Não há o que buscar.
node-rejected = descartada
node-safe = segura
node-standing = há uma rainha aqui
node-visited = uma rainha foi colocada
node-dead-end = um beco sem saída
node-solution = uma solução
node-folded = { $placements ->
    [0] { $placements } colocações
    [one] { $placements } colocação
   *[other] { $placements } colocações
} e { $solutions ->
    [0] { $solutions } soluções
    [one] { $solutions } solução
   *[other] { $solutions } soluções
} a partir daqui
node-name = Nó { $columns }: { $fate }
node-tip = { CAPITAL($square) }: { $fate }.
node-click = Clique para ir ao passo { $step }.
tree-standing = No tabuleiro
tree-visited = Colocada
tree-subtree = Subárvore concluída
tree-subtree-with-solutions = Com soluções
tree-solution = Solução
# Capitals, since a small l looks like a 1.
tree-row-tag = { $fill ->
    [columns] C
   *[rows] L
}{ $mark }
tree-tags = { $tag }: a { $row } é a próxima
tree-numbers = Cada número é uma { column }
tree-to-come = Pontos: ainda não testadas

chart-pairs = Evolução dos pares em conflito
chart-measured = { $run }: o valor após cada passo de uma única execução, até o passo { $step }.
chart-summary = de { $first } a { $last }
chart-is-empty = ainda sem tabuleiro completo
chart-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
chart-point = { $strategy }, { $side }×{ $side }: { $amount }
