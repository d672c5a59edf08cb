### What is stored, and erasing it.

privacy =
    🔐 <b>What I keep</b>
    • Your Telegram ID (not your phone number), your first name and your Telegram’s language
    • Your settings, with your time zone and night, your standing orders and your deck
    • Your trips, and how long you usually take to play, to estimate a match’s length
    • The moves of your matches, when and where you made each, and the name of each match’s group
    • Which notices from whoever runs the bot I sent you, and whether they blocked you
    • Your ratings, wins, records and tournaments, and the reviews that you asked for
    • Your deals of the day, and which groups you are in, for the board
    • Which groups keep you out of their tables
    • For a day, which history you opened without having played and, on a private bot, in which group I saw you

    I don’t keep the group’s conversation.

    You can erase nearly all of it. First I show what goes and what stays.
erase-confirm =
    🧹 <b>Erase your data, in every group?</b> It cannot be undone.

    <b>What I erase</b>
    • Your name, ratings, records and reviews
    • Your daily results, your streak and the list of your history
    • Your hours, your trips, how fast you answer and the times of your moves
    • Your deck, your standing orders and your choices against computers

    <b>What stays</b>
    • The messages that I have already sent, with your name, in groups and to other players
    • Older backups, kept by whoever runs the bot, until they are replaced
    • Your moves and absences, with each match’s cards, tied only to your ID, since a match belongs to the others too
    • Your ID, in any group that keeps you out of its tables
    • Your language, the notices that you turned off, the date on which you erased, and a block, if you have one

    In matches under way you play on, shown as “Player” and a number. Your name comes back, there too, only if you sit down at a new table.
erased = 🧹 Done: I erased your data. I keep your name again only if you sit down at a new table.
name-kept-again = 🔐 Since you sat down at a new table, I keep your name again. To erase it again, send /privacy.
button-erase = 🧹 Erase my data…
button-erase-now = Yes, erase them
