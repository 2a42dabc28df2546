worksheet-command = Criar atividade…
    .help = Salvar em PDF questões para uma turma, com o gabarito

worksheet-dialog-title = Criar atividade
worksheet-variants = Versões
worksheet-note = A mesma semente gera as mesmas folhas. Elas seguem o menu Exibir: “{ $convention }”.
worksheet-nothing-asked = Marque pelo menos uma questão.
worksheet-summary = { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
} de questões e, depois, { $key_pages } de gabarito.

worksheet-title = Queens: atividade { $number }
worksheet-key-title = Gabarito da atividade { $number }
worksheet-name = Nome:
worksheet-introduction = Uma rainha ataca ao longo da sua linha, da sua coluna e das suas diagonais. Uma casa é segura se nenhuma rainha a ataca. Em uma solução, há uma rainha em cada linha e nenhuma ataca outra. Escreva cada casa como (linha, coluna): as linhas são numeradas de cima para baixo e as colunas, da esquerda para a direita, ambas a partir de { $first }.
worksheet-foot = Versão { $number } · Semente { $seed } · { $size } · { $convention }

worksheet-judge = Este tabuleiro é uma solução?
    .how = Responda para cada tabuleiro. Se não for uma solução, circule duas rainhas que se atacam e diga se elas estão na mesma linha, na mesma coluna ou na mesma diagonal.
worksheet-is-solution = Sim ou não:
worksheet-why-not = Se não, por quê?
worksheet-puzzle = Complete o desafio
    .how = Desenhe mais { $queens ->
        [one] { $queens } rainha
       *[other] { $queens } rainhas
    } para que o tabuleiro seja uma solução. Só há uma maneira de fazer isso. Nenhuma rainha pode ficar em uma casa com o sinal de proibido, mas os ataques passam por essa casa.
worksheet-moves = Indique as próximas cinco jogadas
    .how = O backtracking preenche as { rows } { top } e tenta as casas de cada uma { left }. Cada jogada consiste em colocar uma rainha na próxima casa segura ou, se não restar nenhuma na { row }, em retirar a última rainha colocada. Depois de retirar uma rainha, ele tenta as casas { $fill ->
       *[rows] à direita
        [columns] abaixo
    } daquela em que ela estava. A última jogada colocou a rainha na { $square }. Para cada jogada, escreva “colocar” ou “retirar” e a casa.
worksheet-move-number = Jogada { $number }:
worksheet-tree = Desenhe a árvore de busca do 4×4
    .how = O backtracking procura todas as soluções do tabuleiro 4×4. Ele preenche as { rows } { top } e tenta as casas de cada uma { left }. Comece no ponto, que é a raiz. Para cada rainha que ele colocar, desenhe um nó com o número da { column } dela e ligue-o ao nó da rainha da { row } anterior (ou ao ponto, se ela for da primeira { row }). Escreva S ao lado de cada solução e X ao lado de cada beco sem saída: uma rainha que deixa a { row } seguinte sem casa segura. Use os tabuleiros pequenos como rascunho.
worksheet-climb = Conte os pares e ache o melhor movimento
    .how = Conte os pares em conflito: os pares de rainhas que estão na mesma linha, coluna ou diagonal, ainda que haja outra rainha entre elas. Um movimento leva uma rainha para outra casa da sua própria { row }. Qual movimento deixa o menor número de pares em conflito?
worksheet-pairs-now = Pares agora:
worksheet-best-from = Melhor movimento, de:
worksheet-best-to = Melhor movimento, para:
worksheet-pairs-after = Pares após o movimento:

worksheet-yes = Sim.
worksheet-no = Não.
worksheet-queen-on = Rainha na { $square }.
worksheet-place = Jogada { $number }: colocar uma rainha na { $square }.
worksheet-take-back = Jogada { $number }: retirar a rainha da { $square }.
worksheet-board-after = A figura mostra o tabuleiro após essas jogadas.
worksheet-has-pairs = O tabuleiro tem { attacking-pairs }.
worksheet-best-is = O melhor movimento é da { $from } para a { $to }. Ele deixa { attacking-pairs }.
