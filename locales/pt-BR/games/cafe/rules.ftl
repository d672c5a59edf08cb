### The pages of /regras. The deck in use is listed before the last one.

cafe-rules-1 =
    <b>A ideia</b>
    Você tem 5 cartas na mão e baixa pares de doces. Cada par que você baixa é um <b>conjunto</b>, e fica em cima do anterior. Os conjuntos nunca se juntam, nem quando são do mesmo doce.

    Só o <b>conjunto de cima</b> pode ser roubado, então vale a pena cobrir logo os mais caros. Já o que está <b>trancado</b> fica à parte, e ninguém tira.

    Quando o baralho e as mãos acabam, cada um soma os pontos de todas as cartas que tem na mesa. <b>Vence quem tiver mais.</b> Se der empate, a vitória é dividida.
cafe-rules-2 =
    <b>Na sua vez</b>
    Faça uma jogada só. Não dá para passar.

    • <b>Baixar um par</b>: dois doces iguais, ou um doce e um coringa.
    • <b>Pegar</b> a carta de cima do descarte e fazer par com uma sua.
    • <b>Tentar roubar</b> o conjunto de cima de alguém.
    • Jogar uma <b>carta especial</b>.
    • <b>Descartar</b>. Doce e coringa vão para cima do descarte, e carta especial sai do jogo.
cafe-rules-3 =
    <b>O roubo</b>
    Jogue um doce igual ao do conjunto que você quer, ou um coringa. A pessoa pode <b>defender</b> do mesmo jeito, você pode <b>insistir</b>, e a briga segue até alguém parar. Ninguém compra carta no meio.

    Quem jogou a última carta fica com o conjunto <b>e com todas as cartas da briga</b>. Ele vira o conjunto de cima dessa pessoa, e pode ser roubado de novo.

    Eu pergunto até para quem não tem como responder. Assim, a demora não entrega a mão de ninguém.
cafe-rules-4 =
    <b>A ordem das coisas</b>
    • Começa quem pediu por último para começar, nas Opções da mesa. Se ninguém pedir, eu sorteio. Depois a vez segue a roda.
    • No fim de cada vez, eu completo as mãos até 5 cartas: primeiro a de quem sofreu o roubo ou o ataque, depois a de quem jogou.
    • Quando o descarte fica vazio, eu viro um doce do baralho.
    • Depois que o baralho acaba, quem fica sem cartas não joga mais. Mas <b>ainda pode ser roubado</b>, e sem ter como defender.

    <b>A dois</b>
    O manual é para 3 a 6, então jogar a dois é uma variante nossa. As regras são as mesmas. Para jogar, mande <code>/cafe adois</code>.
cafe-rules-5 =
    <b>Modos</b>
    • <b>Melhor de 3</b>: três rodadas, somando os pontos. Cada uma começa pelo jogador seguinte.
    • <b>Curto</b>: metade das cartas de cada tipo.
    • <b>Sem promos</b>: saem os doces que pedem bebida e, das especiais, só ficam a que reparte e a que tranca.
    • <b>Esquecido</b>: cada um repõe a própria mão, a qualquer hora, menos no meio de uma briga ou de um ataque. Se o baralho tem Bolo Podre, ele sai e fica com quem jogou por último sem repor.
    • <b>Protegido</b>: o primeiro conjunto de cada um já nasce trancado, e ninguém rouba antes de baixar o seu.

    <i>Café da Tarde é da R. Menegari Jogos. Este bot não é oficial. Os doces e valores do baralho padrão são invenção nossa, e também o que o manual não diz.</i>

cafe-wilds-drinks = as bebidas
cafe-wilds-cheese = o { $card }
cafe-rules-wilds = Os <b>coringas</b> deste baralho: { $wilds }. Eles fazem par com qualquer doce, mas não um com o outro.
cafe-rules-cheese = No roubo ou na defesa, <b>{ $cheese }</b> vence a briga na hora e tranca o conjunto.

cafe-deck-title = <b>O baralho</b>
cafe-deck-sweet = <b>Doces</b>
cafe-deck-dunk = <b>Doces que pedem bebida</b>: só valem se tiver uma no conjunto, e uma serve para todos.
cafe-deck-drink = <b>Bebidas</b>: são coringas.
cafe-deck-cheese = <b>O coringa que tranca</b> o conjunto em que entra, até um par.
cafe-deck-entry =
    { $copies ->
        [one] { $card }: 1 carta de { $value } pontos
       *[other] { $card }: { $copies } cartas de { $value } pontos
    }
cafe-deck-specials = <b>As cartas especiais</b>
cafe-deck-copies =
    { $copies ->
        [one] Tem 1 no baralho.
       *[other] Tem { $copies } no baralho.
    }
cafe-deck-split-ruling = Repartido, o doce que pede bebida fica sozinho e deixa de valer.
cafe-deck-reflect-ruling = Quem recebe um ataque de volta também pode reagir. Sem conjunto, não perde nada.
