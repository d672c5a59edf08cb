### Lettering in the pictures. There is little room, so a label is a word or two.

picture-your-turn = your turn
picture-their-turn = to play
picture-to-answer = to answer
picture-hand = Your hand
picture-empty-hand = You have no cards left
picture-their-hand = { $name } was holding
picture-their-empty-hand = { $name } had no cards left

## Café da Tarde

picture-points = pts
picture-no-set = nothing on top
picture-with = { $count ->
    [one] with { $card }
   *[other] with { $count } wilds
}
picture-beneath = beneath
picture-locked = locked
picture-rotten = rotten
picture-earlier = earlier
picture-held = holds { $count }
picture-deck = deck
picture-pile = discard
picture-round = round
# These two messages are the two lines of one sentence.
picture-wants = { $name } { $who ->
    [you] want
   *[other] wants
} to { $aim ->
    [split] share out
    [jam] destroy
   *[steal] steal
}
picture-wanted = { $who ->
    [you] your { $card }
   *[other] { $name }’s { $card }
}
picture-stake = at stake

## Trio

picture-lowest = lowest
picture-highest = highest
picture-no-cards = no cards
picture-at-least = { $number }+
picture-at-most = max { $number }
picture-trios = { $count ->
    [0] no trios
    [one] trio of
   *[other] trios of
}
picture-wins-with = wins with { $numbers }
picture-needs = needs { $numbers }
picture-needs-one = 1 trio to go
picture-close = 1 to go
