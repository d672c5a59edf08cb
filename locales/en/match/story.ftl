### What has happened since the reader last acted.

fact-slowed_after_a_stop = ⏱ The match had stood still for long, so it is now unhurried.

made-by-clock =
    { $conceded ->
        [1] 🤖 <b>Your time ran out with no answer.</b>
       *[0] 🤖 <b>Your time ran out, so I played for you.</b>
    }
made-by-vote = 🤖 <b>The table voted, so I played for you.</b>
made-by-stand_in = 🤖 <b>A computer played for you.</b>
made-by-plan = <i>That was the move that you left ready.</i>
made-earlier = 🤖 A computer played for you while you were away. This was the last lap of the table:
one-more-miss = ⚠️ If your time runs out again, a computer takes your seat.
one-more-miss-pauses = ⚠️ If your time runs out again, I pause the match.
remarks = <i>({ $remarks })</i>

remark-clock =
    { $conceded ->
        [1] { $name } did not answer in time
       *[0] time ran out, so I played for { $name }
    }
remark-vote = the table voted, so I played for { $name }

fact-paused = ⏸ <b>{ $name } paused the match.</b> Anyone at the table can resume it.
fact-resumed = ▶️ { $name } resumed the match.
fact-time_given = ⏳ { $name } gave { $whom } { $time } more.
fact-time_given-self = ⏳ { $name } took { $time } more.
fact-pace_changed = ⏱ { $name } changed the pace: { $pace }.
fact-slowed_after_an_outage = 🔌 I was offline for about { $time }. So that nobody loses a turn, I changed the pace to unhurried.
fact-went_back = ⏪ <b>I had to restore a backup, and the match went back to this point.</b> Any later moves were lost.
went-back-unranked = The match no longer counts for the ranking.
fact-pace_declined = ⏱ { $name } chose to keep the pace.
fact-left = 🚪 { $name } left, and a computer took the seat.
fact-removed = 🚫 An admin took { $name } off the table, and a computer took the seat.
fact-lost_seat = 💤 { $name } ran out of time twice in a row, and a computer took the seat.
fact-came_back = ✋ { $name } came back.
fact-became_host = 👑 { $name } became the host.
fact-cancelled = ✖️ <b>{ $name } cancelled the match.</b>
fact-reopened = ↩️ { $name } reopened the match.
fact-plan_lapsed = 📌 The table changed, so the move you left ready no longer stands.
fact-went_away = 🧳 { $name } went away.
answered-by-order = <i>I followed your standing order. { $played }</i>
answered-by-plan = <i>I used the answer that you left ready. { $played }</i>
answered-by-no_choice = You had nothing to answer with.
gave-in = You played no card in answer.
round-ended = 🏁 <b>Round { $number } is over.</b> The score is { $scores }.
round-score = { $points } for { $name }
round-began = <b>Round { $number } has begun</b>, with new cards.
before-the-round-ended = Just before it ended:
