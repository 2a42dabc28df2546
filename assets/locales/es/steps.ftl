steps-command = Guardar pasos…
    .help = Guardar esta búsqueda como diapositivas, guía paso a paso o animación

steps-dialog-title = Guardar pasos
steps-slides = Diapositivas
steps-walk-through = Paso a paso
steps-animation = GIF
steps-first = Primer paso
steps-last = Último paso
steps-to-solution = Terminar en la primera solución desde ahí
steps-with-tests = Con las pruebas, no solo los movimientos
steps-beside = Junto al tablero
steps-beside-nothing = Nada
steps-beside-code = Código
steps-slow = Lenta
steps-medium = Media
steps-fast = Rápida
steps-summary-slides = { $count ->
    [one] { $count } diapositiva
   *[other] { $count } diapositivas
}, del paso { $first } al { $last }.
steps-summary-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
}, del paso { $first } al { $last }.
steps-summary-frames = { $count ->
    [one] { $count } fotograma
   *[other] { $count } fotogramas
}, del paso { $first } al { $last }.
steps-too-many-pages = Este intervalo ocuparía más de { $most } páginas.
steps-too-many-frames = Este intervalo ocuparía más de { $most } fotogramas.
steps-shorten = Terminar en el paso { $last }
steps-past-the-end = La búsqueda termina en el paso { $last }.
steps-none = En este intervalo no hay ningún paso que mostrar.
handout-previous = Página anterior
handout-next = Página siguiente
handout-page = Página { $page } de { $pages }

steps-number = Paso { $number }
steps-numbered = { $number }. { $sentence }
