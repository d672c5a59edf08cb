### The table, what happened, the question and the buttons.

trio-note-low = menor { $note }
trio-note-high = maior { $note }

trio-explanation-notes = ✏️ Os números a lápis são o que as cartas já viradas mostram, igual para todo mundo: 5 é certeza, ≥5 é 5 ou mais, ≤5 é 5 ou menos.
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
