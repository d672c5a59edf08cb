### Lobbies, invitations and calls.

invite-which = 💌 <b>Play with anyone, with no group.</b> I give you a link, and whoever follows it sits at your table. Which game?
invite-in-private = 💌 An invitation is for playing with no group, and starts in private. Here, just send /cafe or /trio.
invite-link =
    💌 Send this link to whoever you want to play with:
    { $link }
invite-link-withdrawn = 🔒 The link was withdrawn, and seats nobody now.
invite-joined = ✅ <b>You are at { $name }’s table!</b> When someone presses Start, your cards come here.

lobby-full-of-computers = The table is full, and ready! Anyone who joins now takes a computer’s seat.

invite-pitch = Fancy a game of { $game }?

call-rematch = 🔁 <b>{ $name } wants a rematch!</b>
call-invitation = 💌 <b>{ $name } invites you to play!</b>
call-asked = 🔔 <b>{ $name } opened a table</b>, and you asked me to say so.

lobby-declined = 🙅 Not coming: { $names }
lobby-split = We are { $count }! At the deal I split you over { $tables } tables.
lobby-open = open table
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

button-share = 📤 Share the link
button-copy = 📋 Copy
button-new-link = 💌 Make a new link
button-withdraw-link = 🔒 Withdraw link
button-call-rival = 📣 Call { $name } ({ $ahead } × { $behind })
button-decline-call = Not now
button-refuse-calls = 🔕 No more invitations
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
button-shorter = 💡 Make it { $mode }: about { $length }
