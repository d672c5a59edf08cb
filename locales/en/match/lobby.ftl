### Lobbies, invitations and calls. A row of buttons holds about 27 letters in a group, and 21 with large text.

## Who is in, and what they will play

lobby-open = open table
lobby-seated = <b>At the table:</b> { $names }.
lobby-count =
    { $count ->
        [one] There is 1 player at the table.
       *[other] There are { $count } players at the table.
    }
lobby-computer = { $name } ({ $level } computer)
lobby-goes-first = { $name } ({ $note })
lobby-called = Yet to answer: { $names }.
lobby-declined = Not coming: { $names }.
lobby-mode = The mode is <b>{ $mode }</b>: { $hint }.
lobby-modes =
    { $count ->
        [one] Mode: <b>{ $modes }</b>.
       *[other] Modes: <b>{ $modes }</b>.
    }
lobby-clock = You get { $turn } for each move
lobby-clocks = You get { $turn } for each move and { $answer } to defend
lobby-nights = { $clock }, { $city } nights aside.
lobby-no-clock = Everyone plays when they can.
lobby-clock-for-answers = Everyone plays when they can, but has { $answer } to defend.
lobby-table-size = Tables of { $seats }.
lobby-group-deck = With the group’s deck: see /deck.
lobby-your-deck = With your deck: see /deck.
lobby-their-deck = With { $name }’s deck: see /rules.
lobby-length = The match takes { $length }.
length-about = about { $time }
length-range = { $least } to { $most }

## The next step

lobby-missing =
    { $count ->
        [one] <b>We need 1 more player.</b>
       *[other] <b>We need { $count } more players.</b>
    }
lobby-one-is-enough = <b>One more person is enough to play.</b>
lobby-join = If you are not in yet, tap Join. To play with computers, tap Start.
lobby-join-for-two = Who is in? Just tap Join. To play against a computer, tap Start.
lobby-two-may-start = <b>You two can already play</b>: just tap Start. If you are not in yet, now is the time.
lobby-rematch-waits =
    🔁 <b>Rematch! As soon as { $name } is in</b>, I deal. This time the first turn goes to { $first }.
lobby-ready = <b>Ready to start!</b> If you are not in yet, now is the time.
lobby-full = <b>The table is full!</b> Just press Start.
lobby-split =
    <b>Ready to start!</b> With { $count } of you, { $tables ->
        [one] I'll squeeze everyone in at one table.
       *[other] I'll split you into { $tables } tables.
    }
lobby-play-here = You can play right here in the group.
lobby-needs-private =
    { $count ->
        [one] { $names }, your cards come in private, so open a chat with me.
       *[other] { $names }, your cards come in private, so each of you needs to open a chat with me.
    }
lobby-everyone = Everyone
lobby-went-back = ⏪ I had to restore a backup, and the table went back to how it was. Check that you are still in.
lobby-expires = ⚠️ Unless someone starts, I close the table. ⏳ { $when }
lobby-offer-computers =
    { $count ->
        [one] <b>We are 1 player short.</b> Shall I add a computer?
       *[other] <b>Shall I fill the table with { $count } computers?</b>
    }
lobby-offer-two = <b>Do you want to play just the two of you?</b> If you prefer, I add a computer as a third.
toast-seated-two = You are already in. Tap Start to play as two, or wait for more people.
toast-seated-full = You are already in. Just tap Start.
toast-seated-rematch = You are in already. Now it is up to { $name }.
toast-seated-waiting = You are already in. Wait for more people, or tap Start to play with computers.
toast-seated-ready = You are already in. Once everyone has joined, tap Start.
joined-another = { $name }, you asked for { $asked }, but a table in { $has } mode was already open, so you joined that one. Until it starts, you can change it under <b>Options</b>.
asked-mode = { $modes } mode
asked-seats = tables of { $seats }
asked-computer = a computer on { $level }
split-done = There were { $people } of you, so I made { $tables } tables.
split-here = This one has { $names }.

## A first match. A pop-up holds 200 characters, with the game's aim.

newcomer-aim = 🎓 <b>How to play:</b> { $aim }
newcomer-offer = Want to practise while you wait? It takes 2 minutes, and I will tell you when it is your turn.
toast-joined-new = You are in! { $aim } To practise first, tap Tutorial.
toast-real-turn = It is your turn in the real match, and the clock is running! Play there first. The tutorial will wait.

## Options

lobby-option-mode = <b>Mode</b> changes the rules. Now: { $modes }.
lobby-option-pace = <b>Pace</b> is the time for each move. Now: { $pace }.
lobby-option-players = Under <b>Players</b> you can add computers or remove someone.
mode-plain = normal
modes-choose = <b>Tick any modes that you want:</b>
mode-hint = • <b>{ $mode }</b>: { $hint }
lobby-choose-pace = <b>How long does each player get?</b>
lobby-character = 🤖 { $name }: <i>{ $character }</i>
lobby-add-computer = <b>Want to add a computer?</b> Choose its level.
lobby-who-starts = I draw who goes first. To be first, press “I go first”.
lobby-remove = <b>Who do you want to remove?</b> Anyone can remove a computer. Only { $name } or an admin can remove a person, who cannot join this table again.

## Invitations and calls

invite-which = 💌 <b>Play with anyone, with no group.</b> I make an invitation, and you send it to your friends. Which game?
invite-in-private = 💌 An invitation is for playing with no group, so I make it in private. Here, just send /cafe or /trio.
invite-link =
    <b>Send this invitation to your friends.</b> Whoever taps the link joins your table:
    { $link }
invite-link-for-two =
    <b>Send this invitation to whoever will play you.</b> They just tap the link:
    { $link }
invite-link-withdrawn = You turned the link off, so nobody else can join by it.
invite-joined = ✅ <b>You are at { $name }’s table!</b>
invite-more = Invite someone else, or start now with computers.
invite-wait = Your cards will come here when the match starts.
invite-ready = <b>Ready to start!</b> If more people are coming, just wait for them.
invite-two-may-start = <b>You two can already play</b>: just tap Start. If more people are coming, wait for them.
invite-rivals = <b>Who do you want to call?</b> Beside each name is your score against them, in all your matches by invitation.
invite-pitch = Want to play { $game } with me? { $pitch } It is right here in Telegram: just tap the link.
call-rematch = 🔁 <b>{ $name } wants a rematch!</b>
call-invitation = 💌 <b>{ $name } invites you to play!</b>
call-asked = 🔔 <b>{ $name } opened a table</b>, and you asked me to tell you.
call-accepted = ✅ You are in. Your cards will come here when the match starts.
call-deals =
    { $starts ->
        [1] If you are in, I deal at once, and this time you go first.
       *[0] If you are in, I deal at once.
    }

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-fill = Add computers and start
button-start-for-two = Play as two
button-start-with-a-computer = Add a computer
button-for-two = Table for two only
button-wait = Wait for more people
button-shorter = Shorten: { $length }
button-learn-now = 🎓 Learn by playing
button-modes = Mode
button-lobby-pace = Pace
button-players = Players
button-add-easy = + Easy
button-add-medium = + Medium
button-add-hard = + Hard
button-remove = ❌ { $name }
button-remove-someone = Remove a player
button-more-names = More names ›
button-share = Send the invitation
button-copy = Copy invitation
button-new-link = Make a new link
button-withdraw-link = Turn the link off
button-rivals = Call someone I have played
button-call-rival = Call { $name } ({ $ahead } × { $behind })
button-accept-call = I’m in!
button-decline-call = Not now
button-refuse-calls = No more invitations
