hill-climbing = Subida de encosta
    .summary = Parte de um tabuleiro completo e sempre faz, ao longo de uma { row }, o movimento que deixa menos pares em conflito. É rápida, mas muitas vezes fica presa.
hill-climbing-counter = Movimentos avaliados
setting-sideways = Laterais
    .meaning = Movimentos laterais seguidos
setting-first-choice = Primeira escolha
    .meaning = Avaliar os movimentos em ordem aleatória e fazer o primeiro que trouxer melhora

hill-climbing-code-weigh = avalie as opções
hill-climbing-code-if-better = se a melhor dá ganho:
hill-climbing-code-make-move = mova
hill-climbing-code-if-equal = senão se empata e pode:
hill-climbing-code-move-sideways = mova (lateral)
hill-climbing-code-if-restart-left = senão se há reinício:
hill-climbing-code-restart = sorteie tabuleiro
hill-climbing-code-stuck = senão: pare
hill-climbing-code-weigh-first-choice = avalie opções ao acaso
hill-climbing-code-if-better-first-choice = se uma dá ganho:

hill-climbing-first-choice = Em ordem aleatória, o movimento { $number } é o primeiro que traz melhora: deixa { attacking-pairs }, contra { $now } agora.
    .detail = Ele é feito, embora outro possa ser ainda melhor.
hill-climbing-weighed = De { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
}, { $ties ->
    [1] o melhor deixa
   *[other] os { $ties } melhores deixam
} { attacking-pairs }, contra { $now } agora.
hill-climbing-goes-sideways = É o mesmo número de agora, então o movimento é lateral.
hill-climbing-picks = Um deles é sorteado.
hill-climbing-takes = Esse movimento vem a seguir.
hill-climbing-plateau = É o mesmo número de agora: um platô, e não resta nenhum movimento lateral.
hill-climbing-local-minimum = Todo movimento piora o tabuleiro: um mínimo local.
hill-climbing-weighs-next = A seguir, os movimentos são avaliados até que um traga melhora.
hill-climbing-went-sideways = Esse é o movimento lateral { $part } de até { $whole } seguidos.
hill-climbing-sideways = Movimentos laterais desde o último ganho

hill-climbing-occupied = há uma rainha aí. Clique na casa para onde ela vai.
hill-climbing-given = a rainha da { $row } foi dada, por isso fica.
hill-climbing-no-better = esse movimento deixa { attacking-pairs } e não traz melhora, mas outro traz.
hill-climbing-not-best = esse movimento deixa { attacking-pairs }, e outro deixa só { $fewest }.
