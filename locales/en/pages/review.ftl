### The review of a finished match.

review-failed = I couldn’t review that match. Its history is still there.
review-heading = 🔍 { $title }
review-accuracy =
    { $count ->
        [one] <b>Accuracy: { $accuracy }%</b>, in 1 important move
       *[other] <b>Accuracy: { $accuracy }%</b>, over { $count } important moves
    }
review-nothing-to-judge = I found no decision of yours in which the choice mattered, so there is no accuracy.
review-no-mistakes = 👏 I found no clear mistake.
review-made = You chose “{ $move }”.
review-better = <b>“{ $move }” was better.</b> { $why }
review-partial = <i>The match was long, so I looked at part of it.</i>
review-without-hints = <i>Moves made after a hint are left out.</i>
review-method = <i>100% is playing as I would in your place, seeing only what you saw. Luck does not count.</i>
button-review = 🔍 Review
button-see-turn = See what happened
review-moment = <b>Moment { $moment } of { $moments }</b>, on turn { $number }
