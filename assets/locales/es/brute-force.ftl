brute-force = Fuerza bruta
    .summary = La fuerza bruta (brute force) pone una reina, por turno, en cada casilla de cada { row }, atacada o no, y solo juzga los tableros llenos. Muestra cuánto ahorra la vuelta atrás.
brute-force-counter = Tableros juzgados

brute-force-code-if-not-full = si no lleno:
brute-force-code-judge = o si no hay ataques:

brute-force-not-judged = No se juzga nada hasta que el tablero está lleno.
brute-force-fails = Una reina en la { $square } llena el tablero, que no es solución.
    .detail = Las reinas de la { $one } y la { $other } se atacan.
brute-force-taken-back = Se retira la reina de la { $square }.
brute-force-took = Necesitó { $placements ->
    [one] { $placements } colocación
   *[other] { $placements } colocaciones
}.
