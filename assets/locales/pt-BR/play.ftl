play-solved = Resolvido: { $queens ->
    [one] { $queens } rainha
   *[other] { $queens } rainhas
}, e nenhuma ataca outra.
play-goal = Coloque { $side ->
    [one] { $side } rainha
   *[other] { $side } rainhas
} de modo que nenhuma ataque outra.
play-partial = Rainhas: { $queens } de { $side }, e nenhuma ataca outra.

found-first = Sua primeira solução neste tabuleiro, e o mérito é todo seu.
found-new-family = Esta é a sua solução { $number }, e de uma família nova.
found-image = Nova para você: é uma { $is_turned ->
    [yes] rotação
   *[no] reflexão
} da sua solução { $number }.
found-again = Você já tinha achado esta: é a sua solução { $number }.
found-with-help = Você teve ajuda nesta, por isso ela não entra nas achadas por você.
found-by-you = Achadas por você
found-solutions = Soluções
found-families = Famílias
found-name = Sua solução { $number }: { $placement }
found-what-is-a-family = Uma família é uma solução com suas rotações e reflexões.

play-puzzle-has-no-solution = Este desafio não tem solução.
play-thinking = Pensando… Esc interrompe.
play-empty-lane = Beco sem saída: na { $lane } não resta nenhuma casa.
play-ways-unknown = Ainda não se sabe se é possível completar…
play-ways = É possível completar de { $ways ->
    [0] { $ways } maneiras
    [one] { $ways } maneira
   *[other] { $ways } maneiras
}.
play-ways-at-least = É possível completar de pelo menos { $ways ->
    [0] { $ways } maneiras
    [one] { $ways } maneira
   *[other] { $ways } maneiras
}.
play-numbers = Cada número diz quantas soluções têm uma rainha naquela casa.
play-too-many-for-numbers = Há soluções demais para contá-las por casa.
play-dead-end = Beco sem saída: não é possível completar.
play-retreat = Beco sem saída. Retire { $queens ->
    [one] a rainha marcada
   *[other] as { $queens } rainhas marcadas
}{ $is_fewest ->
    [yes] ; menos que isso não basta
   *[no] {""}
}.
play-nothing-fits = Nenhuma solução é compatível com as rainhas fixas e as casas bloqueadas.
play-unfinishable = Não é possível completar esta posição. Uma dica mostra qual rainha retirar.

play-many-pairs = { $pairs } pares de rainhas compartilham linha, coluna ou diagonal: veja os traços vermelhos.
play-how-to-edit = Clique em uma casa para alterá-la.
play-supposing = Você está supondo: o que colocar agora pode ser mantido, ou retirado de uma só vez.
play-fits-clues = Estas rainhas respeitam todas as pistas.
play-look-for-another = Limpe o tabuleiro para procurar outra.
play-any-will-do = Este desafio tem mais de uma solução, e qualquer uma serve.
play-how-to-place = Clique em uma casa para colocar uma rainha. O botão direito marca um X.
play-no-safe-square = Não resta nenhuma casa segura. Mova ou retire uma rainha.
play-how-to-move = Clique em uma rainha para retirá-la, ou arraste-a para outra casa.
play-both-fixed = As duas são fixas: só é possível separá-las editando o desafio.
play-one-fixed = A rainha fixa fica. Mova ou retire a sua.
play-move-either = Mova ou retire uma delas.
play-square-is-blocked = Essa casa está bloqueada: nenhuma rainha pode ficar nela.
play-queen-is-fixed = Essa rainha faz parte do desafio e fica onde está.
play-where-to-block = Para bloquear e liberar casas, use { menu-puzzle } > { puzzles-edit-copy }.

play-copied-code = Código copiado: { $code }
play-board-replaced = Isto substitui o tabuleiro que você tinha em Jogar.
play-bring-back = Trazer de volta

legend-own-cross = Seu X
legend-supposed-cross = X suposto
legend-new-cross = Novo X
legend-supposed-queen = Rainha suposta
legend-hint-queen = Rainha da dica
legend-to-take-off = A retirar

play-queen = Colocar ou retirar uma rainha
play-enter = Colocar ou retirar uma rainha, ou continuar
play-suppose = Supor
    .help = Experimentar rainhas e X que você pode retirar de uma só vez. Não conta como ajuda
play-keep = Manter
    .help = Confirmar tudo o que você supôs
play-take-back = Voltar atrás
    .help = Retirar tudo o que você supôs
play-cross-out = Riscar a casa suposta
play-mark = Marcar um X
play-block = Bloquear uma casa, no editor
play-clear = Limpar
    .help = Retirar suas rainhas e seus X
play-turn = Girar
    .help = Girar a posição um quarto de volta no sentido horário
play-mirror = Espelhar
    .help = Trocar a esquerda pela direita
play-copy-code = Copiar código
    .help = Um código curto que contém este desafio
play-hint = Dica
    .help = Diz um pouco mais a cada vez e, por fim, faz a jogada
play-solve = Resolver
    .help = Mostrar um tabuleiro resolvido
play-type = Digitar tabuleiro
    .help = Testar uma disposição anotada no papel

aids = Auxílios…
aids-warning = Eles revelam respostas, por isso o que você resolver com eles conta como feito com ajuda.
play-show-attacked = Casas atacadas
aid-can-finish = Se é possível completar
aid-retreat = Rainhas a retirar
aid-through = Soluções por casa
aid-watch = Assistir à busca a partir daqui
aid-solutions = Mostrar estas soluções

typed-heading = Testar disposição
typed-field = Disposição ou código
typed-example = ex.: { $placement }
typed-enter-opens = Enter para abrir
typed-unreadable = Ainda não é um tabuleiro: { $cause }.
typed-list = Enter abre o relatório sobre { $boards ->
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
}.
typed-not-a-number = Ainda não é um tabuleiro: “{ $word }” não é um número.
typed-no-board = Ainda não é um tabuleiro.
typed-solution = Uma solução: { $queens ->
    [one] { $queens } rainha
   *[other] { $queens } rainhas
}, e nenhuma ataca outra.
typed-puzzle = Um desafio no tabuleiro { $size }. Enter para abrir.
