### The lobby, the table, the hand and the result.

lobby-open = open table
under-way = under way
not-begun = not begun
lobby-host = 👑 host
lobby-called = 📣 Yet to answer: { $names }
lobby-expires = ⚠️ Unless someone starts, I close the table. Deadline: { $when }
lobby-remove = <b>Who leaves the table?</b> Anyone can remove a computer. Only { $name } or an admin can remove a person, who cannot come back to this table.
call-accepted = ✅ You are seated. Your cards will come here when the match starts.
lobby-unreachable = ⚠️ needs to open the private chat
lobby-modes = 🎲 Mode: { $modes }
lobby-pace = ⏱ Pace: { $pace }
lobby-nights = 🌙 Clocks stop at night
lobby-length = ⌛ Takes about { $length }
lobby-mode-hint = • <b>{ $mode }</b>: { $hint }
lobby-missing =
    { $count ->
        [one] We need 1 more to start. Invite someone, or add a robot.
       *[other] We need { $count } more to start. Invite your friends, or add robots.
    }
lobby-offer-computers =
    { $count ->
        [one] <b>We’re 1 player short.</b> Shall I add a robot?
       *[other] <b>We’re { $count } players short.</b> Shall I add robots?
    }
lobby-ready = Ready when you are!

wait-turn = 👉 { $name }’s turn
wait-answer = 👉 Waiting for { $name } to answer
wait-computer = 💭 { $name } is thinking…
pace-proposal = ⏱ <b>A faster pace is proposed</b>: { $pace }. It needs a yes from: { $names }
pace-offer = ⏱ <b>You can speed up again</b>: { $pace }. It needs a yes from: { $names }
wait-stranded = There is no deadline, since { $name } has yet to open a chat with me.
votes =
    { $count ->
        [one] 🗳 1 vote to move for them
       *[other] 🗳 { $count } votes to move for them
    }
paused-asked = ⏸ The match is paused. Anyone at the table can resume it.
paused-unattended = ⏸ I paused the match because nobody was playing.
ending-soon = ⚠️ If nobody acts, I end the match. Deadline: { $when }
table-unreachable =
    ⚠️ { $count ->
       *[other] { $names }, press <b>Open the private chat</b> to get your cards.
    }
seal = 🔏 Seal <code>{ $hash }</code>: at the end, it proves that nobody touched the deck.
host-and-pace = 👑 { $name } is the host · ⏱ { $pace }
seat-is-yours = (you)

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

winners =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
game-over = 🏁 <b>Game over: { $winners }!</b>
game-over-won = 🏁 <b>Game over: you won!</b>
stand-in-of = { $name }’s stand-in
result-forfeits = <i>It does not count for { $names }: a place takes playing half the turns and being there at the end.</i>
result = 🏆 <b>{ $winners }</b> at { $game }!
result-seed =
    🔏 Nobody touched the deck, and 📜 History shows how to check.
    Seal: <code>{ $seal }</code>
    Seed: <code>{ $seed }</code>

ending-cancelled = The match was cancelled.
ending-reopen = Anyone who was seated can reopen it. Deadline: { $when }
ending-left-alone = You left, so I ended the match.
ending-expired = Nobody started the match, so I closed the table.
ending-abandoned = The match stood still for too long, so I ended it.
ending-deserted = Everyone left, so I ended the match.
ending-set-aside = I couldn’t read this match, so I set it aside. Whoever runs the bot can look for <code>{ $id }</code>.

reminder =
    { $count ->
        [one] ⏰ The table is waiting for you!
       *[other] ⏰ { $count } tables are waiting for you!
    }
reminder-in-group = ⏰ { $name }, over to you! Tap <b>Play</b>

which-join = Which match do you want to join?
which-leave = Which match do you want to leave?
which-robot = Which table is the robot for?
which-start = Which match do you want to start?
which-cancel = Which match do you want to cancel?
which-table = Which table do you want to see?
which-pause = Which match do you want to pause?
which-resume = Which match do you want to resume?
which-kick = Whose seat do you want to free?

## Answers to a tap, which only the presser sees

toast-joined = You’re at the table!
toast-rematch-in-group = You’re at the rematch’s table, in the group.
toast-back = The seat is yours again!
toast-leave = You left the table.
toast-kick = The seat is free.
toast-time = More time given.
toast-plan = Done: I will play it on your turn.
toast-pace = The pace is set.
toast-pace-proposed = Noted. The pace gets faster only when everyone agrees.
toast-keep = The pace stays as it is.
toast-pause = Match paused.
toast-cancel = Match cancelled.
toast-done = Done!
toast-first = Then you go first, unless someone else taps after you.
toast-voted =
    { $missing ->
        [0] That settles it: I’ll make the move.
        [one] Vote counted. 1 more needed.
       *[other] Vote counted. { $missing } more needed.
    }
toast-table = The table is at the end of the chat.
toast-database-damaged = Some of my data is damaged, so I couldn’t do that. Please tell whoever runs the bot.
toast-database-away = I couldn’t save just now. The match is safe, and I’ll try again in a moment.
toast-seen = I already have that tap.
toast-fault = Something went wrong here, and nothing changed. Try again.

## Buttons. A row holds about 34 letters, half a row 16, and a third 10.

button-join = ✋ Join
button-leave = 🚪 Leave
button-start = ▶️ Start
button-fill = 🤖 Add robots and start
button-wait = Wait for more people
button-add-easy = 🤖 Easy
button-add-medium = 🤖 Medium
button-add-hard = 🤖 Hard
button-remove = ❌ { $name }
button-remove-someone = ❌ Free a seat…
button-accept-call = ✋ I’m in!
button-modes = 🎲 Mode
button-pace = ⏱ Pace
button-rules = 📖 Rules
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-back = ‹ Back
button-close = ✖️ Close
button-back-to-match = ‹ Back to the game
button-open-private = 💬 Open the private chat
button-my-hand = My hand
button-in-private = In private
button-cards = ❓ Cards
button-play = Play
button-group = See the group
button-options = ⚙️ Options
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
button-undo = ↩️ Reopen the match
button-rematch = 🔁 Rematch
button-ranking = 📊 Ranking
button-to-hand = { $emoji } { $game } · { $place }
button-to-hand-short = { $emoji } { $place }
button-which = { $emoji } { $name } · { $pace }
button-which-state = { $emoji } { $name } · { $state }
button-show-table = Show the table
