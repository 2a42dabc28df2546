compare-hardly-any = <1{"\u00A0"}%
# "Comprobaciones" is too long for its button.
compare-checks = Chequeos
compare-placements-or-moves = Colocaciones o movimientos
compare-share-solved = Tasa de éxito

compare-title = { $measure } por tamaño
compare-axis-solved = Ejecuciones con éxito, en porcentaje
compare-axis-logarithmic = { $measure }, en escala logarítmica
compare-running = Ejecutando con tamaño { $side }…
compare-dashed = Una línea discontinua es una estrategia que depende de una semilla, con { $runs ->
    [one] { $runs } ejecución
   *[other] { $runs } ejecuciones
} a partir de la semilla { $seed }.
compare-defaults = Los ajustes que no se indican aquí son los predeterminados.
compare-none-chosen = No hay ninguna estrategia elegida.
    .detail = Elige alguna en «{ compare-strategies }».
compare-by-checks = Chequeos que necesita cada estrategia para hallar { $to_all ->
    [yes] todas las soluciones
   *[no] una solución
}.
    .detail = Una línea discontinua incluye las ejecuciones fallidas. Un hueco indica que fallaron todas.
compare-by-moves = Colocaciones que necesita cada estrategia para hallar { $to_all ->
    [yes] todas las soluciones
   *[no] una solución
}, o movimientos si es una búsqueda local.
    .detail = Una línea discontinua es la media de las ejecuciones con éxito. Un hueco indica que fallaron todas.
compare-by-share = Porcentaje de ejecuciones de cada estrategia que hallan { $to_all ->
    [yes] todas las soluciones
   *[no] una solución
}.
    .detail = Una estrategia con línea continua no deja nada al azar y se ejecuta una sola vez.

compare-setting = { $name } { $value }
compare-settings = { $list } · { $next }
compare-solved = Éxito
compare-to-first = Primera solución
compare-strategies = Estrategias…
compare-smallest = Tamaño mínimo
compare-largest = Tamaño máximo
compare-runs = Ejecuciones
compare-log-scale = escala log.
compare-stops-at-first = Se detiene en su primera solución
compare-method = Un chequeo es comprobar si dos casillas se atacan. El límite por ejecución es de { $budget }. Cada estrategia usa los ajustes que le diste en el panel izquierdo.
compare-table = Tablero { $has_givens ->
    [yes] inicial
   *[no] vacío
} de { $side }×{ $side }
compare-means = Media de { $is_local ->
    [yes] movimientos
   *[no] colocaciones
}: { $solved } con éxito y { $failed } sin él.
compare-mean = Media de { $is_local ->
    [yes] movimientos
   *[no] colocaciones
}: { $mean }.
compare-share = Éxito: { $share } de { $runs ->
    [one] { $runs } ejecución
   *[other] { $runs } ejecuciones
}.
compare-over-budget = supera el límite
compare-none-exists = no existe
compare-cannot-start = no arranca
compare-out-of-memory = sin memoria
compare-none-found = no se halló
