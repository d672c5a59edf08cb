### Reminders, and other short messages that stand alone.

hand-here = 🃏 You can play right here: only you see your cards.
hand-here-or-in-private = 🃏 I sent your hand in private. If you prefer, play right here: only you see your cards.
button-play-here-at = Play here · { $table }
group-hand-opening = 🃏 Opening your cards…
reminder =
    { $count ->
        [one] ⏰ The table is waiting for you!
       *[other] ⏰ { $count } tables are waiting for you!
    }
reminder-see-the-group = I have called you in the group too, at the end of the chat.
reminder-in-group = ⏰ { $name }, the table is waiting for you!
call-in-group = { $name }, over to you!
vote-open =
    🗳 The table has been waiting a long time for { $name }. { $count ->
        [one] One vote is now enough to have a computer make that move.
       *[other] You can now vote for a computer to make that move.
    }
vote-open-on-you =
    { $count ->
        [one] 🗳 { $name } can now have a computer make this move for you.
       *[other] 🗳 The others can now vote for a computer to make this move for you.
    }
removed = You were removed from this table before the match began. Maybe next time!
removed-in-group = { $name }, you were removed from the table. Maybe next time!
announcement = 📣 <b>A notice from whoever runs this bot</b>

# Telegram deletes no message that is over 48 hours old, so these take the place of its words.
stub = <i>The conversation goes on below.</i>
stub-picture = <i>The match, at an earlier moment.</i>

unanswered-muted = I saw your command in <b>{ $group }</b>, but I am not allowed to write there. Ask an admin to let me send messages, in the group's permissions, and try again.
unanswered-topic-closed = I saw your command in <b>{ $group }</b>, but that topic is closed and I cannot write in it. Ask an admin to reopen it, or call me in another topic.
unanswered-removed = I saw your command in <b>{ $group }</b>, but I was removed from the group before I could answer. Ask an admin to add me again.
unanswered-slow-mode = I saw your command in <b>{ $group }</b>, but Telegram told me to wait before I write there, so the answer will be late. If the group is in slow mode, an admin can turn that off or make me an admin.
unanswered-refused = I saw your command in <b>{ $group }</b>, but Telegram refused my answer. Try again, and if it keeps happening, ask an admin to check my permissions.
unanswered-hand-busy = Telegram did not let me open your cards in <b>{ $group }</b> in time: I may write only a few times a minute in each group. Play here, or try there again in a moment.
unanswered-hand-refused = In <b>{ $group }</b> I cannot show your cards to you alone, so they stay here in private.
unanswered-hand-lost = Telegram closed your cards in <b>{ $group }</b>, so they carry on here in private. You can open them again from the group's table.
