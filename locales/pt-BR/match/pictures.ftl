### Lettering in the pictures. There is little room, so a label is a word or two.

picture-you = Você
picture-hand = sua mão
picture-empty-hand = Suas cartas acabaram
picture-top = em cima
picture-beneath = embaixo
picture-locked = trancado
picture-rotten = podre
picture-earlier = já tinha
picture-held = { $count } na mão
picture-deck = baralho
picture-pile = descarte
picture-round = rodada
picture-turn = Quem joga
picture-challenges = { $who ->
    [you] desafia
   *[other] desafia
}
picture-attacks = { $who ->
    [you] ataca
   *[other] ataca
}
picture-stake = valendo
picture-sets = Os conjuntos de cada um, e quanto valem
picture-last-sets = Conjuntos da última rodada
picture-round-number = { $round }ª rod.
picture-total = total
picture-center = centro
picture-trios = { $count ->
    [one] trio de
   *[other] trios
}
picture-no-trio = nenhum trio
picture-needs = quer o { $numbers }
picture-needs-one = falta 1 trio
picture-trio-count = { $count ->
    [0] nenhum trio
    [one] 1 trio
   *[other] { $count } trios
}
picture-won-lucky = venceu: trio de 7
picture-won-connected = venceu: trios conectados
picture-won-three = venceu: três trios
