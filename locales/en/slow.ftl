### Slow matches: a person's night, trips, the message of the day, notes, and what shortens the waits.

night =
    🌙 <b>Your night</b>
    Time zone: { $timezone }
    Your time now: { $time }
    Quiet hours: { $quiet }

    In slow matches your clock stops during your night, and messages arrive silently. For other hours, send <code>/settings night 21-6</code>.

    If it is your turn already, the deadline follows the change. You can gain at most 12 h a match that way.
night-usual = { $value } (default)
setting-quiet-other-word = night
own-timezones =
    🌎 <b>What is your time zone?</b>
    If it is not here, send the name of a large city, as in <code>/settings timezone New York</code>
clocks =
    🕐 <b>What time is it there now?</b>
    If you have daylight saving, send your city instead, and I will follow it: <code>/settings timezone Berlin</code>
button-night = 🌙 My night and time zone
button-night-zone = 🌎 Change zone ({ $city })
button-night-hours = { $begin }:00–{ $end }:00
button-night-none = None
button-night-usual = Use the default
button-clocks = 🕐 Pick by the time it is now
refusal-night-too-long = Your night can be up to { $hours } hours long, so that matches keep moving. Away for longer? Use /away.
digest =
    📬 <b>Your summary for { $day }</b>
    { $count ->
        [one] Your turn in 1 match:
       *[other] Your turn in { $count } matches, the most urgent first:
    }
digest-no-deadline = No deadline
digest-more = And { $count } more, on the buttons below.
digest-at = at { $hour }:00
digest-choices =
    📬 <b>One message a day</b>
    Now: { $now }
    Time zone: { $timezone }

    Instead of ringing for each turn, I send one summary of every slow match that waits on you. If a deadline cannot wait for the summary, I ring at once, as usual.

    <b>At what time?</b> For another, send <code>/settings summary 10</code>.
setting-digest-word = summary
button-digest = 📬 Daily summary: { $now }
button-digest-off = No summary: ring at once
button-hour = { $hour }:00
refusal-bad-digest-hour = Give the hour of the summary, from 0 to 23, as in /settings summary 9
refusal-digest-at-night = That hour is in your night. Pick another, or change your night in /settings.
command-away = away
command-back = back
trip-wait-word = wait
trip-unit-hours = h hour hours
trip-unit-days = d day days
trip-unit-weeks = w week weeks
trip-choices =
    🧳 <b>Going away?</b>
    It holds for all your slow matches.

    <b>With a computer</b> 🤖: it plays for you, and nobody waits. On the day, the seat is yours again.

    <b>With a wait</b> ⏸: your clock stops, and the table waits for you. You get 10 days a year. Left: { $left }.

    For another length, send <code>/away 7d</code> or <code>/away 3d wait</code>.
trip-begun =
    🧳 <b>Have a good trip!</b>
    Back: { $when }
trip-stand-in =
    { $count ->
        [0] If a slow match begins before then, a computer plays for you.
        [one] Until then, a computer plays for you in your slow match.
       *[other] Until then, a computer plays for you in your { $count } slow matches.
    } Your result counts for the ranking if you are back within 10 days, before the match ends.
trip-waits =
    { $count ->
        [0] If a slow match begins before then, it waits for you.
        [one] Until then, your clock stands still in your slow match.
       *[other] Until then, your clock stands still in your { $count } slow matches.
    } You can still play if you get the chance. Of your 10 days of waiting a year, that leaves you { $left }.
trip-not-waiting = But in { $count } a computer plays for you: it had your seat already, or the table has waited 10 days.
trip-how-to-return = Home early? Send /back.
traveller = 🧳 { $name } is back { $day }
traveller-waits = 🧳 Waiting for { $name } until { $day }
traveller-you = 🧳 A computer plays for you until { $day }. The seat is still yours.
traveller-you-waits = 🧳 Your clock is stopped until { $day }
button-trips = 🧳 I’ll be away
button-trip = 🤖 { $days }
button-trip-wait = ⏸ { $days }
button-trip-over = ✋ I’m back
refusal-bad-trip = Say how long, from 1h to { $days }d, as in /away 5d. To have the table wait for you: /away 5d wait
refusal-waiting-spent = You have { $days } d and { $hours } h of waiting left, out of 10 days a year. Ask for less, or go without a wait and a computer plays for you.
refusal-not-away = You are not on a trip. Your matches are under /matches.
comeback =
    { $count ->
        [0] { $greeting }
        [one] { $greeting }
       *[other] { $greeting } Your { $count } matches:
    }
welcome-back = 👋 <b>Welcome back!</b>
trip-over = 🧳 <b>Your trip is over, so it is up to you again.</b>
comeback-played =
    { $count ->
        [0] Nothing was played for you.
        [one] 🤖 While it had your seat, the computer played 1 turn:
       *[other] 🤖 While it had your seat, the computer played { $count } turns:
    }
comeback-scores = 📊 <b>Scores</b>, then and now
comeback-score = { $name }: { $before } → { $now } ({ $change })
comeback-score-same = { $name }: { $score } (no change)
cafe-score-with-unit = { $score } pts
trio-score-with-unit =
    { $score ->
        [0] 0 trios
        [one] 1 trio
       *[other] { $score } trios
    }
comeback-more = And { $count } more, under /matches.
button-shorter = 💡 Make it { $mode }: about { $length }
fact-went_away = 🧳 { $name } went away.
answer-ahead = 📌 <b>And if { $name } plays another card?</b> You can leave your answer ready now.
answer-ahead-no-choice = 📌 <b>If { $name } plays another card, you have none left for it.</b> Shall we settle that now, so that nobody waits for you?
answer-is-ready = 📌 If { $name } plays another card, your answer is ready: { $move }.
toast-answer-ready = Agreed. I do it only if another card comes, and until then nobody knows.
button-answer-ahead = If so: { $label }
button-answer-later = I’d rather decide then
button-offer-orders = 🛡 Always answer for me…
button-orders-one-by-one = ⚙️ Set each answer…
toast-answer-later = All right, I’ll ask you then.
orders-hold-now = <b>It answers this very question:</b>
orders-would = • { $name }: { $move }
toast-order-kept = Done: it holds in all your matches, and nobody else is told. To change it, see Standing orders in /settings.
trio-mode-notes = with notes
trio-mode-notes-explained = with notes (the table remembers the cards seen)
trio-mode-notes-word = notes
trio-mode-notes-hint = the table notes down, for everyone, what is known of each card. Nobody has to remember
trio-note-low = lowest { $note }
trio-note-high = highest { $note }
trio-explanation-notes = ✏️ The pencilled numbers are what the reveals so far show, the same for everyone: 5 is certain, ≥5 is 5 or more, ≤5 is 5 or less.
