format-rows = Filas
save-no-limit = Sin límite
save-first-few = Primeras
save-random-few = Al azar
save-this-one = Esta solución
save-random-is-quick = La opción «{ save-random-few }» es rápida.
save-is-huge = { $summary }. Puede tardar mucho y llenar el disco.
count-of-solutions = { $count ->
    [one] { $count } solución
   *[other] { $count } soluciones
}
save-estimate = Soluciones estimadas: { $amount }
save-summary = { $solutions }; { $is_exact ->
    [yes] { $size }
   *[no] { $size } aprox.
}
save-up-to = Hasta { $count ->
    [one] { $count } solución
   *[other] { $count } soluciones
}
save-all = Todas
save-one-per-family = Una por familia
save-counting = Contando…
save-too-many = Demasiadas para contarlas aquí
save-convention = Según el menú Ver: la { column } de cada { row }, desde { $first }.
save-found = Las ya halladas
format-boards = Tableros
format-matrix = Matriz
format-columns = Columnas
format-algebraic = Algebraico
format-fen = FEN
format-csv = CSV
format-json = JSON
outlook-order = En un tablero tan grande, la primera solución en orden puede tardar años.
outlook-solutions = Las soluciones son aproximadamente { $solutions }. Incluso a { $rate } por segundo, harían falta { $time }.
outlook-boards = Los tableros llenos son { $boards }, y recorrerlos todos llevaría más de { $time }.

save-long-trace = { $steps } pasos, a una línea cada uno, ocupan un gigabyte o más.
saving-file = Guardando { $name }
saving-reports = Guardando los informes
saved-solutions = { $count ->
    [one] Se guardó { $count } solución
   *[other] Se guardaron { $count } soluciones
} en { $name }.
saved-steps = { $count ->
    [one] Se guardó { $count } paso
   *[other] Se guardaron { $count } pasos
} en { $name }.
saved-reports = { $count ->
    [one] Se guardó { $count } informe
   *[other] Se guardaron { $count } informes
} en { $name }.
saved-file = Se guardó { $name }.
save-failed = No se pudo guardar { $name }
    .detail = { CAPITAL($cause) }. No se modificó ningún archivo. Prueba con otro nombre u otra carpeta.
folder-not-shown = No se pudo mostrar la carpeta
    .detail = No se pudo iniciar ningún gestor de archivos. El archivo es { $path }.
saved-show-in-folder = Ver en la carpeta
save-cancelled = Se canceló el guardado. No se modificó ningún archivo.
copied-board = Tablero copiado como texto.

opening-file = Revisando { $name }
read-as = Leer como…
open-failed = No se pudo leer { $name }
    .detail = { CAPITAL($cause) }. No se modificó nada.
opened-file = Se abrió { $name }.
opened-only-board = Al abrir { $name } solo se cargó el tablero
    .detail = También contiene un momento de una búsqueda, pero { $why }.
opened-text = Lectura: { $reading }.
moment-convention = Va por { row }, desde { $first }; puedes cambiarlo en el menú Ver.
moment-unknown-strategy = esta versión no tiene la estrategia «{ $name }»
moment-unknown-setting = { $strategy } no tiene el ajuste «{ $name }»
moment-bad-value = su ajuste { $name } debe ser { $wanted }

work-crashed = Algo salió mal
    .detail = Falló un proceso en segundo plano: { $cause }. Tu tablero está a salvo.
state-title = Tus datos almacenados
state-try-again = Reintentar
state-kept-again = Tu tablero y tus ajustes vuelven a almacenarse.
state-unread = No se pudieron leer tu último tablero y tus ajustes en { $folder }: { $cause }. Se dejan como están, así que esta ventana no almacena nada.
state-set-aside = No se usó el estado almacenado porque { $cause }. Se apartó como { $path }, y Queens empezó de cero.
state-second-window = Otra ventana de Queens tiene tu tablero y tus ajustes, y no responde. Esta ventana no almacena nada, aunque puede guardar archivos.
state-writer-failed = Falló el proceso que almacena tu tablero y tus ajustes.
state-goes-on-trying = Queens sigue intentándolo.
state-appeared = Apareció un estado almacenado que no estaba al abrirse esta ventana. Se apartó como { $path }.
state-unwritten = Tu tablero y tus ajustes no se pueden almacenar en { $folder }: { $cause }.
