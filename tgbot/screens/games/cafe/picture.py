"""What Café's pictures show. They are made from a view, so no hidden card can reach them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from engine.cafe.cards import CardId, Catalog, Kind, Set
from engine.cafe.state import Challenge
from engine.cafe.view import CafeView
from engine.core import Seat
from locales import Words
from tgbot.pictures.lettering import legible
from tgbot.pictures.spec import (
    CafeResult,
    CafeScore,
    CafeSeat,
    CafeSet,
    CafeTable,
    Dispute,
    Drawing,
    Face,
    Figure,
    Nameplate,
    Player,
)
from tgbot.screens.games.cafe.cards import looks_of


def table_picture(words: Words, view: CafeView, nameplates: Sequence[Nameplate]) -> Drawing:
    """The group's table, or with `view.seat` that seat's, hand included."""
    faces, rounds = _faces(words, view.catalog), view.options.rounds
    you = words.plain("picture-you")
    players = [
        Player(seat, Nameplate(you, you) if seat == view.seat else nameplate, seat == view.seat, seat == view.waiting)
        for seat, nameplate in enumerate(nameplates)
    ]
    hand = tuple(faces[card] for card in sorted(view.hand, key=list(faces).index))
    return CafeTable(
        seats=tuple(_seat(words, view, player) for player in players),
        deck=Figure(words.plain("picture-deck"), view.deck_size),
        pile_label=words.plain("picture-pile"),
        pile=faces[view.pile[-1]] if view.pile else None,
        round=(words.plain("picture-round"), f"{view.round + 1}/{rounds}") if rounds > 1 else None,
        turn_label=words.plain("picture-turn"),
        dispute=_dispute(words, view, players),
        hand=None if view.seat is None else hand,
        empty_hand=words.plain("picture-empty-hand"),
    )


def result_picture(
    words: Words,
    view: CafeView,
    nameplates: Sequence[Nameplate],
    order: Sequence[Seat],
    rounds: Sequence[Sequence[int]],
) -> Drawing:
    """`order` runs from first place to last, and `rounds` has each round's points for each seat."""

    def score(seat: Seat) -> CafeScore:
        tableau = view.tableaus[seat]
        sets = [_set(words, view, cards) for cards in (*tableau.stack, *tableau.vault, *_rotten(view, seat))]
        return CafeScore(
            Player(seat, nameplates[seat], highlighted=seat in view.winners),
            view.scores[seat],
            tuple(points[seat] for points in rounds),
            tuple(sorted(sets, key=lambda cards: -cards.worth)),
        )

    numbers = range(1, len(rounds) + 1) if len(rounds) > 1 else ()
    return CafeResult(
        heading=words.plain("picture-last-sets" if numbers else "picture-sets"),
        round_labels=tuple(words.plain("picture-round-number", round=number) for number in numbers),
        total_label=words.plain("picture-total"),
        scores=tuple(map(score, order)),
    )


@lru_cache(maxsize=64)
def _faces(words: Words, catalog: Catalog) -> dict[CardId, Face]:
    """A card whose name the font cannot write goes by its id."""
    looks = looks_of(words, catalog)
    return {card: replace(look.face, title=legible(look.name, card)) for card, look in looks.items()}


def _seat(words: Words, view: CafeView, player: Player) -> CafeSeat:
    seat, worth = player.seat, view.catalog.worth
    tableau = view.tableaus[seat]
    groups = {
        "top": tableau.stack[-1:],
        "beneath": tableau.stack[:-1],
        "locked": locked_sets(view, seat),
        "rotten": rotten_cakes(view, seat),
    }
    parts = [
        Figure(words.plain(f"picture-{name}"), sum(map(worth, sets)), locked=name == "locked")
        for name, sets in groups.items()
        if sets
    ]
    if view.round:
        earlier = view.scores[seat] - tableau.points - sum(map(worth, _rotten(view, seat)))
        parts.append(Figure(words.plain("picture-earlier"), earlier))
    top = _set(words, view, tableau.stack[-1]) if tableau.stack else None
    held = "" if view.deck_size else words.plain("picture-held", count=view.hand_sizes[seat])
    return CafeSeat(player, view.scores[seat], top, tuple(parts), held)


def locked_sets(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    return tuple(cards for cards in view.tableaus[seat].vault if view.catalog[cards[-1]].kind is not Kind.ROTTEN)


def rotten_cakes(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    """One that was served lies in the vault, but is shown apart: locked points never go down."""
    served = (cards for cards in view.tableaus[seat].vault if view.catalog[cards[-1]].kind is Kind.ROTTEN)
    return (*served, *_rotten(view, seat))


def _rotten(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    """The Bolo Podre of the forgetful, which lies in no vault."""
    card = view.catalog.special(Kind.ROTTEN)
    return ((card,),) if card and seat == view.rotten_holder else ()


def _set(words: Words, view: CafeView, cards: Set) -> CafeSet:
    faces = _faces(words, view.catalog)
    wilds = tuple(faces[card] for card in cards[:-1] if card in view.catalog.wilds)
    return CafeSet(faces[cards[-1]], len(cards), view.catalog.worth(cards), wilds)


def _dispute(words: Words, view: CafeView, players: Sequence[Player]) -> Dispute | None:
    dispute = view.dispute
    if dispute is None:
        return None
    if isinstance(dispute, Challenge):
        attacker, target, verb = dispute.challenger, dispute.defender, "picture-challenges"
        cards, stake = dispute.played, view.at_stake
    else:
        attacker, target, verb = dispute.attacker, dispute.asked, "picture-attacks"
        card = view.catalog.special(dispute.kind)
        cards, stake = (card,) if card else (), view.tableaus[target].stack[-1]
    faces = _faces(words, view.catalog)
    return Dispute(
        players[attacker],
        words.plain(verb, who="you" if attacker == view.seat else "other"),
        players[target],
        tuple(faces[card] for card in cards),
        Figure(words.plain("picture-stake"), view.catalog.worth(stake)),
    )
