fault-not-found = arquivo ou pasta inexistente
fault-not-permitted = permissão negada
fault-disk-full = não há espaço no dispositivo
fault-no-folder = a pasta de destino não existe
fault-folder = é uma pasta
fault-read-only = o arquivo é somente leitura
fault-stream = é um pipe ou um dispositivo, não um arquivo
fault-held = outro programa está com ele aberto, ou você não tem permissão para alterá-lo
fault-too-large = ele ultrapassa o limite de { $limit }
fault-size = o tamanho do tabuleiro deve ser de 1 a { $largest }, e não { $size }
fault-off-board = a casa da linha { $row }, coluna { $column } não existe em um tabuleiro de tamanho { $size }
fault-queen-on-blocked = a casa da linha { $row }, coluna { $column } não pode ter uma rainha e estar bloqueada ao mesmo tempo
fault-damaged = ele está danificado: { $detail }
fault-other-format = o formato dele é { $found }, e não { $expected }
fault-newer = ele está na versão { $found }, e este Queens só lê até a versão { $known }; um Queens mais novo consegue abri-lo
fault-too-large-to-draw = o formato { $format } desenha todas as casas, e um tabuleiro de tamanho { $side } tem { $squares }; acima do tamanho { $largest }, use columns, algebraic, fen ou csv
fault-cancelled = a operação foi cancelada
checkpoint-unread = não é possível lê-lo: { $cause }
checkpoint-in-use = outra contagem o está usando
checkpoint-other-position = ele pertence a outro tamanho de tabuleiro ou a outra posição
checkpoint-other-kind = ele pertence a uma contagem { $is_unique ->
    [yes] com
   *[no] sem
} --unique
checkpoint-other-part = ele pertence à parte { $part }
checkpoint-other-method = ele pertence ao método de contagem “{ $found }”, e esta versão conta por “{ $wanted }”; termine a contagem com a versão que a começou
checkpoint-unwritten = não é possível gravá-lo: { $cause }. A contagem continua, mas o que ela fizer agora será perdido se ela parar
checkpoint-former-parts = ele foi iniciado por uma versão anterior, que divide esta contagem em outras partes. Seu número só pode ser somado ao de partes iniciadas por aquela versão
