# The title is shortened, since it also labels a line of the chart.
forward-checking = Comprob. hacia delante
    .summary = La comprobación hacia delante (forward checking) es una vuelta atrás que se anticipa: anota las casillas que le quedan a cada { row } vacía (su dominio) y retrocede en cuanto alguna se queda sin ellas.

forward-checking-code-prune = podar otros dominios
forward-checking-code-if-none-empty = o si ninguno está vacío:

forward-checking-descends = A cada { row } vacía le queda alguna casilla, así que la búsqueda { down } a la { $row }.
