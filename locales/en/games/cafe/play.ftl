### The table, what happened, the question and the buttons. $set reads "your Flan" or "Grandma’s Paçoca".

## The table in words

cafe-round = This is round { $round } of { $rounds }.
cafe-deck =
    { $count ->
        [0] The deck has run out.
        [one] 1 card is left in the deck.
       *[other] { $count } cards are left in the deck.
    }
cafe-pile = Last discard: { $card }.
cafe-points =
    { $count ->
        [1] { $number } point
       *[other] { $number } points
    }
cafe-set-part = { $cards } ({ $points })
cafe-dry = 0, with no drink
cafe-part-top = on top, { $cards }
cafe-part-beneath = { $points } beneath
cafe-part-locked = { $points } locked
cafe-part-rotten = { $points } for a rotten card
cafe-part-earlier = { $points } from earlier rounds
cafe-held =
    { $count ->
        [0] no cards in hand
        [one] 1 card in hand
       *[other] { $count } cards in hand
    }
cafe-won-by = { $name } scored { $points }, { $lead } more than second place.
cafe-won-by-for-two = { $name } scored { $points }, with a lead of { $lead }.
cafe-tied-at = It is a tie, at { $points }.

## A turn. A message with no full stop may be followed by tails, each after a comma.

cafe-the-wild = the wild { $card }
cafe-laid-pair = { $name } laid a { $card } pair
cafe-laid-with = { $name } laid { $card } with { $other }
cafe-took-pair = { $name } took the discarded { $card } and made a pair
cafe-took-with = { $name } took { $card } from the pile and laid it with { $other }
cafe-discarded = { $name } discarded { $card }.
cafe-thrown-away = { $name } threw { $card } away, unused.
cafe-theft-begun = { $name } played the same sweet to steal { $set }
cafe-theft-begun-with = { $name } played { $card } to steal { $set }
cafe-theft-defended = { $name } tried to steal { $set }, and { $owner } defended with { $card }
cafe-theft-pressed = { $name } tried to steal { $set } and, after the defence, pressed on with { $card }
cafe-theft-failed = { $name } tried to steal { $set }, but { $owner } defended with { $card }
cafe-stole = { $name } stole { $set }
cafe-stole-with = { $name } used { $card } to steal { $set }
cafe-stole-for-sure = { $name } used { $card }, which cannot be answered, to steal { $set }
cafe-stole-pressing = { $name } pressed on with { $card } after a defence, and stole { $set }
cafe-attacked-split = { $name } played { $card } to share out { $set }
cafe-attacked-jam = { $name } played { $card } to destroy { $set }
cafe-your-top-set = your set
cafe-their-top-set = { $of } set
cafe-hit-split = { $name } played { $card } and shared out { $set }
cafe-hit-split-back = That way, { $name } shared out { $set }
cafe-hit-jam = { $name } played { $card } and destroyed { $set }
cafe-hit-jam-back = That way, { $name } destroyed { $set }
cafe-wilds-in-the-fight = The set also holds { $cards }.
cafe-wilds-played-by = { $cards } that { $name } played earlier
cafe-wilds-do-not-help = A wild is no help against that card.
cafe-closed = { $name } played { $card } and locked { $points }, which nobody can steal now.
cafe-counts-nothing = With no drink, { $card } is worth 0.
cafe-locked-by = { $card } locks the set: nobody can steal it.
cafe-locked-first = Everyone's first set is locked: nobody can steal it.
cafe-no-share = None was left for { $names }.
cafe-split-for-nothing = Nobody gained anything, since { $card } is worth 0 without a drink.
cafe-shares = Its { $count } cards were dealt one by one, sweets first, and locked: { $shares }.
cafe-shares-and-yours = Everyone got a share, which is safe from theft, and yours was { $points }.
cafe-shares-for-all = Everyone got a share, which is safe from theft.
cafe-spoiled = { $name } gave { $card } to { $target }, who lost { $points }.
cafe-spoiled-you = { $name } gave you { $card }, and you lost { $points }.
cafe-forgot = { $name } forgot to refill, got { $card } and lost { $points }.
cafe-forgot-again = { $name } forgot to refill again, and kept { $card }.
cafe-relieved = { $name } got rid of that card and won back { $points }.
cafe-tail-worth = worth { $points }
cafe-tail-dry = which is worth nothing without a drink
cafe-tail-same-turned-up = and another like it was turned up
cafe-tail-gained = gaining { $points }
cafe-tail-now-worth = and the set is now worth { $points }
cafe-tail-was-worth = which was worth { $points }
cafe-tail-was-and-is-worth = { $was } and is now worth { $points }
cafe-tail-was-dry = which was not worth anything yet
cafe-tail-kept-the-cards = and kept the cards played, in a set that is now worth { $points }
cafe-link-first = but
cafe-link-next = and then
cafe-tail-dodged = { $link } { $name } escaped with { $card }
cafe-tail-reflected = { $link } { $name } sent the attack back with { $card }
cafe-tail-nothing-to-hit = and nobody lost anything, since { $name } had no set showing

## Each blow

cafe-blow-challenged = { $name } played { $card } to steal from { $target }.
cafe-blow-defended = { $name } defended with { $card }.
cafe-blow-pressed = { $name } pressed on with { $card }.
cafe-blow-settled = { $name } got the set, worth { $points }.
cafe-blow-dodged = { $name } escaped with { $card }.
cafe-blow-reflected = { $name } sent the attack back with { $card }.
cafe-blow-round = Round { $number } ended.
cafe-share-of-cards = { $points } to { $name } ({ $cards })
cafe-share = { $points } to { $name }

