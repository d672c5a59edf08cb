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
cafe-mode-no_promos-hint = fewer special cards to learn, good for a first match
cafe-mode-forgetful = forgetful
cafe-mode-forgetful-word = forgetful
cafe-mode-forgetful-hint = you refill your own hand, with a button; forget, and you lose points
cafe-mode-safe_first = protected
cafe-mode-safe_first-word = protected
cafe-mode-safe_first-hint = everyone’s first set cannot be stolen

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
cafe-card-bolo_cenoura-short = Carrot
cafe-card-torta_limao-short = Pie
cafe-card-pao_manteiga-short = Roll
cafe-card-pao_queijo-short = Cheese
cafe-card-dividir_conta-short = Bill
cafe-card-fechados-short = Closed
cafe-card-fininho-short = Sneak
cafe-card-geleia-short = Jam
cafe-card-bolo_podre-short = Rotten
cafe-yours =
    { $id ->
        [custom] your set of { $card }
       *[other] your { $card }
    }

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

cafe-kind-dunk-hint = <b>{ $card }</b>: a sweet that is worth its { $value } points only with a drink in the set.
cafe-kind-sweet-hint = <b>{ $card }</b>: a sweet worth { $value }.
cafe-kind-drink-hint = <b>{ $card }</b>: a wild worth { $value }. It pairs with, steals and defends any sweet.
cafe-kind-cheese-hint = <b>{ $card }</b>: a wild worth { $value }. It wins a challenge at once, and locks its set.
cafe-kind-split-hint = <b>{ $card }</b>: deals someone’s top set round the table, starting with whoever played it. Each card is then locked.
cafe-kind-close-hint = <b>{ $card }</b>: locks all that you have laid, so nobody can steal it.
cafe-kind-jam-hint = <b>{ $card }</b>: takes someone’s top set out of the game.
cafe-kind-rotten-hint = <b>{ $card }</b>: worth { $value } points to whoever you choose.
cafe-kind-dodge-hint = <b>{ $card }</b>: keep it to escape when someone splits your set.
cafe-kind-reflect-hint = <b>{ $card }</b>: sends back a try to split or burn your set. It stops no theft.
cafe-how-to-score = <i>A sweet pairs with, steals and defends its own kind. Your points are the cards that you lay, and only the top set can be stolen. Nobody can touch what is 🔒.</i>

## The table

cafe-round = Round { $round } of { $rounds }
cafe-deck = Deck: { $count }
cafe-deck-empty = The deck is empty
cafe-pile = Discard: { $card }
cafe-points = { $points } pts
cafe-set = { $sweet } ×{ $count } ({ $worth })
cafe-set-of = { $name }’s { $sweet }
cafe-beneath = { $points } beneath
cafe-earlier = { $points } earlier
cafe-last-round = last round: { $sets }
cafe-vault = 🔒{"\u00A0"}{ $points }
cafe-held = { $count } in hand
cafe-feat-theft = 💰 Biggest theft: { $name }, with { $size } points
cafe-feat-duel = ⚔️ Longest challenge: { $name }, with { $size } cards

## What happened

