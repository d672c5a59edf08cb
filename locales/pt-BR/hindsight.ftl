### The reasons of coaching.ftl as a review gives them, in the past.

cafe-past-lays = Baixava um conjunto de { $card } que valia { $points }.
cafe-past-takes = Fazia { $points } pontos de { $card } com o descarte, gastando uma carta só.
cafe-past-lays_safe = Eram { $points } pontos de { $card } que já ficavam trancados.
cafe-past-covers = Cobria seus { $points } pontos de { $card } com um conjunto mais barato.
cafe-past-steals =
    { $count ->
        [one] Rendia { $points } se { $name } não defendesse, e você tinha 1 carta para a briga.
       *[other] Rendia { $points } se { $name } não defendesse, e você tinha { $count } cartas para a briga.
    }
cafe-past-steals_surely = { $name } não tinha como defender: eram { $points } pontos para você.
cafe-past-defends =
    { $count ->
        [one] Havia { $points } pontos em jogo, e você tinha 1 carta para defender.
       *[other] Havia { $points } pontos em jogo, e você tinha { $count } cartas para defender.
    }
cafe-past-presses =
    { $count ->
        [one] Havia { $points } pontos em jogo, e você ainda tinha 1 carta para insistir.
       *[other] Havia { $points } pontos em jogo, e você ainda tinha { $count } cartas para insistir.
    }
cafe-past-wins_challenge = { $name } não tinha como responder: os { $points } pontos eram seus.
cafe-past-splits = Se { $name } não escapasse, tinha que dividir { $points } pontos de { $card }.
cafe-past-destroys = Se { $name } não devolvesse, perdia { $points } pontos de { $card }.
cafe-past-locks = Trancava seus { $points } pontos, e ninguém roubava mais.
cafe-past-spoils = { $name } perdia { $points } pontos.
cafe-past-spoils_leader = { $name } perdia { $points } pontos, e nenhum rival seu tinha mais.
cafe-past-dodges = Salvava seus { $points } pontos de { $card }.
cafe-past-reflects = Devolvia o ataque contra os { $points } pontos de { $name }.
cafe-past-no_answer = Você não tinha carta para responder.
cafe-past-saves_card = Abria mão de { $points } pontos, mas guardava { $card } para depois.
cafe-past-keeps_wild = Assim você guardava o coringa, { $card }, para depois.
cafe-past-keeps_defence = Guardava { $card } na mão, para defender seus { $points } pontos de cima.
cafe-past-keeps_card = Guardava { $card }, que a sua jogada gastou.
cafe-past-nothing_to_lay = Não dava para fazer par nem roubar, então saía { $card }.
cafe-past-spare_card = { $card } não dava jogo: dava para trocar por uma carta nova.
cafe-past-draws = Trocava { $card } por uma carta nova, e guardava o resto.
cafe-past-last_cards =
    { $count ->
        [0] O baralho tinha acabado, e essa era a sua última carta.
        [one] Sem baralho, era hora de gastar devagar: sobrava 1 carta.
       *[other] Sem baralho, era hora de gastar devagar: sobravam { $count } cartas.
    }
cafe-past-refills =
    { $count ->
        [one] Faltava 1 carta na sua mão.
       *[other] Faltavam { $count } cartas na sua mão.
    }
trio-past-winning_trio = Dava para garantir os três { $card } e vencer a partida.
trio-past-sure_trio = Dava para garantir os três { $card }.
trio-past-trio_chance = O trio de { $card } tinha uns { $chance }% de chance.
trio-past-keeps_hidden = Você mostrou uma carta nova, que podia dar um trio a um rival.
trio-past-shows_nothing = Trio era difícil, e esse { $card } todo mundo já tinha visto.
trio-past-own_card = Trio era difícil, e assim só aparecia o seu { $card }.
trio-past-explores = Trio era difícil, e assim você via uma carta nova.
