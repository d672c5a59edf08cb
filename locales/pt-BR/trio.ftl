### Trio.

trio-name = Trio
trio-emoji = 🥑
trio-about = Jogar Trio
trio-open = 🥑 Jogar Trio
trio-pitch = Ache três cartas iguais, na base da memória e do palpite.
trio-plain-mode = simples
trio-mode-spicy = picante
trio-mode-spicy-word = picante
trio-mode-spicy-hint = vence quem fizer dois trios conectados (soma ou diferença 7), em vez de três trios
trio-claim-first = 🥑 Comi abacate (eu começo)
trio-goes-first = 🥑 começa

trio-center = Centro: { $places }
trio-center-empty = Não sobrou carta no centro
trio-held =
    { $count ->
        [0] sem cartas
        [one] 1 carta
       *[other] { $count } cartas
    }
trio-no-trios = nenhum trio
trio-trios =
    { $count ->
        [one] ⭐ trio de { $numbers }
       *[other] ⭐ trios de { $numbers }
    }

trio-question-first = <b>O que virar?</b>
trio-question-more =
    { $count ->
        [one] <b>Falta só um { $number }!</b>
       *[other] <b>Agora ache outro { $number }.</b>
    }
trio-legend = ↓ a menor carta da mão · ↑ a maior
trio-explanation-latest = ✏️ Na imagem, os números a lápis são cartas vistas na última rodada, onde elas estão agora. Depois eles somem.

trio-turn = { $name }: { $reveals }
trio-turned = { $name } virou { $reveals }
trio-revealed = <b>{ $number }</b>{"\u00A0"}{ $source }
trio-from-low = menor de { $name }
trio-from-high = maior de { $name }
trio-from-my-low = sua menor
trio-from-my-high = sua maior
trio-from-your-low = menor da sua mão
trio-from-your-high = maior da sua mão
trio-from-center = centro { $place }
trio-made =
    { $taken ->
        [0] { $name } fez o trio de { $number } ⭐
        [one] Você perdeu um { $number } no trio de { $name } ⭐
       *[other] { $name } fez o trio de { $number } com { $taken } cartas da sua mão ⭐
    }
trio-made-brief = { $name }: trio de { $number } ⭐ ({ $sources })
trio-made-tight = { $name }: trio de { $number } ({ $sources })
trio-from-low-brief = ↓{ $name }
trio-from-high-brief = ↑{ $name }
trio-from-center-brief = em{"\u00A0"}{ $place }
trio-missed = ❌
trio-collected = ⭐ Trio de { $number }!

trio-button-low = ↓ Menor: { $name }
trio-button-high = ↑ Maior: { $name }
trio-button-low-plain = Menor: { $name }
trio-button-high-plain = Maior: { $name }
trio-button-my-low-plain = Minha menor
trio-button-my-high-plain = Minha maior
trio-button-low-tight = ↓{ $name }
trio-button-high-tight = ↑{ $name }
trio-button-my-low-tight = ↓Você
trio-button-my-high-tight = ↑Você
trio-button-my-low = ↓ Minha menor
trio-button-my-high = ↑ Minha maior
trio-button-gone = ·
trio-button-explain = ❓ Ajuda

trio-rules-1 =
    <b>A ideia</b>
    São 36 cartas: três de cada número, do 1 ao 12. Uma parte vai para as mãos, sempre em ordem, e o resto fica no centro, virado para baixo.

    Seu objetivo é descobrir onde estão três cartas iguais. Quem juntar <b>três trios</b> vence. E o <b>trio de 7</b> vence sozinho, na hora.
trio-rules-2 =
    <b>Na sua vez</b>
    Vire uma carta de cada vez. Pode ser:
    ↓ a menor da mão de alguém, inclusive da sua
    ↑ a maior da mão de alguém, inclusive da sua
    🎴 qualquer uma do centro

    Enquanto sair o mesmo número, você continua, e pode pedir de novo à mesma pessoa. Saiu diferente? As cartas voltam para o lugar e a vez passa. Saíram três iguais? O trio é seu, e a vez passa também.

    Quem fica sem cartas continua jogando com as dos outros.
trio-rules-3 =
    <b>Modo picante</b>
    Aqui bastam dois trios, mas eles têm que ser <b>conectados</b>: a soma ou a diferença dos números dá 7. O trio de 7 continua vencendo sozinho.

    1 com 6 ou 8
    2 com 5 ou 9
    3 com 4 ou 10
    4 com 11
    5 com 12

    <b>Aqui no bot</b>
    As cartas do centro têm letras e nunca mudam de lugar. A mesa mostra só as últimas jogadas: o resto é com a sua memória. No modo <b>anotado</b>, que é o padrão das partidas lentas, a mesa anota o que já se sabe.

    <i>Trio é de Kaya Miyano (Cocktail Games). Este bot não é oficial.</i>
trio-goal-simple = 🎯 Faça 3 trios, ou o trio de 7
trio-goal-spicy = 🎯 Faça 2 trios conectados ou o de 7
trio-goal-one-more = 🎯 A um trio de vencer: { $names }
trio-goal-connected = 🎯 { $needs } (e todos, com 7)
trio-needs = { $name } vence com o { $numbers }
trio-explanation = Há três cartas de cada número, do 1 ao 12. Vire uma por vez: a menor (↓) ou a maior (↑) de qualquer mão, até da sua, ou uma do centro (A, B, C…). Virou três iguais, o trio é seu. Saiu diferente ❌, as cartas voltam e a vez passa.
trio-explanation-simple = Vence quem fizer três trios, ou o trio de 7.
trio-explanation-spicy = Vence quem fizer o trio de 7, ou dois trios conectados: a soma ou a diferença dá 7. Os números pequenos de cada carta mostram com quais ela se conecta.
trio-won-by-sevens = O trio de 7 vence na hora.
trio-won-by-three = Chegou primeiro aos três trios.
trio-won-by-connection = Dois trios conectados: { $sum } = 7.
