### The pages of /regras.

trio-rules-1 =
    <b>A ideia</b>
    São 36 cartas: três de cada número, do 1 ao 12. Uma parte vai para as mãos, sempre em ordem, e o resto fica no centro, virado para baixo.

    Seu objetivo é descobrir onde estão três cartas iguais. Quem juntar <b>três trios</b> vence. E o <b>trio de 7</b> vence sozinho, na hora.
trio-rules-2 =
    <b>Na sua vez</b>
    Vire uma carta de cada vez. Pode ser:
    ↓ a menor da mão de alguém, inclusive da sua
    ↑ a maior da mão de alguém, inclusive da sua
    🎴 qualquer uma do centro

    Enquanto sair o mesmo número, você continua, e pode pedir de novo à mesma pessoa. Saiu diferente? As cartas voltam para o lugar e a vez passa. Saíram três iguais? O trio é seu, e a vez passa também.

    Quem fica sem cartas continua jogando com as dos outros.
trio-rules-3 =
    <b>Modo picante</b>
    Aqui bastam dois trios, mas eles têm que ser <b>conectados</b>: a soma ou a diferença dos números dá 7. O trio de 7 continua vencendo sozinho.

    1 com 6 ou 8
    2 com 5 ou 9
    3 com 4 ou 10
    4 com 11
    5 com 12

    <b>Aqui no bot</b>
    As cartas do centro têm letras e nunca mudam de lugar. A mesa mostra só as últimas jogadas: o resto é com a sua memória. No modo <b>anotado</b>, que é o padrão das partidas lentas, a mesa anota o que já se sabe.

    <i>Trio é de Kaya Miyano (Cocktail Games). Este bot não é oficial.</i>
