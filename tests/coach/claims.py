"""What each kind of reason claims, checked by making the move with the real cards."""

from collections import Counter

from engine.cafe import events
from engine.coach.cafe.why import Why as Cafe
from engine.coach.cafe.why import WhyNot
from engine.coach.trio.why import Why as Trio
from engine.trio.events import Collected
from engine.trio.reveals import lift, read_reveals
from tests.ai.tables import after

CAFE_FACTS = {
    "card points": "lays takes lays_safe covers dodges saves_card keeps_defence",
    "card seat points": "steals_surely wins_challenge splits destroys reflects",
    "card seat points count": "steals defends presses",
    "seat points": "spoils spoils_leader",
    "points": "locks",
    "card": "keeps_wild keeps_card nothing_to_lay spare_card draws",
    "card count": "last_cards",
    "count": "refills",
    "": "no_answer",
}
TRIO_FACTS = {
    "card": "winning_trio sure_trio out_of_reach shows_nothing own_card",
    "card chance": "trio_chance",
    "": "keeps_hidden explores",
}


def check(position, seat, move, reason, instead_of=None):
    facts, true = {"cafe": (CAFE_FACTS, _true_of_cafe), "trio": (TRIO_FACTS, _true_of_trio)}[position.game.id]
    given = " ".join(
        fact for fact in ("card", "seat", "points", "count", "chance") if getattr(reason, fact) is not None
    )
    assert reason.kind in facts[given].split()
    assert true(position, seat, move, reason, instead_of), (move, instead_of, reason, position.view(seat))


def _true_of_cafe(position, seat, move, reason, instead_of):
    view, later = position.view(seat), position.play(seat, move)
    catalog, happened = view.catalog, _told(later)
    own_stack = view.tableaus[seat].stack
    laying = [other for other in view.legal if other.split()[0] in ("pair", "take", "steal")]

    def about(cards):
        return (reason.card, reason.points) == (cards[-1], catalog.worth(cards))

    def about_the_stake():
        return about(view.at_stake if view.answering else view.tableaus[reason.seat].stack[-1])

    match reason.kind:
        case Cafe.LAYS | Cafe.TAKES | Cafe.LAYS_SAFE:
            laid = happened[events.Laid]
            as_said = {Cafe.LAYS: not laid.taken, Cafe.TAKES: laid.taken, Cafe.LAYS_SAFE: laid.safe}[reason.kind]
            return as_said and about(laid.cards)
        case Cafe.COVERS:
            laid = happened[events.Laid]
            return not laid.safe and about(own_stack[-1]) and catalog.worth(laid.cards) < reason.points
        case Cafe.STEALS_SURELY | Cafe.WINS_CHALLENGE:
            if events.Settled not in happened and later.view(later.waiting).legal != ("yield",):
                return False
            settled = happened.get(events.Settled) or _told(after(later, "yield"))[events.Settled]
            return (settled.winner, settled.loser) == (seat, reason.seat) and about_the_stake()
        case Cafe.STEALS | Cafe.DEFENDS | Cafe.PRESSES:
            settled = _told(after(later, "yield"))[events.Settled]
            count = sum(card == reason.card or card in catalog.wilds for card in view.hand)
            role = Cafe.STEALS if not view.answering else Cafe.PRESSES if settled.stolen else Cafe.DEFENDS
            return (role, settled.loser, count) == (reason.kind, reason.seat, reason.count) and about_the_stake()
        case Cafe.SPLITS | Cafe.DESTROYS | Cafe.REFLECTS:
            hit = _told(after(later, "yield"))[events.Hit]
            kind = Cafe.REFLECTS if view.answering else Cafe.SPLITS if hit.kind == "split" else Cafe.DESTROYS
            return (kind, hit.target) == (reason.kind, reason.seat) and about(hit.cards)
        case Cafe.DODGES:
            return events.Hit not in happened and not later.view(seat).answering and about(own_stack[-1])
        case Cafe.LOCKS:
            return happened[events.Closed].worth == reason.points
        case Cafe.SPOILS | Cafe.SPOILS_LEADER:
            spoiled = happened[events.Spoiled]
            leads = all(score <= view.scores[reason.seat] for other, score in enumerate(view.scores) if other != seat)
            said = reason.seat, reason.points, reason.kind == Cafe.SPOILS_LEADER
            return said == (spoiled.target, -catalog[spoiled.card].value, leads)
        case Cafe.NO_ANSWER:
            return view.legal == ("yield",)
        case Cafe.SAVES_CARD:
            lost = happened.get(events.Settled) or happened[events.Hit]
            answers = [instead_of] if instead_of else view.legal
            return lost.worth == reason.points and any(reason.card in _spends(position, seat, it) for it in answers)
        case Cafe.KEEPS_WILD | Cafe.KEEPS_DEFENCE | Cafe.KEEPS_CARD:
            ours = _spends(position, seat, move)
            others = [instead_of, *laying] if instead_of else laying
            kept = any(reason.card in _spends(position, seat, other) - ours for other in others)
            if reason.kind == Cafe.KEEPS_WILD:
                return kept and reason.card in catalog.wilds and catalog.wilds.isdisjoint(ours)
            return kept and (reason.kind == Cafe.KEEPS_CARD or about(own_stack[-1]))
        case Cafe.REFILLS:
            return len(later.view(seat).hand) - len(view.hand) == reason.count

    return happened[events.Discarded].card == reason.card and {
        Cafe.NOTHING_TO_LAY: not laying,
        Cafe.SPARE_CARD: all(reason.card not in other.split() for other in laying),
        Cafe.DRAWS: view.deck_size > 0,
        Cafe.LAST_CARDS: view.deck_size == 0 and reason.count == len(view.hand) - 1,
    }[reason.kind]  # fmt: skip


