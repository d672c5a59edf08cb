trio-touch-turn = <b>Your turn!</b> Tap a lit card to turn it.
trio-touch-center = Card { $place } in the centre
trio-touch-help = There are three cards of each number, from 1 to { $highest }, and every hand is in order. On your turn, tap a card to turn it: the lowest or highest of any hand, yours too, or one in the centre. Turn three alike, and the trio is yours. Turn a different one, and the cards go back and the turn passes.
trio-touch-number = <b>{ $number }</b>: the game has { $copies } cards with this number.
trio-touch-seven = <b>{ $number }</b>: whoever makes this trio wins at once.
trio-touch-linked = <b>{ $number }</b>: this trio connects with { $others }.
trio-touch-lesson-own_end = <b>Find three cards alike.</b> Of each hand, only the lowest or the highest can be turned. Tap your lowest.
