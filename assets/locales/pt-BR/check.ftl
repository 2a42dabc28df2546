check-read-as-help = Ver como o texto foi lido e mudar essa leitura
check-show-class = Voltar à turma
check-close-help = Fechar o texto ou a turma em exibição
check-save-table = Salvar tabela…
    .help = As notas da turma, em CSV, para uma planilha
check-save-report = Salvar relatório…
    .help = O relatório sobre este texto, em um arquivo de texto
check-save-all-reports = Salvar os relatórios…
    .help = Um relatório para devolver a cada aluno
check-copy-report = Copiar relatório
    .help = Copiar o relatório sobre este texto
check-next-file = Próximo arquivo
check-previous-file = Arquivo anterior
check-example = Ver um exemplo
    .help = A saída de um programa com um bug comum

check-marking-files = Avaliando os arquivos
check-replace = Substituir a turma
    .question = Substituir a turma?
check-discard = Fechar a turma
    .question = Fechar a turma?
check-nothing-to-mark = Nada para avaliar
    .detail = Essa pasta não contém arquivos.
check-closed-oldest = A aba Conferir mantém { $count } textos abertos, por isso fechou { $name }.
check-unsaved-corrections = Você alterou a avaliação da turma e ainda não salvou a tabela. Essas correções seriam perdidas. “{ check-save-table }”, em Conferir, guarda as notas.
check-quit = Sair mesmo assim
    .question = Sair sem salvar a tabela?
check-copied-report = Relatório copiado.

check-unreadable = Este texto é ilegível.
check-not-in-list = Ela não está nesta lista.
check-board-in-doubt = Tabuleiro { $number } de { $total }, como foi lido.
    .detail = Compare-o com as linhas correspondentes do texto.
check-board-unmarked = O tabuleiro { $number } de { $total } não é avaliado.
    .detail = Ele { $is_solution ->
        [yes] é uma solução, mas
       *[no] não é solução, mas
    } a tarefa não trata dele.
check-board-right = O tabuleiro { $number } de { $total } é uma solução.
    .detail = Ele tem { $count ->
        [one] { $count } rainha
       *[other] { $count } rainhas
    }, e nenhuma ataca outra.
check-board-ignores-position = O tabuleiro { $number } de { $total } ignora a posição.
check-board-wrong = O tabuleiro { $number } de { $total } não é solução.
check-missing = Uma solução que falta.
check-missing-spelt = Uma solução que falta: { $solution }

class-with-result = { $count } { $count ->
    [one] { mark-result }
   *[other] { mark-results }
}
class-results = { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}: { $results }.
class-how = Clique em um aluno para ver o relatório ou avaliá-lo manualmente.
class-how-without-task = Um arquivo correto não tem tabuleiro errado; um completo tem, além disso, cada solução uma vez. Clique em um aluno para ver o relatório.
class-column-student = Aluno
class-column-size = Tam.
class-column-boards = Tabuleiros
class-column-solutions = Soluções
class-column-repeats = Repetidos
class-column-wrong = Errados
class-column-missing = Faltam
class-column-result = Situação
class-column-note = Obs.
class-sort-by = Ordenar por { $column }

student-files = Arquivos
student-file = { mark-result }: { $name }
student-by-the-files = Pelos arquivos
student-pass = Aprovar
student-fail = Reprovar
student-comment = Comentário
    .name = Comentário sobre a nota
student-result = Com todos os arquivos, a situação é “{ mark-result }”.

check-start-output = A saída do seu programa está certa?
    .detail = Abra, cole ou arraste para cá o que ele imprimiu. O Queens diz quais tabuleiros estão errados ou repetidos, quais soluções faltam e qual bug imprimiria exatamente isso.
check-start-class = Vai avaliar uma turma?
    .detail = Abra ou arraste para cá a pasta com as saídas dos alunos para obter uma tabela de notas e um relatório por aluno.

check-the-class = A turma
check-all-open = Abertos
check-files-of-class = Ela tem { $count ->
    [0] { $count } arquivos
    [one] { $count } arquivo
   *[other] { $count } arquivos
}.
check-open-class = { check-the-class }: { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}
check-open-text = { $name }: { count-of-boards }

marking-done = Pronto
marking-stop-ignoring = Parar de ignorar linhas
marking-against-play = Usar o tabuleiro de Jogar
    .earlier = Usar o tabuleiro anterior de Jogar
    .help = Uma solução deve manter as rainhas desse tabuleiro e evitar as casas bloqueadas dele
marking-position = A posição usada na avaliação

marking-auto = Auto
marking-base = Numeração de listas e pares
marking-direction = Sentido da lista
marking-as-usual = Padrão
marking-size = Tamanho dos tabuleiros
marking-queen = Símbolo de rainha
marking-blocked = Símbolo de bloqueio
marking-takes-symbol = Este campo aceita um caractere, como Q.

check-no-task = Sem tarefa
check-task-of-class = Tarefa da turma: { $task }
check-sizes = Tamanhos
    .hint = livre
    .name = Tamanhos da tarefa
    .help = Um tamanho, ou um intervalo como 4-8
check-task = Tarefa: { $task }

check-tab-text = Texto
check-tab-findings = Problemas
check-tab-boards = Tabuleiros
check-no-board-read = Nenhum tabuleiro foi lido. Veja o texto.
check-findings-in-doubt = Nenhum tabuleiro é avaliado até a dúvida ser resolvida.
check-no-findings = Nenhum tabuleiro avaliado está errado ou repetido.
check-lines-how = Uma barra marca as linhas de cada tabuleiro. Clique em uma linha para ver o tabuleiro dela ou para ignorá-la.
check-ignore-line = Ignorar linha
check-ignore-board = Ignorar tabuleiro
check-ignore-alike = Ignorar parecidas
check-lines-cut = Só as primeiras { $count } linhas são exibidas.

check-line-gave-board = A linha { $line } gerou o tabuleiro { $board }
check-line-passed-over = A linha { $line } foi pulada
check-line-unread = A linha { $line } foi pulada, embora pareça um tabuleiro
check-line-ignored = A linha { $line } é ignorada
check-line-refused = A linha { $line } interrompeu a leitura
check-line-plain = A linha { $line } não gerou nenhum tabuleiro
