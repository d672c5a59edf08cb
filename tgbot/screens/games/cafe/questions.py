"""What the reader has to decide, and what hangs on it."""

from engine.cafe.cards import SPECIALS, Kind
from engine.cafe.moves import REFILL, YIELD
from engine.cafe.state import Attack, Challenge
from locales import Html, join
from tgbot.screens.games.cafe.deck import of_kind
from tgbot.screens.games.cafe.keyboard import DISCARD, Keyboard
from tgbot.screens.kit.screen import lines

MOST_DRINKS_NAMED = 4


def question(keyboard: Keyboard) -> Html:
    view, say = keyboard.view, keyboard.words
    if isinstance(view.dispute, Challenge):
        return _in_a_challenge(keyboard, view.dispute)
    if isinstance(view.dispute, Attack):
        return _under_attack(keyboard, view.dispute)
    good = keyboard.good_moves(view.legal)
    told = _notes(keyboard)
    if good:
        splits = [_what_a_split_gives(keyboard, int(move.split()[1])) for move in good if move.startswith(Kind.SPLIT)]
        return lines(*told, *splits[:1], say("cafe-question-turn"))
    if len([move for move in view.legal if move != REFILL]) == 1:
        return lines(*told, say("cafe-question-no-choice"))
    return lines(*told, *dry_pairs(keyboard), join(" ", (say("cafe-nothing-scores"), _discarding(keyboard))))


def dry_pairs(keyboard: Keyboard) -> list[Html]:
    """Says why each pair that could be laid would score nothing."""
    view = keyboard.view
    dry = (card for card in dict.fromkeys(view.hand) if view.catalog[card].kind is Kind.DUNK)
    paired = (card for card in dry if f"pair {card} {card}" in view.legal)
    told = [keyboard.words("cafe-needs-a-drink", card=keyboard.card(card)) for card in paired]
    drinks = [keyboard.card(card.id) for card in of_kind(view.catalog, Kind.DRINK)] if told else []
    if 0 < len(drinks) <= MOST_DRINKS_NAMED:
        told.append(keyboard.words("cafe-the-drinks", cards=keyboard.words.listing(drinks), count=len(drinks)))
    return told


def sure_answer(keyboard: Keyboard) -> Html | None:
    """Says which card in the reader's hand would win the open challenge outright."""
    card = next((card for card in keyboard.view.hand if keyboard.view.catalog[card].kind is Kind.CHEESE), None)
    return keyboard.words("cafe-sure-answer", card=keyboard.card(card)) if card else None


def _notes(keyboard: Keyboard) -> list[Html | None]:
    short = keyboard.words("cafe-hand-is-short") if REFILL in keyboard.view.legal else None
    return [short, None if keyboard.view.deck_size else ending(keyboard)]


def menu_question(keyboard: Keyboard, menu: str) -> Html:
    if keyboard.view.dispute:
        return question(keyboard)
    return _discarding(keyboard) if menu == DISCARD else keyboard.words("cafe-question-more")


def _in_a_challenge(keyboard: Keyboard, challenge: Challenge) -> Html:
    view, say = keyboard.view, keyboard.words
    role = "defend" if view.seat == challenge.defender else "press"
    if view.legal == (YIELD,):
        card = keyboard.card(view.tableaus[challenge.defender].showing)
        return lines(say("cafe-no-card", card=card), say(f"cafe-question-cannot-{role}"))
    stake = keyboard.points(view.catalog.worth(view.at_stake))
    return lines(say("cafe-at-stake", points=stake), sure_answer(keyboard), say(f"cafe-question-{role}"))


def _under_attack(keyboard: Keyboard, attack: Attack) -> Html:
    view, say = keyboard.view, keyboard.words
    target = keyboard.set_of(attack.asked, view.tableaus[attack.asked].showing)
    threat = say(f"cafe-threat-{attack.kind}", set=target, points=keyboard.points(keyboard.loss()))
    if view.legal == (YIELD,):
        return lines(threat, say("cafe-no-escape"), say("cafe-question-cannot-escape"))
    would_miss = Kind.REFLECT in view.legal and not view.tableaus[attack.attacker].stack
    miss = say("cafe-reflect-would-miss", name=keyboard.whom(attack.attacker)) if would_miss else None
    return lines(threat, miss, say("cafe-question-escape"))


def _what_a_split_gives(keyboard: Keyboard, rival: int) -> Html:
    view = keyboard.view
    cards, share = view.tableaus[rival].stack[-1], keyboard.points(keyboard.own_share(rival))
    card = keyboard.card(view.catalog.special(Kind.SPLIT) or "")
    return keyboard.words("cafe-what-a-split-gives", card=card, set=keyboard.set_of(rival, cards[-1]), points=share)


def ending(keyboard: Keyboard) -> Html:
    view = keyboard.view
    return keyboard.words("cafe-match-is-ending" if view.round + 1 == view.options.rounds else "cafe-round-is-ending")


def _discarding(keyboard: Keyboard) -> Html:
    view, say = keyboard.view, keyboard.words
    holds_a_special = any(view.catalog[card].kind in SPECIALS for card in view.hand)
    return lines(say("cafe-special-is-lost") if holds_a_special else None, say("cafe-question-discard"))
