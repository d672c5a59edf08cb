### A chat's own Café deck. `$where` is group or private, and `$whose` may also be built-in.

deck-title =
    { $whose ->
        [group] ☕ <b>The group’s deck</b>
        [private] ☕ <b>Your deck</b>
       *[built-in] ☕ <b>Café’s built-in deck</b>
    }
deck-size =
    { $where ->
        [private] It has { $count } cards. Against two computers, a match takes { $length }.
       *[group] It has { $count } cards. With three people, a match takes { $length }.
    }
deck-change-above =
    { $where ->
        [private] To change it, use the list above.
       *[group] To change it, an admin uses the list above.
    }
deck-how =
    { $where ->
        [private] ✏️ <b>To change your deck</b>, copy the list, edit it and send it back. Each line has a name, the points and the number of copies.
       *[group] ✏️ <b>To change the deck</b>, an admin copies the list, edits it and sends it here. Each line has a name, the points and the number of copies.
    }
deck-how-more =
    • 0 copies takes a card out.
    • A new sweet: <code>Brownie, 15, 10</code>. Then the only plain sweets are those in the list.
    • A new wild: <code>Juice, 30, 2, wild</code>
deck-wild = wild

deck-after-list =
    { $whose ->
        [group] ✅ <b>The group has a new deck</b>
        [private] ✅ <b>You have a new deck</b>
       *[built-in] ✅ <b>The built-in deck is now in use</b>
    }
deck-after-undo =
    { $whose ->
        [built-in] ↩️ <b>Undone: the built-in deck is back</b>
       *[other] ↩️ <b>Undone: the earlier deck is back</b>
    }
deck-after-reset = ✅ <b>The built-in deck is back</b>
deck-added =
    { $count ->
        [one] Card added: { $cards }.
       *[other] Cards added: { $cards }.
    }
deck-altered =
    { $count ->
        [one] Changed card: { $cards }.
       *[other] Changed cards: { $cards }.
    }
deck-removed =
    { $count ->
        [one] Card taken out: { $cards }.
       *[other] Cards taken out: { $cards }.
    }
deck-holds =
    { $where ->
        [private] Your invitations and new matches against computers will use it.
       *[group] New matches will use it.
    }
deck-no-records = Only the built-in deck sets records.
deck-unchanged = The deck was like that already, so nothing changed. To take a card out, give it 0 copies.
button-undo-deck = Undo
button-redo-deck = Redo
button-list-deck = Show the list
button-reset-deck = Back to the built-in deck

deck-refused = ✋ <b>I changed nothing in the deck.</b>
deck-quote = <blockquote>{ $line }</blockquote>
deck-more-faults =
    { $count ->
        [one] 1 more line has a problem.
       *[other] { $count } more lines have a problem.
    }
deck-try-again = Edit your message, or send the list again.
deck-flaw-no-numbers = After the name come the points and the copies, in figures. Like this: <code>Brownie, 15, 10</code>
deck-flaw-one-number = A number is missing. I need the points and the copies, like this: <code>Brownie, 15, 10</code>
deck-flaw-many-numbers = This line holds too much. It takes one card, with two numbers. If the name has a number, put a comma after it: <code>Cake 2, 15, 10</code>
deck-flaw-which-number = I cannot tell the points from the copies. Write it like this: <code>Brownie, 15 points, 10 cards</code>
deck-flaw-fraction = Use whole numbers only, with no point or comma inside them.
deck-flaw-no-name = The card needs a name, with at least one letter, before the numbers.
deck-flaw-long-name = A name can have up to { $limit } letters.
deck-flaw-maybe-wild = I cannot tell whether this card is a wild. End the line with <code>wild</code> or with <code>sweet</code>.
deck-flaw-shared-name = Several cards have this name. Copy the line of the one you mean from the list.
deck-flaw-repeated = This card is in the list already. Keep only one of its lines.
deck-flaw-other-kind = This card exists already, and keeps its kind. To make another, use another name.
deck-flaw-bad-value = Points go from 0 to { $limit }.
deck-flaw-has-no-value = This special card is worth no points. Give it 0 points, and then the copies.
deck-flaw-bad-copies = Copies go from 0 to { $limit }.
deck-flaw-empty = I found no card in the list. Write one on each line, like this: <code>Brownie, 15, 10</code>
deck-flaw-many-entries = A deck can have up to { $limit } different cards, counting the wilds and the special ones.
deck-flaw-many-cards = The deck would have { $found } cards, and the most is { $limit }.
deck-flaw-few-cards = The deck would have { $found } cards, and I need at least { $limit } for a full table.
deck-flaw-no-sweet = The deck would have no plain sweet, and pairs are made of those.
deck-flaw-long-list = This deck’s list would not fit in one message. Shorten the names.

# A list may hold these words, in any letter case.
deck-terms-name = name names card sweet sweets
deck-terms-value = point points pt pts value values worth score
deck-terms-copies = copy copies card cards quantity qty count amount times
deck-terms-label = value worth points copies quantity qty count
deck-terms-kind = kind type
deck-terms-sweet = sweet
deck-terms-wild = wild wildcard joker
deck-terms-drink = drink
deck-terms-filler = of and with each per number
deck-terms-total = total sum
deck-terms-no = no n false 0 -
