legend-own-queen = Sua rainha
legend-fixed-queen = Rainha fixa
legend-blocked = Bloqueada
legend-given-queen = Rainha dada
legend-found-queen = Rainha achada
arrow-made = A seta é o movimento que foi feito.
arrow-turned-down = A seta com um X é um movimento que foi recusado.
legend-attacked = Atacada
legend-tested = Em teste
legend-safe = Segura
legend-ruled-out = Descartada
legend-tried = Tentada
legend-attacker = Atacante
legend-conflict = Conflito
legend-deleted = Eliminada
legend-looked-at = Examinada
legend-checked-against = Comparada
legend-dead-end = Sem saída
legend-fewest-pairs = Menos pares
legend-fewest-attacks = Menos ataques
legend-wrong-try = Palpite errado
numbers-are-domains = { $fill ->
    [columns] Abaixo de cada coluna
   *[rows] À direita de cada linha
}: quantas casas há no domínio dela, tentadas ou não.
numbers-are-attackers = Cada número: quantas rainhas atacam aquela casa.
numbers-are-pairs = Cada número: quantos pares ficariam em conflito com a rainha da { row } naquela casa.

square-and-states = { CAPITAL($square) }: { $states }
square-empty = vazia
square-fixed-queen = rainha fixa
square-your-queen = sua rainha
square-queen = rainha
square-in-conflict = em conflito
square-blocked = bloqueada
square-attacked = atacada
square-in-a-dead-end = em um beco sem saída
square-tried = tentada
square-marked = marcada
square-new-cross = novo X
square-ghost-queen = rainha fantasma
square-under-test = em teste
square-passes-the-test = passa no teste
square-fails-the-test = não passa no teste
square-to-take-off = a retirar
square-turned-down = recusada

board-with-cursor = Tabuleiro. { $square }
board-without-cursor = Tabuleiro { $size }

dots-board = Um tabuleiro de tamanho { $side }.
dots-in-view = Linhas { $top }–{ $bottom }, colunas { $left }–{ $right }

gallery-name = { $kind ->
    [solution] Solução { $number }
    [family] Família { $number }
    [sample] Amostra { $number }
   *[board] Tabuleiro { $number }
}
gallery-unmarked = { $number } · não avaliado
gallery-scroll = Rolar a galeria
