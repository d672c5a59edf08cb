"""What Café's pictures show. They are made from a view, so no hidden card can reach them."""

from collections.abc import Sequence
from functools import lru_cache

from engine.cafe.cards import CardId, Catalog, Kind, Set
from engine.cafe.state import Challenge
from engine.cafe.view import CafeView
from engine.core import Seat
from locales import Words
from tgbot.pictures.lettering import legible
from tgbot.pictures.spec import (
    CafeSeat,
    CafeSet,
    CafeTable,
    DeckSheet,
    Dispute,
    Face,
    Figure,
    HandStrip,
    Nameplate,
    Part,
    Where,
)
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.games.seating import ending_with, player_at

BEST_CARDS = 3


def table_picture(words: Words, view: CafeView, nameplates: Sequence[Nameplate]) -> CafeTable:
    """Without `view.seat` it is the group's table. With it, it shows that seat's hand."""
    rounds = view.options.rounds
    reader = next((seat for seat, nameplate in enumerate(nameplates) if nameplate.is_reader), None)
    return CafeTable(
        seats=tuple(_seat(words, view, nameplates, seat) for seat in ending_with(reader, len(nameplates))),
        no_set=words.plain("picture-no-set"),
        deck=Figure(str(view.deck_size), words.plain("picture-deck")),
        pile_label=words.plain("picture-pile"),
        pile=_faces(words, view.catalog)[view.pile[-1]] if view.pile else None,
        round=Figure(f"{view.round + 1}/{rounds}", words.plain("picture-round")) if rounds > 1 else None,
        dispute=_dispute(words, view, nameplates),
        hand=None if view.seat is None else _hand_at_the_table(words, view, nameplates[view.seat]),
        in_a_group=view.seat is None,
    )


def hand_picture(words: Words, view: CafeView) -> HandStrip:
    faces = _faces(words, view.catalog)
    cards = tuple(faces[card] for card in sorted(view.hand, key=list(faces).index))
    return HandStrip(cards, words.plain("picture-empty-hand"), words.plain("picture-hand"))


def deck_picture(words: Words, catalog: Catalog, *, in_a_group: bool) -> DeckSheet:
    faces = _faces(words, catalog)
    return DeckSheet(tuple((faces[card.id], f"×{card.copies}") for card in catalog.cards if card.copies), in_a_group)


def best_cards(words: Words, view: CafeView, seat: Seat) -> tuple[Face, ...]:
    """Returns the top cards of the seat's best sets, best first. Each shows the worth of its whole set."""
    sets = sorted((*view.tableaus[seat].stack, *locked_sets(view, seat)), key=view.catalog.worth, reverse=True)
    return tuple(_top_card(words, view, cards) for cards in sets[:BEST_CARDS])


def locked_sets(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    return tuple(cards for cards in view.tableaus[seat].vault if view.catalog[cards[-1]].kind is not Kind.ROTTEN)


def rotten_cakes(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    """A cake that was served lies in the vault, but is shown apart, so that locked points never go down."""
    served = (cards for cards in view.tableaus[seat].vault if view.catalog[cards[-1]].kind is Kind.ROTTEN)
    return (*served, *_cake_for_forgetting(view, seat))


def _cake_for_forgetting(view: CafeView, seat: Seat) -> tuple[Set, ...]:
    card = view.catalog.special(Kind.ROTTEN)
    return ((card,),) if card and seat == view.rotten_holder else ()


@lru_cache(maxsize=64)
def _faces(words: Words, catalog: Catalog) -> dict[CardId, Face]:
    """A card whose name the font cannot write goes by its id."""
    return {
        card: look.face._replace(title=legible(look.face.title, card), short=legible(look.short, ""))
        for card, look in looks_of(words, catalog).items()
    }


def _hand_at_the_table(words: Words, view: CafeView, owner: Nameplate) -> HandStrip:
    hand, name = hand_picture(words, view), legible(owner.name, owner.fallback)
    if owner.is_reader:
        return hand._replace(heading="")
    return HandStrip(
        hand.cards, words.plain("picture-their-empty-hand", name=name), words.plain("picture-their-hand", name=name)
    )


def _seat(words: Words, view: CafeView, nameplates: Sequence[Nameplate], seat: Seat) -> CafeSeat:
    stack = view.tableaus[seat].stack
    groups = {Where.BENEATH: stack[:-1], Where.LOCKED: locked_sets(view, seat), Where.ROTTEN: rotten_cakes(view, seat)}
    points = {where: sum(map(view.catalog.worth, sets)) for where, sets in groups.items()}
    points[Where.EARLIER] = sum(scores[seat] for scores in view.earlier_rounds[: view.round])
    parts = (Part(where, n, words.plain(f"picture-{where.name.lower()}")) for where, n in points.items() if n)
    return CafeSeat(
        player_at(words, view, nameplates, seat),
        Figure(_number(view.scores[seat]), words.plain("picture-points")),
        _top_set(words, view, seat) if stack else None,
        tuple(parts),
        "" if view.deck_size else words.plain("picture-held", count=view.hand_sizes[seat]),
    )


def _top_set(words: Words, view: CafeView, seat: Seat) -> CafeSet:
    cards = view.tableaus[seat].stack[-1]
    wilds = tuple(_faces(words, view.catalog)[card] for card in cards if card in view.catalog.wilds)
    label = words.plain("picture-with", count=len(wilds), card=wilds[0].short or wilds[0].title) if wilds else ""
    return CafeSet(_top_card(words, view, cards), wilds, label, is_disputed=seat == _target(view))


def _top_card(words: Words, view: CafeView, cards: Set) -> Face:
    return _faces(words, view.catalog)[cards[-1]]._replace(value=_number(view.catalog.worth(cards)))


def _number(points: int) -> str:
    return str(points).replace("-", "−")


def _target(view: CafeView) -> Seat | None:
    if view.dispute is None:
        return None
    return view.dispute.defender if isinstance(view.dispute, Challenge) else view.dispute.asked


def _dispute(words: Words, view: CafeView, nameplates: Sequence[Nameplate]) -> Dispute | None:
    dispute, target = view.dispute, _target(view)
    if dispute is None or target is None:
        return None
    wanted = view.tableaus[target].stack[-1]
    if isinstance(dispute, Challenge):
        attacker, aim, cards, stake = dispute.challenger, "steal", dispute.played, view.at_stake
    else:
        card = view.catalog.special(dispute.kind)
        attacker, aim, cards, stake = dispute.attacker, dispute.kind.value, (card,) if card else (), wanted
    faces = _faces(words, view.catalog)

    def naming(key: str, seat: Seat, **arguments: str) -> str:
        one = nameplates[seat]
        return words.plain(
            key, who="you" if one.is_reader else "other", name=legible(one.name, one.fallback), **arguments
        )

    sweet = faces[wanted[-1]]
    return Dispute(
        (naming("picture-wants", attacker, aim=aim), naming("picture-wanted", target, card=sweet.short or sweet.title)),
        tuple(faces[card] for card in cards),
        Figure(_number(view.catalog.worth(stake)), words.plain("picture-stake")),
    )
