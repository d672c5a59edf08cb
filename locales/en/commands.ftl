### Commands, and their lines in Telegram's menu. A name is 1 to 32 of a-z, 0-9 and _.

command-join = join
command-join-about = Take a seat, or take yours back
command-leave = leave
command-robot = robot
command-start = begin
command-kick = kick
command-cancel = cancel
command-table = table
command-table-about = Show the table again
command-hand = hand
command-hint = hint
command-pause = pause
command-resume = resume
command-matches = matches
command-matches-about = Your matches in progress
command-ranking = ranking
command-ranking-about = Who rules the table
command-rules = rules
command-rules-about = Learn to play
command-deck = deck
command-deck-about = See or change Café’s cards
command-help = help
command-help-about = How to use the bot
command-config = settings
command-config-about = Language, pace, alerts and more
command-privacy = privacy
command-hello = start
command-daily = daily
command-daily-about = The deal of the day, the same for all
command-invite = invite
command-invite-about = Play with friends by a link, with no group
command-tournament = tournament
command-tournament-about = Open a tournament, or see how it stands
command-callme = callme
command-history = history
command-away = away
command-back = back
command-tutorial = tutorial
command-tutorial-about = Learn by playing, in 2 minutes

# In private, any of these words switches to this language, with or without a slash.
language-words = english ingles
