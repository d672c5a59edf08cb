### Lettering in the pictures. There is little room, so a label is a word or two.

picture-your-turn = sua vez
picture-their-turn = na vez
picture-to-answer = responde
picture-hand = Sua mão
picture-empty-hand = Suas cartas acabaram
picture-their-hand = { $name } tinha na mão
picture-their-empty-hand = { $name } estava sem cartas

## Café da Tarde

picture-points = pts
picture-no-set = nada à mostra
picture-with = { $count ->
    [one] com { $card }
   *[other] { $count } coringas
}
picture-beneath = embaixo
picture-locked = trancado
picture-rotten = podre
picture-earlier = já tinha
picture-held = { $count } na mão
picture-deck = baralho
picture-pile = descarte
picture-round = rodada
# These two messages are the two lines of one sentence.
picture-wants = { $who ->
    [you] Você
   *[other] { $name }
} quer { $aim ->
    [split] repartir
    [jam] destruir
   *[steal] roubar
}
picture-wanted = { $who ->
    [you] o seu conjunto
   *[other] { $card } de { $name }
}
picture-stake = valendo

## Trio

picture-lowest = menor
picture-highest = maior
picture-no-cards = sem cartas
picture-at-least = { $number }+
picture-at-most = até { $number }
picture-trios = { $count ->
    [0] nenhum trio
    [one] trio de
   *[other] trios de
}
picture-wins-with = vence com { $numbers }
picture-needs = quer { $numbers }
picture-needs-one = falta 1 trio
picture-close = falta 1
