### Invitations, several tables in a group, and its rankings.

command-invite = invite
command-invite-about = Play with friends by a link, with no group
command-callme = callme
invite-which = 💌 <b>Play with anyone, with no group.</b> I give you a link, and whoever follows it sits at your table. Which game?
invite-in-private = 💌 An invitation is for playing with no group, and starts in private. Here, just send /cafe or /trio.
invite-link =
    💌 Send this link to whoever you want to play with:
    { $link }
invite-link-withdrawn = 🔒 The link was withdrawn, and seats nobody now.
invite-joined = ✅ <b>You are at { $name }’s table!</b> When someone presses Start, your cards come here.
lobby-full-of-computers = The table is full, and ready! Anyone who joins now takes a computer’s seat.
invite-pitch = Fancy a game of { $game }?
invite-place = by invitation
invite-record = By invitation
invite-place-with = with { $names }
call-rematch = 🔁 <b>{ $name } wants a rematch!</b>
call-invitation = 💌 <b>{ $name } invites you to play!</b>
call-asked = 🔔 <b>{ $name } opened a table</b>, and you asked me to say so.
call-me-withdrawn = 🔕 Taken back: I will not call you for the next table. To ask again, send /callme.
call-me-needs-private = 🔔 Noted! Just open the private chat, so that I can call you there.
lobby-declined = 🙅 Not coming: { $names }
rivalry = ⚔️ Head to head: you { $ahead } × { $behind } { $name }
config-invitations = Accept invitations and rematches
table-number = table { $number }
lobby-split = We are { $count }! At the deal I split you over { $tables } tables.
seated-already =
    { $slow ->
        [1] You are at a slow table of <b>{ $game }</b> here already.
       *[0] You are at a live table of <b>{ $game }</b> here already.
    } To open another like it, finish this one or use /leave. At another pace, you can open one now.
button-open-live = Open one more, live
button-open-unhurried = Open one more, unhurried
usual-modes =
    🎲 <b>Usual modes</b>
    The group’s new tables open with those that are ticked. Only an admin can change them.
ranking-month = 📅 <i>This month ({ $month })</i>
ranking-month-empty = No match yet.
ranking-month-note = The month goes to whoever has most wins, and in a tie to whoever gained most rating.
ranking-all = 🏛 <i>All time</i>
ranking-all-empty = No match yet.
ranking-champions = 👑 <i>Who won each month</i>
ranking-champions-empty = The first title is given when the month ends.
ranking-champion =
    👑 { $month }: <b>{ $name }</b>, with { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
rating-change = rating { $rating } ({ $change })
tally = 📅 Wins today: { $wins }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
toast-call-me = 🔔 Done: I will call you in private when the next table opens.
toast-decline = No problem, maybe next time.
toast-decline-for-good = I will send no more invitations. To get them again, use /settings.
toast-call = Invitation sent.
toast-unlink = Link withdrawn.
refusal-too-many-tables = There are { $limit } tables here, which is the limit. Join one, or wait for one to end.
refusal-rematch-while-seated = You are at another table in that group. Finish it, or leave it, before the rematch.
refusal-link-withdrawn = That invitation no longer stands. Ask whoever invited you for a new link.
refusal-called-already = They have been called already.
refusal-cannot-call = I cannot call them now. Send them the link.
refusal-only-in-a-group = That works only in a group.
button-invite = 💌 With friends
button-share = 📤 Share the link
button-copy = 📋 Copy
button-new-link = 💌 Make a new link
button-withdraw-link = 🔒 Withdraw link
button-call-rival = 📣 Call { $name } ({ $ahead } × { $behind })
button-decline-call = Not now
button-refuse-calls = 🔕 No more invitations
button-call-me = 🔔 Call me for the next table
button-usual-modes = 🎲 Usual modes
button-everyone = { $game }: everyone
button-ranking-month = Month
button-ranking-all = All time
button-ranking-champions = Titles
group-hand-opening = 🃏 Opening your cards…
button-play-here = Play here
refusal-invitation-host-only = Only { $name }, the host, can do that.