cafe-paired = { $name } laid a pair of { $sweet } ({ $points }).
cafe-paired-wild = { $name } laid { $sweet } with { $wild } ({ $points }).
cafe-took = { $name } took { $taken } from the pile for a pair ({ $points }).
cafe-took-with = { $name } took { $taken } from the pile and paired it with { $card } ({ $points }).
cafe-cheese-locks = With { $card }, it is 🔒 locked.
cafe-went-safe = It is 🔒 locked.
cafe-discarded = { $name } discarded { $card }.
cafe-challenged = { $name } challenged { $target } with { $card }.
cafe-defended = { $name } defended with { $card }.
cafe-pressed = { $name } pressed on with { $card }.
cafe-stole = { $name } stole { $sweet } from { $target } ({ $points })!
cafe-stole-yours = { $name } took { $sweet } ({ $points }).
cafe-kept = { $name } won the challenge and kept { $sweet } ({ $points })!
cafe-kept-with = { $loser } tried to steal { $sweet }, but { $winner } defended with { $card } ({ $points })!
cafe-stole-with = { $name } stole { $sweet } from { $target } with { $card } ({ $points })!
cafe-stole-yours-with = { $name } took { $sweet } ({ $points }) with { $card }.
cafe-outdid-you-with = You defended, but { $name } pressed on with { $card } and took { $sweet } ({ $points }).
cafe-outdid-with = { $loser } defended, but { $winner } pressed on with { $card } and stole { $sweet } ({ $points })!
cafe-duel-cards = The fight added { $cards }.
cafe-wild-is-worth = The wild is worth { $worth }.
cafe-duel-card = { $card } ({ $worth })
cafe-the-same = a matching card
cafe-attacked = { $name } attacked { $target } with { $card }.
cafe-dodged = { $name } got away with { $card }!
cafe-reflected = { $name } hit back with { $card }!
cafe-nothing-to-lose = But { $name } had nothing to lose.
cafe-hit-split = { $name } split { $sweet } ({ $points }) with { $card }.
cafe-shares = Dealt out card by card: { $shares }.
cafe-share = { $name }{"\u00A0"}🔒{ $points }
cafe-dry-is-nothing = Without its drink, { $card } is worth 0.
cafe-was-worth = worth { $worth }
cafe-hit-jam = { $name } burnt { $sweet } ({ $points }) with { $card }.
cafe-closed = { $name } played { $card } and locked { $worth } points.
cafe-spoiled = { $name } served { $card } to { $target } ({ $points }).
cafe-forgot = { $name } forgot to refill and got { $card } ({ $points })!
cafe-round-ended = End of round { $round }: { $scores }. New cards for everyone!
cafe-refilled = Hand refilled.
cafe-thrown-away = { $name } discarded { $card }, which leaves the game.
cafe-tip-challenge = <i>The winner takes the cards played.</i>
cafe-tip-match-ends = <i>The deck is out. The match ends when every hand is empty.</i>
cafe-tip-round-ends = <i>The deck is out. The round ends when every hand is empty.</i>

## The same in one line of about 37 letters

cafe-brief-laid = { $name } laid { $sweet } ({ $points })
cafe-brief-laid-wild = { $name } laid { $sweet } and { $wild } ({ $points })
cafe-brief-laid-dry = { $name } laid { $sweet }, no drink ({ $points })
cafe-brief-took-dry = { $name } took { $sweet }, no drink ({ $points })
cafe-brief-took = { $name } took the pile’s { $card } ({ $points })
cafe-brief-took-tight = { $name } paired from the pile ({ $points })
cafe-brief-thrown-away = { $name } discarded { $card } for good
cafe-brief-discarded = { $name } discarded { $card }
cafe-brief-stole = { $name } stole { $sweet } from { $target } ({ $points })
cafe-brief-robbed = { $name } robbed { $target } ({ $points })
cafe-brief-robbed-with = { $name } robbed { $target } with { $card } ({ $points })
cafe-brief-stole-yours = { $name } took { $sweet } ({ $points })
cafe-brief-kept-from = { $loser } challenged, { $winner } held ({ $points })
cafe-brief-outlasted = { $loser } tried, { $winner } won ({ $points })
cafe-brief-kept = { $name } held off { $target } ({ $points })
cafe-brief-held = { $name } stopped a theft ({ $points })
cafe-brief-outfought = { $name } robbed { $target } in a fight ({ $points })
cafe-brief-split = { $name } split { $target }’s { $worth }
cafe-brief-split-yours = { $name } split { $sweet } ({ $points })
cafe-brief-shares = { $told }: { $shares }
cafe-brief-share = { $told } (you +{ $points })
cafe-brief-share-back = { $told }, leaving you { $points }
cafe-brief-jam = { $name } burnt { $target }’s { $worth } 🌶
cafe-brief-jam-yours = { $name } burnt { $sweet } ({ $points })
cafe-brief-dodged = { $name } got away from { $target }
cafe-brief-reflected = { $name } fended off { $target }
cafe-brief-closed = { $name } locked { $worth } points 🔒
cafe-brief-spoiled = { $name } gave { $target } { $card } ({ $points })

## What to decide

cafe-question-turn = <b>Your move?</b>
cafe-question-more = <b>Other moves:</b>
cafe-question-discard = <b>Which card do you discard?</b>
cafe-question-only-discards = <b>Nothing matches. Discard one.</b>
cafe-question-last-card = <b>Your last card matches nothing.</b>
cafe-special-is-lost = Discard a special and it is gone.
cafe-how-a-split-goes = <i>A split deals a set out card by card.</i>
cafe-question-short = <b>Your move?</b> Your hand is not full…
cafe-cannot-defend = <b>You have no card to save { $sweet }.</b>
cafe-cannot-press = <b>You have no card to press on with.</b>
cafe-asked-all-the-same = I ask all the same, so that nobody can tell.
cafe-question-defend = <b>Will you defend { $sweet } ({ $worth })?</b>
cafe-question-press = <b>It is now worth { $worth }. Press on?</b>
cafe-question-split = <b>Will you let { $name } split { $sweet } ({ $worth })?</b>
cafe-question-jam = <b>Will you let { $name } take { $sweet } ({ $worth }) out of the game?</b>

cafe-button-pair = { $emojis } Pair of { $card } +{ $worth }
cafe-button-pair-dry = Pair of { $card } (no drink: worth 0)
cafe-button-take-dry = Take { $card } (no drink: worth 0)
cafe-button-pair-with = { $emojis } { $card } and { $other } +{ $worth }
cafe-button-take = Take { $card } from the pile +{ $worth }
cafe-button-take-with = Take { $card }, use { $other } +{ $worth }
cafe-button-steal = Steal { $name }’s { $sweet } +{ $worth }
cafe-button-steal-with = Steal { $name }’s { $sweet } with { $card } +{ $worth }
cafe-button-steal-short = Rob { $name } with { $card } +{ $worth }
cafe-button-split = 🧾 { $card }: { $effects }
cafe-button-split-short = 🧾 Split: { $effects }
cafe-button-split-tight = Split: { $effects }
cafe-button-split-dry = you 0 (no drink)
cafe-button-jam = 🌶 Burn { $name }’s { $worth }
cafe-button-rotten = 🤢 { $points } for { $name }
cafe-button-close = 🔒 Lock my { $worth } points
cafe-button-discard = Discard…
cafe-button-discard-card = 🗑 Discard { $card }
cafe-button-play-defender = Defend with { $card }
cafe-button-play-challenger = Press on with { $card }
cafe-button-play-cheese = Win now with { $card }
cafe-button-yield-defender = 🏳 Hand over the set
cafe-button-yield-challenger = 🏳 Give up the theft
cafe-button-yield-target = 🏳 Allow it and lose { $loss }
cafe-button-dodge = 🏃 Get away with { $card }
cafe-button-reflect = 🪑 Send it back with { $card }
cafe-button-reflect-short = 🪑 Send it back
cafe-button-dodge-short = 🏃 Get away
cafe-button-refill = 🃏 Refill my hand
cafe-button-more = More…

## Standing orders

cafe-orders =
    You <b>defend</b> when someone tries to rob you. You <b>press on</b> when you try to rob someone and they defend.
    <b>Sweets only</b> saves your wild cards. <b>Anything</b> uses sweets first, then wild cards.
cafe-order-sets =
    🛡 <b>Shall I answer for you?</b>
    When someone steals from you, attacks you or defends against your theft, I answer at once, without calling you. If you hold a card, I play it; if not, I give up.

    <b>Sweets only</b> saves your wild cards, which are the drinks and Cheese Bread. <b>With anything</b> spends those too. Either way I use Sneak Out and Chair Smash.

    It holds in all your matches. You can change it in /settings.
cafe-order-set-sweets = Answer with sweets only
cafe-order-set-anything = Answer with anything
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
