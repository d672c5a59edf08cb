### Café da Tarde. A deck gives no gender for its cards, so no sentence puts an article before one.

cafe-name = Café da Tarde
cafe-emoji = ☕
cafe-about = Jogar Café da Tarde
cafe-open = ☕ Jogar Café da Tarde
cafe-pitch = Forme pares de doces, roube os dos outros e faça mais pontos.
cafe-plain-mode = cafezinho (uma rodada)
cafe-claim-first = 🍰 Comi um doce agora (eu começo)
cafe-goes-first = 🍰 começa

cafe-mode-best_of_3 = melhor de 3
cafe-mode-best_of_3-word = melhor3
cafe-mode-best_of_3-hint = três rodadas, somando os pontos
cafe-mode-short = curto
cafe-mode-short-word = curto
cafe-mode-short-hint = só metade do baralho
cafe-mode-no_promos = sem promos
cafe-mode-no_promos-word = sempromos
cafe-mode-no_promos-hint = menos cartas especiais para decorar, bom para aprender
cafe-mode-forgetful = esquecido
cafe-mode-forgetful-word = esquecido
cafe-mode-forgetful-hint = você mesmo repõe a mão, num botão; quem esquece perde pontos
cafe-mode-safe_first = protegido
cafe-mode-safe_first-word = protegido
cafe-mode-safe_first-hint = o primeiro conjunto de cada um não pode ser roubado

## The built-in deck. A custom card gets one of these names, and its drawing, if its id and name are the same.

cafe-card-pudim = Pudim
cafe-card-bolo_cenoura = Bolo de Cenoura
cafe-card-torta_limao = Torta de Limão
cafe-card-sonho = Sonho
cafe-card-brigadeiro = Brigadeiro
cafe-card-beijinho = Beijinho
cafe-card-pamonha = Pamonha
cafe-card-pacoca = Paçoca
cafe-card-biscoito = Biscoito
cafe-card-bolinho_chuva = Bolinho de Chuva
cafe-card-pao_manteiga = Pão com Manteiga
cafe-card-cafe = Café
cafe-card-chai = Chai
cafe-card-cha = Chá
cafe-card-pao_queijo = Pão de Queijo
cafe-card-dividir_conta = Dividir a Conta
cafe-card-fechados = Estamos Fechados
cafe-card-fininho = Sair de Fininho
cafe-card-cadeirada = Cadeirada
cafe-card-geleia = Geleia de Pimenta
cafe-card-bolo_podre = Bolo Podre
cafe-card-bolo_cenoura-short = Cenoura
cafe-card-torta_limao-short = Torta
cafe-card-pao_manteiga-short = Pão
cafe-card-pao_queijo-short = Queijo
cafe-card-dividir_conta-short = Conta
cafe-card-fechados-short = Fechados
cafe-card-fininho-short = Fininho
cafe-card-geleia-short = Geleia
cafe-card-bolo_podre-short = Podre
cafe-yours =
    { $id ->
        [custom] seu conjunto de { $card }
        [torta_limao] sua { $card }
        [pamonha] sua { $card }
        [pacoca] sua { $card }
       *[other] seu { $card }
    }

cafe-kind-sweet-emoji = 🍬
cafe-kind-dunk-emoji = 🥐
cafe-kind-drink-emoji = ☕
cafe-kind-cheese-emoji = 🧀
cafe-kind-split-emoji = 🧾
cafe-kind-close-emoji = 🔒
cafe-kind-jam-emoji = 🌶
cafe-kind-rotten-emoji = 🤢
cafe-kind-dodge-emoji = 🏃
cafe-kind-reflect-emoji = 🪑

