solutions-count = Contar mesmo assim
    .help = Se você reabrir o programa, a contagem é retomada quando Soluções mostrar este tabuleiro
solutions-stop-counting = Parar de contar
solutions-another = Outra solução
    .help = Uma solução aleatória
solutions-leave-large-board = Voltar à lista

solutions-relative = Outra da mesma família.
solutions-out-of-order = Uma solução, encontrada fora de ordem.
solutions-sampled = Número { $number } de uma amostra aleatória, sem ordem.
solutions-family = { $members ->
    [1] Ela continua igual, não importa como seja girada ou espelhada.
   *[other] Rotações e reflexões dão as { $members } abaixo.
}
solutions-number = Solução { $solution }.
solutions-number-in-family = Solução { $solution }, da família { $family }.
solutions-family-number = Família { $family }.
solutions-family-shown-by = Família { $family }, representada pela solução { $solution }.
solutions-one-moment = Um momento…
solutions-drawing = Sorteando soluções…
solutions-on-the-way = A caminho do número { $number }…
    .detail = A numeração já chegou a { $reached }. Esc interrompe aqui.
solutions-large = Uma solução para { $queens } rainhas, encontrada ao acaso.
    .detail = Cada ponto é uma rainha. Role para ampliar e arraste para mover.
solutions-first-too-far = A primeira solução em ordem está longe demais para esperar por ela.
solutions-next-too-far = A próxima solução em ordem está longe demais para esperar por ela.
solutions-try-random = “{ browse-random }” é rápido em qualquer tabuleiro.
solutions-looking = Procurando a primeira solução em ordem…
    .detail = Em um tabuleiro tão grande, isso pode demorar muito. “{ browse-random }” é rápido.
solutions-none-with-conflict = Nenhuma solução pode conter todas elas.
solutions-none-of-size = O tabuleiro { $size } não tem solução.
    .detail = Os tamanhos 2 e 3 são os únicos que não têm.
solutions-none-of-position = Uma dica diz se adianta retirar uma rainha.

solutions-counting-size = Contando { $size }
boards-unreadable = Não é possível ler os tabuleiros: { $cause }.
solutions-checkpoint-warning = Ponto de retomada desta contagem: { $warning }.
solutions-checkpoint-unusable = Esta contagem não será retomada se você reabrir o programa. O ponto de retomada dela fica como está: { $cause }.

totals-progress = Contando
totals-time-left = Contando { $of_families ->
    [yes] famílias
   *[no] soluções
}: cerca de { $time } até o fim.
totals-counting = Contando { $of_families ->
    [yes] famílias
   *[no] soluções
}…
totals-too-slow = Uma contagem exata levaria cerca de { $time } aqui.
totals-stopped = Você interrompeu a contagem das { $of_families ->
    [yes] famílias
   *[no] soluções
}.
totals-unit = { $of_families ->
    [yes] { $figure ->
        [0] famílias
        [one] família
       *[other] famílias
    }
   *[no] { $figure ->
        [0] soluções
        [one] solução
       *[other] soluções
    }
}
# The unit does not start with its noun, which would need "de" after "milhões" but not after a plain number.
totals-estimate = cerca de { $amount }
    .unit = é o total de soluções estimado, não contado
totals-not-counted = { $of_families ->
    [yes] famílias
   *[no] soluções
}: não contadas
totals-spoken = { $figure } { $unit }

solutions-sample = Amostra aleatória
    .detail = Neste tamanho, as soluções em ordem estão fora de alcance.
solutions-in-order = Em ordem
solutions-so-far = { $count } até aqui
solutions-fundamental = Tomando uma de cada família, temos o que os livros chamam de soluções fundamentais.
solutions-go-to = Ir para o número
    .field = Número
solutions-image = Imagem { $columns }

solutions-too-large = Um tabuleiro tão grande tem soluções demais para contar ou listar, então aqui está uma.
solutions-closer = Mais de perto
    .how = Clique ou role para ampliar, arraste para mover e use o botão direito para ver de novo o tabuleiro inteiro.
    .from-afar = De longe, só uma amostra uniforme das rainhas é desenhada.
