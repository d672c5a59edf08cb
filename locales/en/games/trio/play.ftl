### The table, what happened, the question and the buttons.

trio-note-low = lowest { $note }
trio-note-high = highest { $note }

trio-explanation-notes = ✏️ The pencilled numbers are what the reveals so far show, the same for everyone: 5 is certain, ≥5 is 5 or more, ≤5 is 5 or less.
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
