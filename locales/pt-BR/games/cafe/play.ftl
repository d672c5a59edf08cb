### The table, what happened, the question and the buttons. $set reads "o seu Pudim" or "a Paçoca da Vovó".

## The table in words

cafe-round = É a rodada { $round } de { $rounds }.
cafe-deck =
    { $count ->
        [0] O baralho acabou.
        [one] Resta 1 carta no baralho.
       *[other] Restam { $count } cartas no baralho.
    }
cafe-pile = No descarte: { $card }.
cafe-points =
    { $count ->
        [1] { $number } ponto
       *[other] { $number } pontos
    }
cafe-set-part = { $cards } ({ $points })
cafe-dry = 0, sem bebida
cafe-part-top = em cima, { $cards }
cafe-part-beneath = { $points } embaixo
cafe-part-locked = { $points } trancados
cafe-part-rotten = { $points } de carta podre
cafe-part-earlier = { $points } das rodadas anteriores
cafe-held =
    { $count ->
        [0] sem cartas na mão
        [one] 1 carta na mão
       *[other] { $count } cartas na mão
    }
cafe-won-by = { $name } fez { $points }, { $lead } a mais que o segundo lugar.
cafe-won-by-for-two = { $name } fez { $points }, com { $lead } de vantagem.
cafe-tied-at = Deu empate, com { $points }.

## A turn. A message with no full stop may be followed by tails, each after a comma.

cafe-the-wild = o coringa { $card }
cafe-laid-pair = { $name } baixou um par de { $card }
cafe-laid-with = { $name } baixou { $card } com { $other }
cafe-took-pair = { $name } pegou { $card } do descarte e fez um par
cafe-took-with = { $name } pegou { $card } do descarte e fez par com { $other }
cafe-discarded = { $name } descartou { $card }.
cafe-thrown-away = { $name } jogou fora a carta { $card }, sem usar.
cafe-theft-begun = { $name } jogou um doce igual para roubar { $set }
cafe-theft-begun-with = { $name } jogou { $card } para roubar { $set }
cafe-theft-defended = { $name } tentou roubar { $set }, e { $owner } defendeu com { $card }
cafe-theft-pressed = { $name } tentou roubar { $set } e, depois da defesa, insistiu com { $card }
cafe-theft-failed = { $name } tentou roubar { $set }, mas { $owner } defendeu com { $card }
cafe-stole = { $name } roubou { $set }
cafe-stole-with = { $name } usou { $card } e roubou { $set }
cafe-stole-for-sure = { $name } usou { $card }, que não tem defesa, e roubou { $set }
cafe-stole-pressing = { $name } insistiu com { $card } depois da defesa e roubou { $set }
cafe-attacked-split = { $name } jogou { $card } para repartir { $set }
cafe-attacked-jam = { $name } jogou { $card } para destruir { $set }
cafe-your-top-set = o seu conjunto
cafe-their-top-set = o conjunto { $of }
cafe-hit-split = { $name } jogou { $card } e repartiu entre os jogadores { $set }
cafe-hit-split-back = Com isso, { $name } repartiu entre os jogadores { $set }
cafe-hit-jam = { $name } jogou { $card } e tirou do jogo { $set }
cafe-hit-jam-back = Com isso, { $name } tirou do jogo { $set }
cafe-wilds-in-the-fight = O conjunto ficou também com { $cards }.
cafe-wilds-played-by = { $cards } que { $name } jogou antes
cafe-wilds-do-not-help = Contra essa carta não adianta ter coringa.
cafe-closed = { $name } jogou { $card } e trancou { $points }, que ninguém mais rouba.
cafe-counts-nothing = Sem bebida, { $card } vale 0.
cafe-locked-by = Com { $card }, o conjunto fica trancado: ninguém rouba.
cafe-locked-first = O primeiro conjunto de cada um fica trancado: ninguém rouba.
cafe-no-share = Não sobrou carta para { $names }.
cafe-split-for-nothing = Ninguém ganhou nada, porque { $card } sem bebida vale 0.
cafe-shares = As { $count } cartas foram dadas uma a uma, doces primeiro, e ficaram trancadas: { $shares }.
cafe-shares-and-yours = Cada um ficou com uma parte, que ninguém mais rouba, e a sua foi de { $points }.
cafe-shares-for-all = Cada um ficou com uma parte, que ninguém mais rouba.
cafe-spoiled = { $name } deu a carta { $card } para { $target }, que perdeu { $points }.
cafe-spoiled-you = { $name } deu a carta { $card } para você, e você perdeu { $points }.
cafe-forgot = { $name } esqueceu de repor a mão, ficou com { $card } e perdeu { $points }.
cafe-forgot-again = { $name } esqueceu de novo de repor a mão, e continua com { $card }.
cafe-relieved = { $name } se livrou dessa carta e recuperou { $points }.
cafe-tail-worth = valendo { $points }
cafe-tail-dry = que não vale nada sem uma bebida
cafe-tail-same-turned-up = e outra igual saiu do baralho para o descarte
cafe-tail-gained = ganhando { $points }
cafe-tail-now-worth = e o conjunto agora vale { $points }
cafe-tail-was-worth = que valia { $points }
cafe-tail-was-and-is-worth = { $was } e agora vale { $points }
cafe-tail-was-dry = que ainda não valia nada
cafe-tail-kept-the-cards = e ficou com as cartas jogadas, num conjunto que agora vale { $points }
cafe-link-first = mas
cafe-link-next = e aí
cafe-tail-dodged = { $link } { $name } escapou com { $card }
cafe-tail-reflected = { $link } { $name } devolveu o ataque com { $card }
cafe-tail-nothing-to-hit = e ninguém perdeu nada, porque { $name } não tinha conjunto à mostra

