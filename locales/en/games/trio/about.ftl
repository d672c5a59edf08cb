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
trio-mode-notes-word = notes
trio-mode-notes-hint = the table shows the cards seen so far, so nobody has to remember them
trio-name = Trio
trio-emoji = 🥑
trio-about = Play Trio, as two or as a group
trio-open = 🥑 Play Trio
trio-pitch = Find three of a kind, by memory and by hunch.
trio-aim = Turn cards, from hands or from the centre, to find three alike. Three trios win, and so does the trio of 7s.
trio-aim-spicy = Turn cards, from hands or from the centre, to find three alike. Win with the 7s, or with two trios whose sum or difference is 7.
# Typed after the command, its words ask for no mode.
trio-plain-mode = simple

trio-mode-spicy = spicy
trio-mode-spicy-word = spicy
trio-mode-spicy-hint = two trios are enough, if their sum or difference is 7
trio-claim-first = I had avocado: I go first
trio-goes-first = goes first
