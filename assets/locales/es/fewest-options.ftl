fewest-options = Heurística MRV
    .summary = Comprobación hacia delante que sigue siempre por la { row } a la que le quedan menos casillas: la regla de los mínimos valores restantes (minimum remaining values, MRV).

fewest-options-code-recurse = resolver({ row } MRV)

fewest-options-descends = Le toca a la { $row }, a la que solo le { $options ->
    [one] queda { $options } casilla
   *[other] quedan { $options } casillas
}: ninguna { row } tiene menos.
fewest-options-objection = a esa { row } le { $options ->
    [one] queda { $options } casilla
   *[other] quedan { $options } casillas
}, y a otra solo { $fewest }.
