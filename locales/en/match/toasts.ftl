### Answers to a tap, which only the presser sees.

toast-hint = The result will say that you took a hint.
toast-reviewing = I’m reviewing your moves, and will send it here shortly.
toast-call-me = 🔔 Done: I will call you in private when the next table opens.
toast-decline = No problem, maybe next time.
toast-decline-for-good = I will send no more invitations. To get them again, use /settings.
toast-call = Invitation sent.
toast-unlink = Link withdrawn.
toast-joined = You’re at the table!
toast-rematch-in-group = You’re at the rematch’s table, in the group.
toast-back = The seat is yours again!
toast-leave = You left the table.
toast-kick = The seat is free.
toast-time = More time given.
toast-plan = Done: I will play it on your turn.
toast-pace = The pace is set.
toast-pace-proposed =
    { $count ->
        [one] Noted. The pace gets faster only when { $name } agrees.
       *[other] Noted. The pace gets faster only when everyone agrees.
    }
toast-keep = The pace stays as it is.
toast-pause = Match paused.
toast-cancel = Match cancelled.
toast-done = Done!
toast-first = Then you go first, unless someone else taps after you.
toast-voted =
    { $missing ->
        [0] That settles it: I’ll make the move.
        [one] Vote counted. 1 more needed.
       *[other] Vote counted. { $missing } more needed.
    }
toast-table = The table is at the end of the chat.
toast-database-damaged = Some of my data is damaged, so I couldn’t do that. Please tell whoever runs the bot.
toast-database-away = I couldn’t save just now. The match is safe, and I’ll try again in a moment.
toast-seen = I already have that tap.
toast-fault = Something went wrong here, and nothing changed. Try again.
toast-answer-ready = Agreed. I do it only if another card comes, and until then nobody knows.
toast-answer-later = All right, I’ll ask you then.
toast-order-kept = Done: it holds in all your matches, and nobody else is told. To change it, see Standing orders in /settings.
