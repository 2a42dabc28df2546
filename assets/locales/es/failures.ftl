failure-language = los idiomas son { $tags }
failure-no-window = Queens no puede abrir su ventana.
failure-system-said = Mensaje del sistema: { $cause }
failure-no-display = No hay pantalla.
failure-use-desktop = Inícialo desde un escritorio o usa queens-cli, que no lo necesita.
failure-library = Falta una biblioteca. En Debian o Ubuntu, instala { $packages }.
failure-graphics = Necesita un controlador gráfico con OpenGL 2.1 o posterior.
    .windows = También sirve Direct3D 12. Instala el controlador de tu tarjeta gráfica o actualiza Windows.
    .macos = Cualquier Mac lo tiene, así que probablemente esta es una máquina virtual sin gráficos.
    .linux = Instala o actualiza el tuyo; en Debian o Ubuntu, son los paquetes libgl1 y libgl1-mesa-dri.
failure-display-unreached = No pudo conectarse a la pantalla.

failure-stopped = Queens tuvo que detenerse: { $cause }. Tu tablero y tus ajustes se conservan.
failure-crashed = Queens se cerró por un fallo. Tu tablero y tus ajustes se conservan. Los detalles están en { $path }.
