cafe-touch-turn = <b>Your turn!</b> Tap a card in your hand.
cafe-touch-discard = <b>Your turn!</b> Nothing scores now: tap a card to discard.
cafe-touch-no-points = <b>Your turn!</b> The lit cards have a move, but for 0 points. Play one of them, or discard any card.
cafe-touch-help = Tap a card in your hand, and all that it can do lights up. Then tap the target, or drag the card to it. Hold a card to learn what it does, and tap a stack to see its sum.
cafe-touch-other-cards = <b>The other cards that may come up</b>
cafe-touch-wants = { $who ->
    [you] You want
   *[other] { $name } wants
} to { $aim ->
    [split] split
    [jam] destroy
   *[steal] steal
} { $set }!
cafe-touch-last-card = Whoever plays last takes it all.
cafe-touch-stake = <b>{ $points }</b> at stake (set + cards)
cafe-touch-may-lose = { $name } may lose <b>{ $points }</b>
cafe-touch-to-share = <b>{ $points }</b> to share out, card by card
cafe-touch-turned-up = The pile was empty, and got { $card } from the deck.
cafe-touch-deck-ran-out = The deck’s last cards have been drawn, and there were too few to fill your hand.
cafe-touch-not-on-the-pile = A special card does not stay on the pile.
cafe-touch-no-third = A set that is laid takes no more cards. In your hand this one defends against a theft; for now it can only be discarded.
cafe-tag-pair = Pair +{ $points }
cafe-tag-lay-here = New pair +{ $points }
cafe-tag-take = Take +{ $points }
cafe-tag-discard = Discard
cafe-tag-steal = Steal
cafe-tag-split = Split +{ $points }
cafe-tag-jam = Destroy
cafe-tag-rotten = Take off { $points }
cafe-tag-close = Lock
cafe-tag-play = Play it here
cafe-touch-lesson-pair = <b>Make a pair.</b> Whoever lays the most points wins. Tap one Brigadeiro, and then the other.
cafe-touch-lesson-wild = <b>Use a wild.</b> Every card with a star is wild, and pairs with any sweet. Put the Flan (20) with the Coffee (50).
cafe-touch-lesson-special = <b>Play a special card.</b> This one locks all that you have laid. In a match, hold any card to learn what it does.
cafe-touch-lesson-cover = <b>Cover what is worth most.</b> Each pair you lay is a set, and only the top one can be stolen. Yours is worth 70! Pair your Cookies, and they go on top.
cafe-touch-lesson-steal = <b>Steal!</b> A matching sweet, or a wild, steals someone's top set, and joins it. Tap yours, and then the one that { $two } has on top.
