annealing = Recocido simulado
    .summary = El recocido simulado (simulated annealing) prueba movimientos al azar en un tablero lleno. Acepta los que empeoran con una probabilidad que baja con la temperatura, y así puede salir de un mínimo local.
setting-temperature = T inicial
    .meaning = Temperatura al empezar
setting-cooling = Enfriamiento
    .meaning = Factor que baja la temperatura en cada intento

annealing-code-if-too-cold = si T muy baja: rendirse
annealing-code-pick-move = elegir un mov. al azar
annealing-code-count-added = d = pares que añade
annealing-code-make-if-no-worse = si d <= 0: hacerlo
annealing-code-if-lucky = o si azar < exp(-d/T):
annealing-code-make-anyway = hacerlo aun así
annealing-code-turn-down = si no: rechazarlo
annealing-code-cool = bajar T un poco
annealing-code-if-too-cold-or-restart = si T muy baja: reiniciar

annealing-turned-down = Se rechaza un movimiento a la { $square }: añadiría { attacking-pairs }.
annealing-no-worse = Un movimiento que no añade pares se hace siempre.
annealing-worse = { $added ->
    [one] Es { $added } más
   *[other] Son { $added } más
} que antes.
annealing-chance = A temperatura { $temperature }, su probabilidad era { $percent ->
    [0] menor del 1{"\u00A0"}%
   *[other] del { percent }
}.
annealing-too-cold = La temperatura es demasiado baja para seguir.
annealing-starts = La temperatura empieza en { $temperature }.
annealing-temperature = Temperatura T
annealing-added = Pares añadidos, d
annealing-last-chance = Prob. exp(-d/T)
annealing-worse-made = Movimientos a peor
annealing-moves-turned-down = Movimientos rechazados
annealing-plot = Evolución de la temperatura
