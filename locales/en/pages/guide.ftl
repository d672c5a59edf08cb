### The welcome, the help, tutorials, and playing alone.

welcome = 👋 Hi! I’m <b>Carteado</b>, and I deal two card games for 2 to 6 players:
welcome-game =
    <b>{ $game }</b>
    { $pitch }
welcome-group = <b>Choose a game to open a table.</b> Everyone joins with one tap, and if you are short of players, I add computers. A big crowd? Send /tournament.
welcome-private = <b>Choose a game to play now, against computers.</b> For just one, send <code>/cafe duel</code>. If this is your first time, the tutorial teaches it in 2 minutes.

help =
    🃏 <b>How it works</b>
    Choose a game below, or send /cafe or /trio. In a group, I open a table for everyone. In private, you play against computers, or just one with <code>/cafe duel</code>. From there on it is all buttons.

    Want your own sweets in Café? Send /deck.
    Lost sight of your match? Send /table.
help-table =
    🪑 <b>At the table</b>
    /join and /leave, at any time
    /robot calls a computer, and /kick frees a seat
    /begin deals
    /pause, /resume and /cancel
    /table shows the table again, and /hand your cards
    /callme calls you when the next one opens

    Has someone gone too far? An admin can use /kick even in mid-match, and keep them out of the group’s tables and rankings.
help-options =
    🎲 <b>Modes and paces</b>
    A mode changes the rules, and the pace is the time for each move. Both are under the table’s Options button, but you can ask straight away:

    <code>/cafe duel</code> is a table for just two. In private, it is you against one computer
    <code>/cafe seats=4</code> splits a crowd into tables of 4
    <code>/cafe short</code> uses only half the deck
    <code>/cafe bestof3</code> has three rounds
    <code>/trio spicy</code> changes how you win
    <code>/cafe unhurried</code> gives 4 hours a move, and <code>correspondence</code> a day
    <code>/cafe family</code> has no clock
    <code>/cafe turn=10min answer=90s</code> sets the time to play and to defend
    <code>/cafe hard</code> adds a hard computer
help-more =
    🗂 <b>And more</b>
    /tutorial teaches as you play, and /daily deals the day’s match
    /hint suggests a move when you play alone
    /tournament opens a tournament in a group, with rounds and a final
    /invite opens a table with no group, by a link
    /matches lists your open matches, and /history the finished ones
    /rules teaches the games, and /ranking shows who rules the table
    /deck shows Café’s cards, and lets you swap in your own
    /away says that you will be gone a few days, and /back that you are home
    /settings changes language, pictures, notices and the hours when you sleep
    /privacy says what I keep
did-you-mean = 🤔 Did you mean /{ $command }?
not-understood = 🤔 I did not understand that. You play by tapping the buttons.

solo-setup =
    { $count ->
        [one] You against 1 computer, at the <b>{ $level }</b> level.
       *[other] You against { $count } computers, at the <b>{ $level }</b> level.
    }
solo-seats = <b>How many players, counting you?</b>
solo-running = You already have a match under way. If you tap <b>Start another match</b>, I end that one and deal as shown here.
solo-level-chosen = Done: the computers will play at the <b>{ $level }</b> level. Which game?
rules-which = 📖 Which game would you like to learn?
rules-heading = 📖 <b>{ $game }</b> · { $page } of { $pages }

tutorial-which =
    🎓 <b>Learn by playing</b>
    A 2-minute match, in private, in which I teach one thing a move. Which game?
tutorial-place = tutorial
tutorial-done = The tutorial counts for no ranking. How about a real match, on the easy level?
tutorial-done-go-back = Now for the real thing: go back to your match, and good luck!

button-invite = With friends
button-add-to-group = In a group
button-help = ❓ Help
button-help-table = 🪑 At the table
button-help-options = 🎲 Modes
button-help-more = 🗂 And more
button-deal = Deal the cards
button-deal-instead = Start another match
button-change-computers = Level and number of computers
button-change-mode = Change the mode
button-new-match = New match
button-other-games = Other games
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Learn { $game }
button-play-for-real = ▶️ Play for real
button-back-to-real-match = ‹ Back to the real match
