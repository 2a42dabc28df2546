brute-force = Força bruta
    .summary = Coloca uma rainha em cada casa de cada { row }, uma por vez, atacada ou não, e só julga os tabuleiros completos. Mostra quanto o backtracking economiza.
brute-force-counter = Tabuleiros julgados

brute-force-code-if-not-full = se incompleto:
brute-force-code-judge = senão se sem ataques:

brute-force-not-judged = Nada é julgado até o tabuleiro estar completo.
brute-force-fails = Uma rainha na { $square } completa o tabuleiro, que não é solução.
    .detail = As rainhas da { $one } e da { $other } se atacam.
brute-force-taken-back = A rainha é retirada da { $square }.
brute-force-took = Isso exigiu { $placements ->
    [0] { $placements } colocações
    [one] { $placements } colocação
   *[other] { $placements } colocações
}.
