trio-touch-turn = <b>Sua vez!</b> Toque numa carta acesa para virar.
trio-touch-center = Carta { $place } do centro
trio-touch-help = Há três cartas de cada número, do 1 ao { $highest }, e toda mão fica em ordem. Na sua vez, toque numa carta para virar: a menor ou a maior de qualquer mão, até da sua, ou uma do centro. Virou três iguais, o trio é seu. Saiu uma diferente, as cartas voltam e a vez passa.
trio-touch-number = <b>{ $number }</b>: há { $copies } cartas com esse número no jogo.
trio-touch-seven = <b>{ $number }</b>: quem faz este trio vence na hora.
trio-touch-linked = <b>{ $number }</b>: este trio se conecta com { $others }.
trio-touch-lesson-own_end = <b>Ache três cartas iguais.</b> De cada mão, só vale virar a menor ou a maior. Toque na sua menor.
