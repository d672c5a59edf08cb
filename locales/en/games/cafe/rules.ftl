### The pages of /regras.

cafe-rules-1 =
    <b>The idea</b>
    You hold 5 cards and lay down pairs of sweets, one on top of another. Only your <b>top set</b> can be stolen, so it pays to cover the valuable ones quickly.

    I refill your hand after every move. When the deck and all hands are empty, everyone adds up the cards they laid down, and the highest score wins.

    <b>Reading the table</b>
    Ana · 130 pts = 🍮 Flan ×3 (60) + 40 beneath + 🔒 30
    Her top set is three Flans, worth 60. The sets beneath it are worth 40, and 30 points are locked away.
cafe-rules-2 =
    <b>On your turn</b>
    Do one of these. You can’t pass.

    • <b>Lay a pair</b>: two of the same sweet, or a sweet and a wild card.
    • <b>Take</b> the top discard and pair it with a card of yours.
    • <b>Steal</b> someone’s top set.
    • Play a <b>special card</b>.
    • <b>Discard</b>. Special cards leave the game; the others go on top of the discard pile.

    The <b>wild cards</b> are ☕ Coffee, 🫖 Chai, 🍵 Tea and 🧀 Cheese Bread. Two wild cards don’t make a pair.
cafe-rules-3 =
    <b>Stealing</b>
    Challenge someone with the same sweet as their top set, or with a wild card. They may defend the same way, you may press on, and so it goes until one of you stops. Nobody draws in between.

    Whoever played last gets the set <b>and every card from the fight</b>. That’s how sets grow fat!

    I ask even someone with no card to answer with, so that a wait gives nobody’s hand away.

    🧀 <b>Cheese Bread</b> wins a challenge on the spot, and locks any set it joins.
cafe-rules-4 =
    <b>Special cards</b>
    🧾 <b>Split the Bill</b>: deals out someone’s top set, a card each, starting with you.
    🔒 <b>We’re Closed</b>: locks everything you have laid down.

    <b>Promos</b>
    🌶 <b>Pepper Jam</b>: takes someone’s top set out of the game.
    🤢 <b>Rotten Cake</b>: negative points for whoever you choose.
    🏃 <b>Sneak Out</b>: gets you out of splitting the bill.
    🪑 <b>Chair Smash</b>: returns the bill or the jam to its sender.
    🌧 <b>Fritter</b> and 🍞 <b>Buttered Roll</b>: sweets that score only with a drink in their set.
cafe-rules-5 =
    <b>Modes</b>
    • <b>Best of 3</b>: three rounds, with the points added up.
    • <b>Short</b>: half the copies of each card.
    • <b>No promos</b>: only the basic cards.
    • <b>Forgetful</b>: you refill your own hand. Play without refilling and the Rotten Cake is yours, until someone else forgets.
    • <b>Protected</b>: everyone’s first set is locked from the start, and you can’t steal until you have laid yours.
cafe-rules-6 =
    <b>What the rulebook leaves open, and how it goes here</b>
    • One drink serves every Fritter or Buttered Roll in its set.
    • When the discard pile is empty, I always turn up a sweet. You may still discard a wild card.
    • Cheese Bread wins a challenge, in attack or in defence.
    • Whoever gets a Chair Smash may answer it too. If they have no set, nothing happens.
    • A split bill goes round the table until it runs out. Each card is locked by itself, so a Fritter loses its drink.
    • In forgetful mode you may refill at any time, except during a challenge or an attack. It doesn’t use up your turn.
    • Each round starts with the next player.
    • A tie is a shared win.

    <i>Café da Tarde is by R. Menegari Jogos. This bot is unofficial, and the sweets and values of the default deck are our own.</i>
