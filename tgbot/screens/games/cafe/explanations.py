"""What the cards do: all that the reader has met, on the help page, and one at a time for a newcomer."""

from collections.abc import Iterable, Sequence

from engine.cafe import events
from engine.cafe.cards import CardId, Kind
from engine.steps import Step
from locales import Html
from tgbot.screens.game import TURNS_WITH_A_TIP
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.games.cafe.wording import Wording
from tgbot.screens.kit.screen import lines

MOST_CARDS_IN_A_TIP = 2
_PLAYS_A_CARD = (
    events.Challenged,
    events.Countered,
    events.Attacked,
    events.Dodged,
    events.Reflected,
    events.Spoiled,
    events.Closed,
)


def help_page(wording: Wording, steps: Sequence[Step]) -> list[Html]:
    view, say = wording.view, wording.words
    lap = [step for step in steps[-8 * len(view.scores) :] if step.turn >= view.turn - len(view.scores)]
    played = [event.card for step in lap for event in step.events if isinstance(event, _PLAYS_A_CARD)]
    met = [card for card in played if card not in view.hand and card not in view.catalog.sweets]

    def explained(cards: Iterable[CardId]) -> list[Html]:
        return [_what_it_does(wording, card) for card in dict.fromkeys(wording.in_order(cards))]

    lately = [Html(""), say("cafe-played-lately"), *explained(met)] if met else []
    return [say("cafe-how-to-score"), Html(""), *explained(view.hand), *lately]


def tip(keyboard: Keyboard, steps: Sequence[Step]) -> Html | None:
    """Explains what a pair is, and from then on whatever is on offer that the reader has not tried yet."""
    view, say = keyboard.view, keyboard.words
    if view.dispute:
        return None
    tried = {part for step in steps if step.seat == view.seat for part in step.move.split()}
    untried = {part for move in keyboard.good_moves(view.legal) for part in move.split()} - tried

    def is_puzzling(card: CardId) -> bool:
        """A split needs no tip, since the question says what it would give."""
        kind = view.catalog[card].kind
        if kind is Kind.DUNK:
            return card not in tried and f"pair {card} {card}" in view.legal
        return card in untried if kind is Kind.CHEESE else kind in untried and kind is not Kind.SPLIT

    lap = view.turn // len(view.scores)
    if lap == 0:
        return lines(say("cafe-tip-pair"), say("cafe-tip-steal") if "steal" in untried else None)
    # Several such cards take turns, so that one that is held for long does not hide a new one.
    if cards := list(dict.fromkeys(filter(is_puzzling, view.hand))):
        shown = dict.fromkeys(cards[(lap + at) % len(cards)] for at in range(MOST_CARDS_IN_A_TIP))
        return lines(*(say("cafe-tip-card", hint=_what_it_does(keyboard, card)) for card in shown))
    is_early = lap < TURNS_WITH_A_TIP
    return next((say(f"cafe-tip-{verb}") for verb in ("steal", "take") if is_early and verb in untried), None)


def _what_it_does(wording: Wording, card: CardId) -> Html:
    one = wording.view.catalog[card]
    return wording.words(f"cafe-kind-{one.kind}-hint", card=wording.card(card), value=abs(one.value))
