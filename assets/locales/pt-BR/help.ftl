help-rules = As regras
    .text = Uma rainha ataca todas as casas da sua linha, da sua coluna e das suas duas diagonais. Coloque tantas rainhas quantas são as linhas do tabuleiro, de modo que nenhuma ataque outra. Uma solução e suas rotações e reflexões formam uma família, que os livros chamam de solução fundamental.
help-puzzles = Desafios
    .text = Um desafio tem rainhas fixas, que não saem do lugar, e casas bloqueadas, que não podem receber rainha, mas deixam os ataques passar. Há uma só maneira de completá-lo. No nível Fácil, sempre há uma linha ou coluna em que resta uma só casa. No Médio, é preciso riscar uma casa que ataca todas as que restam em uma linha ou coluna. No Difícil, é preciso supor uma rainha e seguir as consequências até um beco sem saída.
help-views = As cinco abas
    .text = Assistir mostra uma busca em ação: ela testa casas, coloca rainhas e volta atrás nos becos sem saída. Em Jogar, você tenta por conta própria, com dicas. Soluções conta e percorre todas as soluções. Desafios traz tabuleiros para completar a partir das pistas, e Conferir avalia o que um programa imprimiu.
help-checking = Como conferir uma lista
    .text = Abra, cole ou arraste para a janela o que o seu programa imprimiu. O Queens diz como leu o texto, quais tabuleiros estão errados ou repetidos e quais soluções faltam. Abra ou arraste vários arquivos, ou uma pasta, para avaliar uma turma. No Wayland, arrastar e soltar não funciona.
help-history = História
    .text = O problemista de xadrez Max Bezzel propôs o problema em 1848. Em 1850, Franz Nauck publicou todas as 92 soluções, enquanto Carl Friedrich Gauss o estudava em cartas a um amigo. Desde então, ele se tornou o exemplo introdutório clássico de backtracking.
help-show-keys = Mostrar os atalhos

about-version = Versão { $version }
about-description = Assista, jogue e liste as soluções do problema das oito rainhas e da sua forma N×N.
about-licence = Software livre, sob a licença MIT.
