keys-everywhere = En todas partes
keys-in-watch = En Observar
keys-in-quiz = En «{ watch-quiz }»
keys-on-a-board = En Jugar y Puzles
keys-in-play = En Jugar
keys-in-puzzles = En Puzles
keys-in-a-list = En Soluciones y Revisar
keys-in-check = En Revisar

key-cmd = Cmd
key-ctrl = Ctrl
key-with-ctrl = { $ctrl }+{ $key }
key-with-ctrl-shift = { $ctrl }+Mayús+{ $key }
key-space = Espacio
# "Intro" is mostly Spain's; "Enter" is known everywhere.
key-enter = Enter
key-escape = Esc
key-backspace = Retroceso
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
