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
trio-mode-notes-word = anotado
trio-mode-notes-hint = a mesa mostra as cartas que já apareceram, e ninguém precisa decorar
trio-name = Trio
trio-emoji = 🥑
trio-about = Jogar Trio, a dois ou em turma
trio-open = 🥑 Jogar Trio
trio-pitch = Ache três cartas iguais, na base da memória e do palpite.
trio-aim = Vire cartas, das mãos ou do centro, tentando achar três iguais. Vence quem fizer três trios, ou o trio de 7.
trio-aim-spicy = Vire cartas, das mãos ou do centro, tentando achar três iguais. Vence o trio de 7, ou dois trios cuja soma ou diferença dê 7.
# Typed after the command, its words ask for no mode.
trio-plain-mode = simples

trio-mode-spicy = picante
trio-mode-spicy-word = picante
trio-mode-spicy-hint = bastam dois trios, se a soma ou a diferença dos números der 7
trio-claim-first = Comi abacate: eu começo
trio-goes-first = começa
