tip-with-key = { $tip }  ({ $key })
board-size = Tamanho do tabuleiro
size-field = Tamanho
size-slider = Controle de tamanho
size-smaller = Tabuleiro menor
size-larger = Tabuleiro maior
size-advice = A aba Soluções vai até { $largest }.
field-takes-range = Este campo aceita um número inteiro de { $least } a { $most }.
field-takes-any = Este campo aceita um número inteiro a partir de { $least }, com no máximo 19 dígitos.

convention-by-row = Por linha
convention-by-column = Por coluna
convention-from-1 = Desde 1
convention-from-0 = Desde 0
convention-help = Preencher e numerar como no seu livro

start-empty = Do tabuleiro vazio
    .back = Voltar ao tabuleiro vazio
start-random = De tabuleiro aleatório
    .back = Voltar ao tabuleiro aleatório
start-name = Ponto de partida: { $current }
start-play = Do tabuleiro copiado de Jogar
start-typed = Do tabuleiro digitado
start-textbook = Do tabuleiro do livro
start-puzzle = Do desafio
start-moment = Do tabuleiro do arquivo
start-copy = Copiar tabuleiro de Jogar
    .help = Coloque antes algumas rainhas em Jogar

top-leave = Sair (Esc)
top-hide-panel = Ocultar o painel direito
top-show-panel = Mostrar o painel direito
edge-left = Borda do painel esquerdo
edge-right = Borda do painel direito
stay-here = Ficar aqui
notice-dismiss = Fechar aviso
work-time-left = Cerca de { $time } até o fim
