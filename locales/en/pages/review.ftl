### The review of a finished match.

review-failed = I couldn’t review that match. Its history is still there.
review-heading = 🔍 { $title }
review-accuracy =
    { $count ->
        [one] <b>Accuracy: { $accuracy }%</b>, in 1 decision that mattered
       *[other] <b>Accuracy: { $accuracy }%</b>, over { $count } decisions that mattered
    }
review-method-brief = <i>I judge only by what you could see.</i>
review-nothing-to-judge = I found no decision of yours in which the choice mattered, so there is no accuracy.
review-no-mistakes = 👏 I found no clear mistake.
review-turn = <b>Move { $number }</b>
review-made = ❌ You played: { $move }
review-better = ✅ Better: <b>{ $move }</b>. { $why }
review-partial = <i>The match was long, so I looked at part of it.</i>
review-without-hints = <i>Moves made after a hint are left out.</i>
review-method = <i>I judge only by what you could see at the time. 100% is always the best move that I can find, and 0% always the worst.</i>
button-review = 🔍 Review
button-see-turn = Move { $number }
