### Tournaments. Only the champion's message may start with 🏅.

tournament-title = 🏟 <b>{ $game } tournament</b>
tournament-round = round { $number } of { $rounds }
tournament-final = the final
tournament-place-name = tournament
# These words are skipped among the options, as in "/tournament of trio with 3 rounds and 4 seats".
tournament-filler-words = of with and

## Signing up

tournament-format =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } at tables of { $seats }, and the best { $seats } play the final.
tournament-length = It all takes { $length }.
tournament-scoring = At each table, first gets { $points } points, down to 0 for last.
tournament-tie-break = Ties go by more wins, then stronger rivals, then by lot.
tournament-signed-up = <b>Signed up</b> ({ $count } of up to { $most }): { $names }.
tournament-missing =
    <b>Tap Join to play.</b> { $count ->
        [one] We need at least 1 more.
       *[other] We need at least { $count } more.
    }
tournament-ready = <b>Tap Join to play.</b> Then { $name } starts the tournament.
tournament-full = <b>It's full!</b> Now { $name } can start the tournament.
tournament-open-private =
    { $count ->
        [one] { $names }, open the private chat, so that I can tell you your table.
       *[other] { $names }, open the private chat, so that I can tell you your tables.
    }
tournament-one-at-a-time = A tournament is already open here, and there is one at a time. Its host can change or cancel it under <b>Options</b>.

## A round, and the break after it

tournament-table =
    { $number ->
        [0] The table
       *[other] Table { $number }
    }
tournament-table-playing = ⏳ <b>{ $table } is playing</b>: { $names }.
tournament-table-over = ✅ { $table } has finished.
tournament-table-cut-short = ⏹ { $table } was cut short, and computers played the rest to settle the points.
tournament-then-round = Round { $number } is next, and there is still time to join.
tournament-then-final = The final is next.
tournament-final-decides = <b>{ $names } are playing the final.</b> The winner takes the title. A tie goes by the standings.
tournament-round-over =
    🏁 <b>{ $rounds ->
        [one] The round
       *[other] Round { $number } of { $rounds }
    } is over!</b>
tournament-finalists = Through to the final: <b>{ $names }</b>.
tournament-lost-tie =
    { $count ->
        [one] { $names } missed out on the tie-break.
       *[other] { $names } missed out on the tie-break.
    }
tournament-host-deals = { $name }, over to you: tap <b>{ $button }</b>. After { $time }, anyone in the tournament can.
tournament-may-hurry = If a table takes too long, { $name } can end it under Options.
tournament-signed-in-private = 🏟 <b>Done, you're in the { $game } tournament!</b> You can go back to the group. When your table starts, your cards will arrive here.
tournament-dealing = I'm about to deal.
tournament-too-few-left = Too few are left to go on. Whoever left can come back by tapping Join.
tournament-waiting =
    { $count ->
        [one] ✋ { $names } plays from round { $number }.
       *[other] ✋ { $names } play from round { $number }.
    }
tournament-out =
    { $count ->
        [one] 🚪 { $names } left, but can come back.
       *[other] 🚪 { $names } left, but can come back.
    }
tournament-no-title =
    { $count ->
        [one] { $names } gave up the final, so as to take someone out of the tournament.
       *[other] { $names } gave up the final, so as to take someone out of the tournament.
    }
tournament-suspected = I cannot tell who removed a rival for the title from the group. By the rule for admins, the final is without { $names }.
standing = { $place } { $name }: { $points }
standing-goes-on = <b>{ $place } { $name }: { $points }</b>
ladder-heading = Standings
ladder-finalists = in the final
ladder-finalists-so-far = heading for the final, so far
ladder-no-title = no final
ladder-out = left
ladder-playing =
    { $number ->
        [0] playing
       *[other] at table { $number }
    }

## The end

tournament-champion = 🏅 <b>{ $name } won the { $game } tournament!</b> 🎉
tournament-champion-beat = They beat { $names } in the final. The title is now in the group's ranking.
tournament-others = After the finalists: { $places }.
tournament-place = { $place } { $name }
podium-tournament = { $game } tournament
podium-champion = champion!
podium-finalist = finalist
tournament-cancelled = The tournament was cancelled, and nobody takes the title.
tournament-expired = Nobody dealt for a long time, so I closed the tournament.
tournament-deserted = Everyone left, so I closed the tournament.
tournament-abandoned = Nobody played the final to its end, so the tournament has no champion.
tournament-tables-go-on = Tables that are playing go on, as ordinary matches.
ranking-tournaments = 🏟 Tournament winners: { $names }.
ranking-tournament-champion =
    { $count ->
        [one] <b>{ $name }</b>
       *[other] <b>{ $name }</b> ({ $count } times)
    }

## What a table says of its tournament

table-round = tournament, round { $number }
table-final = the tournament's final
fact-tournament_round =
    🏟 <b>Round { $number } of { $rounds } of the tournament has begun.</b> { $table ->
        [0] You play with { $names }.
       *[other] You are at table { $table }, with { $names }.
    }
fact-tournament_round-final = 🏟 <b>You are in the tournament's final</b>, with { $names }. The winner takes the title!
fact-tournament_cancelled = 🏟 The tournament was cancelled, and this table goes on as an ordinary match.
scored = { $name } got { $points }
scored-in-the-tournament = 🏟 Tournament points: { $points }.
scored-for-a-stand-in = Whoever leaves a table gets 0, and nobody moves up for that.
result-of-the-final = 🏟 This was the tournament's final.
after-a-round =
    { $last ->
        [1] The standings and the final follow in the group. The finalists get their cards in private.
       *[0] The standings are in the group. When the next round begins, your cards will arrive here.
    }
after-the-final = The tournament's podium is in the group.
ending-played-out = ⏹ <b>This table was cut short.</b> To settle the tournament's points, computers played the rest from where it stopped.

## The host's pages

hosting-what-to-change = <b>What do you want to change?</b>
hosting-game = <b>Which game is the tournament for?</b>
hosting-mode = The modes hold at every table.
hosting-pace = <b>How long does each person have?</b> At any pace but live, each round starts by itself, and the tournament is a league of days or weeks.
hosting-seats = <b>How many people at each table?</b> As many go through to the final.
hosting-rounds = <b>How many rounds before the final?</b> I mix the tables for each one.
hosting-slow-table = <b>Is a table slow, or has it stopped?</b> You can end it, so that the tournament moves on.
hosting-someone-rude = To take someone out of the tournament, an admin sends /kick and their name.
hosting-end-for-sure =
    <b>End the table of { $names }?</b>
    Computers play the rest at once, from where it stopped. That result counts for the tournament, but not for the group's ranking. It cannot be undone.
hosting-own-table = ⚠️ You play at this table. So that nobody gains by it, whoever ends it scores at most { $points } tournament points this round.
hosting-own-final = ⚠️ You play in this final. If you end it, you give up the title.
hosting-cancel-for-sure = <b>Cancel the tournament?</b> Nobody takes the title, and it cannot be undone.

## Answers and refusals. Each fits a pop-up, which holds 200 characters.

toast-tournament-joined-early = You're in the tournament!
toast-tournament-joined-late = You're in the tournament, and play from the next round!
toast-tournament-joined-final = You're back, with the points that you had. Only the final is left.
toast-tournament-left = You left the tournament. To come back, tap Join.
toast-board = The standings are below, in the last message.
refusal-tournament-already-in = You're already in the tournament. I'll tell you when your table starts.
refusal-tournament-begun = The tournament has begun, and its rules stay as they are.
refusal-tournament-final-on = The final has begun. If it has stopped, end it under Options.
refusal-tournament-full = The tournament is full: the group's free tables seat { $limit } people.
refusal-tournament-host-only = Only { $name }, who hosts the tournament, or an admin of the group can do that.
refusal-tournament-in-a-group = A tournament is for a group. Add me to yours, and send /tournament there.
refusal-tournament-no-computers = A tournament is among people only, with no computers. Three are enough.
refusal-tournament-not-in = You're not in the tournament.
refusal-tournament-over = That tournament is over.
refusal-tournament-pace-agreed = People have signed up for this pace, so it can't get faster. If need be, cancel and open another tournament.
refusal-tournament-removed = You were taken out of this tournament. Maybe the next one!
refusal-tournament-round-on = The round isn't over yet. If a table has stopped, the host can end it under the tournament's Options.
refusal-tournament-table = This is a tournament's table, and the others wait for it: it can't be cancelled, reopened or given another pace. If need be, ask the host.
refusal-tournament-tables-too-small = Tables of that size would not seat everyone who has signed up.
refusal-tournament-too-few =
    { $count ->
        [one] We need 1 more person before I can deal.
       *[other] We need { $count } more people before I can deal.
    }
refusal-tournament-too-late = Only the final is left, so it's too late to join. Maybe the next one!

## Buttons

button-start-tournament = Start the tournament
button-deal-round = Start round { $number }
button-deal-final = Start the final
button-watch-final = 👀 Watch the final
button-standings = 🏟 Standings
button-new-tournament = Another one
button-which-tournament = 🏟 The tournament
button-switch-game = Switch to { $game }
button-term-game = Game
button-term-mode = Mode
button-term-pace = Pace
button-term-seats = Seats
button-term-rounds = Rounds
button-done = Done
button-cancel-tournament = Cancel the tournament
button-end-final = End the final
button-end-table =
    { $number ->
        [0] End the table
       *[other] End table { $number }
    }
