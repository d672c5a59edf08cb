### Tutorials. In a lesson, $one and $two are the computers in seats 1 and 2.

command-tutorial = tutorial
command-tutorial-about = Learn by playing, in 2 minutes
tutorial-which =
    🎓 <b>Learn by playing</b>
    A 2-minute match, in private, in which I teach one thing a move. Which game?
tutorial-place = tutorial
tutorial-done = The tutorial counts for no ranking. How about a real match, on the easy level?
lesson = 🎓 { $number }/{ $last } · { $text }
refusal-follow-the-lesson = In a real match you could do that too! Here in the tutorial, tap the button with 👉
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Learn { $game }
button-play-for-real = ▶️ Play for real
cafe-lesson-pair = <b>Make a pair.</b> The most points on the table wins, and two equal sweets make a set. Tap the button with 👉 to lay your two 🍫.
cafe-lesson-wild = <b>Use a wild.</b> A drink pairs with any sweet, and is worth a lot. Put the 🍮 (20) with the ☕ (50).
cafe-lesson-cover = <b>Cover what is worth most.</b> Only a top set can be stolen, and yours is worth 70! Lay your two 🍪 over it.
cafe-lesson-steal = <b>Steal!</b> { $two } has 🍩 on top, and you hold 🍩 too. Play one: with no defence, the set is yours.
cafe-lesson-defend = <b>Defend.</b> Now { $one } is after your 🍩. Answer with another, or with a wild. Whoever plays last takes it all.
cafe-lesson-special = <b>Play a special card.</b> This one locks all that you have laid. When everyone is out of cards, the match ends.
cafe-tutorial-done = 🎓 <b>Now you can play!</b> Just two more things: you can pair with the top discard, and with nothing to lay you discard a card. The ❓ Cards button explains the other specials.
trio-lesson-own_end = <b>Find three alike.</b> From a hand you may reveal only its lowest ↓ or highest ↑. Start with yours, at the 👉
trio-lesson-rival_end = <b>A 1.</b> You can ask the others too. If { $one } has a 1, it is the lowest of that hand.
trio-lesson-center = <b>Another 1!</b> While they match, you go on. The third may be in the centre: try A.
trio-lesson-miss = <b>On your turn you missed with a 7:</b> all go back, and the turn passes. Then { $two } found a 1 at I! Start again with yours.
trio-lesson-remember = <b>Use your memory.</b> What the others reveal helps you too: the 1 is centre card I.
trio-lesson-trio = <b>Finish the trio.</b> You have seen the third 1: it is { $one }’s lowest.
trio-lesson-sevens = <b>The trio is yours!</b> Three trios win, but the 7s win alone. And you have seen a 7 at A…
trio-lesson-second_seven = <b>Two to go.</b> { $one } has just revealed a 7 at C.
trio-lesson-win = <b>One to go!</b> { $two } revealed the last 7 at G.
trio-tutorial-done = 🎓 <b>Now you can play!</b> Watch what the others reveal, and remember that every hand is kept in order.
tutorial-seed = This is a fixed practice deal, with nothing drawn. That is why its seed is always <code>{ $seed }</code>.
