### The table, what happened, the question and the buttons. $of reads "de Ana" or "da Vovó".

## The table in words

trio-center = No centro: { $places }.
trio-center-empty = Não sobrou carta no centro.
trio-place-noted = { $place } ({ $note })
trio-held =
    { $count ->
        [0] sem cartas
        [one] 1 carta
       *[other] { $count } cartas
    }
trio-known-low = a menor é { $note }
trio-known-high = a maior é { $note }
trio-note-exactly = { $number }
trio-note-at_least = { $number } ou mais
trio-note-at_most = { $number } ou menos
trio-no-trios = nenhum trio
trio-trios =
    { $count ->
        [one] trio de { $numbers }
       *[other] trios de { $numbers }
    }
trio-needs = vence com o trio de { $numbers }
trio-needs-any = falta um trio para vencer
trio-won-by-sevens = { $name } fez o trio de 7, que vence na hora.
trio-won-by-three = { $name } chegou primeiro aos três trios.
trio-won-by-connection = { $name } fez dois trios conectados: { $sum } = 7.

## A turn

trio-turned = { $name } virou { $reveals }.
trio-revealed = { $source }{"\u00A0"}({ $number })
trio-missed = Não deu.
trio-collected = É o trio de { $number }!
trio-made = { $name } fez o trio de { $number }, com { $sources }.
trio-from-center = a carta{"\u00A0"}{ $place }
trio-end-low =
    { $count ->
        [one] { $nth ->
            [2] 2ª menor
            [3] 3ª menor
           *[1] menor
        }
       *[other] { $count } menores
    }
trio-end-high =
    { $count ->
        [one] { $nth ->
            [2] 2ª maior
            [3] 3ª maior
           *[1] maior
        }
       *[other] { $count } maiores
    }
trio-from-theirs =
    { $count ->
        [one] a { $end } { $of }
       *[other] as { $end } { $of }
    }
trio-from-yours =
    { $count ->
        [one] a sua { $end }
       *[other] as suas { $end }
    }
trio-from-you =
    { $count ->
        [one] a { $end } que você tem
       *[other] as { $end } que você tem
    }
trio-from-taken =
    { $count ->
        [one] a { $end } que você tinha
       *[other] as { $end } que você tinha
    }
trio-from-own =
    { $count ->
        [one] a { $end } da própria mão
       *[other] as { $end } da própria mão
    }

## A seat's last act, in the picture. It holds 18 letters.

trio-act-missed = virou { $numbers }
trio-act-looking = procura o { $number }
trio-act-made = fez trio de { $number }
trio-act-lost =
    { $count ->
        [one] perdeu um { $number }
       *[other] perdeu { $count } cartas
    }

## The question

trio-question-first = <b>Qual carta você vira?</b>
trio-question-more =
    { $count ->
        [one] <b>Falta só um! Onde está o último { $number }?</b>
       *[other] <b>Onde tem outro { $number }?</b>
    }
trio-out-of-reach = O seu { $number } não está numa ponta da mão, então esse trio não sai agora.
trio-tip-first = 🎓 Vire três cartas iguais, uma por vez. De cada mão, até da sua, só vale a menor ou a maior. As letras são as cartas do centro.
trio-tip-more = 🎓 Enquanto sair o mesmo número, você continua, e pode virar a carta seguinte da mesma mão. Se sair outro, as cartas voltam e a vez passa.
trio-tip-remember = 🎓 As cartas tracejadas foram vistas na última volta, e dá para virar de novo. Depois eu deixo de mostrar, então guarde de cabeça.
trio-tip-notes = 🎓 As cartas tracejadas mostram o que já dá para saber delas.
trio-tip-at-least = “{ $number }+” quer dizer { $number } ou mais.
trio-explanation =
    Há três cartas de cada número, do 1 ao { $highest }, e toda mão fica em ordem. Na sua vez, vire uma carta por vez: a menor ou a maior de qualquer mão, até da sua, ou uma do centro, pela letra.

    Virou três iguais, o trio é seu. Saiu uma diferente, as cartas voltam para o lugar e a vez passa.
trio-explanation-simple = <b>Vence quem fizer três trios, ou o trio de 7.</b>
trio-explanation-spicy = <b>Vence quem fizer o trio de 7, ou dois trios conectados</b>: a soma ou a diferença dos dois números dá 7.
trio-explanation-latest = Na imagem, as cartas claras e tracejadas são as que apareceram na última volta da mesa. Depois eu deixo de mostrar, e é com a sua memória.
trio-explanation-notes = Na imagem, as cartas claras e tracejadas mostram o que já dá para saber de cada uma. Todo mundo vê o mesmo.

## Buttons

trio-button-low-mine = Minha menor
trio-button-high-mine = Minha maior
trio-button-low-of = Menor { $of }
trio-button-high-of = Maior { $of }
trio-button-nth-mine = Minha { $end }
trio-button-nth-of = { $end } { $of }
trio-button-nth-name = { $end }: { $name }
trio-arrow-low-mine = ↓ Minha menor
trio-arrow-high-mine = ↑ Minha maior
trio-arrow-low-first = ↓ Menor: { $name }
trio-arrow-high-first = ↑ Maior: { $name }
trio-arrow-low-other = ↓ { $name }
trio-arrow-high-other = ↑ { $name }
trio-button-next = { $arrow } { $nth }ª: { $name }
trio-button-next-mine = { $arrow } Minha { $nth }ª carta
trio-button-gone = ·
