### What the rest of the bot says of the game.

trio-daily-result =
    { $place ->
        [1] { $turns ->
            [one] won in 1 turn
           *[other] won in { $turns } turns
        }
       *[other] { $score ->
            [0] lost, with no trio
            [one] lost, with 1 trio
           *[other] lost, with { $score } trios
        }
    }
trio-score-with-unit =
    { $score ->
        [0] 0 trios
        [one] 1 trio
       *[other] { $score } trios
    }

trio-mode-notes = with notes
trio-mode-notes-explained = with notes (the table remembers the cards seen)
trio-mode-notes-word = notes
trio-mode-notes-hint = the table notes down, for everyone, what is known of each card. Nobody has to remember
trio-name = Trio
trio-emoji = 🥑
trio-about = Play Trio
trio-open = 🥑 Play Trio
trio-pitch = Find three of a kind, by memory and by hunch.
trio-plain-mode = simple

trio-mode-spicy = spicy
trio-mode-spicy-word = spicy
trio-mode-spicy-hint = win with two connected trios (their sum or difference is 7) instead of any three
trio-claim-first = 🥑 I ate avocado (I go first)
trio-goes-first = 🥑 goes first
