backtracking = Vuelta atrás
    .summary = La vuelta atrás (backtracking) llena las { rows } desde { top }. Cuando una { row } no tiene casillas seguras, retira la última reina.

backtracking-code-recurse = si no: resolver(sig.)

backtracking-descends = La búsqueda { down } a la { $row }.
