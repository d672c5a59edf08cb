### Café da Tarde. Cards may come from a custom deck, so no sentence puts an article before one.

cafe-name = Café da Tarde
cafe-emoji = ☕
cafe-about = Play Café da Tarde
cafe-open = ☕ Play Café da Tarde
cafe-pitch = Pair up sweets, steal everyone else’s and score the most points.
cafe-plain-mode = quick coffee (one round)
cafe-claim-first = 🍰 I just had a sweet (I go first)
cafe-goes-first = 🍰 goes first

cafe-mode-best_of_3 = best of 3
cafe-mode-best_of_3-word = bestof3
cafe-mode-best_of_3-hint = three rounds, with the points added up
cafe-mode-short = short
cafe-mode-short-word = short
cafe-mode-short-hint = only half the deck
cafe-mode-no_promos = no promos
cafe-mode-no_promos-word = nopromos
cafe-mode-no_promos-hint = only the basic cards, good for learning
cafe-mode-forgetful = forgetful
cafe-mode-forgetful-word = forgetful
cafe-mode-forgetful-hint = forget to refill your hand and you get the Rotten Cake
cafe-mode-safe_first = protected
cafe-mode-safe_first-word = protected
cafe-mode-safe_first-hint = nobody’s first set can be stolen

## The built-in deck. A custom card gets one of these names, and its drawing, if it has the same id and Portuguese name.

cafe-card-pudim = Flan
cafe-card-bolo_cenoura = Carrot Cake
cafe-card-torta_limao = Lime Pie
cafe-card-sonho = Doughnut
cafe-card-brigadeiro = Brigadeiro
cafe-card-beijinho = Beijinho
cafe-card-pamonha = Pamonha
cafe-card-pacoca = Paçoca
cafe-card-biscoito = Cookie
cafe-card-bolinho_chuva = Fritter
cafe-card-pao_manteiga = Buttered Roll
cafe-card-cafe = Coffee
cafe-card-chai = Chai
cafe-card-cha = Tea
cafe-card-pao_queijo = Cheese Bread
cafe-card-dividir_conta = Split the Bill
cafe-card-fechados = We’re Closed
cafe-card-fininho = Sneak Out
cafe-card-cadeirada = Chair Smash
cafe-card-geleia = Pepper Jam
cafe-card-bolo_podre = Rotten Cake

cafe-kind-sweet-emoji = 🍬
cafe-kind-dunk-emoji = 🥐
cafe-kind-drink-emoji = ☕
cafe-kind-cheese-emoji = 🧀
cafe-kind-split-emoji = 🧾
cafe-kind-close-emoji = 🔒
cafe-kind-jam-emoji = 🌶
cafe-kind-rotten-emoji = 🤢
cafe-kind-dodge-emoji = 🏃
cafe-kind-reflect-emoji = 🪑

cafe-kind-dunk-hint = <i>{ $card } scores only together with a drink.</i>
cafe-kind-drink-hint = <i>{ $card } is wild: it pairs, steals and defends.</i>
cafe-kind-cheese-hint = <i>{ $card } is wild, wins a challenge and locks the set.</i>
cafe-kind-split-hint = <i>{ $card } deals someone’s top set round the table.</i>
cafe-kind-close-hint = <i>{ $card } locks everything you have laid down.</i>
cafe-kind-jam-hint = <i>{ $card } takes someone’s top set out of the game.</i>
cafe-kind-rotten-hint = <i>{ $card } costs points to whoever you choose.</i>
cafe-kind-dodge-hint = <i>{ $card } gets you out of splitting the bill.</i>
cafe-kind-reflect-hint = <i>{ $card } sends the bill or the jam back.</i>

## The table

cafe-round = Round { $round } of { $rounds }
cafe-deck = Deck: { $count }
cafe-deck-empty = The deck is empty
cafe-pile = Discard: { $card }
cafe-points = { $points } pts
cafe-set = { $sweet } ×{ $count } ({ $worth })
cafe-vault = 🔒{"\u00A0"}{ $points }
cafe-held = 🃏{"\u00A0"}{ $count }
cafe-result-heading = The winning sweets: { $points } points
cafe-feat-theft = 💰 Biggest theft: { $name }, with { $size } points
cafe-feat-duel = ⚔️ Longest challenge: { $name }, with { $size } cards

## What happened

