### Welcome, help, settings and rankings.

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

matches = 🗂 <b>Your matches</b>
matches-none = 🗂 You’re not in any match. Fancy one?
matches-paused = paused
matches-your-turn = <b>your turn</b>
matches-their-turn = { $name }’s turn
matches-in-private = 🗂 I sent your matches in private.
hand-in-private = 🃏 I sent your hand in private.
open-private-first = 💬 I can’t write to you in private yet. Tap below to open the chat.

ranking = 📊 <b>Group ranking</b>
ranking-empty = 📊 Nobody has finished a match here yet. Want to be first?
ranking-note = Everyone starts with a rating of 1000, which changes only in matches with more than one person. In the first few, it can rise even after a loss.
ranking-rating = rating { $rating }
ranking-place = { $number }. <b>{ $name }</b>
ranking-tally =
    { $wins ->
        [0] no wins
        [one] 1 win
       *[other] { $wins } wins
    } in { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }
record = 📊 <b>Your record</b>
record-empty = 📊 You haven’t finished a match yet.

config-group =
    ⚙️ <b>Group settings</b>
    Pace of new tables: { $pace }
    Time zone: { $timezone }
    Quiet hours: { $quiet }

    During quiet hours, the clocks of slow matches stop and messages arrive silently. For other hours, send <code>/settings quiet 21-7</code>.
    Your own alerts are under /settings in the private chat.
config-timezones =
    🌎 <b>What is the group’s time zone?</b>
    If it is not here, send the name of a large city, as in <code>/settings timezone New York</code>
config-own =
    ⚙️ <b>Your settings</b>
    They apply to all your matches. Tap one to change it.
config-language = Language: { $language }
config-pace = Pace: { $pace }
config-timezone = Time zone: { $city }
config-quiet = Quiet hours: { $quiet }
config-quiet_weekends = Quiet at weekends
config-pictures = Show pictures
config-table-pictures = Pictures on the group’s table
config-follow = Follow the table in private
config-reminders = Remind me of deadlines
config-losses = Tell me when I’m robbed
city-Sao_Paulo = São Paulo
city-Bahia = Salvador
city-Fortaleza = Fortaleza
city-Belem = Belém
city-Maceio = Maceió
city-Araguaina = Palmas
city-Noronha = Noronha
city-Lisbon = Lisbon
city-London = London
city-Madrid = Madrid
city-Rome = Rome, Milan
city-Berlin = Berlin, Munich
city-Amsterdam = Amsterdam
city-Brussels = Brussels
city-Zurich = Zurich, Geneva
city-Moscow = Moscow
city-New_York = New York, Washington
city-Los_Angeles = Los Angeles, San Francisco, Seattle
city-Mexico_City = Mexico City
city-Montevideo = Montevideo
city-Asuncion = Asunción
city-Tokyo = Tokyo
city-Shanghai = Shanghai, Beijing
city-Seoul = Seoul
city-Kolkata = New Delhi, Mumbai
quiet-hours = { $begin }:00 to { $end }:00
quiet-none = off

orders =
    🛡 <b>Automatic answers</b>
    I answer for you at once, in all your matches. Nobody is told what you choose here. Tap one to change it.

privacy =
    🔐 <b>What I keep</b>
    • Your Telegram ID (not your phone number), your first name and your Telegram’s language
    • Your settings, with your time zone and night, and your standing orders
    • Your trips, and how long you usually take to play, to estimate a match’s length
    • The moves of your matches, and the name of each one’s group
    • Your ratings, wins and records, and the reviews that you asked for
    • Your deals of the day, and which groups you are in, for the board
    • For a day, which history you opened without having played

    I don’t keep the group’s conversation.

    You can erase nearly all of it. First I show what goes and what stays.
erase-confirm =
    🧹 <b>Erase your data, in every group?</b> It cannot be undone.

    <b>What I erase</b>
    • Your name, ratings, records and reviews
    • Your daily results, your streak and the list of your history
    • Your hours, your trips and how fast you answer
    • Your standing orders and your choices against computers

    <b>What stays</b>
    • The messages that I have already sent, with your name, in groups and to other players
    • Older backups, kept by whoever runs the bot, until they are replaced
    • Your moves and absences, tied only to your ID, since a match belongs to the others too
    • Your language, the notices that you turned off, and the date on which you erased

    In matches under way you play on, shown as “Player” and a number. Your name comes back, there too, only if you sit down at a new table.
erased = 🧹 Done: I erased your data. I keep your name again only if you sit down at a new table.
name-kept-again = 🔐 Since you sat down at a new table, I keep your name again. To erase it again, send /privacy.

button-add-to-group = 👥 In a group
button-help = ❓ Help
button-help-table = 🪑 At the table
button-help-options = 🎲 Modes
button-help-more = 🗂 And more
button-seats = 👥 { $count }
button-deal = ▶️ Deal
button-deal-instead = Drop it and start another
button-previous = ‹ Previous
button-next = Next ›
button-other-games = Other games
button-my-record = My record
button-standing-orders = 🛡 Automatic answers
button-erase = 🧹 Erase my data…
button-erase-now = Yes, erase them
