### Hints, reviews and the record by level. A reason names a card without an article: a deck gives no genders.

button-hint = 💡 Hint
hint = 💡 <b>{ $move }</b>. { $why }
hints-taken =
    { $count ->
        [one] 💡 Played with 1 hint.
       *[other] 💡 Played with { $count } hints.
    }
toast-hint = The result will say that you took a hint.
refusal-hint-shown = The hint is there already: it is the button with 💡.
refusal-no-hints = Hints are only for matches with no other people, and never for the deal of the day.
level-tally = 📊 On { $level }: { $tally }
level-hinted-wins =
    { $count ->
        [one] plus 1 win with hints
       *[other] plus { $count } wins with hints
    }
button-next-level = ⬆️ Take on the { $level } level
button-review = 🔍 Review
button-see-turn = Move { $number }
toast-reviewing = I’m reviewing your moves, and will send it here shortly.
refusal-review-not-yours = A review is only for the players. To see the match, tap History.
refusal-review-under-way = I’m still on your other review. Ask for this one when it arrives.
refusal-reviews-enough = I make up to { $limit } new reviews an hour for each person. Try again later.
review-failed = I couldn’t review that match. Its history is still there.
review-heading = 🔍 { $title }
review-accuracy =
    { $count ->
        [one] <b>Accuracy: { $accuracy }%</b>, in 1 decision that mattered
       *[other] <b>Accuracy: { $accuracy }%</b>, over { $count } decisions that mattered
    }
review-method-brief = <i>I judge only by what you could see.</i>
review-nothing-to-judge = I found no decision of yours in which the choice mattered, so there is no accuracy.
review-no-mistakes = 👏 I found no clear mistake.
review-turn = <b>Move { $number }</b>
review-made = ❌ You played: { $move }
review-better = ✅ Better: <b>{ $move }</b>. { $why }
review-partial = <i>The match was long, so I looked at part of it.</i>
review-without-hints = <i>Moves made after a hint are left out.</i>
review-method = <i>I judge only by what you could see at the time. 100% is always the best move that I can find, and 0% always the worst.</i>
cafe-cost = cost about { $points } points
cafe-why-lays = It lays a set of { $card } worth { $points }.
cafe-why-takes = It makes { $points } points of { $card } with the discard, for just one of your cards.
cafe-why-lays_safe = That is { $points } points of { $card }, locked at once.
cafe-why-covers = It covers your { $points } points of { $card } with a cheaper set.
cafe-why-steals =
    { $count ->
        [one] It makes { $points } unless { $name } defends, and you hold 1 card for that fight.
       *[other] It makes { $points } unless { $name } defends, and you hold { $count } cards for that fight.
    }
cafe-why-steals_surely = { $name } cannot defend it: { $points } points for you.
cafe-why-defends =
    { $count ->
        [one] { $points } points are at stake, and you hold 1 card that defends them.
       *[other] { $points } points are at stake, and you hold { $count } cards that defend them.
    }
cafe-why-presses =
    { $count ->
        [one] { $points } points are at stake, and you still hold 1 card to press with.
       *[other] { $points } points are at stake, and you still hold { $count } cards to press with.
    }
cafe-why-wins_challenge = { $name } cannot answer it: the { $points } points are yours.
cafe-why-splits = Unless { $name } escapes, it shares out their { $points } points of { $card }.
cafe-why-destroys = Unless { $name } throws it back, they lose { $points } points of { $card }.
cafe-why-locks = It locks your { $points } points, so nobody can steal them.
cafe-why-spoils = { $name } loses { $points } points.
cafe-why-spoils_leader = { $name } loses { $points } points, and no rival of yours has more.
cafe-why-dodges = It saves your { $points } points of { $card }.
cafe-why-reflects = It throws the attack back at { $name }’s { $points } points.
cafe-why-no_answer = You hold nothing that answers.
cafe-why-saves_card = It lets { $points } points go, but keeps { $card } for later.
cafe-why-keeps_wild = It spends no wild: you keep { $card } for later.
cafe-why-keeps_defence = It keeps { $card } in hand, to defend the { $points } points on top.
cafe-why-keeps_card = It keeps { $card }, which your move spent.
cafe-why-nothing_to_lay = There is no pair or steal to make, so { $card } goes.
cafe-why-spare_card = { $card } makes nothing now: swap it for a new card.
cafe-why-draws = It swaps { $card } for a new card, and keeps the rest.
cafe-why-last_cards =
    { $count ->
        [0] The deck is empty, and this is your last card.
        [one] The deck is empty, so spend slowly: you keep 1 card.
       *[other] The deck is empty, so spend slowly: you keep { $count } cards.
    }
cafe-why-refills =
    { $count ->
        [one] Your hand is 1 card short.
       *[other] Your hand is { $count } cards short.
    }
trio-cost = cost a trio or more
trio-already-up = You had just turned up { $numbers }.
trio-move-center = Reveal centre card { $place }
trio-move-low = Reveal { $name }’s lowest
trio-move-high = Reveal { $name }’s highest
trio-move-my-low = Reveal your lowest
trio-move-my-high = Reveal your highest
trio-why-winning_trio = You can be sure of all three { $card }s this turn, and they win the match.
trio-why-sure_trio = You can be sure of all three { $card }s this turn.
trio-why-trio_chance = That way, the trio of { $card }s has about a { $chance }% chance.
trio-why-keeps_hidden = Your move showed a new card that could hand a rival a trio.
trio-why-shows_nothing = No trio is likely. That card is a { $card } already seen, and helps no rival.
trio-why-own_card = No trio is likely, and this shows only your own { $card }.
trio-why-explores = No trio is likely, and this shows you a new card.
