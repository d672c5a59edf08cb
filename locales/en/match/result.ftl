### How a match ends.

hints-taken =
    { $count ->
        [one] 💡 Played with 1 hint.
       *[other] 💡 Played with { $count } hints.
    }
rivalry = ⚔️ Head to head by invitation: you { $ahead } × { $behind } { $name }
pair-score = 🏆 <b>Score for two: { $one } { $ahead } × { $behind } { $other }</b>
pair-score-stays = 🏆 <b>The score for two stays at { $one } { $ahead } × { $behind } { $other }</b>
result-under-score = { $winners } at { $game }!
result-under-score-yours = You won at { $game }! 🎉
tally = Wins today: { $wins }.

ending-soon = ⚠️ If nobody acts, I end the match. ⏳ { $when }
winners =
    { $count ->
        [one] { $names } won
       *[other] { $names } tied and won
    }
game-over = 🏁 <b>Game over: { $winners }!</b>
game-over-won = 🏁 <b>Game over: you won!</b>
stand-in-of = { $name }’s stand-in

counts = <i>This match { $clauses }.</i>
counts-for-nobody = <i>This match does not count for the ranking: that takes at least two people playing.</i>
counts-went-back = <i>This match does not count for the ranking: it went back to a backup, and its cards may have been seen.</i>
counts-as-last =
    counts as last place for { $names }, who did not stay to the end or played under half of { $count ->
        [one] the
       *[other] their
    } turns
counts-without-gain = counts for { $names } with no win and no rise in rating, since it ended during a trip
counts-trip = does not count for { $names }, because of a trip
counts-voted = does not count for { $names }, since one person alone had a computer play most of those turns
counts-remover =
    counts with no win and no rise in rating for { $names }, who { $count ->
        [one] removed
       *[other] each removed
    } somebody during it
counts-losing-remover =
    counts as last place for { $names }, who { $count ->
        [one] removed
       *[other] each removed
    } somebody who was ahead
counts-suspect = counts with no win and no rise in rating for { $names }: that is the rule for admins, when I cannot tell who removed somebody from the group
counts-losing-suspect = counts as last place for { $names }: that is the rule for admins, when I cannot tell who removed somebody who was ahead
counts-conceded = counts in favour of { $names }, who was removed while ahead
counts-put-out = does not count for { $names }, since somebody was taken off the table during it
counts-no-turn =
    does not count for { $names }, whose { $count ->
        [one] turn
       *[other] turns
    } never came
counts-no-rival = does not count for { $names }, since no other person played half of their turns
result = 🏆 <b>{ $winners } at { $game }!</b>
result-seed = The shuffle’s seed: <code>{ $seed }</code>
result-played-out = Computers played the rest, since a match cannot be called off after whoever is ahead has been removed.

ending-cancelled = The match was cancelled.
ending-reopen = Anyone who was seated can reopen it until { $when }
ending-left-alone = You left, so I ended the match.
ending-expired = Nobody started the match, so I closed the table.
ending-abandoned = The match stood still for too long, so I ended it.
ending-deserted = Everyone left, so I ended the match.
ending-set-aside = I couldn’t read this match, so I set it aside. Whoever runs the bot can look for <code>{ $id }</code>.
tutorial-seed = This is a fixed practice deal, with nothing drawn. That is why its seed is always <code>{ $seed }</code>.

button-undo = ↩️ Reopen the match
button-rematch = 🔁 Rematch
button-ranking = 📊 Ranking
result-yours = 🏆 <b>You won at { $game }!</b> 🎉
result-place = { $place } <b>{ $name }</b>: { $trophies }
round-over = 🏁 <b>Round { $number } is over!</b>
podium-pair-score = { $one } { $ahead } × { $behind } { $other }
podium-round = Round { $number }
podium-points = { $points } points
podium-this-round = { $points } this round
podium-stand-in = a computer played
ratings-changed = In the ranking, { $changes }.
rating-rose =
    { $change ->
        [one] { $name } gained 1 point
       *[other] { $name } gained { $change } points
    }
rating-fell =
    { $change ->
        [one] { $name } lost 1 point
       *[other] { $name } lost { $change } points
    }
rating-held = { $name } stayed level
tally-entry = { $name } has { $wins }
