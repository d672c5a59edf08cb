### How a match ends.

hints-taken =
    { $count ->
        [one] 💡 Played with 1 hint.
       *[other] 💡 Played with { $count } hints.
    }
rivalry = ⚔️ Head to head: you { $ahead } × { $behind } { $name }
rating-change = rating { $rating } ({ $change })
tally = 📅 Wins today: { $wins }

ending-soon = ⚠️ If nobody acts, I end the match. Deadline: { $when }
winners =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
game-over = 🏁 <b>Game over: { $winners }!</b>
game-over-won = 🏁 <b>Game over: you won!</b>
stand-in-of = { $name }’s stand-in

result-forfeits = <i>It does not count for { $names }: a place takes playing half the turns and being there at the end.</i>
result = 🏆 <b>{ $winners }</b> at { $game }!
result-seed =
    🔏 Nobody touched the deck, and 📜 History shows how to check.
    Seal: <code>{ $seal }</code>
    Seed: <code>{ $seed }</code>

ending-cancelled = The match was cancelled.
ending-reopen = Anyone who was seated can reopen it. Deadline: { $when }
ending-left-alone = You left, so I ended the match.
ending-expired = Nobody started the match, so I closed the table.
ending-abandoned = The match stood still for too long, so I ended it.
ending-deserted = Everyone left, so I ended the match.
ending-set-aside = I couldn’t read this match, so I set it aside. Whoever runs the bot can look for <code>{ $id }</code>.
tutorial-seed = This is a fixed practice deal, with nothing drawn. That is why its seed is always <code>{ $seed }</code>.

button-undo = ↩️ Reopen the match
button-rematch = 🔁 Rematch
button-ranking = 📊 Ranking
