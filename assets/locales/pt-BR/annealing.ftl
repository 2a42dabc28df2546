annealing = Têmpera simulada
    .summary = Tenta movimentos aleatórios em um tabuleiro completo. Aceita um movimento pior com uma chance que diminui conforme a temperatura cai, e assim consegue sair de um mínimo local.
setting-temperature = T inicial
    .meaning = Temperatura inicial
setting-cooling = Resfriamento
    .meaning = Fator que reduz a temperatura a cada tentativa

annealing-code-if-too-cold = se T é mínima: desista
annealing-code-pick-move = sorteie movimento
annealing-code-count-added = d = pares a mais
annealing-code-make-if-no-worse = se d <= 0: aceite
annealing-code-if-lucky = senão se rand<exp(-d/T):
annealing-code-make-anyway = aceite a piora
annealing-code-turn-down = senão: recuse
annealing-code-cool = baixe T um pouco
annealing-code-if-too-cold-or-restart = se T é mínima: reinicie

annealing-turned-down = Movimento recusado: ir para a { $square } acrescentaria { attacking-pairs }.
annealing-no-worse = Um movimento que não acrescenta nenhum par é sempre feito.
annealing-worse = Isso dá { $added } a mais.
annealing-chance = À temperatura { $temperature }, a chance de aceitá-lo era de { $percent ->
    [0] menos de 1%
   *[other] { $percent }%
}.
annealing-too-cold = A temperatura está baixa demais para continuar.
annealing-starts = A temperatura começa em { $temperature }.
annealing-temperature = Temperatura T
annealing-added = Pares a mais, d
annealing-last-chance = Chance exp(-d/T)
annealing-worse-made = Pioras aceitas
annealing-moves-turned-down = Movimentos recusados
annealing-plot = Evolução da temperatura
