### The history of a finished match.

history-in-private = 📜 Each person’s history is in their private chat.
history-none = 📜 There is no match in your history yet. Shall we play?
history-list =
    📜 <b>Your history</b>
    Tap a match to see everyone’s cards, turn by turn.
history-heading = 📜 { $title }
history-hand = { $name }: { $cards }
history-no-cards = no cards
history-turn = turn { $number } of { $last }
history-game-over = 🏁 <b>Game over!</b>
history-table-after = <b>The table afterwards</b>
history-by-stand_in = <i>A computer decided in { $name }’s place.</i>
history-fact-paused = ⏸ The match was paused.
history-fact-cancelled = ✖️ The match was cancelled.
history-fact-hint_taken = 💡 You took a hint.
history-seal =
    🔏 <b>What the seal proves</b>
    The deck’s order comes from a random number, the seed. The seal is its fingerprint: it was under Details from the first card, and no other seed would give the same one. So the cards were settled before anyone played, and nothing was swapped afterwards.

    Seal: <code>{ $seal }</code>
    Seed: <code>{ $seed }</code>
history-seal-holds = ✅ Just checked: the seed matches the seal that I stored at the deal.
history-seal-broken = ⚠️ <b>The seed does not match the seal that I stored at the deal.</b> Tell whoever runs the bot.
history-seal-not-kept = I stored no seal for this match: compare it with the one that was on the table.
history-replays = ✅ I replayed the { $count } moves with that deck, and every one is legal.
history-seal-limits =
    It does not prove that the draw was fair, or that whoever runs the bot did not peek. To check without me, take the seed’s SHA-256: it starts with the seal.
    <code>printf { $seed } | sha256sum</code>
history-file = 📄 The record of this match of { $game }: the seed and every move, with no names. The program <code>carteado replay</code> plays it all back.
history-fact-went_away = 🧳 { $name } said they would be away.

button-history = 📜 History
button-history-mine = 📜 See my history
button-past-match = { $emoji } { $date } { $time } · { $outcome } · { $place }
button-past-matches = ‹ My matches
button-newer = ‹ Newer
button-older = Older ›
button-turn-by-turn = ▶️ Turn by turn
button-summary = ‹ Summary
button-seal = 🔏 Seal
button-record-file = 📄 File
history-computers = The computers played at the { $levels } level.
history-winners = <b>{ $winners }.</b>
history-hands-before = <b>The hands before the turn</b>
button-leap-back = Back { $count }
button-leap-on = Forward { $count }
button-all-hands = All the hands
button-the-picture = See the picture
