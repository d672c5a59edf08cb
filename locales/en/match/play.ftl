### The table and the hand. A row of buttons holds about 34 letters in private, and 27 in a group.

hint = 💡 <b>{ $move }</b>. { $why }

wait-turn = <b>It is { $name }’s turn.</b>
wait-answer = <b>{ $name } has to answer.</b>
wait-computer = { $name } is thinking…
pace-proposal =
    { $count ->
        [one] ⏱ <b>{ $name } proposes a faster pace</b>: { $pace }. It needs a yes from: { $names }
       *[other] ⏱ <b>A faster pace is proposed</b>: { $pace }. It needs a yes from: { $names }
    }
pace-offer = ⏱ <b>You can speed up again</b>: { $pace }. It needs a yes from: { $names }

wait-stranded = There is no deadline, since { $name } has yet to open a chat with me.
votes =
    { $count ->
        [one] 🗳 1 vote to move for them
       *[other] 🗳 { $count } votes to move for them
    }
paused-asked = ⏸ The match is paused. Anyone at the table can resume it.
paused-unattended = ⏸ I paused the match because nobody was playing.
table-unreachable =
    { $count ->
       *[other] { $names }, press <b>{ $button }</b> to see your cards.
    }
seal = <b>Seal</b> <code>{ $hash }</code>: at the end of the match, it proves that nobody touched the deck.
host-and-pace = { $name } is the host. The pace is { $pace }.

hand-turn = { $emoji } <b>Your turn</b>
hand-answer = { $emoji } <b>Over to you!</b>
hand-cards = <b>Your hand:</b> { $cards }
hand-empty = You have no cards.
hand-waiting = I’ll tell you when it’s your turn.
hand-plan = 📌 Move left ready: { $move }
hand-plan-kept = 📌 You have a move left ready.
hand-idle = 💤 Your time ran out twice in a row, so a computer is playing for you. The seat is still yours.
hand-choose-plan = <b>Which move do you want to leave ready?</b> I’ll play it on your turn. If its target has changed, I’ll ask you again.
hand-left = 🚪 You left, and a computer is playing for you. The seat is still yours.
hand-gone = 🚪 You left the group, and a computer is playing for you. If you come back, send /join there.
hand-removed = 🚫 An admin removed you from this match, and a computer took your seat. You cannot come back to it.
with-deadline = { $text } ⏳{"\u00A0"}until{"\u00A0"}{ $when }

hand-watch-the-group = I’ll tell you when it’s your turn, and which cards were seen.

traveller = 🧳 { $name } is back { $day }
traveller-waits = 🧳 Waiting for { $name } until { $day }
traveller-you = 🧳 A computer plays for you until { $day }. The seat is still yours.
traveller-you-waits = 🧳 Your clock is stopped until { $day }

answer-ahead = 📌 <b>And if { $name } plays another card?</b> You can leave your answer ready now.
answer-ahead-no-choice = 📌 <b>If { $name } plays another card, you have none left for it.</b> Shall we settle that now, so that nobody waits for you?
answer-is-ready = 📌 If { $name } plays another card, your answer is ready: { $move }.
orders-hold-now = <b>It answers this very question:</b>
orders-would = • { $name }: { $move }
lesson = 🎓 <i>Step { $number } of { $last }.</i> { $text }

button-hint = Hint
button-play-here = Play here in the group
button-pace = ⏱ Pace
button-my-hand = My hand
button-in-private = In private
button-cards = Help
button-play = See my cards
button-group = See the group
button-options = Options
button-pause = ⏸ Pause
button-resume = ▶️ Resume the match
button-more-time = ⏳ More time for { $name }
button-more-time-for-me = ⏳ I need more time
button-agree = 👍 Go faster
button-disagree = Keep this pace
button-vote = 🗳 Vote to move for { $name }
button-leave-match = 🚪 Leave
button-come-back = ✋ Take my seat back
button-plan = 📌 Leave a move ready
button-unplan = Undo the move left ready
button-never-mind = Never mind
button-answer-ahead = If so: { $label }
button-answer-ahead-short = 📌 { $label }
button-answer-later = I’d rather decide then
button-offer-orders = 🛡 See standing orders
button-orders-one-by-one = ⚙️ Set each answer…
turn-order = The order is { $names }.
seat-in-words = <b>{ $name }</b>: { $standing }.
seat-of-a-computer = <b>{ $name }</b> (computer): { $standing }.
help-title = <b>How to play</b>
details-title = <b>The table in words</b>
story-title = <b>All that has happened since your last move</b>
blow-by-blow = <b>The fight, card by card</b>
sign-help = ❓
sign-details = 🔎
sign-hint = 💡
button-details = Details
button-earlier = See the earlier moves