def check_objection(position, advised, obvious, reason):
    seat, later = position.waiting, after(position, obvious)
    view, catalog = position.view(seat), position.state.catalog
    ours, theirs = (_spends(position, seat, move) - Counter([None]) for move in (advised, obvious))
    match reason.kind:
        case WhyNot.SPENDS_WILD:
            assert reason.card in catalog.wilds.intersection(theirs)
            assert catalog.wilds.isdisjoint(ours)
        case WhyNot.WORTH_LESS:
            closed = _told(after(position, advised)).get(events.Closed)
            at_stake = closed.worth if closed else catalog.worth(_set_moved(position, advised).cards)
            assert catalog.worth(_set_moved(position, obvious).cards) < at_stake
        case WhyNot.EMPTIES_HAND:
            assert view.deck_size == 0
            assert theirs.total() > ours.total()
        case WhyNot.EXPOSED:
            won, left = _set_moved(position, obvious), (Counter(view.hand) - theirs).elements()
            assert (won.cards[-1], catalog.worth(won.cards), won.safe) == (reason.card, reason.points, False)
            assert reason.count == sum(catalog.matches(card, reason.card) for card in left)
        case WhyNot.MAY_FAIL:
            assert (later.waiting, later.view(seat).answering) == (reason.seat, True)
            assert reason.count == sum(catalog.matches(card, later.view(seat).at_stake[-1]) for card in view.hand)
        case WhyNot.SPENDS_CARD | WhyNot.CAN_WAIT:
            assert reason.card in theirs - ours
            assert (reason.card in catalog.sweets | catalog.wilds) == (reason.kind == WhyNot.SPENDS_CARD)
        case _:
            assert not theirs - ours


def _set_moved(position, move):
    happened = _told(later := after(position, move))
    happened = _told(after(later, "yield")) if later.view(None).answering else happened
    return happened.get(events.Settled) or happened.get(events.Hit) or happened[events.Laid]


def _told(position):
    return {type(event): event for event in position.steps[-1].events}


def _spends(position, seat, move):
    first = next(event for event in position.play(seat, move).steps[-1].events if not isinstance(event, events.Forgot))
    if isinstance(first, events.Laid):
        return Counter(first.cards) - Counter([first.taken])
    return Counter([getattr(first, "card", None)])


def _true_of_trio(position, seat, move, reason, instead_of):
    seen = read_reveals(position.setup.players, position.steps)

    def is_shown(move):
        return lift(list(seen.held), move.split()[0], int(move.split()[1])) in seen.shown

    number = position.play(seat, move).steps[-1].events[0].card.number
    is_ours = move in (f"low {seat}", f"high {seat}")
    match reason.kind:
        case Trio.WINNING_TRIO | Trio.SURE_TRIO:
            end = trio_through(position, move, reason.card)
            return end and (end.view(None).winners == (seat,)) == (reason.kind == Trio.WINNING_TRIO)
        case Trio.TRIO_CHANCE:
            return 5 <= reason.chance <= 99 and all(card.number == reason.card for card in position.state.face_up)
        case Trio.OUT_OF_REACH:
            is_made = any(trio_through(position, other, reason.card) for other in position.view(seat).legal)
            return position.state.face_up[0].number == reason.card and not is_made
        case Trio.KEEPS_HIDDEN:
            return not is_shown(instead_of)
        case Trio.SHOWS_NOTHING:
            return is_shown(move) and number == reason.card
        case Trio.OWN_CARD:
            return is_ours and not is_shown(move) and number == reason.card
    return not is_ours and not is_shown(move)


def trio_through(position, move, number):
    """The position after this move and the rest of that trio, if the real cards allow it."""
    later = after(position, move)
    revealed, *ending = later.steps[-1].events
    if revealed.card.number != number or ending:
        return later if ending == [Collected(revealed.seat, number)] else None
    ends = (trio_through(later, following, number) for following in later.view(later.waiting).legal)
    return next(filter(None, ends), None)
