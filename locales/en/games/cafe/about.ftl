### What the rest of the bot says of the game.

cafe-name = Café da Tarde
cafe-emoji = ☕
cafe-about = Play Café da Tarde, as two or as a group
cafe-open = ☕ Play Café da Tarde
cafe-pitch = Lay pairs of sweets, steal other people’s and score the most points.
cafe-aim = Lay pairs of sweets, and try to steal other people’s. When the cards run out, the most points wins.
cafe-pitch-for-two = Lay pairs of sweets, steal your rival’s and score more points.
cafe-aim-for-two = Lay pairs of sweets, and try to steal your rival’s. When the cards run out, the most points wins.
# Typed after the command, its words ask for no mode.
cafe-plain-mode = quick coffee (one round)
cafe-claim-first = I had a sweet: I go first
cafe-goes-first = goes first

cafe-mode-best_of_3 = best of 3
cafe-mode-best_of_3-word = bestof3
cafe-mode-best_of_3-hint = three rounds, with the points added up
cafe-mode-short = short
cafe-mode-short-word = short
cafe-mode-short-hint = only half the deck
cafe-mode-no_promos = no promos
cafe-mode-no_promos-word = nopromos
cafe-mode-no_promos-hint = fewer special cards, good for learning
cafe-mode-forgetful = forgetful
cafe-mode-forgetful-word = forgetful
cafe-mode-forgetful-hint = forget to refill your hand, and you lose points
cafe-mode-safe_first = protected
cafe-mode-safe_first-word = protected
cafe-mode-safe_first-hint = nobody can steal your first pair
cafe-feat-theft = 💰 Biggest theft: { $name }, with { $size } points
cafe-feat-duel = ⚔️ Longest challenge: { $name }, with { $size } cards
cafe-daily-result = { $score } pts
cafe-score-with-unit = { $score } points