## A seat's last act, in the picture. It holds 18 letters.

cafe-act-paired = made a pair
cafe-act-discarded = discarded
cafe-act-tried = tried to steal
cafe-act-defended = defended
cafe-act-pressed = pressed on
cafe-act-stole = stole
cafe-act-stole-from = stole { $of }
cafe-act-stole-yours = stole from you
cafe-act-lost = lost { $points }
cafe-act-lost-dry = lost a set
cafe-act-spoiled = got a rotten card
cafe-act-attacked = attacked
cafe-act-dodged = escaped
cafe-act-reflected = sent it back
cafe-act-closed = locked it all

## The question

cafe-question-turn = <b>What do you play?</b>
cafe-question-more = <b>Which of these moves?</b>
cafe-question-discard = <b>Which card do you discard?</b>
cafe-question-no-choice = <b>You can only discard.</b>
cafe-question-defend = <b>Do you defend?</b>
cafe-question-press = <b>Do you press on?</b>
cafe-question-escape = <b>Do you stop it?</b>
cafe-question-cannot-defend = <b>You can only hand it over.</b>
cafe-question-cannot-press = <b>You can only give up.</b>
cafe-question-cannot-escape = <b>You can only let it happen.</b>
cafe-nothing-scores = You have no way to score right now.
cafe-needs-a-drink = { $card } scores only when paired with a drink.
cafe-the-drinks =
    { $count ->
        [one] The drink is { $cards }.
       *[other] The drinks are { $cards }.
    }
cafe-special-is-lost = A discarded special card leaves the game and does nothing.
cafe-hand-is-short = Your hand is not full.
cafe-match-is-ending = With no deck left, the match ends when the hands are empty.
cafe-round-is-ending = With no deck left, the round ends when the hands are empty.
cafe-at-stake = Whoever plays the last card takes the set and the cards played, now { $points } in all.
cafe-sure-answer = { $card } is a wild that wins the duel at once and locks the set.
cafe-no-card = You have no { $card } and no wild. I ask all the same, so that nobody finds out.
cafe-no-escape = You have no card that stops it. I ask all the same, so that nobody finds out.
cafe-threat-split = That card shares { $set } among the players, and you lose { $points }.
cafe-threat-jam = That card destroys { $set }, and you lose { $points }.
cafe-reflect-would-miss = Sending it back saves your set, but { $name } has no set showing, and so loses nothing.
cafe-what-a-split-gives = { $card } deals { $set } round the table, a card each, starting with you. Your share would be { $points }.
cafe-tip-pair = 🎓 A pair is two equal sweets, or a sweet and a wild. Wilds have a star: { $wilds }.
cafe-tip-pair-without-wilds = 🎓 A pair is two equal sweets.
cafe-tip-take = 🎓 The last discard can make a pair with one of your cards too.
cafe-tip-steal = 🎓 To steal someone’s top set, spend the same sweet or a wild. They may defend in the same way. Whoever plays last takes the set, plus the cards played.
cafe-tip-card = 🎓 { $hint }
cafe-played-lately = <b>Cards that were just played</b>
cafe-toast-refill = Your hand is full.

## A move inside a sentence, where its button's fullest label would leave something out.

cafe-move-steal-with = Try to steal { $set } with { $card }
cafe-move-steal-for-sure = Steal { $set } with { $card } ({ $gain })
cafe-move-split = Try to share out { $set } with { $card }
cafe-move-jam = Try to destroy { $set } with { $card }
cafe-move-discard = Discard { $card }

## Buttons. Of a label and its -short one, the first that fits is used.

cafe-button-pair-same = Lay a { $card } pair ({ $gain })
cafe-button-pair-with = Lay { $card } with { $other } ({ $gain })
cafe-button-pair-short = Lay { $card } and { $other } ({ $gain })
cafe-button-take-same = Take { $card } and pair it ({ $gain })
cafe-button-take-with = Take { $card }, lay with { $other } ({ $gain })
cafe-button-take-short = Take { $card } with { $other } ({ $gain })
cafe-button-pair-shortest = Lay { $card } ({ $gain })
cafe-button-take-shortest = Take { $card } ({ $gain })
cafe-button-no-points = 0, no drink
cafe-button-steal = Try to steal { $set }
cafe-button-steal-short = Try to steal { $of } set
cafe-button-steal-with = Try to steal { $of } with { $card }
cafe-button-steal-with-short = Rob { $name } with { $card }
cafe-button-steal-for-sure = Steal { $of } with { $card } ({ $gain })
cafe-button-split = Try to share out { $set }
cafe-button-split-short = Share out { $of } set
cafe-button-jam = { $card }: destroy { $of } { $points }
cafe-button-jam-short = Destroy { $of } set
cafe-button-rotten = { $card }: cut { $of } score by { $points }
cafe-button-rotten-short = Make { $name } lose { $points }
cafe-button-close = Lock my { $points } points
cafe-button-discard = Discard…
cafe-button-discard-card = 🗑 Discard { $card }
cafe-button-discard-short = 🗑 { $card }
cafe-button-play-defender = Defend with { $card }
cafe-button-play-challenger = Press on with { $card }
cafe-button-yield-defender = Hand over the set
cafe-button-yield-challenger = Give up the theft
cafe-button-yield-target = Let it and lose { $points }
cafe-button-dodge = Escape with { $card }
cafe-button-reflect = Send it back with { $card }
cafe-button-refill = Refill my hand
cafe-button-more = Another move…
cafe-button-yet-more = More moves ›
