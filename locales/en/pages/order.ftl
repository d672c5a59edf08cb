### Removing somebody, keeping them out of a group's tables, and letting them back in.

order-whom = <b>Who do you want to keep out of the group’s tables?</b>
order-nobody-known = I don’t know anyone else in this group yet.
order-by-reply = To keep out someone who has never played here, reply to a message of theirs with /kick.
order-seat-freed = Done: the seat is free. If need be, an admin can keep that person out of the other tables too.
that-person = that person
person-by-id = Person no. { $id }

## The question

order-remove = <b>Remove { $name }?</b>
order-keep-out = <b>Keep { $name } out?</b>
order-from-lobby = They lose their seat, and cannot join that table again.
order-from-match = A computer takes the seat, and they cannot come back to that match.
order-from-tournament = They leave the tournament. If they are playing, a computer takes the seat.
order-keeping-out = They stay in the group, but out of its tables, tournaments and rankings, until an admin undoes it in /settings.
order-keeping-out-too = An admin can also <b>keep them out</b> of all the group’s tables, tournaments and rankings, until an admin undoes it in /settings.
order-costs-the_win = ⚠️ Since you are playing with { $name }, that match will give you no win and no rise in rating.
order-costs-the_match = ⚠️ Since { $name } is ahead of you, that match will count as last place for you.
order-costs-a_cancelled_match = ⚠️ Since { $name } was ahead of you in a match that can still be reopened, keeping them out now may put you in last place in it.
order-costs-points = ⚠️ In the tournament, you get at most { $points } points at that table.
order-costs-the_title = ⚠️ Since { $name } is your rival for the title, removing or keeping them out <b>puts you out of the running</b>, for good. If an admin who is not playing does it, you stay in.

## What was done

order-off-the-table = 🚫 I took { $name } off the table.
order-out-of-the-tournament = 🚫 I took { $name } out of the tournament.
order-kept-out = 🚫 I am keeping { $name } out of the group’s tables, tournaments and rankings. An admin can undo it in /settings.
told-out-of-the-tournament = 🚫 You were taken out of the tournament in <b>{ $group }</b>. Maybe the next one!
told-kept-out = 🚫 An admin of <b>{ $group }</b> is keeping you out of its tables, tournaments and rankings. Your ratings are kept, and come back if an admin lets you in again.
told-let-back-in = ✅ An admin has let you back in, and you can play in <b>{ $group }</b> again.

## In the group's settings

kept-out = 🚫 <b>Kept out of the tables, tournaments and rankings</b>
kept-out-undo = An admin can let someone back in below. They play again, with the ratings that they had.
kept-out-nobody = Nobody is kept out in this group.

toast-read-the-cost = Nobody has been removed yet, since it would affect your own result. Read the warning in the message, and tap again if you are sure.
toast-let-back-in = Done: they can play again.
refusal-kept-out = An admin is keeping you out of that group’s tables and tournaments. Only an admin can let you back in.
refusal-already-kept-out = That person is kept out already. To undo it, use /settings.

button-someone-else = Someone else…
button-only-table =
    { $number ->
        [0] From this table only
       *[other] From table { $number } only
    }
button-only-tournament = From the tournament only
button-keep-out = Keep out of all tables
button-keep-out-ask = Keep out of all tables…
button-kept-out = 🚫 Kept out: { $count }
button-let-back-in = Let { $name } back in