cafe-kind-dunk-hint = <b>{ $card }</b>: conta como doce, mas só vale os { $value } pontos se tiver uma bebida no conjunto.
cafe-kind-sweet-hint = <b>{ $card }</b>: doce de { $value } pontos.
cafe-kind-drink-hint = <b>{ $card }</b>: coringa de { $value } pontos. Faz par, rouba e defende qualquer doce.
cafe-kind-cheese-hint = <b>{ $card }</b>: coringa de { $value } pontos. Vence o desafio na hora e tranca o conjunto.
cafe-kind-split-hint = <b>{ $card }</b>: reparte o conjunto de cima de alguém carta a carta, seguindo a roda a partir de quem jogou. Cada carta fica trancada.
cafe-kind-close-hint = <b>{ $card }</b>: tranca tudo o que você já baixou, e ninguém rouba mais.
cafe-kind-jam-hint = <b>{ $card }</b>: tira do jogo o conjunto de cima de alguém.
cafe-kind-rotten-hint = <b>{ $card }</b>: vale { $value } pontos para quem você escolher.
cafe-kind-dodge-hint = <b>{ $card }</b>: guarde para escapar quando quiserem dividir o seu conjunto.
cafe-kind-reflect-hint = <b>{ $card }</b>: se tentarem dividir ou queimar o seu conjunto, o ataque volta. Não impede roubo.
cafe-how-to-score = <i>Um doce faz par, rouba e defende outro igual. Seus pontos são as cartas que você baixa, e só o conjunto de cima pode ser roubado. O que tem 🔒 ninguém tira.</i>

## The table

cafe-round = Rodada { $round } de { $rounds }
cafe-deck = Baralho: { $count }
cafe-deck-empty = O baralho acabou
cafe-pile = Descarte: { $card }
cafe-points = { $points } pts
cafe-set = { $sweet } ×{ $count } ({ $worth })
cafe-set-of = { $sweet } de { $name }
cafe-beneath = { $points } embaixo
cafe-earlier = { $points } de antes
cafe-last-round = última rodada: { $sets }
cafe-vault = 🔒{"\u00A0"}{ $points }
cafe-held = { $count } na mão
cafe-feat-theft = 💰 Maior roubo: { $name }, com { $size } pontos
cafe-feat-duel = ⚔️ Desafio mais longo: { $name }, com { $size } cartas

## What happened

cafe-paired = { $name } baixou um par de { $sweet } ({ $points }).
cafe-paired-wild = { $name } baixou { $sweet } com { $wild } ({ $points }).
cafe-took = { $name } pegou { $taken } do descarte e fez par ({ $points }).
cafe-took-with = { $name } pegou { $taken } do descarte e juntou com { $card } ({ $points }).
cafe-cheese-locks = Com { $card }, fica 🔒 trancado.
cafe-went-safe = Ficou 🔒 trancado.
cafe-discarded = { $name } descartou { $card }.
cafe-challenged = { $name } desafiou { $target } com { $card }.
cafe-defended = { $name } defendeu com { $card }.
cafe-pressed = { $name } insistiu com { $card }.
cafe-stole = { $name } roubou { $sweet } de { $target } ({ $points })!
cafe-stole-yours = { $name } levou { $sweet } ({ $points }).
cafe-kept = { $name } venceu o desafio e ficou com { $sweet } ({ $points })!
cafe-kept-with = { $loser } tentou roubar { $sweet }, mas { $winner } defendeu com { $card } ({ $points })!
cafe-stole-with = { $name } roubou { $sweet } de { $target } com { $card } ({ $points })!
cafe-stole-yours-with = { $name } levou { $sweet } ({ $points }) com { $card }.
cafe-outdid-you-with = Você defendeu, mas { $name } insistiu com { $card } e levou { $sweet } ({ $points }).
cafe-outdid-with = { $loser } defendeu, mas { $winner } insistiu com { $card } e roubou { $sweet } ({ $points })!
cafe-duel-cards = Entraram na briga: { $cards }.
cafe-wild-is-worth = O coringa vale { $worth }.
cafe-duel-card = { $card } ({ $worth })
cafe-the-same = uma carta igual
cafe-attacked = { $name } atacou { $target } com { $card }.
cafe-dodged = { $name } escapou com { $card }!
cafe-reflected = { $name } devolveu com { $card }!
cafe-nothing-to-lose = Mas { $name } não tinha nada a perder.
cafe-hit-split = { $name } dividiu { $sweet } ({ $points }) com { $card }.
cafe-shares = Repartido carta a carta: { $shares }.
cafe-share = { $name }{"\u00A0"}🔒{ $points }
cafe-dry-is-nothing = Sem a bebida, { $card } vale 0.
cafe-was-worth = valia { $worth }
cafe-hit-jam = { $name } queimou { $sweet } ({ $points }) com { $card }.
cafe-closed = { $name } jogou { $card } e trancou { $worth } pontos.
cafe-spoiled = { $name } serviu { $card } para { $target } ({ $points }).
cafe-forgot = { $name } esqueceu de repor a mão e ficou com { $card } ({ $points })!
cafe-round-ended = Fim da rodada { $round }: { $scores }. Cartas novas para todos!
cafe-refilled = Mão completa.
cafe-thrown-away = { $name } descartou { $card }, que sai do jogo.
cafe-tip-challenge = <i>Quem vencer leva as cartas jogadas.</i>
cafe-tip-match-ends = <i>Acabou o baralho. A partida termina quando todos ficarem sem cartas.</i>
cafe-tip-round-ends = <i>Acabou o baralho. A rodada termina quando todos ficarem sem cartas.</i>

