quiz-no = Não: { $objection }
quiz-right = Certo.
quiz-place = Para onde vai a próxima rainha?
quiz-place-or-take-back = Para onde vai a próxima rainha, ou qual é retirada?
quiz-extend = Onde a próxima cópia deste tabuleiro recebe sua rainha?
quiz-shift = Para qual casa uma rainha se move?
quiz-lift = Qual rainha pode ser levantada?
quiz-place-in = Para onde vai a rainha da { $row }?
quiz-how = Clique na casa ou use as setas e Enter. Só vale o primeiro palpite.
quiz-copy-queued = A última cópia entrou na fila. O tabuleiro exibido é o mais antigo que pode receber uma rainha.
quiz-restarted = Depois, a busca reiniciou.
quiz-no-score = Não há jogada para pontuar.
quiz-score = Sua pontuação: você acertou de primeira { $right } de { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.

objection-blocked = a { $square } está bloqueada.
objection-given = a rainha na { $square } foi dada, por isso fica.
objection-attacked = a { $square } está na mesma { line } que a { $queen }.
objection-other-row = a busca está na { $row }, que ainda tem uma casa a tentar.
objection-tried = a { $square } já foi tentada com estas rainhas.
objection-not-leftmost = cada { row } é percorrida { left }, e antes vem uma casa segura ainda não tentada.
objection-not-topmost = as { rows } são preenchidas { top }, e esta não é a primeira vazia.
objection-deleted = um arco eliminou do domínio a { $square }.
objection-dead-end = na { $row } não resta nenhuma casa, então não é possível acrescentar uma rainha.
objection-used-up = a { $row } não tem mais casa segura a tentar, e nenhuma { row } é pulada.
objection-more-constraining = essa casa deixa { $left ->
    [0] { $left } casas
    [one] { $left } casa
   *[other] { $left } casas
} para as { rows } vazias, e outra deixa { $most_left }.
objection-later-tie = os empates são tentados { left }, e antes vem uma casa igualmente boa ainda não tentada.
objection-too-early = nenhuma rainha é retirada enquanto a { $row } tiver uma casa a tentar.
objection-not-latest = só a última rainha colocada pode ser retirada.
