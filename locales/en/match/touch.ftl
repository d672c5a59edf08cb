## In the chat

button-touch-table = 🃏 Open the table
button-touch-table-short = 🃏 Table
sign-touch-table = 🃏
hand-at-the-touch-table = You have the table open, so I won't send anything here. When you close it, your cards come back here.
touch-offer = Rather touch the cards? Press the 🃏 button.
touch-way-in = Tap the button to open the table.

## Refusals

refusal-bad-frame = I didn't understand what the page sent, and nothing changed. Close the table and open it again.
refusal-not-from-telegram = I couldn't confirm who you are. Close the table and open it again from its button in Telegram.
refusal-table-closed = This table opens only for its players, or for people in its group.

## What the bot sends to the page

touch-wait-turn = It's { $name }'s turn.
touch-wait-answer = Waiting for { $name } to answer.
touch-choose-plan = 📌 <b>Choose the move to leave ready.</b> I'll play it on your turn, unless its target changes.
button-touch-hint = 💡 Hint
button-touch-leave = 🚪 Leave the match
touch-leave-confirm = Really leave? A computer plays in your place.
touch-leave-alone-confirm = Really leave? The match ends.
touch-lobby-seated = At the table: { $names }.
touch-lobby-waiting = Waiting to hear from { $names }.
touch-lobby-in-the-chat = The cards appear here as soon as the match starts. The options are in the chat.
touch-the-deal = Start of the match
touch-history-next = Step forward to watch the match again, a turn at a time.
touch-review-last = There is nothing more to point out in this match.
touch-review-next = Tap 🔍 to see where you could have played better.

## The page's own words. It fills in $n itself, so none can choose a plural.

page-loading = Opening the table…
page-offline = No connection. Trying again…
page-replaced = You have too many tables open, so this one was closed.
page-failed = I couldn't show the table. The match goes on in the chat.
page-try-again = Try again
page-to-the-chat = Back to the chat
page-close = Close
page-never-mind = Never mind
page-skip = Skip ⏭
page-missed = What you have not seen yet
page-story = What happened
page-no-story = Nothing has happened yet.
page-more-news = 📜 Read all
page-help = Help
page-menu = Options
page-react = React
page-sound = Sound
page-reactions = Show other people's reactions
page-waiting = It is also your turn in
page-watching = You are watching
page-computer = computer
page-points = { $n } points
page-held = Cards in hand: { $n }
page-held-short = { $n } in hand
page-draws-itself = There is no need to draw: your hand fills by itself.
page-draws-by-button = To draw, press the button that refills your hand after you play.
page-drawn = new
page-hand = Your hand
page-empty-hand = You have no cards left.
page-no-cards = no cards
page-deck = deck
page-pile = discard
page-round = round { $n }
page-next-round = Continue
page-no-set = nothing showing
page-all-locked = all locked
page-no-drink = no drink
page-top = On top: can be stolen
page-beneath = Beneath: covered for now
page-vault = Locked: nobody can steal them
page-rotten = Costs points
page-earlier = Earlier rounds
page-forgot = Forgot to refill
page-points-beneath = { $n } beneath
page-points-locked = { $n } locked
page-total = Total
page-now-tap = Tap what is lit to play, or the same card to change your mind.
page-only-discard = For now, this card can only be discarded.
page-follow-the-lesson = In the tutorial, tap where the 👆 is.
page-not-your-turn = Wait for your turn.
page-only-the-ends = Of each hand, only the lowest or the highest can be turned.
page-face-down = face-down card
page-noted = A face-down card. From what has come up, it is { $n }.
page-until = until { $n }
page-see-the-table = See the table
page-see-the-result = See the result
page-previous = Previous turn
page-next = Next turn
page-next-moment = Next moment of the review
page-turn = Turn
page-reviewing = Reviewing the match…