cafe-paired = { $name } laid a pair of { $sweet }.
cafe-paired-wild = { $name } paired { $sweet } with { $wild }.
cafe-took-pair = { $name } took { $taken } from the discard for a pair.
cafe-took = { $name } took { $taken } from the discard with { $card }.
cafe-went-safe = Nobody can steal that one!
cafe-discarded = { $name } discarded { $card }.
cafe-challenged = { $name } challenged { $target } with { $card }.
cafe-defended = { $name } defended with { $card }.
cafe-pressed = { $name } pressed on with { $card }.
cafe-stole = { $name } stole { $set }!
cafe-kept = { $name } held on to { $set }!
cafe-attacked = { $name } played { $card } against { $target }.
cafe-dodged = { $name } got away with { $card }!
cafe-reflected = { $name } hit back with { $card }!
cafe-nothing-to-lose = But { $name } had nothing to lose.
cafe-hit-split = { $name } had to share out { $set }.
cafe-hit-jam = { $name } lost { $set }.
cafe-closed = { $name } played { $card } and locked { $worth } points.
cafe-spoiled = { $name } served { $card } to { $target }.
cafe-forgot = { $name } forgot to refill and got { $card }!
cafe-round-ended = <b>End of round { $round }.</b> Fresh cards!

## What to decide

cafe-question-turn = <b>What will you do?</b>
cafe-question-discard = <b>Nothing to play. Which card will you discard?</b>
cafe-question-short = <b>What will you do?</b> Mind you, your hand isn’t full…
cafe-question-defend = <b>{ $name } wants to steal your set, and { $set } is at stake.</b> Will you defend it? The winner also keeps the cards played.
cafe-question-press = <b>{ $name } defended, and now { $set } is at stake.</b> Will you press on?
cafe-question-split = <b>{ $name } wants to share out your { $set }.</b> Will you allow it?
cafe-question-jam = <b>{ $name } wants your { $set } out of the game.</b> Will you allow it?

cafe-button-pair = { $emojis } Pair of { $card } +{ $worth }
cafe-button-pair-with = { $emojis } { $card } with { $other } +{ $worth }
cafe-button-take = { $emojis } Take { $card } +{ $worth }
cafe-button-take-with = Take { $card } with { $other } +{ $worth }
cafe-button-steal = Steal { $name }’s { $sweet } with { $card }
cafe-button-steal-short = Rob { $name } with { $card }
cafe-button-split = 🧾 Split { $name }’s bill
cafe-button-jam = 🌶 Jam on { $name }’s set
cafe-button-rotten = 🤢 Rotten Cake for { $name }
cafe-button-close = 🔒 Close and lock { $worth } pts
cafe-button-discard = Discard { $card }
cafe-button-play-defender = Defend with { $card }
cafe-button-play-challenger = Press on with { $card }
cafe-button-yield-defender = 🏳 Hand over the set
cafe-button-yield-challenger = 🏳 Give up the theft
cafe-button-yield-target = 🏳 Allow it
cafe-button-dodge = 🏃 Sneak out
cafe-button-reflect = 🪑 Hit back with a chair
cafe-button-refill = 🃏 Refill my hand
cafe-button-more = More moves…
cafe-button-discards = Discard…

## Standing orders

cafe-orders =
    You <b>defend</b> when someone tries to rob you. You <b>press on</b> when you try to rob someone and they defend.
    <b>Sweets only</b> saves your wild cards. <b>Anything</b> uses sweets first, then wild cards.
cafe-order-defend = 🛡 Defend: { $choice }
cafe-order-press = ⚔️ Press on: { $choice }
cafe-order-dodge = 🏃 Sneak Out: { $choice }
cafe-order-reflect = 🪑 Chair Smash: { $choice }
cafe-choice-ask = ask me
cafe-choice-sweets = sweets only
cafe-choice-anything = anything
cafe-choice-always = always
cafe-choice-never = never

## Rules

cafe-rules-1 =
    <b>The idea</b>
    You hold 5 cards and lay down pairs of sweets, one on top of another. Only your <b>top set</b> can be stolen, so it pays to cover the valuable ones quickly.

    I refill your hand after every move. When the deck and all hands are empty, everyone adds up the cards they laid down, and the highest score wins.

    <b>Reading the table</b>
    Ana · 130 pts · 🍮 Flan ×3 (60) · 🔒 30
    Ana has 130 points. Her top set is three Flans, worth 60, and 30 of her points are locked away.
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
