### Trips, coming back, and the message of the day.

digest =
    📬 <b>Your summary for { $day }</b>
    { $count ->
        [one] Your turn in 1 match:
       *[other] Your turn in { $count } matches, the most urgent first:
    }
digest-no-deadline = No deadline
digest-more = And { $count } more, on the buttons below.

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
    } If you are back within 10 days, before the end, a match counts for the ranking as usual. If it ends first, your rating cannot rise, and can fall only if half of your turns had already gone by.
trip-waits =
    { $count ->
        [0] If a slow match begins before then, it waits for you.
        [one] Until then, your clock stands still in your slow match.
       *[other] Until then, your clock stands still in your { $count } slow matches.
    } You can still play if you get the chance. Of your 10 days of waiting a year, that leaves you { $left }.
trip-not-waiting = But in { $count } a computer plays for you: it had your seat already, or the table has waited 10 days. If such a match ends before you are back, your rating cannot rise, and may fall.
trip-how-to-return = Home early? Send /back.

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
comeback-scores = <b>The score</b>
comeback-score = { $name } went from { $before } to { $now }.
comeback-score-same = { $name } stayed on { $score }.
comeback-ended = 🏁 The match ended during your trip: { $winners }.
comeback-more-ended = And { $count } more, under /history.
button-how-it-ended = 📜 { $emoji } { $place }
comeback-more = And { $count } more, under /matches.

button-trips = 🧳 I’ll be away
button-trip = 🤖 { $days }
button-trip-wait = ⏸ { $days }
button-trip-over = ✋ I’m back
comeback-played-more = 🤖 While it had your seat, the computer played { $count } turns. The last were:
