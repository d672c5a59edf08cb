### Small parts that many screens use. Messages are Telegram HTML; arguments arrive escaped.

language-name = 🇬🇧 English
listing = { $most } and { $last }
either = { $most } or { $last }
you = You
you-object = you
an-admin = An admin
heading = <b>{ $text }</b>
bullet = • { $text }
title = { $emoji } <b>{ $game }</b>
unnamed = Player { $number }
anonymous = No name
solo-place = Against the computers
solo-level = { $level } level
transcript = { $game } · seed { $seed }

duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
no-clock = no clock
date =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day }/{ $month }
date-in-full =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day }/{ $month }
deadline = ⏳ You have until { $when }

pace-live = live
pace-unhurried = unhurried
pace-correspondence = correspondence
pace-family = family
pace-custom = custom
pace-with-clock = { $name } ({ $turn } to play, { $answer } to answer)
pace-for-each-move = { $name } ({ $turn } a move)
pace-without-clock = { $name } (no clock: if someone goes missing, you can have a computer move)

level-easy = easy
level-medium = medium
level-hard = hard

persona-grandma = Grandma
persona-grandma-character = there’s always room for one more slice
persona-uncle = Uncle Zeca
persona-uncle-character = tells the same joke at every dessert
persona-aunt = Aunt Cida
persona-aunt-character = takes the leftovers home in an ice-cream tub
persona-baker = Manel
persona-baker-character = runs the bakery, cash only
persona-cousin = Juninho
persona-cousin-character = licks the brigadeiro pan clean
persona-neighbour = Mrs Neide
persona-neighbour-character = only came to borrow some sugar

pace-live-word = live
pace-unhurried-word = unhurried
pace-correspondence-word = correspondence
pace-family-word = family
clock-turn-word = turn
clock-answer-word = answer
count-seats-word = seats
count-rounds-word = rounds
for-two = for two
for-two-word = duel

level-easy-word = easy
level-medium-word = medium
level-hard-word = hard
invite-place = by invitation
invite-place-with = with { $names }
table-number = table { $number }
short-date = { $day }/{ $month }
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

button-rules = 📖 Rules
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-back = ‹ Back
button-close = ✖️ Close
button-back-to-match = ‹ Back to the game
button-open-private = 💬 Open the private chat
button-to-hand = { $emoji } { $game } · { $place }
button-to-hand-short = { $emoji } { $place }
button-previous = ‹ Previous
button-next = Next ›
name-of = { $name }’s
name-whom = { $name }
and-others = { $count } more
persona-grandma-of = { $name }’s
persona-grandma-whom = { $name }
persona-uncle-of = { $name }’s
persona-uncle-whom = { $name }
persona-aunt-of = { $name }’s
persona-aunt-whom = { $name }
persona-baker-of = { $name }’s
persona-baker-whom = { $name }
persona-cousin-of = { $name }’s
persona-cousin-whom = { $name }
persona-neighbour-of = { $name }’s
persona-neighbour-whom = { $name }
card-counted =
    { $count ->
        [one] { $card }
       *[other] { $count } cards of { $card }
    }
