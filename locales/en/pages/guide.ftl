### The welcome, the help, tutorials, and playing alone.

welcome = 👋 Hi! I’m <b>Carteado</b>, and I deal two card games for 3 to 6 players:
welcome-game =
    <b>{ $game }</b>
    { $pitch }
welcome-group = The table stays here in the group, and each hand goes to a private chat. Short of players? I’ll bring some robots.
welcome-private = Play against the robots right now, or add me to a group to play with your friends.
welcome-seated = ✅ All set! Your cards will arrive here when the match starts. You can go back to the group.

help =
    🃏 <b>How it works</b>
    In a group, /cafe or /trio opens a table. In private, it starts at once against computers. From there on it is all buttons.

    Lost sight of the table? Send /table.
help-table =
    🪑 <b>At the table</b>
    /join and /leave, at any time
    /robot calls a computer, and /kick frees a seat
    /begin deals
    /pause, /resume and /cancel
    /table shows the table again, and /hand your cards
    /callme calls you when the next one opens
help-options =
    🎲 <b>Modes and paces</b>
    The table has buttons for these, but you can ask straight away:
    <code>/cafe bestof3 short</code>
    <code>/trio spicy</code>
    <code>/cafe unhurried</code>, <code>correspondence</code> or <code>family</code>
    <code>/cafe turn=10min answer=90s</code>
    <code>/cafe hard</code> seats a hard computer
help-more =
    🗂 <b>And more</b>
    /tutorial teaches as you play, and /daily deals the day’s match
    /invite opens a table with no group, by a link
    /matches lists your open matches, and /history the finished ones
    /rules teaches the games, and /ranking shows who rules the table
    /away says that you will be gone a few days, and /back that you are home
    /settings changes language, pictures, notices and the hours when you sleep
    /privacy says what I keep
did-you-mean = 🤔 Did you mean /{ $command }?
not-understood = 🤔 I did not get that. With me it is nearly all buttons.

solo-setup =
    <b>{ $game }</b>
    { $count ->
        [one] You against 1 computer, at the <b>{ $level }</b> level.
       *[other] You against { $count } computers, at the <b>{ $level }</b> level.
    } Tap to change that, or deal.
solo-modes = Modes, for a change:
solo-running = You have a match of this game under way.
solo-level-chosen = Done: the computers will play at the <b>{ $level }</b> level. Which game?
rules-which = 📖 Which game would you like to learn?
rules-heading = 📖 <b>{ $game }</b> · { $page } of { $pages }

tutorial-which =
    🎓 <b>Learn by playing</b>
    A 2-minute match, in private, in which I teach one thing a move. Which game?
tutorial-place = tutorial
tutorial-done = The tutorial counts for no ranking. How about a real match, on the easy level?

button-invite = 💌 With friends
button-add-to-group = 👥 In a group
button-help = ❓ Help
button-help-table = 🪑 At the table
button-help-options = 🎲 Modes
button-help-more = 🗂 And more
button-seats = 👥 { $count }
button-deal = ▶️ Deal
button-deal-instead = Drop it and start another
button-other-games = Other games
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Learn { $game }
button-play-for-real = ▶️ Play for real
