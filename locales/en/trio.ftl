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

trio-question-first = <b>Which card?</b>
trio-question-more =
    { $count ->
        [one] <b>Just one more { $number }!</b>
       *[other] <b>Now find another { $number }.</b>
    }
trio-legend = ↓ a hand’s lowest card · ↑ its highest
trio-explanation-latest = ✏️ In the picture, the pencilled numbers are cards seen in the last lap, where they are now. Then they fade.

trio-turn = { $name }: { $reveals }
trio-turned = { $name } turned { $reveals }
trio-revealed = <b>{ $number }</b>{"\u00A0"}{ $source }
trio-from-low = { $name }’s lowest
trio-from-high = { $name }’s highest
trio-from-my-low = your lowest
trio-from-my-high = your highest
trio-from-your-low = your lowest
trio-from-your-high = your highest
trio-from-center = middle { $place }
trio-made =
    { $taken ->
        [0] { $name } made the trio of { $number }s ⭐
        [one] { $name } made a trio with your { $number } ⭐
       *[other] { $name } made the trio of { $number }s with { $taken } of yours ⭐
    }
trio-made-brief = { $name }: trio of { $number } ⭐ ({ $sources })
trio-made-tight = { $name }: trio of { $number } ({ $sources })
trio-from-low-brief = ↓{ $name }
trio-from-high-brief = ↑{ $name }
trio-from-center-brief = at{"\u00A0"}{ $place }
trio-missed = ❌
trio-collected = ⭐ Trio of { $number }s!

trio-button-low = ↓ Low: { $name }
trio-button-high = ↑ High: { $name }
trio-button-low-plain = Low: { $name }
trio-button-high-plain = High: { $name }
trio-button-my-low-plain = My lowest
trio-button-my-high-plain = My highest
trio-button-low-tight = ↓{ $name }
trio-button-high-tight = ↑{ $name }
trio-button-my-low-tight = ↓You
trio-button-my-high-tight = ↑You
trio-button-my-low = ↓ My lowest
trio-button-my-high = ↑ My highest
trio-button-gone = ·
trio-button-explain = ❓ Help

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
trio-goal-simple = 🎯 Three trios win, or the 7s
trio-goal-spicy = 🎯 Two connected trios, or the 7s
trio-goal-one-more = 🎯 One trio to go for { $names }
trio-goal-connected = 🎯 { $needs } (and 7, for anyone)
trio-needs = { $numbers } wins for { $name }
trio-explanation = There are three cards of each number, 1 to 12. Reveal one at a time: the lowest (↓) or highest (↑) of any hand, yours too, or one from the centre (A, B, C…). Three alike in a row are your trio. If one differs ❌, they go back and the turn passes.
trio-explanation-simple = Three trios win, and so does the trio of 7s.
trio-explanation-spicy = The trio of 7s wins, and so do two connected trios: their sum or difference is 7. The small numbers on a card show its connections.
trio-won-by-sevens = The trio of 7s wins at once.
trio-won-by-three = First to three trios.
trio-won-by-connection = Two connected trios: { $sum } = 7.
