las-vegas = Las Vegas
    .summary = Coloca cada uma das K primeiras rainhas, em definitivo, em uma casa segura sorteada na sua { row }, e acrescenta as demais por backtracking. Pode falhar, mas o que encontra está certo.
setting-random-queens = K ao acaso
    .meaning = Rainhas colocadas ao acaso

las-vegas-code-for-each-row = para K { rows }:
las-vegas-code-find-safe = ache as casas seguras
las-vegas-code-fail = se não houver: falhe
las-vegas-code-take-random = sorteie uma delas
las-vegas-code-backtrack = backtracking no resto
las-vegas-code-on-failing = se falhar: desista
las-vegas-code-on-failing-or-restart = se falhar: reinicie

las-vegas-exhausted = O backtracking já tentou tudo o que restava: esta tentativa falha.
las-vegas-stuck = A { $row } não tem casa segura.
    .detail = Uma rainha colocada ao acaso nunca se move, então esta tentativa falha.
las-vegas-looked = A { $row } tem { $squares ->
    [0] { $squares } casas seguras
    [one] { $squares } casa segura
   *[other] { $squares } casas seguras
}.
    .detail = O acaso decide onde fica a rainha dela.
las-vegas-chose = { $among ->
    [1] Não havia outra casa segura.
   *[other] A casa foi sorteada entre { $among } casas seguras.
}
las-vegas-restart = Reinício: a busca retira todas as suas rainhas.
    .detail = A próxima tentativa não aprende nada com a anterior.
las-vegas-attempt = Tentativa
las-vegas-random-queens = Rainhas ao acaso
