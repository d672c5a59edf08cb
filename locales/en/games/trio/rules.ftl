### The pages of /regras.

trio-rules-1 =
    <b>The idea</b>
    There are 36 cards: three of each number from 1 to 12. You try to find three alike, which make a trio. <b>Three trios win, and so does the trio of 7s.</b>

    Every hand stays in order, from lowest to highest, and nobody draws. The cards left over lie face down in the centre:

    3 players: 9 each, 9 in the centre
    4 players: 7 each, 8 in the centre
    5 players: 6 each, 6 in the centre
    6 players: 5 each, 6 in the centre

    <b>For two</b> is our own variant, which the rulebook does not have: only the numbers 1 to 10 are used, with 10 cards in each hand and 10 in the centre. To play it, send <code>/trio duel</code>.
trio-rules-1-for-two =
    <b>The idea</b>
    There are 30 cards: three of each number from 1 to 10. You try to find three alike, which make a trio. <b>Three trios win, and so does the trio of 7s.</b>

    Each hand has 10 cards, always in order from lowest to highest, and nobody draws. The other 10 lie face down in the centre.

    The rulebook is for 3 to 6, with more cards. Playing as two is our own variant.
trio-rules-2 =
    <b>On your turn</b>
    Turn one card at a time, for all to see:
    • the <b>lowest</b> or the <b>highest</b> of any hand, yours too
    • or one from the <b>centre</b>, by its letter

    You go on while the same number comes up. If you ask for the same person’s lowest again, you get their next one.

    A different number? The cards go back, and your turn is over. Three alike? The trio is yours, and your turn is over too.

    The last person to ask, under the table’s Options, goes first. If nobody asks, I pick at random. If you run out of cards, you play on with those left on the table.
trio-rules-3 =
    <b>Memory</b>
    The cards in the centre never move. I show only what was turned in the last lap of the table, and the rest is up to you.

    <b>With notes</b>
    In this mode the table shows everyone what can already be known of each card. It starts on in matches that take days.

    <b>Spicy mode</b>
    Instead of three trios you need two <b>connected</b> ones: the sum or the difference of their numbers is 7. The trio of 7s still wins by itself.

    1 with 6 or 8
    2 with 5 or 9
    3 with 4 or 10
    4 with 11
    5 with 12

    <i>Trio is by Kaya Miyano (Cocktail Games). This bot is unofficial.</i>
trio-rules-3-for-two =
    <b>Memory</b>
    The cards in the centre never move. I show only what was turned in the last lap of the table, and the rest is up to you.

    <b>With notes</b>
    In this mode the table shows everyone what can already be known of each card. It starts on in matches that take days.

    <b>Spicy mode</b>
    Instead of three trios you need two <b>connected</b> ones: the sum or the difference of their numbers is 7. The trio of 7s still wins by itself.

    1 with 6 or 8
    2 with 5 or 9
    3 with 4 or 10

    <i>Trio is by Kaya Miyano (Cocktail Games). This bot is unofficial.</i>
