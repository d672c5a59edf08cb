"""Which moves are legal. They depend on one hand and on what is public, so a view can work them out too."""

from collections.abc import Iterator, Sequence

from engine.cafe.cards import CardId, Catalog, Kind
from engine.cafe.state import Attack, Challenge, Options, Tableau
from engine.core import Move, Seat

YIELD = "yield"
REFILL = "refill"


def turn_moves(
    catalog: Catalog,
    options: Options,
    seat: Seat,
    hand: Sequence[CardId],
    pile: Sequence[CardId],
    tableaus: Sequence[Tableau],
) -> Iterator[Move]:
    rivals = [rival for rival in range(len(tableaus)) if rival != seat]
    exposed = {rival: tableaus[rival].showing for rival in rivals if tableaus[rival].stack}
    may_steal = tableaus[seat].has_laid or not options.safe_first
    distinct = sorted(set(hand))
    for card in distinct:
        yield f"discard {card}"
        for other in distinct:
            if catalog.matches(other, card) and (other != card or hand.count(card) > 1):
                yield f"pair {card} {other}"
        if pile and (catalog.matches(card, pile[-1]) or catalog.matches(pile[-1], card)):
            yield f"take {card}"
        if may_steal:
            yield from (f"steal {rival} {card}" for rival, sweet in exposed.items() if catalog.matches(card, sweet))
        kind = catalog[card].kind
        if kind in (Kind.SPLIT, Kind.JAM):
            yield from (f"{kind} {rival}" for rival in exposed)
        elif kind is Kind.ROTTEN:
            yield from (f"{kind} {rival}" for rival in rivals)
        elif kind is Kind.CLOSE and tableaus[seat].stack:
            yield kind.value


def answers(
    catalog: Catalog, dispute: Challenge | Attack, hand: Sequence[CardId], tableaus: Sequence[Tableau]
) -> Iterator[Move]:
    if isinstance(dispute, Challenge):
        sweet = tableaus[dispute.defender].showing
        yield from (f"play {card}" for card in sorted(set(hand)) if catalog.matches(card, sweet))
    else:
        if dispute.kind is Kind.SPLIT and catalog.holds(hand, Kind.DODGE):
            yield Kind.DODGE.value
        if catalog.holds(hand, Kind.REFLECT):
            yield Kind.REFLECT.value
    yield YIELD


def answers_in_the_deck(catalog: Catalog, attack: Attack) -> list[Move]:
    """Returns the answers to this attack that some hand could hold, the strongest first."""
    kinds = (Kind.REFLECT, Kind.DODGE) if attack.kind is Kind.SPLIT else (Kind.REFLECT,)
    return [kind.value for kind in kinds if (card := catalog.special(kind)) and catalog[card].copies]
