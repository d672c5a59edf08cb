cafe-touch-turn = <b>Sua vez!</b> Toque numa carta da sua mão.
cafe-touch-discard = <b>Sua vez!</b> Não dá para pontuar agora: toque numa carta para descartar.
cafe-touch-no-points = <b>Sua vez!</b> Dá para jogar o que está aceso, mas sem ganhar pontos. Ou descarte qualquer carta.
cafe-touch-help = Toque numa carta da sua mão, e tudo o que ela pode fazer se acende. Aí toque no alvo, ou arraste a carta até ele. Segure uma carta para saber o que ela faz, e toque num monte para ver a soma.
cafe-touch-other-cards = <b>As outras cartas que podem aparecer</b>
cafe-touch-wants = { $who ->
    [you] Você está tentando
   *[other] { $name } quer
} { $aim ->
    [split] repartir
    [jam] destruir
   *[steal] roubar
} { $set }!
cafe-touch-last-card = Quem jogar por último leva tudo.
cafe-touch-stake = Valendo <b>{ $points }</b>, contando as cartas jogadas
cafe-touch-may-lose = { $name } pode perder <b>{ $points }</b>
cafe-touch-to-share = São <b>{ $points }</b>, para dividir carta por carta
cafe-touch-turned-up = Saiu { $card } do baralho para o descarte, que estava vazio.
cafe-touch-deck-ran-out = As últimas cartas do baralho já foram compradas, e não deu para completar a sua mão.
cafe-touch-not-on-the-pile = Carta especial não fica no descarte.
cafe-touch-no-third = Conjunto baixado não recebe mais cartas. Na mão, essa serve de defesa contra roubo; agora, só dá para descartar.
cafe-tag-pair = Par +{ $points }
cafe-tag-lay-here = Novo par +{ $points }
cafe-tag-take = Pegar +{ $points }
cafe-tag-discard = Descartar
cafe-tag-steal = Roubar
cafe-tag-split = Repartir +{ $points }
cafe-tag-jam = Destruir
cafe-tag-rotten = Tirar { $points }
cafe-tag-close = Trancar
cafe-tag-play = Jogar aqui
cafe-touch-lesson-pair = <b>Faça um par.</b> Vence quem baixar mais pontos. Toque num Brigadeiro, e depois no outro.
cafe-touch-lesson-wild = <b>Use um coringa.</b> Toda carta com estrela é coringa, e faz par com qualquer doce. Junte o Pudim (20) com o Café (50).
cafe-touch-lesson-special = <b>Jogue uma carta especial.</b> Esta aqui tranca tudo o que você baixou. Na partida, segure o dedo em qualquer carta para saber o que ela faz.
cafe-touch-lesson-cover = <b>Proteja o que vale mais.</b> Cada par baixado é um conjunto, e só o de cima pode ser roubado. O seu vale 70! Cubra com um par de Biscoitos.
cafe-touch-lesson-steal = <b>Roube!</b> Com um doce igual, ou um coringa, você rouba o conjunto de cima de alguém, e a sua carta entra na soma. Toque no seu Sonho, e depois no que { $two } baixou.
