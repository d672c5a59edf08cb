### What has happened since the reader last acted.

fact-slowed_after_a_stop = ⏱ The match had stood still for long, so it is now unhurried.
urgent = ❗ <b>{ $text }</b>
had-no-answer = You had no answer.

made-by-clock =
    { $conceded ->
        [1] 🤖 <b>Your time ran out with no answer.</b>
       *[0] 🤖 <b>Your time ran out, so I played in your place.</b>
    }
made-by-vote = 🤖 <b>The table voted, so I played in your place.</b>
made-by-stand_in = 🤖 <b>A computer played in your place.</b>
made-by-order = 🛡 <b>I followed your standing order:</b>
made-by-plan =
    { $answered ->
        [1] 📌 <b>I used the answer that you left ready.</b>
       *[0] 📌 <b>I made the move you left ready:</b>
    }
made-earlier =
    { $count ->
        [one] 🤖 Before these, I made 1 more move for you.
       *[other] 🤖 Before these, I made { $count } more moves for you.
    }
one-more-miss = ⚠️ Miss another, and you lose the seat.
one-more-miss-pauses = ⚠️ Miss another, and I pause the match.
rest = <i>And also:</i>
whole-story = <i>All of it, in order:</i>
in-detail = <i>How it went:</i>
remarks = <i>({ $remarks })</i>

remark-clock =
    { $conceded ->
        [1] { $name } did not answer in time
       *[0] time ran out, so I played for { $name }
    }
remark-vote = the table voted, so I played for { $name }
remark-stand_in = a computer played for { $name }

fact-paused = ⏸ <b>{ $name } paused the match.</b> Anyone at the table can resume it.
fact-resumed = ▶️ { $name } resumed the match.
fact-time_given = ⏳ { $name } gave { $whom } { $time } more.
fact-time_given-self = ⏳ { $name } took { $time } more.
fact-pace_changed = ⏱ { $name } changed the pace: { $pace }.
fact-slowed_after_an_outage = 🔌 I was offline for about { $time }. So that nobody loses a turn, I changed the pace to unhurried.
fact-pace_declined = ⏱ { $name } chose to keep the pace.
fact-left = 🚪 { $name } left, and a computer took the seat.
fact-lost_seat = 💤 { $name } ran out of time twice in a row, and a computer took the seat.
fact-came_back = ✋ { $name } came back.
fact-became_host = 👑 { $name } became the host.
fact-cancelled = ✖️ <b>{ $name } cancelled the match.</b>
fact-reopened = ↩️ { $name } reopened the match.
fact-plan_lapsed = 📌 The table changed, so the move you left ready no longer stands.
fact-went_away = 🧳 { $name } went away.
