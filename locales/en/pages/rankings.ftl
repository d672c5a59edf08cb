### Rankings and records.

level-tally = 📊 On { $level }: { $tally }
level-hinted-wins = { $count } with hints
invite-record = By invitation

ranking-month = 📊 <b>{ $game }</b>: the ranking for { $month }
ranking-month-empty = Nobody has won this month yet.
ranking-month-note = The month goes to whoever has most wins.
ranking-all = 📊 <b>{ $game }</b>: the all-time ranking
ranking-all-empty = No match has counted yet.
ranking-champions = 📊 <b>{ $game }</b>: who won each month
ranking-champions-empty = The first month's title is given when the month ends.
ranking-champion = In { $month }, <b>{ $name }</b>, with { $wins }.
ranking-champion-shared = In { $month }, <b>{ $names }</b>, with { $wins } each.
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

ranking-empty = 📊 No match between people has counted here yet. Want to be first?
ranking-note = A rating starts at 1000, and rises when you finish ahead of other people. In the first few matches it can rise even after a loss.
ranking-rating = rating { $rating }
ranking-place = { $number }. <b>{ $name }</b>
ranking-tally =
    { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }, { $wins ->
        [0] no win yet
        [one] 1 win
       *[other] { $wins } wins
    }
record = 📊 <b>Your record</b>
record-empty = 📊 No match of yours has counted yet.

button-next-level = ⬆️ Take on the { $level } level
button-ranking-month = Month
button-ranking-all = All time
button-ranking-champions = Titles
button-my-record = My record
ranking-last-champion = 👑 <b>{ $name }</b> won { $month }.
ranking-last-champion-shared = 👑 <b>{ $names }</b> shared { $month }.
ranking-no-win-yet = No win yet: { $names }.
champion = 👑 <b>{ $name } won { $month }</b> at { $game }, with { $wins }! The new month starts from zero.
champion-shared = 👑 <b>{ $names } shared { $month }</b> at { $game }, with { $wins } each! The new month starts from zero.
wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
in-matches =
    { $count ->
        [one] in 1 match
       *[other] in { $count } matches
    }
podium-month = { $month }
podium-all = All time
