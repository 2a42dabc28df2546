hint-press-again = Pulsa Pista otra vez para seguir.
hint-look-at = Mira la { $lane }: { $reason ->
    [attacked] tiene una reina atacada.
    [queen] su reina estorba.
    [cross] tiene una cruz que estorba.
   *[empty] le falta una reina.
}
hint-no-safe-square = La { $lane } no tiene casillas seguras, así que hay que quitar una reina.
hint-squares-left = A la { $lane } le { $left ->
    [one] queda { $left } casilla
   *[other] quedan { $left } casillas
}.

hint-take-queen-off = Quita la reina de la { $square }.
    .attacked = La ataca la reina de la { $attacker }. Pulsa Pista para quitarla.
    .in-the-way = Una búsqueda muestra que ninguna solución tiene todas estas reinas. Pulsa Pista para quitarla.
hint-take-cross-off = Quita la cruz de la { $square }.
    .detail = Una búsqueda muestra que ninguna solución evita todas tus cruces, y que una pasa por aquí. Pulsa Pista para quitar la cruz.
hint-place = Coloca una reina en la { $square }.
    .forced = Las demás casillas de la { $lane } están atacadas, bloqueadas o tachadas. Pulsa Pista para colocarla.
    .found = { $is_one_of_several ->
        [yes] Quedan varias soluciones, y una búsqueda halla una que pasa por aquí.
       *[no] Queda una sola solución, y una búsqueda muestra que pasa por aquí.
    } Pulsa Pista para colocar la reina.
hint-crosses = { $is_supposed ->
    [yes] Entonces a
   *[no] A
} la { $lane } le quedan { $left } casillas, y una reina en { $crosses ->
    [1] la { $square }
   *[other] cualquiera de las { $crosses } cruces nuevas
} atacaría { $left ->
    [2] ambas
   *[other] las { $left }
}.
    .detail = Eso dejaría sin casillas a la { $lane }. Pulsa Pista para marcar { $crosses ->
        [1] esa cruz
       *[other] esas cruces
    }.

hint-suppose = Supón que hay una reina en la { $square }.
    .detail = Se llega a una contradicción en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }. Pulsa Pista para ver cada paso.
hint-trial-step = Paso { $step } de { $steps }, suponiendo una reina en la { $square }.
hint-trial-queen = Entonces a la { $lane } le queda 1 casilla, así que va una reina en la { $square }.
hint-trial-fails = Entonces la { $lane } se queda sin casillas.
    .detail = Por tanto, no puede haber una reina en la { $square }. Pulsa Pista para tacharla.
