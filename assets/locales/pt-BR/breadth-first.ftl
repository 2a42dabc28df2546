breadth-first = Busca em largura
    .summary = Estende todos os tabuleiros parciais em uma { row } antes de passar à { row } seguinte. Nunca volta atrás, mas precisa guardar todos eles: a busca termina se houver mais de 1.000.000 na fila.

breadth-first-code-start-queue = fila = [tabuleiro vazio]
breadth-first-code-while-waiting = enquanto houver fila:
breadth-first-code-take-oldest = pegue o mais antigo
breadth-first-code-copy = copie, ponha rainha
breadth-first-code-queue-copy = senão: cópia na fila

breadth-first-next-board = Este é o próximo tabuleiro da fila, que fica com { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
} à espera.
breadth-first-waiting = A fila tem { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
} à espera.
breadth-first-copied = Uma cópia do tabuleiro recebe uma rainha na { $square }.
    .detail = A cópia entra na fila, que agora tem { $boards ->
        [one] { $boards } tabuleiro
       *[other] { $boards } tabuleiros
    } à espera.
breadth-first-waiting-with = Na fila com { $queens ->
    [0] { $queens } rainhas
    [one] { $queens } rainha
   *[other] { $queens } rainhas
}
breadth-first-largest = Maior fronteira
breadth-first-limit = Limite
breadth-first-objection = a busca em largura nunca retira uma rainha.