## Each blow

cafe-blow-challenged = { $name } jogou { $card } para roubar { $target }.
cafe-blow-defended = { $name } defendeu com { $card }.
cafe-blow-pressed = { $name } insistiu com { $card }.
cafe-blow-settled = { $name } ficou com o conjunto, valendo { $points }.
cafe-blow-dodged = { $name } escapou com { $card }.
cafe-blow-reflected = { $name } devolveu o ataque com { $card }.
cafe-blow-round = Fim da rodada { $number }.
cafe-share-of-cards = { $points } para { $name } ({ $cards })
cafe-share = { $points } para { $name }

## A seat's last act, in the picture. It holds 18 letters.

cafe-act-paired = fez par
cafe-act-discarded = descartou
cafe-act-tried = tentou roubar
cafe-act-defended = defendeu
cafe-act-pressed = insistiu
cafe-act-stole = roubou
cafe-act-stole-from = roubou { $of }
cafe-act-stole-yours = roubou de você
cafe-act-lost = perdeu { $points }
cafe-act-lost-dry = perdeu um conjunto
cafe-act-spoiled = levou carta podre
cafe-act-attacked = atacou
cafe-act-dodged = escapou
cafe-act-reflected = devolveu o ataque
cafe-act-closed = trancou tudo

## The question

cafe-question-turn = <b>O que você quer jogar?</b>
cafe-question-more = <b>Qual destas jogadas?</b>
cafe-question-discard = <b>Qual carta você descarta?</b>
cafe-question-no-choice = <b>Só resta descartar.</b>
cafe-question-defend = <b>Você defende?</b>
cafe-question-press = <b>Você insiste?</b>
cafe-question-escape = <b>Vai reagir?</b>
cafe-question-cannot-defend = <b>Só resta entregar.</b>
cafe-question-cannot-press = <b>Só resta desistir.</b>
cafe-question-cannot-escape = <b>Só resta deixar.</b>
cafe-nothing-scores = Você não tem como fazer pontos agora.
cafe-needs-a-drink = { $card } só vale pontos se fizer par com uma bebida.
cafe-the-drinks =
    { $count ->
        [one] A bebida é { $cards }.
       *[other] As bebidas são { $cards }.
    }
