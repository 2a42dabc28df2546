step-blocked = A { $square } está bloqueada.
step-attacked = { CAPITAL(objection-attacked) }
step-safe = A { $square } é segura.
step-placed = Uma rainha é colocada na { $square }.
step-solution = Uma rainha na { $square } completa a solução { $number }.
solution-listed = { CAPITAL(columns) }, { top }: { $placement }.
step-goes-on = A busca continua na { $row }.
step-used-up = A { $row } não tem mais casas a tentar.
step-no-move = Nenhuma rainha pode se mover.
step-moved = A rainha da { $row } vai da { $from } para a { $to } e deixa { attacking-pairs }.
step-random-board = { $is_restart ->
    [yes] Reinício: cada
   *[no] Cada
} { $has_givens ->
    [yes] { row } vazia
   *[no] { row }
} recebe uma rainha ao acaso, o que dá { attacking-pairs }.
attacking-pairs = { $pairs ->
    [0] { $pairs } pares
    [one] { $pairs } par
   *[other] { $pairs } pares
} em conflito

step-empties-row = Uma rainha é colocada na { $square } e deixa a { $row } sem casas.
backtrack-for-more = Retrocesso: para procurar mais soluções, a rainha é retirada da { $square }.
backtrack-empty-domain = Retrocesso: a { $row } ficou sem casas, então a rainha é retirada da { $square }.
backtrack-none-safe = Retrocesso: a { $row } não tinha casa segura, então a rainha é retirada da { $square }.
backtrack-all-tried = Retrocesso: a { $row } não tinha mais o que tentar, então a rainha é retirada da { $square }.
dead-end-empty-domain = Beco sem saída: o domínio da { $row } está vazio, então a rainha não pode ficar.
dead-end-none-safe = Beco sem saída: a { $row } não tem casa segura.
dead-end-all-tried = Beco sem saída: a { $row } não tem mais casa segura a tentar.
step-least-constraining = Ela deixa { $squares ->
    [0] { $squares } casas
    [one] { $squares } casa
   *[other] { $squares } casas
} para as { rows } vazias, e nenhuma casa ainda não tentada da mesma { row } deixa mais.
step-gets-queen = Uma rainha vai para lá.

took-tests = Isso exigiu { $tests ->
    [0] { $tests } testes
    [one] { $tests } teste
   *[other] { $tests } testes
} e { $placements ->
    [0] { $placements } colocações
    [one] { $placements } colocação
   *[other] { $placements } colocações
}.
took-moves = Isso exigiu { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
}{ $restarts ->
    [0] {""}
    [one] {" "}e { $restarts } reinício
   *[other] {" "}e { $restarts } reinícios
}.
givens-attack = As rainhas dadas se atacam.
ending-conflict = Só uma busca local pode partir de um tabuleiro assim, e apenas com uma rainha em cada { row }.
ending-found-one = Uma solução: nenhuma rainha é atacada.
    .detail = Esta estratégia termina na primeira solução.
ending-gave-up = A busca desistiu sem encontrar solução.
    .detail = Isso não prova nada: ainda pode existir uma.
ending-local-minimum = A busca está presa em um mínimo local, com { attacking-pairs }.
    .detail = Todo movimento deixa mais pares. Com outra semente, ou com reinícios, ela pode ir mais longe.
ending-plateau = A busca está presa em um platô, com { attacking-pairs }.
    .detail = O melhor movimento deixa o mesmo número de pares. Com movimentos laterais, ou com reinícios, ela pode ir mais longe.
ending-frontier-full = A busca parou: há mais de { $limit } tabuleiros à espera.
    .detail = Esse é o limite dela. Tente um tabuleiro menor, ou o backtracking, que guarda só um.
position-has-no-solution = Esta posição não tem solução.
ending-seen-ahead = Olhando adiante, vê-se que em uma { row } vazia não resta nenhuma casa.
ending-solved-already = As rainhas dadas já são uma solução.
    .detail = Não resta nenhuma { row } para a busca.
ending-all-found = A busca terminou: { $solutions ->
    [one] { $solutions } solução
   *[other] { $solutions } soluções
} ao todo.
ending-none-of-size = A busca terminou: o tabuleiro { $size } não tem solução.
ending-none-of-position = A busca terminou: esta posição não tem solução.

family-blind = Busca cega
family-looking-ahead = Propagação de restrições
family-local = Busca local
family-baseline = Para comparação
wanted-range = { $is_whole ->
    [yes] um número inteiro
   *[no] um número
} de { $least } a { $most }
wanted-no-comma = um número sem separador de milhares, como 1500 ou 1,5
counter-tests = Casas testadas
counter-placements = Colocações
counter-solutions = Soluções achadas
counter-moves = Movimentos
counter-pairs = Pares em conflito
setting-restarts = Reinícios
    .meaning = Reinícios permitidos
setting-least-constraining = Menos restritiva primeiro
    .meaning = Tentar primeiro a casa que deixa mais casas para as { rows } vazias
setting-skip-idle-arcs = Pular arcos sem efeito
    .meaning = Mostrar como passo só os arcos que eliminam alguma casa

# To fit the panel, a recursive call says "próxima" with no noun: it agrees with both linha and coluna.
code-solve = busca({ row }):
code-for-each-column = para { column } de { $first ->
    [0] 0 a N-1
   *[other] 1 a N
}:
code-for-each-option = para { column } no domínio:
code-if-safe = se segura(lin, col):
code-place = ponha rainha
code-if-full = se completo: solução
code-recurse = busca(próxima)
code-take-back = retire a rainha
code-return = retorne
code-solution = solução
code-start-full = preencha o tabuleiro
code-while-attacked = enquanto há conflito:
code-in-lcv-order = para { column }, ordem LCV:
