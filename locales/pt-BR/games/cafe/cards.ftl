### The cards. A deck's own card gets one of these names, and its drawing, if its id and name are the same.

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
cafe-card-bolo_cenoura-short = Bolo
cafe-card-torta_limao-short = Torta
cafe-card-pao_manteiga-short = Pão
cafe-card-pao_queijo-short = P. Queijo
cafe-card-dividir_conta-short = Conta
cafe-card-fechados-short = Fechados
cafe-card-fininho-short = Fininho
cafe-card-geleia-short = Geleia
cafe-card-bolo_podre-short = Podre
cafe-yours =
    { $id ->
        [custom] o seu conjunto de { $card }
        [torta_limao] a sua { $card }
        [pamonha] a sua { $card }
        [pacoca] a sua { $card }
       *[other] o seu { $card }
    }

cafe-kind-dunk-hint = <b>{ $card }</b>: conta como doce, mas só vale os { $value } pontos se tiver uma bebida no conjunto.
cafe-kind-sweet-hint = <b>{ $card }</b>: doce de { $value } pontos.
cafe-kind-drink-hint = <b>{ $card }</b>: bebida de { $value } pontos. É coringa: faz par, rouba e defende qualquer doce.
cafe-kind-cheese-hint = <b>{ $card }</b>: coringa de { $value } pontos. Faz par, rouba e defende, e ninguém pode responder a ele. O conjunto fica trancado, fora do seu monte.
cafe-kind-split-hint = <b>{ $card }</b>: reparte o conjunto de cima de alguém entre todos, carta por carta, doces primeiro, começando por quem jogou. Essas cartas ficam trancadas.
cafe-kind-close-hint = <b>{ $card }</b>: tranca tudo o que você já baixou, e esses pontos ninguém mais rouba.
cafe-kind-jam-hint = <b>{ $card }</b>: tira do jogo o conjunto de cima de alguém, e ninguém fica com esses pontos.
cafe-kind-rotten-hint = <b>{ $card }</b>: tira { $value } pontos de quem você escolher.
cafe-kind-dodge-hint = <b>{ $card }</b>: não impede roubo. Só defende de { $split }, a carta que reparte um conjunto entre os jogadores. Eu aviso na hora de usar.
cafe-kind-reflect-hint = <b>{ $card }</b>: não impede roubo. Se uma carta especial tentar repartir ou destruir o seu conjunto, o ataque se vira contra quem jogou. Eu aviso na hora.
cafe-how-to-score = <b>Vence quem fizer mais pontos</b>, baixando pares de doces um em cima do outro. Só o conjunto de cima pode ser roubado, com um doce igual ou um coringa. O que está trancado ninguém rouba.
cafe-theirs =
    { $id ->
        [custom] o conjunto de { $card }
        [torta_limao] a { $card }
        [pamonha] a { $card }
        [pacoca] a { $card }
       *[other] o { $card }
    } { $of }
cafe-theirs-short = { $card } { $of }

# A deck's own card gets the drawing whose words or emoji are in its name.
cafe-drawing-cupcake = bolinho muffin queijadinha 🧁
cafe-drawing-bar = cocada moleque goiabada rapadura palha pavê 🍫
cafe-drawing-candy = bala bombom trufa 🍬
cafe-drawing-tart = torta tortinha empada quindim pastel 🥧 🍮
cafe-drawing-macaron = alfajor bolacha bem-casado 🍪
cafe-drawing-bowl = arroz canjica curau sagu mousse musse creme açaí 🥣 🍨
cafe-drawing-cake = bolo cuca 🎂 🍰
cafe-drawing-lollipop = pirulito 🍭
cafe-drawing-ice_cream = sorvete 🍦
cafe-drawing-ice_pop = picolé
cafe-drawing-heart = coração amor ❤
cafe-drawing-star = estrela ⭐
cafe-drawing-mug = café chá chocolate leite ☕
cafe-drawing-glass = suco limonada vitamina 🥤 🧃
cafe-drawing-bottle = guaraná refri refrigerante água 🍾