## The same in one line of about 37 letters

cafe-brief-laid = { $name } baixou { $sweet } ({ $points })
cafe-brief-laid-wild = { $name } baixou { $sweet } e { $wild } ({ $points })
cafe-brief-laid-dry = { $name } baixou { $sweet } sem bebida ({ $points })
cafe-brief-took-dry = { $name } pegou { $sweet }, sem bebida ({ $points })
cafe-brief-took = { $name } pegou { $card } do descarte ({ $points })
cafe-brief-took-tight = { $name } fez par com o descarte ({ $points })
cafe-brief-thrown-away = { $name } descartou { $card } (sai do jogo)
cafe-brief-discarded = { $name } descartou { $card }
cafe-brief-stole = { $name } roubou { $sweet } de { $target } ({ $points })
cafe-brief-robbed = { $name } roubou de { $target } ({ $points })
cafe-brief-robbed-with = { $name } roubou { $target } com { $card } ({ $points })
cafe-brief-stole-yours = { $name } levou { $sweet } ({ $points })
cafe-brief-kept-from = { $loser } desafiou, { $winner } defendeu ({ $points })
cafe-brief-outlasted = { $loser } desafiou, { $winner } venceu ({ $points })
cafe-brief-kept = { $name } se defendeu de { $target } ({ $points })
cafe-brief-held = { $name } barrou um roubo ({ $points })
cafe-brief-outfought = { $name } roubou { $target } na briga ({ $points })
cafe-brief-split = { $name } dividiu os { $worth } de { $target }
cafe-brief-split-yours = { $name } dividiu { $sweet } ({ $points })
cafe-brief-shares = { $told }: { $shares }
cafe-brief-share = { $told } (você +{ $points })
cafe-brief-share-back = { $told }, e você ficou com { $points }
cafe-brief-jam = { $name } queimou os { $worth } de { $target } 🌶
cafe-brief-jam-yours = { $name } queimou { $sweet } ({ $points })
cafe-brief-dodged = { $name } escapou de { $target }
cafe-brief-reflected = { $name } barrou um ataque de { $target }
cafe-brief-closed = { $name } trancou { $worth } pontos 🔒
cafe-brief-spoiled = { $name } deu { $card } a { $target } ({ $points })

## What to decide

cafe-question-turn = <b>O que jogar?</b>
cafe-question-more = <b>Qual destas?</b>
cafe-question-discard = <b>Qual carta você descarta?</b>
cafe-question-only-discards = <b>Não deu jogo. Descarte uma.</b>
cafe-question-last-card = <b>Sua última carta não dá jogo.</b>
cafe-special-is-lost = Descartou especial? Ela sai do jogo.
cafe-how-a-split-goes = <i>Dividir é repartir carta a carta.</i>
cafe-question-short = <b>O que jogar?</b> Sua mão não está completa…
cafe-cannot-defend = <b>Você não tem carta para salvar { $sweet }.</b>
cafe-cannot-press = <b>Você não tem carta para insistir.</b>
cafe-asked-all-the-same = Pergunto mesmo assim, para ninguém saber.
cafe-question-defend = <b>Vai defender { $sweet } ({ $worth })?</b>
cafe-question-press = <b>Já vale { $worth } pontos. Vai insistir?</b>
cafe-question-split = <b>Vai deixar { $name } dividir { $sweet } ({ $worth })?</b>
cafe-question-jam = <b>Vai deixar { $name } tirar { $sweet } ({ $worth }) do jogo?</b>

cafe-button-pair = { $emojis } Par de { $card } +{ $worth }
cafe-button-pair-dry = Par de { $card } (sem bebida, vale 0)
cafe-button-take-dry = Pegar { $card } (sem bebida, vale 0)
cafe-button-pair-with = { $emojis } { $card } e { $other } +{ $worth }
cafe-button-take = Pegar { $card } do descarte +{ $worth }
cafe-button-take-with = Pegar { $card } e usar { $other } +{ $worth }
cafe-button-steal = Roubar { $sweet } de { $name } +{ $worth }
cafe-button-steal-with = Roubar { $sweet } de { $name } com { $card } +{ $worth }
cafe-button-steal-short = Roubar { $name } com { $card } +{ $worth }
cafe-button-split = 🧾 { $card }: { $effects }
cafe-button-split-short = 🧾 Dividir: { $effects }
cafe-button-split-tight = Dividir: { $effects }
cafe-button-split-dry = você 0 sem bebida
cafe-button-jam = 🌶 Queimar os { $worth } de { $name }
cafe-button-rotten = 🤢 { $points } para { $name }
cafe-button-close = 🔒 Trancar meus { $worth } pontos
cafe-button-discard = Descartar…
cafe-button-discard-card = 🗑 Descartar { $card }
cafe-button-play-defender = Defender com { $card }
cafe-button-play-challenger = Insistir com { $card }
cafe-button-play-cheese = Vencer já com { $card }
cafe-button-yield-defender = 🏳 Entregar o conjunto
cafe-button-yield-challenger = 🏳 Desistir do roubo
cafe-button-yield-target = 🏳 Deixar e perder { $loss }
cafe-button-dodge = 🏃 Escapar com { $card }
cafe-button-reflect = 🪑 Devolver o ataque com { $card }
cafe-button-reflect-short = 🪑 Devolver o ataque
cafe-button-dodge-short = 🏃 Escapar
cafe-button-refill = 🃏 Repor a mão
cafe-button-more = Outras…

## Standing orders

cafe-orders =
    <b>Defender</b> é quando tentam roubar você. <b>Insistir</b> é quando você tenta roubar e o outro defende.
    <b>Só com doces</b> poupa os seus coringas. <b>Com tudo</b> usa os doces primeiro e depois os coringas.
cafe-order-sets =
    🛡 <b>Quer que eu responda por você?</b>
    Quando tentarem roubar ou atacar, ou defenderem um roubo seu, eu respondo na hora, sem chamar você. Se tiver carta, eu jogo; se não, entrego.

    <b>Só com doces</b> guarda os seus coringas, que são as bebidas e o Pão de Queijo. <b>Com tudo</b> gasta os coringas também. Nos dois casos eu uso Sair de Fininho e Cadeirada.

    Vale em todas as suas partidas. Dá para mudar em /config.
cafe-order-set-sweets = Responder só com doces
cafe-order-set-anything = Responder com tudo
cafe-order-defend = 🛡 Defender: { $choice }
cafe-order-press = ⚔️ Insistir: { $choice }
cafe-order-dodge = 🏃 Sair de Fininho: { $choice }
cafe-order-reflect = 🪑 Cadeirada: { $choice }
cafe-choice-ask = perguntar
cafe-choice-sweets = só com doces
cafe-choice-anything = com tudo
cafe-choice-always = sempre
cafe-choice-never = nunca

## Rules

