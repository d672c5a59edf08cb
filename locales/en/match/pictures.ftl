### Lettering in the pictures. There is little room, so a label is a word or two.

picture-you = You
picture-hand = your hand
picture-empty-hand = You have no cards left
picture-top = on top
picture-beneath = beneath
picture-locked = locked
picture-rotten = rotten
picture-earlier = earlier
picture-held = holds { $count }
picture-deck = deck
picture-pile = discard
picture-round = round
picture-turn = To play
picture-challenges = { $who ->
    [you] challenge
   *[other] challenges
}
picture-attacks = { $who ->
    [you] attack
   *[other] attacks
}
picture-stake = at stake
picture-sets = Everyone’s sets, and what they are worth
picture-last-sets = Sets of the last round
picture-round-number = round { $round }
picture-total = total
picture-center = middle
picture-trios = { $count ->
    [one] trio of
   *[other] trios
}
picture-no-trio = no trios
picture-needs = needs { $numbers }
picture-needs-one = 1 to go
picture-trio-count = { $count ->
    [0] no trios
    [one] 1 trio
   *[other] { $count } trios
}
picture-won-lucky = won with the trio of 7s
picture-won-connected = won with connected trios
picture-won-three = won with three trios
