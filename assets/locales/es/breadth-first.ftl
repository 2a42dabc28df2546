breadth-first = En anchura (BFS)
    .summary = La búsqueda en anchura (breadth-first search) amplía en una { row } todos los tableros parciales antes de pasar a la siguiente. Nunca retrocede, pero debe conservarlos todos: se detiene cuando hay más de un millón en espera.

breadth-first-code-start-queue = cola = [tablero vacío]
breadth-first-code-while-waiting = mientras haya tableros:
breadth-first-code-take-oldest = sacar el más antiguo
breadth-first-code-copy = copiar, añadir reina
breadth-first-code-queue-copy = si no: encolar copia

breadth-first-next-board = Este es el siguiente tablero de la cola, en la que { $boards ->
    [one] queda { $boards } tablero
   *[other] quedan { $boards } tableros
} en espera.
breadth-first-waiting = La cola tiene { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
} en espera.
breadth-first-copied = Una copia del tablero recibe una reina en la { $square }.
    .detail = Pasa a la cola, que ahora tiene { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    } en espera.
breadth-first-waiting-with = En espera con { $queens ->
    [one] { $queens } reina
   *[other] { $queens } reinas
}
breadth-first-largest = Frontera máxima
breadth-first-limit = Límite
breadth-first-objection = la búsqueda en anchura nunca retira una reina.
