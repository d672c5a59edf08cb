### Reminders, and other short messages that stand alone.

group-hand-opening = 🃏 Opening your cards…
reminder =
    { $count ->
        [one] ⏰ The table is waiting for you!
       *[other] ⏰ { $count } tables are waiting for you!
    }
reminder-in-group = ⏰ { $name }, over to you! Tap <b>Play</b>
stub = <i>An old message that no longer applies.</i>

unanswered-muted = I saw your command in <b>{ $group }</b>, but I am not allowed to write there. Ask an admin to let me send messages, in the group's permissions, and try again.
unanswered-topic-closed = I saw your command in <b>{ $group }</b>, but that topic is closed and I cannot write in it. Ask an admin to reopen it, or call me in another topic.
unanswered-removed = I saw your command in <b>{ $group }</b>, but I was removed from the group before I could answer. Ask an admin to add me again.
unanswered-slow-mode = I saw your command in <b>{ $group }</b>, but Telegram told me to wait before I write there, so the answer will be late. If the group is in slow mode, an admin can turn that off or make me an admin.
unanswered-refused = I saw your command in <b>{ $group }</b>, but Telegram refused my answer. Try again, and if it keeps happening, ask an admin to check my permissions.
