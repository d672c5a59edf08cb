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
deck-change =
    { $where ->
        [private] ✏️ To change it, send a line for each card, with its name, its points and how many cards:
       *[group] ✏️ To change it, an admin sends a line for each card, with its name, its points and how many cards:
    }
deck-example-change = Flan, 25, 8
deck-how =
    { $where ->
        [private] ✏️ <b>To change your deck</b>, copy the list, edit it and send it back. Each line has a name, the points and how many cards.
       *[group] ✏️ <b>To change the deck</b>, an admin copies the list, edits it and sends it here. Each line has a name, the points and how many cards.
    }
deck-how-more =
    • 0 cards takes it out of the deck.
    • A new name makes a sweet. Any plain sweet (one that only scores points) that is not in the list then goes.
    • To make a wild, say so at the end of the line:
deck-example-new = Brownie, 15, 10
deck-example-wild = Juice, 30, 2, wild
deck-new = new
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
deck-replaced =
    { $count ->
        [one] ⚠️ <b>1 old sweet is gone</b>, since new sweets replace the old ones.
       *[other] ⚠️ <b>{ $count } old sweets are gone</b>, since new sweets replace the old ones.
    }
deck-unchanged = The deck was like that already, so nothing changed. To take a card out, make 0 the last number of its line.
button-keep-sweets = Keep the old ones too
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
deck-try-again = Edit your message, or send the list again, with the command above it. Like this:
deck-example-many-numbers = Cake 2, 15, 10
deck-example-which-number = Brownie, 15 points, 10 cards
deck-flaw-no-numbers = After the name come two numbers: the points and how many cards.
deck-flaw-one-number = A number is missing. I need the points and how many cards.
deck-flaw-many-numbers = This line holds too much. It takes one card, with two numbers. If the name has a number, put a comma after it.
deck-flaw-which-number = I cannot tell the points from the number of cards.
deck-flaw-fraction = Use whole numbers only, with no point or comma inside them.
deck-flaw-no-name = The card needs a name, with at least one letter, before the numbers.
deck-flaw-long-name = A name can have up to { $limit } letters.
deck-flaw-maybe-wild = I cannot tell whether this card is a wild. End the line with <code>wild</code> or with <code>sweet</code>.
deck-flaw-near-name = Did you mean <b>{ $card }</b>? If it is another card, end the line with <code>new</code>.
deck-flaw-shared-name = Several cards have this name. Copy the line of the one you mean from the list.
deck-flaw-repeated = This card is in the list already. Keep only one of its lines.
deck-flaw-other-kind = This card exists already, and keeps its kind. To make another, use another name.
deck-flaw-bad-value = Points go from 0 to { $limit }.
deck-flaw-has-no-value = This special card is worth no points. Give it 0 points, and then how many cards.
deck-flaw-bad-copies = The number of cards goes from 0 to { $limit }.
deck-flaw-empty = I found no card in the list. Write one on each line.
deck-flaw-many-entries = A deck can have up to { $limit } different cards, counting the wilds and the special ones.
deck-flaw-many-cards = The deck would have { $found } cards, and the most is { $limit }.
deck-flaw-few-cards = The deck would have { $found } cards, and I need at least { $limit } for a full table.
deck-flaw-no-sweet = The deck would have no plain sweet, the kind that only scores points, and pairs are made of those.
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
deck-terms-new = new
deck-terms-filler = of and with each per number
deck-terms-total = total sum
deck-terms-no = no n false 0 -
