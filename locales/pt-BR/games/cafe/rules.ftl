### The pages of /regras.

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
