### What the rest of the bot says of the game.

trio-daily-result =
    { $place ->
        [1] { $turns ->
            [one] vitória em 1 rodada
           *[other] vitória em { $turns } rodadas
        }
       *[other] { $score ->
            [0] derrota, sem trio
            [one] derrota, com 1 trio
           *[other] derrota, com { $score } trios
        }
    }
trio-score-with-unit =
    { $score ->
        [0] 0 trios
        [one] 1 trio
       *[other] { $score } trios
    }

trio-mode-notes = anotado
trio-mode-notes-explained = anotado (a mesa lembra as cartas que já saíram)
trio-mode-notes-word = anotado
trio-mode-notes-hint = a mesa anota, para todo mundo, o que já se sabe de cada carta. Ninguém precisa decorar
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
