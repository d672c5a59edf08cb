### The table, what happened, the question and the buttons. $of reads "Ana’s".

## The table in words

trio-center = In the centre: { $places }.
trio-center-empty = No card is left in the centre.
trio-place-noted = { $place } ({ $note })
trio-held =
    { $count ->
        [0] no cards
        [one] 1 card
       *[other] { $count } cards
    }
trio-known-low = the lowest is { $note }
trio-known-high = the highest is { $note }
trio-note-exactly = { $number }
trio-note-at_least = { $number } or more
trio-note-at_most = { $number } or less
trio-no-trios = no trios
trio-trios =
    { $count ->
        [one] trio of { $numbers }
       *[other] trios of { $numbers }
    }
trio-needs = a trio of { $numbers } would win
trio-needs-any = one more trio would win
trio-won-by-sevens = { $name } made the trio of 7s, which wins at once.
trio-won-by-three = { $name } got to three trios first.
trio-won-by-connection = { $name } made two connected trios: { $sum } = 7.

## A turn

trio-turned = { $name } turned { $reveals }.
trio-revealed = { $source }{"\u00A0"}({ $number })
trio-missed = No luck.
trio-collected = That is the trio of { $number }s!
trio-made = { $name } made the trio of { $number }s, with { $sources }.
trio-from-center = card{"\u00A0"}{ $place }
trio-end-low =
    { $count ->
        [one] { $nth ->
            [2] 2nd lowest
            [3] 3rd lowest
           *[1] lowest
        }
       *[other] { $count } lowest
    }
trio-end-high =
    { $count ->
        [one] { $nth ->
            [2] 2nd highest
            [3] 3rd highest
           *[1] highest
        }
       *[other] { $count } highest
    }
trio-from-theirs =
    { $count ->
       *[other] { $of } { $end }
    }
trio-from-yours =
    { $count ->
       *[other] your { $end }
    }
trio-from-you =
    { $count ->
       *[other] your { $end }
    }
trio-from-taken =
    { $count ->
       *[other] your { $end }
    }
trio-from-own =
    { $count ->
       *[other] their own { $end }
    }

## A seat's last act, in the picture. It holds 18 letters.

trio-act-missed = turned { $numbers }
trio-act-looking = looking for { $number }s
trio-act-made = won the { $number }s
trio-act-lost =
    { $count ->
        [one] lost the { $number }
       *[other] lost { $count } cards
    }

## The question

trio-question-first = <b>Which card do you turn?</b>
trio-question-more =
    { $count ->
        [one] <b>One to go! Where is the last { $number }?</b>
       *[other] <b>Where is another { $number }?</b>
    }
trio-out-of-reach = Your { $number } is not at an end of your hand, so this trio cannot be made now.
trio-tip-first = 🎓 Turn three equal cards, one at a time. From a hand, yours too, you may turn only the lowest or the highest. The letters are the cards in the centre.
trio-tip-more = 🎓 You go on while the same number comes up, and may turn the next card of the same hand. If a different number comes up, the cards go back and the turn passes.
trio-tip-remember = 🎓 The dashed cards were seen in the last lap, and can be turned again. Later I stop showing them, so remember them.
trio-tip-notes = 🎓 The dashed cards show what is known of them so far.
trio-tip-at-least = “{ $number }+” means { $number } or more.
trio-explanation =
    There are three cards of each number, 1 to { $highest }, and every hand is kept in order. On your turn, turn one card at a time: the lowest or highest of any hand, yours too, or one in the centre, by its letter.

    Three equal cards are your trio. If one differs, they all go back and the turn passes.
trio-explanation-simple = <b>Three trios win, and so does the trio of 7s.</b>
trio-explanation-spicy = <b>The trio of 7s wins, and so do two connected trios</b>: the sum or the difference of their numbers is 7.
trio-explanation-latest = In the picture, the pale, dashed cards are those seen in the last lap of the table. Then I stop showing them, and it is up to your memory.
trio-explanation-notes = In the picture, the pale, dashed cards show what can already be known of each. Everyone sees the same.

## Buttons

trio-button-low-mine = My lowest
trio-button-high-mine = My highest
trio-button-low-of = { $of } lowest
trio-button-high-of = { $of } highest
trio-button-nth-mine = My { $end }
trio-button-nth-of = { $of } { $end }
trio-button-nth-name = { $end }: { $name }
trio-arrow-low-mine = ↓ My lowest
trio-arrow-high-mine = ↑ My highest
trio-arrow-low-first = ↓ Low: { $name }
trio-arrow-high-first = ↑ High: { $name }
trio-arrow-low-other = ↓ { $name }
trio-arrow-high-other = ↑ { $name }
trio-button-next = { $arrow } { $nth ->
    [2] 2nd
   *[3] 3rd
}: { $name }
trio-button-next-mine = { $arrow } My { $nth ->
    [2] 2nd
   *[3] 3rd
}
trio-button-gone = ·
