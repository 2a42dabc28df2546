genetic = Algoritmo genético
    .summary = El algoritmo genético (genetic algorithm) cruza tableros llenos. Un hijo hereda las { rows } { above } de un padre y el resto de otro, y puede mutar. La aptitud es el número de pares que no se atacan.
genetic-counter = Cruces
setting-population = Población
    .meaning = Tableros de la población
setting-mutation = Mutación
    .meaning = Probabilidad de que un hijo mute

genetic-code-populate = crear tableros al azar
genetic-code-while-unsolved = mientras falte solución:
genetic-code-if-time-is-up = sin tiempo: rendirse
genetic-code-select = elegir 2 por aptitud
genetic-code-cross = cruzar por una { row }
genetic-code-mutate = quizá mover una reina
genetic-code-if-new = si el hijo es nuevo:
genetic-code-replace = sustituir al peor
genetic-code-if-time-is-up-or-restart = sin tiempo: reiniciar

genetic-fitness-is = Su aptitud es { $fitness }: el número de pares que no se atacan, de un total de { $all }.
genetic-populated = { $is_restart ->
    [yes] Reinicio: se
   *[no] Se
} crea una población de { $size } tableros al azar, y el más apto tiene { attacking-pairs }.
genetic-selected = Se eligen como padres los tableros { $one } y { $other }, con aptitudes { $fitness } y { $other_fitness }.
    .detail = Cuanto más apto es un tablero, más probabilidad tiene. Se muestra el tablero { $one }.
genetic-crossed = Cruce: hasta la { $row }, el hijo copia el tablero { $one }; después, el { $other }.
genetic-mutated = Mutación: en el hijo, la reina de la { $row } pasa de la { $from } a la { $to }.
genetic-joined = El hijo, con aptitud { $fitness }, sustituye al tablero { $number }.
    .detail = Ese tenía aptitud { $replaced_fitness }, y ninguno tenía menos.
genetic-dropped = Se descarta el hijo: la población ya tiene ese mismo tablero.
    .detail = Las copias acabarían desplazando a todos los que son distintos.
genetic-gave-up = Se acabó el tiempo, y el tablero más apto tiene { attacking-pairs }.
genetic-took = Necesitó { $crossovers ->
    [one] { $crossovers } cruce
   *[other] { $crossovers } cruces
}{ $restarts ->
    [0] {""}
    [one] {" "}y { $restarts } reinicio
   *[other] {" "}y { $restarts } reinicios
}.

genetic-best-fitness = Mejor aptitud
genetic-mean-fitness = Aptitud media
genetic-crossovers-left = Cruces restantes
genetic-plot = Evolución de la aptitud
genetic-fitness = Aptitud
genetic-best = Mejor
genetic-mean = Media
genetic-first-parent = primer padre
genetic-second-parent = segundo padre
genetic-newcomer = nuevo
genetic-being-bred = en formación
genetic-child = hijo
genetic-member = Tablero { $name }: { $placement }, aptitud { $fitness }
genetic-population-shown = Población: { $shown } de { $members }
