### The pages of /regras.

trio-rules-1 =
    <b>The idea</b>
    There are 36 cards: three of each number from 1 to 12. Some are dealt into hands, which always stay sorted, and the rest lie face down in the middle.

    Your job is to work out where three equal cards are. Collect <b>three trios</b> and you win. The <b>trio of 7s</b> wins on the spot, all by itself.
trio-rules-2 =
    <b>On your turn</b>
    Turn up one card at a time. It can be:
    ↓ the lowest in anyone’s hand, yours included
    ↑ the highest in anyone’s hand, yours included
    🎴 any card in the middle

    While the number stays the same you go on, and you may ask the same person again. A different number? The cards go back and your turn is over. Three of a kind? The trio is yours, and your turn is over too.

    If you run out of cards, you play on with everyone else’s.
trio-rules-3 =
    <b>Spicy mode</b>
    Two trios are enough here, but they must be <b>connected</b>: the sum or the difference of their numbers is 7. The trio of 7s still wins by itself.

    1 with 6 or 8
    2 with 5 or 9
    3 with 4 or 10
    4 with 11
    5 with 12

    <b>In this bot</b>
    The cards in the middle have letters and never move. The table shows only the latest turns: the rest is up to your memory. <b>With notes</b>, the default in slow matches, the table writes down what is known.

    <i>Trio is by Kaya Miyano (Cocktail Games). This bot is unofficial.</i>
