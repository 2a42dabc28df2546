command-go-to-board = Ir para o tabuleiro
command-read-board = Ler o tabuleiro em voz alta

spoken-view = Aba { $view }.
spoken-solution = Solução { $number }: { $columns }.
spoken-no-board = Nenhum tabuleiro está em exibição.
spoken-queens = { $count ->
    [0] O tabuleiro { $size } não tem rainhas.
    [one] O tabuleiro { $size } tem uma rainha.
   *[other] O tabuleiro { $size } tem { $count } rainhas.
}
spoken-first-queens = Estas são as { $count } primeiras.

list-of-boards = Galeria de tabuleiros
list-of-days = Dias do mês
list-of-family = Tabuleiros desta família
list-of-findings = Lista de problemas
list-of-games = Partidas em aberto
list-of-headings = Cabeçalhos das colunas
list-of-rungs = Etapas da trilha
list-of-students = Lista de alunos

choice-of-view = Abas
choice-of-panel = Páginas do painel direito
choice-of-report-page = Páginas do relatório
choice-of-theme = Tema de cores
choice-of-fill = Ordem de preenchimento
choice-of-first-number = Início da numeração
choice-of-direction = Sentido das listas
choice-of-tool = Ferramenta de edição
choice-of-measure = O que comparar
choice-of-goal = Até onde buscar
choice-of-solutions = Quais soluções
choice-of-extent = Quantidade de soluções
choice-of-format = Formato do arquivo
choice-of-topic = O que desenhar
choice-of-tree-extent = Quanto da busca desenhar
choice-of-tone = Cores da imagem
choice-of-paper = Tamanho do papel
choice-of-form = Tipo de material
choice-of-companion = O que fica ao lado do tabuleiro
choice-of-pace = Velocidade da animação
choice-of-mark = Avaliação do aluno
