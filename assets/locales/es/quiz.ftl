quiz-no = No: { $objection }
quiz-right = Correcto.
quiz-place = ¿Dónde va la próxima reina?
quiz-place-or-take-back = ¿Dónde va la próxima reina, o cuál se retira?
quiz-extend = ¿Dónde va la reina en la próxima copia de este tablero?
quiz-shift = ¿A qué casilla se mueve una reina?
quiz-lift = ¿Qué reina se puede levantar?
quiz-place-in = ¿Dónde va la reina de la { $row }?
quiz-how = Haz clic en la casilla, o elígela con las flechas y Enter. Solo cuenta el primer intento.
quiz-copy-queued = La última copia pasó a la cola. Se muestra el tablero más antiguo que admite una reina.
quiz-restarted = Después, la búsqueda se reinició.
quiz-no-score = No hay movimientos que puntuar.
quiz-score = Tu puntuación: acertaste al primer intento { $right } de { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}.

objection-blocked = la { $square } está bloqueada.
objection-given = la reina de la { $square } venía dada, así que no se mueve.
objection-attacked = la { $square } comparte { line } con { $queen }.
objection-other-row = la búsqueda está en la { $row }, que aún tiene alguna casilla por probar.
objection-tried = la { $square } ya se probó con estas reinas.
objection-not-leftmost = cada { row } se prueba desde { left }, y antes hay una casilla segura sin probar.
objection-not-topmost = las { rows } se llenan desde { top }, y esta no es la primera vacía.
objection-deleted = un arco eliminó la { $square } de su dominio.
objection-dead-end = a la { $row } no le quedan casillas, así que no se puede añadir ninguna reina.
objection-used-up = a la { $row } no le quedan casillas seguras por probar, y no se salta ninguna { row }.
objection-more-constraining = esa deja { $left ->
    [one] { $left } casilla
   *[other] { $left } casillas
} a las { rows } vacías, y otra les deja { $most_left }.
objection-later-tie = en caso de empate se prueba desde { left }, y antes hay una casilla sin probar igual de buena.
objection-too-early = no se retira ninguna reina mientras la { $row } tenga alguna casilla por probar.
objection-not-latest = solo se puede retirar la última reina que se colocó.
