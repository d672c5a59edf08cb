### The reasons for hints, the same in the past for reviews, and the tutorial, where $one and $two are the computers.

cafe-cost = On average, that ends about { $points } points below the best move.

cafe-why-lays = It lays a set of { $card } worth { $points }.
cafe-why-takes = It makes { $points } points of { $card } with the discard, for just one of your cards.
cafe-why-lays_safe = That is { $points } points of { $card }, locked at once.
cafe-why-covers = It covers your { $points } points of { $card } with a cheaper set.
cafe-why-steals =
    { $count ->
        [one] That set is worth { $points }. { $name } may defend it, and you hold 1 card for the fight.
       *[other] That set is worth { $points }. { $name } may defend it, and you hold { $count } cards for the fight.
    }
cafe-why-steals_surely = { $name } cannot defend it, so the set is yours.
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
cafe-why-wins_challenge = { $name } cannot answer it: the { $points } points at stake are yours.
cafe-why-splits = { $name } must share out { $points } points of { $card }, unless they hold a special card that stops it.
cafe-why-destroys = { $name } loses the { $card } set, worth { $points }, unless they hold a special card that stops it.
cafe-why-locks = It locks your { $points } points, so nobody can steal them.
cafe-why-spoils = { $name } loses { $points } points.
cafe-why-spoils_leader = { $name } loses { $points } points, and no rival of yours has more.
cafe-why-dodges = It saves your { $points } points of { $card }.
cafe-why-reflects = It throws the attack back at { $of } { $points } points.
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

# These follow a hint that passes up the obvious move, which is $move.
cafe-why-not-spends_wild = “{ $move }” spends a wild, and { $card } is worth more in hand, to steal or defend with.
cafe-why-not-worth_less = “{ $move }” is worth fewer points.
cafe-why-not-empties_hand = “{ $move }” empties your hand sooner, and with no cards you cannot defend.
cafe-why-not-exposed =
    { $count ->
        [0] “{ $move }” leaves { $points } points open to a steal, and you with no card to defend them.
       *[other] “{ $move }” leaves { $points } points open to a steal, and you with only 1 card to defend them.
    }
cafe-why-not-may_fail =
    { $count ->
        [one] “{ $move }” is risky: { $name } may answer and take your card too, and you hold no other for the fight.
       *[other] “{ $move }” is risky: { $name } may have the last answer, and take the cards that you play too.
    }
cafe-why-not-spends_card = “{ $move }” spends { $card }, which you can still steal or defend with while it is in hand.
cafe-why-not-can_wait = “{ $move }” can wait: you keep { $card } for a better moment.
cafe-why-not-rated_lower = “{ $move }” is possible too, but by my estimate it ends up no better.

cafe-past-lays = It would have laid a set of { $card } worth { $points }.
cafe-past-takes = It would have made { $points } points of { $card } with the discard, for one card.
cafe-past-lays_safe = That was { $points } points of { $card }, locked at once.
cafe-past-covers = It would have covered your { $points } points of { $card } with a cheaper set.
cafe-past-steals =
    { $count ->
        [one] That set was worth { $points }. { $name } might have defended it, and you held 1 card for the fight.
       *[other] That set was worth { $points }. { $name } might have defended it, and you held { $count } cards for the fight.
    }
cafe-past-steals_surely = { $name } could not have defended it, so the set was yours.
cafe-past-defends =
    { $count ->
        [one] { $points } points were at stake, and you held 1 card to defend them.
       *[other] { $points } points were at stake, and you held { $count } cards to defend them.
    }
cafe-past-presses =
    { $count ->
        [one] { $points } points were at stake, and you still held 1 card to press with.
       *[other] { $points } points were at stake, and you still held { $count } cards to press with.
    }
cafe-past-wins_challenge = { $name } could not answer it: the { $points } points at stake were yours.
cafe-past-splits = Unless { $name } escaped, they had to share out { $points } points of { $card }.
cafe-past-destroys = Unless { $name } threw it back, they lost { $points } points of { $card }.
cafe-past-locks = It would have locked your { $points } points against any steal.
cafe-past-spoils = { $name } would have lost { $points } points.
cafe-past-spoils_leader = { $name } would have lost { $points } points, and no rival had more.
cafe-past-dodges = It would have saved your { $points } points of { $card }.
cafe-past-reflects = It would have thrown the attack back at { $of } { $points } points.
cafe-past-no_answer = You held nothing that answered.
cafe-past-saves_card = It gave up { $points } points, but kept { $card } for later.
cafe-past-keeps_wild = It spent no wild, and kept { $card } for later.
cafe-past-keeps_defence = It kept { $card } in hand, to defend the { $points } points on top.
cafe-past-keeps_card = It kept { $card }, which your move spent.
cafe-past-nothing_to_lay = There was no pair or steal to make, so { $card } could go.
cafe-past-spare_card = { $card } made nothing: you could have swapped it for a new card.
cafe-past-draws = It swapped { $card } for a new card, and kept the rest.
cafe-past-last_cards =
    { $count ->
        [0] The deck was empty, and this was your last card.
        [one] The deck was empty, so it paid to spend slowly and keep 1 card.
       *[other] The deck was empty, so it paid to spend slowly and keep { $count } cards.
    }
cafe-past-refills =
    { $count ->
        [one] Your hand was 1 card short.
       *[other] Your hand was { $count } cards short.
    }

cafe-lesson-pair = <b>Make a pair.</b> The most points on the table wins, and two equal sweets make a set. Tap the button with 👉 to lay your two Brigadeiros.
cafe-lesson-wild = <b>Use a wild.</b> A drink pairs with any sweet, and is worth a lot. Put the Flan (20) with the Coffee (50).
cafe-lesson-cover = <b>Cover what is worth most.</b> Only a top set can be stolen, and yours is worth 70! Lay your two Cookies over it.
cafe-lesson-steal = <b>Steal!</b> { $two } has Doughnut on top, and you hold one too. Play it: with no defence, the set is yours.
cafe-lesson-defend = <b>Defend.</b> Now { $one } is after your Doughnut. Answer with another, or with a wild. Whoever plays last takes it all.
cafe-lesson-special = <b>Play a special card.</b> This one locks all that you have laid. When everyone is out of cards, the match ends.
cafe-tutorial-done = 🎓 <b>Now you can play!</b> One more thing: you can pair with the last discard, and with nothing to play you discard a card. Help explains the cards as they come up.
