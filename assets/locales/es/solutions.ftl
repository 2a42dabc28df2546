solutions-count = Contar igualmente
    .help = Si cierras Queens, se reanuda cuando Soluciones vuelva a mostrar este tablero
solutions-stop-counting = Dejar de contar
solutions-another = Otra solución
    .help = Una solución al azar
solutions-leave-large-board = Volver a la lista

solutions-relative = Otra de la misma familia.
solutions-out-of-order = Una solución, hallada fuera de orden.
solutions-sampled = La número { $number } de una muestra aleatoria, sin orden.
solutions-family = { $members ->
    [1] Queda igual con cualquier giro o reflejo.
   *[other] Sus giros y reflejos dan las { $members } de abajo.
}
solutions-number = Solución { $solution }.
solutions-number-in-family = Solución { $solution }, de la familia { $family }.
solutions-family-number = Familia { $family }.
solutions-family-shown-by = Familia { $family }, representada por la solución { $solution }.
solutions-one-moment = Un momento…
solutions-drawing = Eligiendo soluciones al azar…
solutions-on-the-way = De camino a la número { $number }…
    .detail = Numeradas hasta ahora: { $reached }. Pulsa Esc para parar aquí.
solutions-large = Una solución para { $queens } reinas, hallada al azar.
    .detail = Cada punto es una reina. Usa la rueda para ampliar y arrastra para moverte.
solutions-first-too-far = La primera solución en orden queda demasiado lejos para esperarla.
solutions-next-too-far = La siguiente solución en orden queda demasiado lejos para esperarla.
solutions-try-random = «{ browse-random }» es rápido en cualquier tablero.
solutions-looking = Buscando la primera solución en orden…
    .detail = En un tablero tan grande puede tardar muchísimo. «{ browse-random }» es rápido.
solutions-none-with-conflict = Ninguna solución puede contenerlas todas.
solutions-none-of-size = El tablero de { $size } no tiene solución.
    .detail = Los tamaños 2 y 3 son los únicos que no tienen.
solutions-none-of-position = Una pista te dice si sirve de algo retirar una reina.

solutions-counting-size = Contando { $size }
boards-unreadable = No se pueden leer los tableros: { $cause }.
solutions-checkpoint-warning = Punto de control de este recuento: { $warning }.
solutions-checkpoint-unusable = Este recuento no se reanudará si cierras Queens. Su punto de control se deja como está: { $cause }.

totals-progress = Contando
totals-time-left = Contando { $of_families ->
    [yes] familias
   *[no] soluciones
}. Tiempo restante: { $time } aprox.
totals-counting = Contando { $of_families ->
    [yes] familias
   *[no] soluciones
}…
totals-too-slow = Aquí, un recuento exacto llevaría alrededor de { $time }.
totals-stopped = Detuviste el recuento de las { $of_families ->
    [yes] familias
   *[no] soluciones
}.
totals-unit = { $of_families ->
    [yes] { $figure ->
        [one] familia
       *[other] familias
    }
   *[no] { $figure ->
        [one] solución
       *[other] soluciones
    }
}
# The brackets let the unit follow both "14.000" and "15 millones".
totals-estimate = aprox. { $amount }
    .unit = (soluciones estimadas, no contadas)
totals-not-counted = { $of_families ->
    [yes] familias
   *[no] soluciones
}: sin contar
totals-spoken = { $figure } { $unit }

solutions-sample = Muestra aleatoria
    .detail = Con este tamaño, las soluciones en orden quedan fuera de alcance.
solutions-in-order = En orden
solutions-so-far = { $count } por ahora
solutions-fundamental = Los libros toman una de cada familia y las llaman soluciones fundamentales.
solutions-go-to = Ir al número
    .field = Número
solutions-image = Variante { $columns }

solutions-too-large = Un tablero tan grande tiene demasiadas soluciones para contarlas o enumerarlas, así que aquí tienes una.
solutions-closer = Más de cerca
    .how = Haz clic o usa la rueda para ampliar, arrastra para moverte y haz clic derecho para volver a ver todo el tablero.
    .from-afar = De lejos, solo se dibuja una muestra uniforme de las reinas.