cafe-special-is-lost = Carta especial descartada sai do jogo, sem efeito.
cafe-hand-is-short = Sua mão não está completa.
cafe-match-is-ending = Sem baralho, a partida vai até as mãos ficarem vazias.
cafe-round-is-ending = Sem baralho, a rodada vai até as mãos ficarem vazias.
cafe-at-stake = Quem jogar a última carta leva o conjunto e as cartas jogadas, que já somam { $points }.
cafe-sure-answer = { $card } é um coringa que vence a disputa na hora e tranca o conjunto.
cafe-no-card = Você não tem { $card } nem coringa. Eu pergunto mesmo assim, para ninguém descobrir isso.
cafe-no-escape = Você não tem carta que impeça. Eu pergunto mesmo assim, para ninguém descobrir isso.
cafe-threat-split = Essa carta divide { $set } entre os jogadores, e você perde { $points }.
cafe-threat-jam = Essa carta tira { $set } do jogo, e você perde { $points }.
cafe-reflect-would-miss = Devolver o ataque salva o seu conjunto, mas { $name } não perde nada, porque não tem conjunto à mostra.
cafe-what-a-split-gives = { $card } distribui { $set } entre os jogadores, carta por carta, começando por você. A sua parte seria de { $points }.
cafe-tip-pair = 🎓 Um par são dois doces iguais, ou um doce e um coringa. Os coringas têm estrela: { $wilds }.
cafe-tip-pair-without-wilds = 🎓 Um par são dois doces iguais.
cafe-tip-take = 🎓 A carta do descarte também faz par com uma das suas.
cafe-tip-steal = 🎓 Para roubar o conjunto de cima de alguém, gaste um doce igual ou um coringa. A pessoa pode defender do mesmo jeito. Quem jogar por último leva o conjunto, somado às cartas jogadas.
cafe-tip-card = 🎓 { $hint }
cafe-played-lately = <b>Cartas que acabaram de ser jogadas</b>
cafe-toast-refill = Mão completa.

## A move inside a sentence, where its button's fullest label would leave something out.

cafe-move-steal-with = Tentar roubar { $set } com { $card }
cafe-move-steal-for-sure = Roubar { $set } com { $card } ({ $gain })
cafe-move-split = Tentar repartir { $set } com { $card }
cafe-move-jam = Tentar destruir { $set } com { $card }
cafe-move-discard = Descartar { $card }

## Buttons. Of a label and its -short one, the first that fits is used.

cafe-button-pair-same = Baixar par de { $card } ({ $gain })
cafe-button-pair-with = Baixar { $card } com { $other } ({ $gain })
cafe-button-pair-short = Baixar { $card } e { $other } ({ $gain })
cafe-button-take-same = Pegar { $card } e fazer par ({ $gain })
cafe-button-take-with = Pegar { $card } e baixar com { $other } ({ $gain })
cafe-button-take-short = Pegar { $card } com { $other } ({ $gain })
cafe-button-pair-shortest = Baixar { $card } ({ $gain })
cafe-button-take-shortest = Pegar { $card } ({ $gain })
cafe-button-no-points = 0 sem bebida
cafe-button-steal = Tentar roubar { $set }
cafe-button-steal-short = Tentar roubar { $of }
cafe-button-steal-with = Tentar roubar { $of } com { $card }
cafe-button-steal-with-short = Roubar { $name } com { $card }
cafe-button-steal-for-sure = Roubar { $of } com { $card } ({ $gain })
cafe-button-split = Tentar repartir { $set }
cafe-button-split-short = Repartir o conjunto { $of }
cafe-button-jam = Tirar { $points } { $of } com { $card }
cafe-button-jam-short = Destruir o conjunto { $of }
cafe-button-rotten = Tirar { $points } { $of } com { $card }
cafe-button-rotten-short = Dar −{ $points } para { $name }
cafe-button-close = Trancar meus { $points } pontos
cafe-button-discard = Descartar…
cafe-button-discard-card = 🗑 Descartar { $card }
cafe-button-discard-short = 🗑 { $card }
cafe-button-play-defender = Defender com { $card }
cafe-button-play-challenger = Insistir com { $card }
cafe-button-yield-defender = Entregar o conjunto
cafe-button-yield-challenger = Desistir do roubo
cafe-button-yield-target = Deixar e perder { $points }
cafe-button-dodge = Escapar com { $card }
cafe-button-reflect = Devolver o ataque com { $card }
cafe-button-refill = Repor a mão
cafe-button-more = Outra jogada…
cafe-button-yet-more = Mais jogadas ›
