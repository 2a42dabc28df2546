steps-command = Salvar passos…
    .help = Salvar esta busca como slides, passo a passo ou animação

steps-dialog-title = Salvar passos
steps-slides = Slides
steps-walk-through = Passo a passo
steps-animation = GIF
steps-first = Primeiro passo
steps-last = Último passo
steps-to-solution = Terminar na primeira solução a partir daí
steps-with-tests = Com os testes, e não só as jogadas
steps-beside = Ao lado do tabuleiro
steps-beside-nothing = Nada
steps-beside-code = Código
steps-slow = Lenta
steps-medium = Média
steps-fast = Rápida
steps-summary-slides = { $count ->
    [one] { $count } slide
   *[other] { $count } slides
}, do passo { $first } ao { $last }.
steps-summary-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
}, do passo { $first } ao { $last }.
steps-summary-frames = { $count ->
    [one] { $count } quadro
   *[other] { $count } quadros
}, do passo { $first } ao { $last }.
steps-too-many-pages = Este intervalo ocuparia mais de { $most } páginas.
steps-too-many-frames = Este intervalo ocuparia mais de { $most } quadros.
steps-shorten = Terminar no passo { $last }
steps-past-the-end = A busca termina no passo { $last }.
steps-none = Este intervalo não tem nenhum passo para mostrar.
handout-previous = Página anterior
handout-next = Próxima página
handout-page = Página { $page } de { $pages }

steps-number = Passo { $number }
steps-numbered = { $number }. { $sentence }
