format-rows = Linhas
save-no-limit = Sem limite
save-first-few = Primeiras
save-random-few = Ao acaso
save-this-one = Esta solução
save-random-is-quick = A opção “{ save-random-few }” é rápida.
save-is-huge = { $summary }. Isso pode demorar e encher o disco.
count-of-solutions = { $count ->
    [0] { $count } soluções
    [one] { $count } solução
   *[other] { $count } soluções
}
# The amount comes last, since "milhões" would need "de" before a noun and a plain number would not.
save-estimate = Estimativa de soluções: { $amount }
save-summary = { $solutions }, { $is_exact ->
    [yes] { $size }
   *[no] cerca de { $size }
}
save-up-to = Até { $count ->
    [0] { $count } soluções
    [one] { $count } solução
   *[other] { $count } soluções
}
save-all = Todas as soluções
save-one-per-family = Uma por família
save-counting = Contando…
save-too-many = Soluções demais para contar aqui
save-convention = Conforme o menu Exibir: a { column } de cada { row }, a partir de { $first }.
save-found = Achadas até aqui
format-boards = Tabuleiros
format-matrix = Matriz
format-columns = Colunas
format-algebraic = Algébrica
format-fen = FEN
format-csv = CSV
format-json = JSON
outlook-order = Em um tabuleiro tão grande, chegar à primeira solução em ordem pode levar anos.
outlook-solutions = Mesmo a { $rate } por segundo, as soluções (cerca de { $solutions }) levariam { $time }.
outlook-boards = Os tabuleiros completos somam { $boards }, e percorrer todos levaria mais de { $time }.

save-long-trace = { $steps } passos, um por linha, ocupam um gigabyte ou mais.
saving-file = Salvando { $name }
saving-reports = Salvando os relatórios
saved-solutions = { $count ->
    [0] { $count } soluções salvas
    [one] { $count } solução salva
   *[other] { $count } soluções salvas
} em { $name }.
saved-steps = { $count ->
    [0] { $count } passos salvos
    [one] { $count } passo salvo
   *[other] { $count } passos salvos
} em { $name }.
saved-reports = { $count ->
    [0] { $count } relatórios salvos
    [one] { $count } relatório salvo
   *[other] { $count } relatórios salvos
} em { $name }.
saved-file = Arquivo { $name } salvo.
save-failed = Não foi possível salvar { $name }
    .detail = { CAPITAL($cause) }. Nenhum arquivo foi alterado. Tente outro nome ou outra pasta.
folder-not-shown = Não foi possível mostrar a pasta
    .detail = Nenhum gerenciador de arquivos pôde ser iniciado. O arquivo é { $path }.
saved-show-in-folder = Mostrar na pasta
save-cancelled = O salvamento foi cancelado. Nenhum arquivo foi alterado.
copied-board = Tabuleiro copiado como texto.

opening-file = Conferindo { $name }
read-as = Ler como…
open-failed = Não foi possível ler { $name }
    .detail = { CAPITAL($cause) }. Nada foi alterado.
opened-file = Você abriu { $name }.
opened-only-board = Só foi aberto o tabuleiro que { $name } contém
    .detail = Há também um momento de uma busca, mas { $why }.
opened-text = Leitura: { $reading }.
moment-convention = Agora o tabuleiro é preenchido por { row } e numerado a partir de { $first }. Você pode mudar isso no menu Exibir.
moment-unknown-strategy = esta versão não tem a estratégia “{ $name }”
moment-unknown-setting = { $strategy } não tem o ajuste “{ $name }”
moment-bad-value = o valor de { $name } deve ser { $wanted }

work-crashed = Algo deu errado
    .detail = Uma operação em segundo plano falhou: { $cause }. Seu tabuleiro está a salvo.
state-title = Sobre o estado guardado
state-try-again = Tentar de novo
state-kept-again = Seu tabuleiro e seus ajustes voltaram a ser guardados.
state-unread = Não foi possível ler seu último tabuleiro e seus ajustes em { $folder }: { $cause }. Eles ficam como estão, por isso esta janela não guarda nada.
state-set-aside = O estado guardado não foi usado: { $cause }. Ele foi posto de lado como { $path }, e o Queens começou do zero.
state-second-window = Outra janela do Queens está com seu tabuleiro e seus ajustes e não responde. Esta janela não guarda nada, mas pode salvar arquivos.
state-writer-failed = A operação que guarda seu tabuleiro e seus ajustes falhou.
state-goes-on-trying = O Queens continua tentando.
state-appeared = Apareceu um estado guardado que não existia quando esta janela foi aberta. Ele foi posto de lado como { $path }.
state-unwritten = Não é possível guardar seu tabuleiro e seus ajustes em { $folder }: { $cause }.
