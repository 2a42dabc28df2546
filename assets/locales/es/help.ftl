help-rules = Las reglas
    .text = Una reina (la dama del ajedrez) ataca todas las casillas de su fila, su columna y sus dos diagonales. Coloca tantas reinas como filas tiene el tablero, sin que ninguna ataque a otra. Una solución y sus variantes giradas y reflejadas forman una familia, que los libros cuentan como una solución fundamental.
help-puzzles = Puzles
    .text = Un puzle tiene reinas fijas, que no se mueven, y casillas bloqueadas, que no admiten reina aunque los ataques las atraviesan. Hay una sola forma de completarlo. En el nivel Fácil, siempre hay una fila o columna a la que le queda una sola casilla. En el Medio, hay que tachar una casilla que ataca todas las que le quedan a una fila o columna. En el Difícil, hay que suponer una reina y seguir las consecuencias hasta un callejón sin salida.
help-views = Las cinco vistas
    .text = Observar muestra una búsqueda en marcha: prueba casillas, coloca reinas y retrocede en los callejones sin salida. En Jugar lo intentas tú, con pistas. En Soluciones puedes contar y explorar todas las soluciones. Puzles ofrece tableros para completar a partir de sus datos iniciales, y Revisar evalúa lo que imprimió un programa.
help-checking = Revisar una lista
    .text = Abre, pega o arrastra a la ventana lo que imprimió tu programa. Queens te dice cómo leyó el texto, qué tableros son erróneos o se repiten y qué soluciones faltan. Para evaluar a una clase, abre o arrastra varios archivos o una carpeta. En Wayland no funciona arrastrar y soltar.
help-history = Historia
    .text = Max Bezzel, compositor de problemas de ajedrez, planteó el de las ocho reinas en 1848. En 1850, Franz Nauck publicó las 92 soluciones, mientras Carl Friedrich Gauss lo estudiaba en sus cartas a un amigo. Con el tiempo se ha convertido en el ejemplo clásico para empezar con la vuelta atrás (backtracking).
help-show-keys = Ver los atajos

about-version = Versión { $version }
about-description = Observa, juega y enumera las soluciones del problema de las ocho reinas y de su versión N×N.
about-licence = Software libre, con licencia MIT.
