"""What the cards do: all that the reader has met, on the help page, and one at a time for a newcomer."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from engine.cafe import events
from engine.cafe.cards import CardId, Kind
from engine.cafe.state import HAND_SIZE
from engine.cafe.view import CafeView
from engine.steps import Step
from locales import Html
from tgbot.screens.game import TURNS_WITH_A_TIP
from tgbot.screens.games.cafe.deck import hint_for, wilds_in
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.games.cafe.wording import Wording
from tgbot.screens.kit.screen import lines

_CARDS_SPENT = {"pair": 2, "yield": 0, "refill": 0}  # Any other move spends one.
_PLAYS_A_CARD = (
    events.Challenged,
    events.Countered,
    events.Attacked,
    events.Dodged,
    events.Reflected,
    events.Spoiled,
    events.Closed,
    events.Discarded,
)


def help_page(wording: Wording, steps: Sequence[Step]) -> list[Html]:
    view, say = wording.view, wording.words
    told = [event for step in _last_lap(view, steps) for event in step.events]
    played = [event.card for event in told if isinstance(event, _PLAYS_A_CARD)]
    played += [card for event in told if isinstance(event, events.Laid) for card in event.cards]
    met = [card for card in played if card not in view.hand and card not in view.catalog.sweets]

    def explained(cards: Iterable[CardId]) -> list[Html]:
        return [what_it_does(wording, card) for card in dict.fromkeys(wording.in_order(cards))]

    lately = [Html(""), say("cafe-played-lately"), *explained(met)] if met else []
    return [say("cafe-how-to-score"), Html(""), *explained(view.hand), *lately]


def tip(keyboard: Keyboard, steps: Sequence[Step]) -> Html | None:
    """Explains pairs and thefts in the first laps, and each odd card once, when it has come into the hand."""
    view, say = keyboard.view, keyboard.words
    if view.dispute:
        return None
    lap, offered = view.turn // len(view.scores), {part for m in keyboard.good_moves(view.legal) for part in m.split()}
    thefts = [step.turn for step in steps[: 8 * TURNS_WITH_A_TIP * len(view.scores)] if step.move.startswith("steal")]
    has_met_a_theft = bool(thefts) and thefts[0] <= view.turn - len(view.scores)
    # The first turn has the rules to tell, so the rest of the dealt cards wait for the second.
    dealt = [card for card in view.hand if lap == 1 or offered & {card, view.catalog[card].kind}]
    cards = dict.fromkeys(dealt if lap < 2 else _drawn_since_their_turn(view, steps))
    plain = {Kind.SWEET, Kind.DRINK} | (offered & {Kind.SPLIT})  # The question itself explains a split on offer.
    odd = [card for card in cards if view.catalog[card].kind not in plain]
    tips = (
        _what_a_pair_is(keyboard) if lap == 0 else None,
        say("cafe-tip-steal")
        if not has_met_a_theft and lap < TURNS_WITH_A_TIP and (thefts or "steal" in offered)
        else None,
        *(say("cafe-tip-card", hint=what_it_does(keyboard, card)) for card in odd),
    )
    return lines(*tips) or (say("cafe-tip-take") if lap == 1 and "take" in offered else None)


def _what_a_pair_is(wording: Wording) -> Html:
    wilds = wilds_in(wording.words, wording.view.catalog)
    return wording.words("cafe-tip-pair", wilds=wilds) if wilds else wording.words("cafe-tip-pair-without-wilds")


def _drawn_since_their_turn(view: CafeView, steps: Sequence[Step]) -> list[CardId]:
    """A hand is refilled by as many cards as were spent. A second copy of a card is no news."""
    own = (step for step in _last_lap(view, steps) if step.seat == view.seat)
    spent = sum(_CARDS_SPENT.get(step.move.partition(" ")[0], 1) for step in own)
    kept = view.hand_as_drawn[: max(0, HAND_SIZE - spent)]
    return [card for card in view.hand_as_drawn if card not in kept]


def _last_lap(view: CafeView, steps: Sequence[Step]) -> Iterable[Step]:
    """The latest step comes first."""
    return takewhile(lambda step: step.turn >= view.turn - len(view.scores), reversed(steps))


def what_it_does(wording: Wording, card: CardId) -> Html:
    return hint_for(wording.words, wording.view.catalog, wording.view.catalog[card])
