level-easy = Fácil
    .help = Sempre há uma linha ou coluna em que resta uma só casa
level-medium = Médio
    .help = É preciso descartar casas que deixariam uma linha ou coluna sem opções
level-hard = Difícil
    .help = É preciso supor uma rainha
level-beyond-hard = Além do Difícil
level-several-solutions = Várias soluções
level-no-solution = Sem solução
puzzles-kind = { $size } { $level }
level-unknown = Avaliando…
puzzles-level-and-size = { $level }, { $size }
    .spoken = Nível: { puzzles-level-and-size }

skill-last-in-row = A última casa de uma linha
    .lesson = Toda linha precisa de uma rainha. Procure uma linha em que só reste uma casa.
skill-last-in-column = A última casa de uma coluna
    .lesson = Toda coluna também precisa de uma rainha. Quando nenhuma linha ajudar, observe as colunas.
skill-attacking-two = Uma casa que ataca as duas
    .lesson = Procure uma linha ou coluna em que restem duas casas. Uma casa de fora que ataque as duas não pode ter rainha: risque-a com o botão direito.
skill-attacking-more = Uma casa que ataca todas
    .lesson = Podem restar três ou mais casas em uma linha ou coluna e, ainda assim, uma casa de fora atacar todas elas. Risque-a.
skill-trial = Suposição
    .lesson = Quando nada for certo, pressione Supor e experimente uma rainha. Se ela levar a um beco sem saída, volte atrás e risque a casa dela.
skill-trial-with-crosses = Riscar enquanto supõe
    .lesson = Às vezes, uma rainha suposta só chega ao beco sem saída depois que você risca as casas descartadas em consequência dela.

puzzles-next = Jogar o próximo
    .help = O próximo desafio da trilha, ou um novo deste tamanho e nível
puzzles-daily = Desafio do dia
    .help = Hoje, é o mesmo para todos
puzzles-climb = Seguir a trilha
    .help = O primeiro desafio da trilha que você ainda não venceu
puzzles-pause = Pausar
    .help = Parar o relógio e ocultar o tabuleiro, ou continuar
puzzles-copy-result = Copiar resultado
    .help = Seu tempo e o código do desafio, sem revelar a resposta
puzzles-restart = Recomeçar
    .help = Voltar às pistas. O relógio continua correndo
puzzles-front-page = Página inicial
    .help = Esta partida fica guardada, com as jogadas e o tempo
puzzles-type-code = Digitar código
    .help = Abrir um desafio que alguém passou para você
puzzles-make = Criar desafio
    .help = Bloquear casas e fixar rainhas em um tabuleiro vazio
puzzles-edit-copy = Editar uma cópia
    .help = Se você alterar a cópia, esta partida conta como feita com ajuda
puzzles-finish-editing = Concluir edição
puzzles-show-clock = Mostrar o relógio

ask-hint = Usar uma dica?
    .yes = Usar a dica
ask-help = Usar ajuda?
    .yes = Usar a ajuda
ask-play = Levar este tabuleiro para Jogar, onde há dicas?
    .yes = Levar para Jogar
ask-queens = Usar rainhas que você não colocou?
    .yes = Usar as rainhas
ask-cost-of-help = Uma vitória com ajuda ainda conta e mantém a sequência, mas não vale recorde. Depois da primeira ajuda, esta pergunta não se repete neste desafio.
ask-solve = Desistir?
    .detail = { $is_daily ->
        [yes] Resolver mostra a resposta, e você desiste deste dia: ele não contará como vitória nem para a sequência.
       *[no] Resolver mostra a resposta. Isso não é vitória, e vencer este desafio depois não vale recorde.
    }
    .yes = Mostrar a resposta
ask-edit = Editar uma cópia?
    .detail = O editor conta as soluções após cada alteração. Por isso, se você alterar a cópia, uma vitória nesta partida conta como feita com ajuda e não vale recorde.
    .yes = Editar a cópia

puzzles-new-day = Começou um novo dia, com um novo desafio.
    .offer = Jogar o de hoje
puzzles-discarded = A partida foi descartada.
puzzles-moves-replaced = Isto substitui suas jogadas neste desafio, e Desfazer as traz de volta.
puzzles-is-new = Um novo desafio, com exatamente uma solução.
puzzles-is-todays = O desafio de hoje, com exatamente uma solução.
puzzles-is-earlier = O desafio de um dia anterior. Vencê-lo agora não recupera a sequência.
puzzles-making = Criando um desafio…
    .detail = Esc interrompe.
puzzles-copied-result = Resultado copiado. Colado no Queens, ele abre este desafio.

win-again = Você já tinha resolvido este, em { $time }.
win-with-help = Resolvido em { $time }, com ajuda, por isso não vale recorde.
win-time = Resolvido em { $time }.
win-first = Resolvido em { $time }: sua primeira vitória sem ajuda no { $kind }.
win-new-best = Resolvido em { $time }: novo recorde no { $kind }. O anterior era { $best }.
win-slower = Resolvido em { $time }. Seu recorde no { $kind } é { $best }.
win-to-share = { $has_date ->
    [yes] Queens de { $date }
   *[no] Queens
}: { $kind }, { $is_aided ->
    [yes] resolvido em { $time } com ajuda
   *[no] resolvido em { $time }
}. Tente você: { $code }
win-title = { $is_aided ->
    [yes] Resolvido, com ajuda
   *[no] Resolvido
}
win-best = Recorde { $kind }

puzzles-title = Desafio
puzzles-title-of-rung = Trilha: { $rung } de { $rungs }
puzzles-goal = O objetivo
    .detail = Coloque uma rainha em cada linha, sem que duas fiquem na mesma linha, coluna ou diagonal.
puzzles-what-is-fixed = Uma rainha fixa já vem no tabuleiro e não sai do lugar.
puzzles-what-is-blocked = Uma casa bloqueada não pode ter rainha. Os ataques passam por ela.
puzzles-cross-out = Riscar { $square }
puzzles-paused = Em pausa
puzzles-resume = Retomar
puzzles-clock = Relógio: { $time }
puzzles-mend-clues = Nenhuma disposição respeita estas pistas. Você pode corrigi-las em { menu-puzzle } > { puzzles-edit-copy }.
puzzles-day-given-up = Você viu a resposta, por isso este dia conta como desistência.
puzzles-won-already = Você já venceu este.
puzzles-had-help = Você teve ajuda, por isso a vitória não vale recorde.

editor-tool = Um clique coloca
editor-block = Bloqueio
editor-advice = Um bom desafio pode ser completado de exatamente uma maneira. Se não houver rainhas se atacando, a frase abaixo do tabuleiro conta as maneiras.

front-today = Hoje
front-daily-given-up = { puzzles-daily }: desistiu
front-daily-solved = { puzzles-daily }: resolvido
front-daily-begun = Retomar o desafio de hoje
front-new = Novo desafio
front-ladder = Aprenda jogando
front-next-skill = A seguir na trilha: “{ $skill }”.
front-ladder-climbed = Você percorreu a trilha inteira.
front-rung = Etapa { $number }, { $size }: { $is_won ->
    [yes] vencida
   *[no] { $skill }
}
front-unfinished = Partidas em aberto
front-game = { $name } · { $time }
front-resume = Retomar a partida { $number }: { $label }
front-discard = Descartar
    .spoken = Descartar a partida { $number }
front-codes = Troque desafios com amigos
front-code-field = Código do desafio
    .help = Cole um código e tecle Enter
front-wins = Suas vitórias
front-all-wins = Total de vitórias
front-tally = { $aided ->
    [0] { $wins }
   *[other] { $wins } ({ $aided } com ajuda)
}
front-tally-and-best = { $wins }, recorde { $best }

calendar-streak = Sequência
calendar-days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
calendar-best-streak = Maior sequência
calendar-title = Desafios diários
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-what-is-a-ring = Um anel marca um dia vencido com atraso, o que não recupera a sequência.
calendar-day = { $date }: { $state ->
    [won] vitória
    [late] vitória com atraso
    [given-up] desistência
    [future] ainda por vir
   *[open] sem vitória
}
