min-conflicts = Mínimos conflictos
    .summary = El método de mínimos conflictos (min-conflicts) llena todas las { rows } y luego mueve, una y otra vez, una reina atacada a la casilla con menos atacantes. Es rápido en tableros grandes, pero solo halla una solución y no puede demostrar nada.

min-conflicts-code-repeat = repetir:
min-conflicts-code-if-row-empty = si hay { row } vacía:
min-conflicts-code-for-each-square = para cada casilla:
min-conflicts-code-count-attackers = contar atacantes
min-conflicts-code-place = colocar donde menos
min-conflicts-code-if-none-attacked = o si no hay ataques:
min-conflicts-code-solution = solución: parar
min-conflicts-code-if-too-many-repairs = o si reparó demasiado:
min-conflicts-code-clear = vaciar tablero
min-conflicts-code-lift = si no: levantar atacada

min-conflicts-tested = La { $square } tiene { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}.
    .detail = La reina irá donde haya menos.
min-conflicts-placed = Tiene { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}; ninguna casilla de su { row } tiene menos.
min-conflicts-lifted = Se levanta la reina atacada de la { $square }.
    .detail = Se eligió al azar entre las atacadas.
min-conflicts-cleared = Reinicio: se retira la reina de la { $square }.
    .detail = Las reparaciones no dieron fruto, así que se vacía el tablero para un nuevo intento.
min-conflicts-repairs = Reparaciones del intento
min-conflicts-attacked = Reinas atacadas

min-conflicts-lift-first = cada { row } tiene su reina, así que antes hay que levantar una.
min-conflicts-not-attacked = la reina de la { $square } no está atacada, así que no se mueve.
min-conflicts-other-row = le toca a la { $row }, la primera que está vacía.
min-conflicts-not-fewest = la { $square } tiene { $attackers ->
    [one] { $attackers } atacante
   *[other] { $attackers } atacantes
}, y otra casilla de su { row } tiene { $fewest }.
