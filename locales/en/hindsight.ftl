### The reasons of coaching.ftl as a review gives them, in the past.

cafe-past-lays = It would have laid a set of { $card } worth { $points }.
cafe-past-takes = It would have made { $points } points of { $card } with the discard, for one card.
cafe-past-lays_safe = That was { $points } points of { $card }, locked at once.
cafe-past-covers = It would have covered your { $points } points of { $card } with a cheaper set.
cafe-past-steals =
    { $count ->
        [one] It was worth { $points } unless { $name } defended, and you held 1 card for the fight.
       *[other] It was worth { $points } unless { $name } defended, and you held { $count } cards for the fight.
    }
cafe-past-steals_surely = { $name } could not defend it: { $points } points for you.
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
cafe-past-wins_challenge = { $name } could not answer it: the { $points } points were yours.
cafe-past-splits = Unless { $name } escaped, they had to share out { $points } points of { $card }.
cafe-past-destroys = Unless { $name } threw it back, they lost { $points } points of { $card }.
cafe-past-locks = It would have locked your { $points } points against any steal.
cafe-past-spoils = { $name } would have lost { $points } points.
cafe-past-spoils_leader = { $name } would have lost { $points } points, and no rival had more.
cafe-past-dodges = It would have saved your { $points } points of { $card }.
cafe-past-reflects = It would have thrown the attack back at { $name }’s { $points } points.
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
trio-past-winning_trio = You could have made sure of all three { $card }s, and won.
trio-past-sure_trio = You could have made sure of all three { $card }s.
trio-past-trio_chance = The trio of { $card }s had about a { $chance }% chance.
trio-past-keeps_hidden = You showed a new card that could hand a rival a trio.
trio-past-shows_nothing = No trio was likely, and everyone had seen that { $card }.
trio-past-own_card = No trio was likely, and it showed only your own { $card }.
trio-past-explores = No trio was likely, and it showed you a new card.
