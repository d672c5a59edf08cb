### Settings. Case and accents do not matter in a -word message.

setting-timezone-word = timezone
setting-quiet-word = quiet

config-invitations = Accept invitations and rematches
usual-modes =
    🎲 <b>Usual modes</b>
    The group’s new tables open with those that are ticked. Only an admin can change them.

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
    🛡 <b>Standing orders</b>
    I answer for you at once, in all your matches. Nobody is told what you choose here. Tap one to change it.
night =
    🌙 <b>Your night</b>
    Time zone: { $timezone }
    Your time now: { $time }
    Quiet hours: { $quiet }

    In slow matches your clock stops during your night, and messages arrive silently. For other hours, send <code>/settings night 21-6</code>.

    If it is your turn already, the deadline follows the change. You can gain at most 12 h a match that way.
night-usual = { $value } (default)

setting-quiet-other-word = night
own-timezones =
    🌎 <b>What is your time zone?</b>
    If it is not here, send the name of a large city, as in <code>/settings timezone New York</code>
clocks =
    🕐 <b>What time is it there now?</b>
    If you have daylight saving, send your city instead, and I will follow it: <code>/settings timezone Berlin</code>
digest-at = at { $hour }:00
digest-choices =
    📬 <b>One message a day</b>
    Now: { $now }
    Time zone: { $timezone }

    Instead of ringing for each turn, I send one summary of every slow match that waits on you. If a deadline cannot wait for the summary, I ring at once, as usual.

    <b>At what time?</b> For another, send <code>/settings summary 10</code>.

setting-digest-word = summary

button-usual-modes = 🎲 Usual modes
button-standing-orders = 🛡 Standing orders
button-night = 🌙 My night and time zone
button-night-zone = 🌎 Change zone ({ $city })
button-night-hours = { $begin }:00–{ $end }:00
button-night-none = None
button-night-usual = Use the default
button-clocks = 🕐 Pick by the time it is now
button-digest = 📬 Daily summary: { $now }
button-digest-off = No summary: ring at once
button-hour = { $hour }:00
