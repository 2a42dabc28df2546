las-vegas = Las Vegas
    .summary = Coloca cada una de las primeras K reinas en una casilla segura de su { row }, al azar y sin volver a moverla, y añade las demás por vuelta atrás. Puede fallar, pero lo que encuentra es correcto.
setting-random-queens = K al azar
    .meaning = Reinas colocadas al azar

las-vegas-code-for-each-row = para K { rows }:
las-vegas-code-find-safe = ver casillas seguras
las-vegas-code-fail = si no hay: fallar
las-vegas-code-take-random = elegir una al azar
las-vegas-code-backtrack = resto: vuelta atrás
las-vegas-code-on-failing = si falla: rendirse
las-vegas-code-on-failing-or-restart = si falla: reiniciar

las-vegas-exhausted = La vuelta atrás ya probó todo lo que quedaba: este intento falla.
las-vegas-stuck = La { $row } no tiene casillas seguras.
    .detail = Una reina colocada al azar nunca se mueve, así que este intento falla.
las-vegas-looked = La { $row } tiene { $squares ->
    [one] { $squares } casilla segura
   *[other] { $squares } casillas seguras
}.
    .detail = El azar decide dónde va su reina.
las-vegas-chose = { $among ->
    [1] No había otra casilla segura.
   *[other] Se eligió al azar entre { $among } casillas seguras.
}
las-vegas-restart = Reinicio: la búsqueda retira todas sus reinas.
    .detail = El próximo intento no aprende nada del anterior.
las-vegas-attempt = Intento
las-vegas-random-queens = Reinas al azar
