### Rankings and records.

level-tally = 📊 On { $level }: { $tally }
level-hinted-wins =
    { $count ->
        [one] plus 1 win with hints
       *[other] plus { $count } wins with hints
    }
invite-record = By invitation

ranking-month = 📅 <i>This month ({ $month })</i>
ranking-month-empty = No match yet.
ranking-month-note = The month goes to whoever has most wins, and in a tie to whoever gained most rating.
ranking-all = 🏛 <i>All time</i>
ranking-all-empty = No match yet.
ranking-champions = 👑 <i>Who won each month</i>
ranking-champions-empty = The first title is given when the month ends.
ranking-champion =
    👑 { $month }: <b>{ $name }</b>, with { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

ranking = 📊 <b>Group ranking</b>
ranking-empty = 📊 Nobody has finished a match here yet. Want to be first?
ranking-note = Everyone starts with a rating of 1000, which changes only in matches with more than one person. In the first few, it can rise even after a loss.
ranking-rating = rating { $rating }
ranking-place = { $number }. <b>{ $name }</b>
ranking-tally =
    { $wins ->
        [0] no wins
        [one] 1 win
       *[other] { $wins } wins
    } in { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }
record = 📊 <b>Your record</b>
record-empty = 📊 You haven’t finished a match yet.

button-next-level = ⬆️ Take on the { $level } level
button-everyone = { $game }: everyone
button-ranking-month = Month
button-ranking-all = All time
button-ranking-champions = Titles
button-my-record = My record
