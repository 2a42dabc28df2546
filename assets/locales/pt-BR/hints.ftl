hint-press-again = Pressione Dica de novo para ver o que se conclui.
hint-look-at = Observe a { $lane }: { $reason ->
    [attacked] uma rainha ali está sendo atacada.
    [queen] a rainha dali está atrapalhando.
    [cross] um X ali está atrapalhando.
   *[empty] ela precisa de uma rainha.
}
hint-no-safe-square = A { $lane } não tem casa segura, então alguma rainha precisa sair.
hint-squares-left = Na { $lane } { $left ->
    [0] restam { $left } casas
    [one] resta { $left } casa
   *[other] restam { $left } casas
}.

hint-take-queen-off = Retire a rainha da { $square }.
    .attacked = Ela é atacada pela rainha na { $attacker }. Pressione Dica para retirá-la.
    .in-the-way = Uma busca mostra que nenhuma solução tem todas estas rainhas. Pressione Dica para retirar a rainha.
hint-take-cross-off = Apague o X da { $square }.
    .detail = Uma busca mostra que nenhuma solução evita todos os seus X, e que uma delas usa esta casa. Pressione Dica para apagar o X.
hint-place = Coloque uma rainha na { $square }.
    .forced = Todas as outras casas da { $lane } estão atacadas, bloqueadas ou riscadas. Pressione Dica para colocar a rainha.
    .found = { $is_one_of_several ->
        [yes] Restam várias soluções, e uma busca acha uma com esta casa.
       *[no] Resta uma solução, e uma busca mostra que ela usa esta casa.
    } Pressione Dica para colocar a rainha.
hint-crosses = { $is_supposed ->
    [yes] Então, na
   *[no] Na
} { $lane } restam { $left } casas, e uma rainha { $crosses ->
    [1] na { $square }
   *[other] em qualquer um dos { $crosses } novos X
} atacaria { $left ->
    [2] as duas
   *[other] todas as { $left }
}.
    .detail = Isso deixaria a { $lane } sem casas. Pressione Dica para marcar { $crosses ->
        [1] esse X
       *[other] esses X
    }.

hint-suppose = Suponha que houvesse uma rainha na { $square }.
    .detail = Isso dá errado em { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }. Pressione Dica para ver cada um.
hint-trial-step = Passo { $step } de { $steps }, supondo uma rainha na { $square }.
hint-trial-queen = Então resta 1 casa na { $lane }, e uma rainha vai para a { $square }.
hint-trial-fails = Então não resta nenhuma casa na { $lane }.
    .detail = Logo, nenhuma rainha pode ficar na { $square }. Pressione Dica para riscar essa casa.
