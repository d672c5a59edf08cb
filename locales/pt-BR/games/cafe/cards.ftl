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
