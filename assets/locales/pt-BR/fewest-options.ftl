fewest-options = Menos opções primeiro
    .summary = Verificação adiante que sempre continua na { row } com menos casas restantes: a regra dos valores restantes mínimos (MRV).

fewest-options-code-recurse = busca(mais restrita)

fewest-options-descends = A próxima é a { $row }, com apenas { $options ->
    [0] { $options } casas restantes
    [one] { $options } casa restante
   *[other] { $options } casas restantes
}: nenhuma { row } tem menos.
fewest-options-objection = essa { row } ainda tem { $options ->
    [0] { $options } casas
    [one] { $options } casa
   *[other] { $options } casas
}, e outra tem só { $fewest }.
