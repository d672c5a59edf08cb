### The bot's profile, whose descriptions hold 512 and 120 characters, and what `carteado doctor --chat` sends.

bot-description =
    Play Café da Tarde and Trio with one friend or several, without leaving Telegram.

    The table is in the group, and your cards come to you here. Play live, in ten minutes, or at your ease, over days. Short of players? Computers fill the seats.

    Press the button below to play now, or add me to a group.
bot-short-description = Café da Tarde and Trio on Telegram: play cards with friends in a group, or against computers.

doctor-text =
    🩺 <b>Bot test</b>, at { $time }, for { $mention }.
    <blockquote expandable>These messages will be gone in a moment.
    There is nothing to do.</blockquote>
doctor-mention = you
doctor-plain = 🩺 Bot test
doctor-edited = 🩺 Bot test, edited
doctor-button = Test
