### The pages of /regras.

trio-rules-1 =
    <b>A ideia</b>
    São 36 cartas: três de cada número, do 1 ao 12. Você tenta descobrir onde estão três iguais, que formam um trio. <b>Vence quem fizer três trios, ou o trio de 7.</b>

    Cada mão fica sempre em ordem, da menor para a maior, e ninguém compra carta. As que sobram ficam no centro, viradas para baixo:

    3 jogadores: 9 na mão, 9 no centro
    4 jogadores: 7 na mão, 8 no centro
    5 jogadores: 6 na mão, 6 no centro
    6 jogadores: 5 na mão, 6 no centro

    <b>A dois</b> é uma variante nossa, que o manual não tem: só entram os números do 1 ao 10, com 10 cartas em cada mão e 10 no centro. Para jogar, mande <code>/trio adois</code>.
trio-rules-1-for-two =
    <b>A ideia</b>
    São 30 cartas: três de cada número, do 1 ao 10. Você tenta descobrir onde estão três iguais, que formam um trio. <b>Vence quem fizer três trios, ou o trio de 7.</b>

    Cada mão tem 10 cartas, sempre em ordem, da menor para a maior, e ninguém compra carta. As outras 10 ficam no centro, viradas para baixo.

    O manual é para 3 a 6, com mais cartas. Jogar a dois é uma variante nossa.
trio-rules-2 =
    <b>Na sua vez</b>
    Vire uma carta por vez, para todo mundo ver:
    • a <b>menor</b> ou a <b>maior</b> de qualquer mão, até da sua
    • ou uma do <b>centro</b>, pela letra

    Enquanto sair o mesmo número, você continua. Se pedir de novo a menor da mesma pessoa, vem a seguinte.

    Saiu uma diferente? As cartas voltam para o lugar, e a vez passa. Saíram três iguais? O trio é seu, e a vez passa também.

    Começa quem pediu por último para começar, nas Opções da mesa. Se ninguém pedir, eu sorteio. Quem fica sem cartas continua jogando, com as que restam na mesa.
trio-rules-3 =
    <b>A memória</b>
    As cartas do centro nunca mudam de lugar. Eu mostro só o que foi virado na última volta da mesa, e o resto é com você.

    <b>Modo anotado</b>
    A mesa mostra para todo mundo o que já dá para saber de cada carta. Ele já vem ligado nas partidas que levam dias.

    <b>Modo picante</b>
    Em vez de três trios, você precisa de dois <b>conectados</b>: a soma ou a diferença dos números dá 7. O trio de 7 continua vencendo sozinho.

    1 com 6 ou 8
    2 com 5 ou 9
    3 com 4 ou 10
    4 com 11
    5 com 12

    <i>Trio é de Kaya Miyano (Cocktail Games). Este bot não é oficial.</i>
trio-rules-3-for-two =
    <b>A memória</b>
    As cartas do centro nunca mudam de lugar. Eu mostro só o que foi virado na última volta da mesa, e o resto é com você.

    <b>Modo anotado</b>
    A mesa mostra para todo mundo o que já dá para saber de cada carta. Ele já vem ligado nas partidas que levam dias.

    <b>Modo picante</b>
    Em vez de três trios, você precisa de dois <b>conectados</b>: a soma ou a diferença dos números dá 7. O trio de 7 continua vencendo sozinho.

    1 com 6 ou 8
    2 com 5 ou 9
    3 com 4 ou 10

    <i>Trio é de Kaya Miyano (Cocktail Games). Este bot não é oficial.</i>
