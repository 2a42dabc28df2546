fault-not-found = no existe el archivo o la carpeta
fault-not-permitted = permiso denegado
fault-disk-full = no queda espacio en el dispositivo
fault-no-folder = su carpeta no existe
fault-folder = es una carpeta
fault-read-only = el archivo es de solo lectura
fault-stream = es una tubería o un dispositivo, no un archivo
fault-held = otro programa lo tiene abierto, o no tienes permiso para modificarlo
fault-too-large = supera el límite de { $limit }
fault-size = el tamaño del tablero debe estar entre 1 y { $largest }, y es { $size }
fault-off-board = la fila { $row }, columna { $column } queda fuera de un tablero de tamaño { $size }
fault-queen-on-blocked = la fila { $row }, columna { $column } no puede tener una reina y a la vez estar bloqueada
fault-damaged = está dañado: { $detail }
fault-other-format = su formato es { $found }, no { $expected }
fault-newer = es de la versión { $found }, y esta edición de Queens lee hasta la versión { $known }; ábrelo con una más reciente
fault-too-large-to-draw = el formato { $format } dibuja todas las casillas, y un tablero de tamaño { $side } tiene { $squares }; por encima del tamaño { $largest }, usa columns, algebraic, fen o csv
fault-cancelled = se canceló
checkpoint-unread = no se puede leer: { $cause }
checkpoint-in-use = otro recuento lo está usando
checkpoint-other-position = corresponde a otro tamaño de tablero o a otra posición
checkpoint-other-kind = corresponde a un recuento { $is_unique ->
    [yes] con
   *[no] sin
} --unique
checkpoint-other-part = corresponde a la parte { $part }
checkpoint-other-method = corresponde al método de recuento «{ $found }», y esta versión cuenta con «{ $wanted }»; termínalo con la versión que lo empezó
checkpoint-unwritten = no se puede escribir: { $cause }. El recuento continúa, pero lo que avance ahora se perderá si se detiene
checkpoint-former-parts = lo empezó una versión anterior, que divide este recuento en otras partes. Su cifra solo se puede sumar a las de partes empezadas con esa versión
