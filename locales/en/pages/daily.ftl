### The deal of the day.

daily-place = daily { $date }
daily-intro = 📅 The same cards for all, one try, no hints. At the end I compare you with the hard computer in your seat.
daily-heading =
    📅 <b>Deal of the day, { $date }</b>
    The same cards for all, one try, no hints. The aim is to beat the hard computer, which plays the same cards.
daily-ends = ⏳ The day ends: { $when }
daily-opens = 🔒 History and review open under /history when the day ends: { $when }
daily-late = You finished after the day ended: it counts for your streak, but the board has moved on.
daily-result-heading = 📅 <b>Deal of the day, { $date }</b>
daily-result = { $score } pts, { $ordinal } place
daily-share-line = To share: <code>{ $line }</code>
daily-own = You: <b>{ $result }</b>
daily-par = The hard computer, in your seat: { $result }
daily-above = 🟢 You did better than it!
daily-level = 🟡 You matched it.
daily-below = 🔴 This time it did better.
daily-streak =
    { $count ->
        [one] 🔥 Streak: 1 day
       *[other] 🔥 Streak: { $count } days in a row
    }
daily-share = { $emoji } Carteado, daily { $game } { $date }
daily-share-above = 🟢 beat the hard computer
daily-share-level = 🟡 matched the hard computer
daily-share-below = 🔴 behind the hard computer
daily-nobody = Nobody here has played it yet.
daily-to-play = You haven’t played it yet.
daily-begun = You have begun it, and have yet to finish.
daily-unscored = You have had your try, and it is not on the board.
daily-more = … and { $count } more
daily-bring-friends = The board shows the people of your groups. Send /daily there!

button-daily = 📅 Daily deal
button-daily-play = { $emoji } Daily { $game }
button-daily-board = 📅 Today’s board
button-daily-refresh = 🔄 Refresh the board
button-daily-share = 📤 Share
button-daily-copy = 📋 Copy
button-daily-yesterday = { $emoji } Yesterday’s
