### Café da Tarde. A deck gives no gender for its cards, so no sentence puts an article before one.

cafe-name = Café da Tarde
cafe-emoji = ☕
cafe-about = Jogar Café da Tarde
cafe-open = ☕ Jogar Café da Tarde
cafe-pitch = Forme pares de doces, roube os dos outros e faça mais pontos.
cafe-plain-mode = cafezinho rápido (uma rodada)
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
cafe-mode-no_promos-hint = só as cartas básicas, bom para aprender
cafe-mode-forgetful = esquecido
cafe-mode-forgetful-word = esquecido
cafe-mode-forgetful-hint = quem esquece de repor a mão leva o Bolo Podre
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

cafe-kind-dunk-hint = <i>{ $card } só vale pontos junto com uma bebida.</i>
cafe-kind-drink-hint = <i>{ $card } é coringa: faz par, rouba e defende.</i>
cafe-kind-cheese-hint = <i>{ $card } é coringa, vence o desafio e tranca o conjunto.</i>
cafe-kind-split-hint = <i>{ $card } reparte o conjunto de alguém pela mesa.</i>
cafe-kind-close-hint = <i>{ $card } tranca tudo o que você já baixou.</i>
cafe-kind-jam-hint = <i>{ $card } tira do jogo o conjunto de alguém.</i>
cafe-kind-rotten-hint = <i>{ $card } tira pontos de quem você escolher.</i>
cafe-kind-dodge-hint = <i>{ $card } livra você de dividir a conta.</i>
cafe-kind-reflect-hint = <i>{ $card } devolve a conta ou a geleia.</i>

## The table

cafe-round = Rodada { $round } de { $rounds }
cafe-deck = Baralho: { $count }
cafe-deck-empty = O baralho acabou
cafe-pile = Descarte: { $card }
cafe-points = { $points } pts
cafe-set = { $sweet } ×{ $count } ({ $worth })
cafe-vault = 🔒{"\u00A0"}{ $points }
cafe-held = 🃏{"\u00A0"}{ $count }
cafe-result-heading = Doces campeões: { $points } pontos
cafe-feat-theft = 💰 Maior roubo: { $name }, com { $size } pontos
cafe-feat-duel = ⚔️ Desafio mais longo: { $name }, com { $size } cartas

## What happened

cafe-paired = { $name } formou um par de { $sweet }.
cafe-paired-wild = { $name } juntou { $sweet } com { $wild }.
cafe-took-pair = { $name } pegou { $taken } do descarte e fez par.
cafe-took = { $name } pegou { $taken } do descarte com { $card }.
cafe-went-safe = Esse ninguém rouba!
cafe-discarded = { $name } descartou { $card }.
cafe-challenged = { $name } desafiou { $target } com { $card }.
cafe-defended = { $name } defendeu com { $card }.
cafe-pressed = { $name } insistiu com { $card }.
cafe-stole = { $name } levou { $set }!
cafe-kept = { $name } segurou { $set }!
cafe-attacked = { $name } jogou { $card } contra { $target }.
cafe-dodged = { $name } escapou com { $card }!
cafe-reflected = { $name } devolveu com { $card }!
cafe-nothing-to-lose = Mas { $name } não tinha nada a perder.
cafe-hit-split = { $name } teve que repartir { $set }.
cafe-hit-jam = { $name } perdeu { $set }.
cafe-closed = { $name } jogou { $card } e trancou { $worth } pontos.
cafe-spoiled = { $name } serviu { $card } para { $target }.
cafe-forgot = { $name } esqueceu de repor a mão e ficou com { $card }!
cafe-round-ended = <b>Fim da rodada { $round }.</b> Cartas novas!

## What to decide

cafe-question-turn = <b>O que você vai fazer?</b>
cafe-question-discard = <b>Não deu jogo. Qual carta você descarta?</b>
cafe-question-short = <b>O que você vai fazer?</b> Repare que sua mão não está completa…
cafe-question-defend = <b>{ $name } quer roubar seu conjunto, e está valendo { $set }.</b> Vai defender? Quem vencer fica também com as cartas jogadas.
cafe-question-press = <b>{ $name } defendeu, e agora está valendo { $set }.</b> Vai insistir?
cafe-question-split = <b>{ $name } quer repartir { $set } pela mesa.</b> Vai deixar?
cafe-question-jam = <b>{ $name } quer tirar { $set } do jogo.</b> Vai deixar?

cafe-button-pair = { $emojis } Par de { $card } +{ $worth }
cafe-button-pair-with = { $emojis } { $card } com { $other } +{ $worth }
cafe-button-take = { $emojis } Pegar { $card } +{ $worth }
cafe-button-take-with = Pegar { $card } com { $other } +{ $worth }
cafe-button-steal = Roubar { $sweet } de { $name } com { $card }
cafe-button-steal-short = Roubar { $name } com { $card }
cafe-button-split = 🧾 Dividir a conta de { $name }
cafe-button-jam = 🌶 Geleia no doce de { $name }
cafe-button-rotten = 🤢 Bolo Podre para { $name }
cafe-button-close = 🔒 Fechar e trancar { $worth } pts
cafe-button-discard = Descartar { $card }
cafe-button-play-defender = Defender com { $card }
cafe-button-play-challenger = Insistir com { $card }
cafe-button-yield-defender = 🏳 Entregar o conjunto
cafe-button-yield-challenger = 🏳 Desistir do roubo
cafe-button-yield-target = 🏳 Deixar
cafe-button-dodge = 🏃 Sair de fininho
cafe-button-reflect = 🪑 Devolver com uma cadeirada
cafe-button-refill = 🃏 Repor a mão
cafe-button-more = Mais jogadas…
cafe-button-discards = Descartar…

## Standing orders

cafe-orders =
    <b>Defender</b> é quando tentam roubar você. <b>Insistir</b> é quando você tenta roubar e o outro defende.
    <b>Só com doces</b> poupa os seus coringas. <b>Com tudo</b> usa os doces primeiro e depois os coringas.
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
    Ana · 130 pts · 🍮 Pudim ×3 (60) · 🔒 30
    Ana tem 130 pontos. Em cima estão três cartas de Pudim, que valem 60, e 30 pontos já estão trancados.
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

    🧀 <b>Pão de Queijo</b> vence o desafio na hora, e o conjunto em que ele entra fica trancado.
cafe-rules-4 =
    <b>Cartas especiais</b>
    🧾 <b>Dividir a Conta</b>: reparte o conjunto de cima de alguém, uma carta para cada um, começando por você.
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
