### The reasons for hints, the same in the past for reviews, and the tutorial, where $one and $two are the computers.

trio-cost = That cost a trio, or more.

trio-move-center = Turn centre card { $place }
trio-move-end = Turn { $of } { $end }
trio-move-my-end = Turn your { $end }

trio-why-winning_trio = You can be sure of all three { $card }s this turn, and they win the match.
trio-why-sure_trio = You can be sure of all three { $card }s this turn.
trio-why-trio_chance = That way, the trio of { $card }s has about a { $chance }% chance.
trio-why-out_of_reach = The trio of { $card }s cannot be made this turn, so it is best to give away as little as you can.
trio-why-keeps_hidden = Your move showed a new card that could hand a rival a trio.
trio-why-shows_nothing = No trio is likely. That card is a { $card } already seen, and helps no rival.
trio-why-own_card = No trio is likely, and this shows only your own { $card }.
trio-why-explores = No trio is likely, and this shows you a new card.

trio-past-winning_trio = You could have made sure of all three { $card }s, and won.
trio-past-sure_trio = You could have made sure of all three { $card }s.
trio-past-trio_chance = That way, the trio of { $card }s had about a { $chance }% chance.
trio-past-out_of_reach = The trio of { $card }s could not be made that turn, and this gave away least.
trio-past-keeps_hidden = You showed a new card that could hand a rival a trio.
trio-past-shows_nothing = No trio was likely, and that { $card } had been seen already.
trio-past-own_card = No trio was likely, and it showed only your own { $card }.
trio-past-explores = No trio was likely, and it showed you a new card.

trio-lesson-own_end = <b>Find three equal cards.</b> From a hand you may turn only the lowest or the highest. Start with your lowest, at the 👉
trio-lesson-rival_end = <b>A 1.</b> You can ask the others too. Hands are in order, so look for another 1 in { $of } lowest.
trio-lesson-center = <b>Another 1!</b> While they match, you go on. The third may be in the centre: try A.
trio-lesson-miss = <b>You turned a 7, which is a miss:</b> the cards go back, and the turn passes. Then { $two } found a 1 at card J! Start again with yours.
trio-lesson-remember = <b>Use your memory.</b> What the others turn helps you too: the 1 is centre card J.
trio-lesson-trio = <b>Finish the trio.</b> You have seen the third 1: it is { $one }’s lowest.
trio-lesson-sevens = <b>The trio is yours!</b> Three trios win, but the 7s win alone. And you have seen a 7 at A…
trio-lesson-second_seven = <b>Two to go.</b> { $one } has just revealed a 7 at C.
trio-lesson-win = <b>One to go!</b> { $two } revealed the last 7 at G.
trio-tutorial-done = 🎓 <b>Now you can play!</b> Watch what the others reveal, and remember that every hand is kept in order.
