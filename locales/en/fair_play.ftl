refusal-stops-enough = You have stopped the match several times already. You can stop it again after the next move.
refusal-rematch-in-group = That was a while ago. To play again, ask for the rematch in the group.
fact-slowed_after_a_stop = ⏱ The match had stood still for long, so it is now unhurried.
