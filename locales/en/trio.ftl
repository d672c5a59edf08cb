### Trio.

trio-name = Trio
trio-emoji = 🥑
trio-about = Play Trio
trio-open = 🥑 Play Trio
trio-pitch = Find three of a kind, by memory and by hunch.
trio-plain-mode = simple
trio-mode-spicy = spicy
trio-mode-spicy-word = spicy
trio-mode-spicy-hint = win with two connected trios (their sum or difference is 7) instead of any three
trio-claim-first = 🥑 I ate avocado (I go first)
trio-goes-first = 🥑 goes first

trio-center = Middle: { $places }
trio-center-empty = No cards left in the middle
trio-held =
    { $count ->
        [0] no cards
        [one] 1 card
       *[other] { $count } cards
    }
trio-no-trios = no trios
trio-trios =
    { $count ->
        [one] ⭐ trio of { $numbers }
       *[other] ⭐ trios of { $numbers }
    }
trio-result-heading = The winning trios

trio-advice-simple = <i>Three trios win, and so does the trio of 7s.</i>
trio-advice-spicy = <i>Two connected trios win (sum or difference 7), and so does the trio of 7s.</i>
trio-advice-connected = <i>You win with any of these trios: { $numbers } or 7.</i>
trio-question-first = Turn up someone’s lowest 🔽 or highest 🔼 card, or one from the middle 🎴.
trio-question-more =
    { $count ->
        [one] Just one more <b>{ $number }</b>! Where is it?
       *[other] Two more <b>{ $number }</b>s to find. Where are they?
    }

trio-turn = • { $name }: { $reveals }
trio-revealed = <b>{ $number }</b> ({ $source })
trio-from-low = { $name }’s lowest
trio-from-high = { $name }’s highest
trio-from-center = middle { $place }
trio-missed = ❌
trio-collected = ⭐ Trio of { $number }s!

trio-button-low = 🔽 Low: { $name }
trio-button-high = 🔼 High: { $name }
trio-button-low-short = 🔽 { $name }
trio-button-high-short = 🔼 { $name }
trio-button-my-low = 🔽 My lowest
trio-button-my-high = 🔼 My highest
trio-button-center = 🎴 { $place }

trio-rules-1 =
    <b>The idea</b>
    There are 36 cards: three of each number from 1 to 12. Some are dealt into hands, which always stay sorted, and the rest lie face down in the middle.

    Your job is to work out where three equal cards are. Collect <b>three trios</b> and you win. The <b>trio of 7s</b> wins on the spot, all by itself.
trio-rules-2 =
    <b>On your turn</b>
    Turn up one card at a time. It can be:
    🔽 the lowest in anyone’s hand, yours included
    🔼 the highest in anyone’s hand, yours included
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
    The cards in the middle have letters and never move. The table shows only the latest turns: the rest is up to your memory.

    <i>Trio is by Kaya Miyano (Cocktail Games). This bot is unofficial.</i>