cafe-rules-1 =
    <b>A ideia</b>
    Você tem 5 cartas e baixa pares de doces, um em cima do outro. Só o <b>conjunto de cima</b> pode ser roubado, então vale a pena cobrir logo os mais caros.

    Depois de cada jogada, eu completo a sua mão. Quando o baralho e as mãos acabam, cada um soma as cartas que baixou, e vence quem tiver mais pontos.

    <b>Para ler a mesa</b>
    Ana · 130 pts = 🍮 Pudim ×3 (60) + 40 embaixo + 🔒 30
    Em cima estão três cartas de Pudim, que valem 60. Os conjuntos de baixo valem 40, e 30 pontos já estão trancados.
cafe-rules-2 =
    <b>Na sua vez</b>
    Faça uma destas coisas. Não dá para passar.

    • <b>Formar um par</b>: dois doces iguais, ou um doce e um coringa.
    • <b>Pegar</b> a carta de cima do descarte e fazer par com uma sua.
    • <b>Roubar</b> o conjunto de cima de alguém.
    • Jogar uma <b>carta especial</b>.
    • <b>Descartar</b> uma carta. As especiais saem do jogo; as outras vão para o topo do descarte.

    Os <b>coringas</b> são ☕ Café, 🫖 Chai, 🍵 Chá e 🧀 Pão de Queijo. Dois coringas não formam par.
cafe-rules-3 =
    <b>O roubo</b>
    Desafie alguém com um doce igual ao do conjunto, ou com um coringa. A pessoa pode defender do mesmo jeito, você pode insistir, e assim vai, até alguém parar. Ninguém compra carta no meio.

    Quem jogou por último leva o conjunto <b>e todas as cartas da briga</b>. É assim que os conjuntos engordam!

    Eu pergunto até a quem não tem carta para responder. Assim, a demora não entrega a mão de ninguém.

    🧀 <b>Pão de Queijo</b> vence o desafio na hora, e o conjunto em que ele entra fica trancado.
cafe-rules-4 =
    <b>Cartas especiais</b>
    🧾 <b>Dividir a Conta</b>: reparte o conjunto de cima de alguém carta a carta, seguindo a roda a partir de você.
    🔒 <b>Estamos Fechados</b>: tranca tudo o que você já baixou.

    <b>Promos</b>
    🌶 <b>Geleia de Pimenta</b>: tira do jogo o conjunto de cima de alguém.
    🤢 <b>Bolo Podre</b>: dá pontos negativos a quem você escolher.
    🏃 <b>Sair de Fininho</b>: livra você de dividir a conta.
    🪑 <b>Cadeirada</b>: devolve a conta ou a geleia para quem mandou.
    🌧 <b>Bolinho de Chuva</b> e 🍞 <b>Pão com Manteiga</b>: doces que só valem com uma bebida no conjunto.
cafe-rules-5 =
    <b>Modos</b>
    • <b>Melhor de 3</b>: três rodadas, somando os pontos.
    • <b>Curto</b>: metade das cópias de cada carta.
    • <b>Sem promos</b>: só as cartas básicas.
    • <b>Esquecido</b>: cada um repõe a própria mão. Quem joga sem repor fica com o Bolo Podre, até outra pessoa esquecer.
    • <b>Protegido</b>: o primeiro conjunto de cada um já nasce trancado, e ninguém rouba antes de baixar o seu.
cafe-rules-6 =
    <b>O que o manual não diz, e como fica aqui</b>
    • Uma bebida basta para todos os Bolinhos ou Pães com Manteiga do conjunto.
    • Quando o descarte fica vazio, eu viro sempre um doce. Mas você pode descartar um coringa.
    • Quem joga Pão de Queijo vence o desafio, no ataque ou na defesa.
    • Quem leva uma Cadeirada pode responder também. Se não tiver conjunto, nada acontece.
    • A conta dividida dá voltas na mesa até acabar. Cada carta fica trancada sozinha, então o Bolinho perde a bebida.
    • No modo esquecido, dá para repor a mão a qualquer hora, menos no meio de um desafio ou ataque. Repor não gasta a sua jogada.
    • Quem abre a rodada é quem vem depois de quem abriu a anterior.
    • Em caso de empate, a vitória é dividida.

    <i>Café da Tarde é da R. Menegari Jogos. Este bot não é oficial, e os doces e valores do baralho padrão são invenção nossa.</i>
