genetic = Algoritmo genético
    .summary = Cruza tabuleiros completos. Um filho tem as primeiras { rows } de um dos pais e o resto do outro, e pode sofrer mutação. A aptidão é o número de pares que não se atacam.
genetic-counter = Cruzamentos
setting-population = População
    .meaning = Tabuleiros na população
setting-mutation = Mutação
    .meaning = Chance de um filho sofrer mutação

genetic-code-populate = sorteie os tabuleiros
genetic-code-while-unsolved = enquanto não há solução:
genetic-code-if-time-is-up = se sem tempo: desista
genetic-code-select = pegue 2, por aptidão
genetic-code-cross = cruze numa { row }
genetic-code-mutate = talvez mova uma rainha
genetic-code-if-new = se o filho é novo:
genetic-code-replace = troque o menos apto
genetic-code-if-time-is-up-or-restart = se sem tempo: reinicie

genetic-fitness-is = A aptidão dele é { $fitness }: o número de pares que não se atacam, de um total de { $all ->
    [0] { $all } pares
    [one] { $all } par
   *[other] { $all } pares
}.
genetic-populated = { $is_restart ->
    [yes] Reinício: tabuleiros
   *[no] Tabuleiros
} aleatórios formam uma população de { $size }, e o mais apto tem { attacking-pairs }.
genetic-selected = Os tabuleiros { $one } e { $other } são escolhidos como pais, com aptidões { $fitness } e { $other_fitness }.
    .detail = Quanto mais apto o tabuleiro, maior a chance de ser escolhido. O tabuleiro { $one } está em exibição.
genetic-crossed = Cruzamento: o filho copia o tabuleiro { $one } até a { $row } e o tabuleiro { $other } nas { rows } { below }.
genetic-mutated = Mutação: no filho, a rainha da { $row } passa da { $from } para a { $to }.
genetic-joined = O filho, com aptidão { $fitness }, substitui o tabuleiro { $number }.
    .detail = Esse tinha aptidão { $replaced_fitness }, e nenhum tabuleiro tinha menos.
genetic-dropped = O filho é descartado: a população já tem um tabuleiro igual.
    .detail = As cópias acabariam com a diversidade da população.
genetic-gave-up = O tempo acabou, e o tabuleiro mais apto tem { attacking-pairs }.
genetic-took = Isso exigiu { $crossovers ->
    [0] { $crossovers } cruzamentos
    [one] { $crossovers } cruzamento
   *[other] { $crossovers } cruzamentos
}{ $restarts ->
    [0] {""}
    [one] {" "}e { $restarts } reinício
   *[other] {" "}e { $restarts } reinícios
}.

genetic-best-fitness = Melhor aptidão
genetic-mean-fitness = Aptidão média
genetic-crossovers-left = Cruzamentos restantes
genetic-plot = Evolução da aptidão
genetic-fitness = Aptidão
genetic-best = Melhor
genetic-mean = Média
genetic-first-parent = primeiro pai
genetic-second-parent = segundo pai
genetic-newcomer = novo
genetic-being-bred = em formação
genetic-child = filho
genetic-member = Tabuleiro { $name }: { $placement }, aptidão { $fitness }
genetic-population-shown = População: { $shown } de { $members }
