### The reasons for hints, the same in the past for reviews, and the tutorial, where $one and $two are the computers.

cafe-cost = Em média, isso rende uns { $points } pontos a menos que a melhor jogada.

cafe-why-lays = Baixa um conjunto de { $card } que vale { $points }.
cafe-why-takes = Faz { $points } pontos de { $card } com o descarte, gastando uma carta só.
cafe-why-lays_safe = São { $points } pontos de { $card } que já ficam trancados.
cafe-why-covers = Protege os seus { $points } pontos de { $card } com um conjunto mais barato.
cafe-why-steals =
    { $count ->
        [one] Esse conjunto vale { $points }. { $name } pode defender, e você não tem outra carta para insistir.
       *[other] Esse conjunto vale { $points }. { $name } pode defender, e você tem { $count } cartas para a briga.
    }
cafe-why-steals_surely = { $name } não tem como defender: o conjunto é seu.
cafe-why-defends =
    { $count ->
        [one] Há { $points } pontos em jogo, e você tem 1 carta que defende.
       *[other] Há { $points } pontos em jogo, e você tem { $count } cartas que defendem.
    }
cafe-why-presses =
    { $count ->
        [one] Há { $points } pontos em jogo, e você ainda tem 1 carta para insistir.
       *[other] Há { $points } pontos em jogo, e você ainda tem { $count } cartas para insistir.
    }
cafe-why-wins_challenge = { $name } não tem como responder: os { $points } pontos em jogo são seus.
cafe-why-splits = { $name } tem que dividir { $points } pontos de { $card }, a não ser que tenha uma carta especial de defesa.
cafe-why-destroys = { $name } perde o conjunto de { $card }, que vale { $points }, a não ser que tenha uma carta especial de defesa.
cafe-why-locks = Assim ninguém mais rouba esses { $points } pontos.
cafe-why-spoils = { $name } perde { $points } pontos.
cafe-why-spoils_leader = { $name } perde { $points } pontos, e nenhum rival seu tem mais.
cafe-why-dodges = Salva seus { $points } pontos de { $card }.
cafe-why-reflects = Devolve o ataque contra os { $points } pontos { $of }.
cafe-why-no_answer = Você não tem carta para responder.
cafe-why-saves_card = Abre mão de { $points } pontos, mas guarda { $card } para depois.
cafe-why-keeps_wild = Não gasta coringa: você guarda { $card } para depois.
cafe-why-keeps_defence = Guarda { $card } na mão, para defender seus { $points } pontos de cima.
cafe-why-keeps_card = Guarda { $card }, que a sua jogada gastou.
cafe-why-nothing_to_lay = Não dá para fazer par nem roubar, então descarte { $card }.
cafe-why-spare_card = { $card } não dá jogo agora: troque por uma carta nova.
cafe-why-draws = Troca { $card } por uma carta nova, e guarda o resto.
cafe-why-last_cards =
    { $count ->
        [0] O baralho acabou, e essa é a sua última carta.
        [one] O baralho acabou, então gaste devagar: ainda sobra 1 carta.
       *[other] O baralho acabou, então gaste devagar: ainda sobram { $count } cartas.
    }
cafe-why-refills =
    { $count ->
        [one] Falta 1 carta na sua mão.
       *[other] Faltam { $count } cartas na sua mão.
    }

# These follow a hint that passes up the obvious move, which is $move.
cafe-why-not-spends_wild = “{ $move }” gasta um coringa, e { $card } vale mais na mão, para roubar ou defender.
cafe-why-not-worth_less = “{ $move }” vale menos pontos.
cafe-why-not-empties_hand = “{ $move }” esvazia a sua mão mais cedo, e sem carta você não se defende.
cafe-why-not-exposed =
    { $count ->
        [0] “{ $move }” deixa { $points } pontos dando sopa para um roubo, e você sem carta para defender.
       *[other] “{ $move }” deixa { $points } pontos dando sopa para um roubo, e você com 1 carta só para defender.
    }
cafe-why-not-may_fail =
    { $count ->
        [one] “{ $move }” é arriscado: { $name } pode responder e levar a sua carta junto, e você não tem outra para a briga.
       *[other] “{ $move }” é arriscado: { $name } pode responder por último e levar junto as cartas que você jogar.
    }
cafe-why-not-spends_card = “{ $move }” gasta { $card }, que na mão ainda serve para roubar ou defender.
cafe-why-not-can_wait = “{ $move }” pode esperar: você guarda { $card } para uma hora melhor.
cafe-why-not-rated_lower = “{ $move }” também dá, mas pelas minhas contas não rende mais no fim.

cafe-past-lays = Baixava um conjunto de { $card } que valia { $points }.
cafe-past-takes = Fazia { $points } pontos de { $card } com o descarte, gastando uma carta só.
cafe-past-lays_safe = Eram { $points } pontos de { $card } que já ficavam trancados.
cafe-past-covers = Cobria seus { $points } pontos de { $card } com um conjunto mais barato.
cafe-past-steals =
    { $count ->
        [one] Esse conjunto valia { $points }. { $name } podia defender, e você tinha 1 carta para a briga.
       *[other] Esse conjunto valia { $points }. { $name } podia defender, e você tinha { $count } cartas para a briga.
    }
cafe-past-steals_surely = { $name } não tinha como defender: o conjunto era seu.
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
cafe-past-wins_challenge = { $name } não tinha como responder: os { $points } pontos em jogo eram seus.
cafe-past-splits = { $name } tinha que dividir { $points } pontos de { $card }, a não ser que tivesse uma carta especial de defesa.
cafe-past-destroys = { $name } perdia o conjunto de { $card }, que valia { $points }, a não ser que tivesse uma carta especial de defesa.
cafe-past-locks = Assim ninguém mais roubava esses { $points } pontos.
cafe-past-spoils = { $name } perdia { $points } pontos.
cafe-past-spoils_leader = { $name } perdia { $points } pontos, e nenhum rival seu tinha mais.
cafe-past-dodges = Salvava seus { $points } pontos de { $card }.
cafe-past-reflects = Devolvia o ataque contra os { $points } pontos { $of }.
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

cafe-lesson-pair = <b>Faça um par.</b> Vence quem baixar mais pontos, e dois doces iguais formam um conjunto. Toque no botão com 👉 para baixar seus Brigadeiros.
cafe-lesson-wild = <b>Use um coringa.</b> As bebidas fazem par com qualquer doce, e valem muito. Junte o Pudim (20) com o Café (50).
cafe-lesson-cover = <b>Cubra o que vale mais.</b> Só o conjunto de cima pode ser roubado, e o seu vale 70! Baixe os Biscoitos por cima dele.
cafe-lesson-steal = <b>Roube!</b> { $two } tem Sonho por cima, e você tem Sonho na mão. Jogue um: se não houver defesa, o conjunto é seu.
cafe-lesson-defend = <b>Defenda.</b> Agora { $one } quer o seu Sonho. Responda com outro, ou com um coringa. Quem jogar por último leva tudo.
cafe-lesson-special = <b>Jogue uma carta especial.</b> Esta aqui tranca tudo o que você baixou. Quando acabam as cartas de todos, a partida termina.
cafe-tutorial-done = 🎓 <b>Você já sabe jogar!</b> Falta só isto: dá para fazer par com a carta do descarte. E, se não tiver jogada, você descarta uma carta. O botão Ajuda explica as cartas que forem aparecendo.
