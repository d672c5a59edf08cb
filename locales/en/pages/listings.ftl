### Replies that list matches, or ask which one is meant.

call-me-withdrawn = 🔕 Taken back: I will not call you for the next table. To ask again, send /callme.
call-me-needs-private = 🔔 Noted! Just open the private chat, so that I can call you there.
seated-already =
    { $slow ->
        [1] You are at a slow table of <b>{ $game }</b> here already.
       *[0] You are at a live table of <b>{ $game }</b> here already.
    } To open another like it, finish this one or use /leave. At another pace, you can open one now.
can-be-reopened =
    { $count ->
        [one] This match was ended early, but it can still go on from where it stopped.
       *[other] These matches were ended early, but they can still go on from where they stopped.
    }
under-way = under way
not-begun = not begun

which-join = Which match do you want to join?
which-leave = Which match do you want to leave?
which-robot = Which table is the computer for?
which-start = Which match do you want to start?
which-cancel = Which match do you want to cancel?
which-table = Which table do you want to see?
which-pause = Which match do you want to pause?
which-resume = Which match do you want to resume?
which-hint = Which match is the hint for?
which-kick = Who do you want to remove?

matches = 🗂 <b>Your matches</b>
matches-none = 🗂 You’re not in any match. Fancy one?
matches-paused = paused
matches-cancelled = cancelled
matches-your-turn = <b>your turn</b>
matches-their-turn = { $name }’s turn
matches-in-private = 🗂 I sent your matches in private.
hand-in-private = 🃏 I sent your hand in private.
open-private-first = 💬 I can’t write to you in private yet. Tap below to open the chat.

button-open-live = Open one more, live
button-open-unhurried = Open one more, unhurried
button-call-me = 🔔 Call me for the next table
button-which = { $emoji } { $name } · { $pace }
button-which-state = { $emoji } { $name } · { $state }
button-reopen-which = ↩️ Reopen { $emoji } { $which }
button-show-table = Show the table
