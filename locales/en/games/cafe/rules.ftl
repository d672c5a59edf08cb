### The pages of /regras. The deck in use is listed before the last one.

cafe-rules-1 =
    <b>The idea</b>
    You hold 5 cards and lay pairs of sweets. Each pair that you lay is a <b>set</b>, and goes on top of the one before. Sets never merge, even if they are of the same sweet.

    Only your <b>top set</b> can be stolen, so it pays to cover the valuable ones quickly. Whatever is <b>locked</b> is kept apart, and nobody can take it.

    When the deck and all hands are empty, you add up the points of all your cards on the table. <b>The most points wins.</b> A tie is a shared win.
cafe-rules-2 =
    <b>On your turn</b>
    Make one move. You cannot pass.

    • <b>Lay a pair</b>: two of the same sweet, or a sweet and a wild.
    • <b>Take</b> the top discard and pair it with a card of yours.
    • <b>Try to steal</b> someone’s top set.
    • Play a <b>special card</b>.
    • <b>Discard</b>. A sweet or a wild goes on top of the discard pile, and a special card leaves the game.
cafe-rules-3 =
    <b>Stealing</b>
    Play the same sweet as the set that you want, or a wild. Its owner may <b>defend</b> in the same way, you may <b>press on</b>, and the fight goes on until one of you stops. Nobody draws in between.

    Whoever played the last card gets the set <b>and every card from the fight</b>. It is now their top set, and can be stolen again.

    I ask even someone who cannot answer, so that a wait gives nobody’s hand away.
cafe-rules-4 =
    <b>The order of things</b>
    • The last person to ask, under the table’s Options, goes first. If nobody asks, I pick at random. Turns then go round the table.
    • After each turn I refill hands to 5 cards: first the target of a theft or an attack, then whoever played.
    • When the discard pile is empty, I turn up a sweet from the deck.
    • Once the deck is empty, anyone with no cards is skipped. But they <b>can still be robbed</b>, and cannot defend.

    <b>For two</b>
    The rulebook is for 3 to 6, so playing as two is our own variant. The rules are the same. To play it, send <code>/cafe duel</code>.
cafe-rules-5 =
    <b>Modes</b>
    • <b>Best of 3</b>: three rounds, with the points added up. Each starts with the next player.
    • <b>Short</b>: half the cards of each kind.
    • <b>No promos</b>: no sweets that need a drink, and no special cards but the one that shares out and the one that locks.
    • <b>Forgetful</b>: you refill your own hand, at any time outside a fight or an attack. If the deck has a Rotten Cake, it is taken out, and stays with whoever last played without refilling.
    • <b>Protected</b>: everyone’s first set is locked from the start, and you cannot steal until you have laid yours.

    <i>Café da Tarde is by R. Menegari Jogos. This bot is unofficial. The sweets and values of the default deck are our own, and so is whatever the rulebook leaves open.</i>

cafe-wilds-drinks = the drinks
cafe-wilds-cheese = { $card }
cafe-rules-wilds = This deck’s <b>wilds</b>: { $wilds }. They pair with any sweet, but not with each other.
cafe-rules-cheese = In a theft or a defence, <b>{ $cheese }</b> wins the fight at once and locks the set.

cafe-deck-title = <b>The deck</b>
cafe-deck-sweet = <b>Sweets</b>
cafe-deck-dunk = <b>Sweets that need a drink</b> score only with one in their set. One serves them all.
cafe-deck-drink = <b>Drinks</b> are wilds.
cafe-deck-cheese = <b>The wild that locks</b> any set that it joins, even a pair.
cafe-deck-entry =
    { $copies ->
        [one] { $card }: 1 card worth { $value }
       *[other] { $card }: { $copies } cards worth { $value } each
    }
cafe-deck-specials = <b>The special cards</b>
cafe-deck-copies =
    { $copies ->
        [one] There is 1 in the deck.
       *[other] There are { $copies } in the deck.
    }
cafe-deck-split-ruling = Once shared out, a sweet that needs a drink is alone, and worth nothing.
cafe-deck-reflect-ruling = Whoever gets an attack back may answer it too. If they have no set, nothing happens.
