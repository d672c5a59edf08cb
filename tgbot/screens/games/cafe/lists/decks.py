"""Writes a deck as a list, and makes a deck of a list. What is written reads back to the same deck in any chat."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from html import unescape

from engine.cafe.cards import SPECIALS, WILDS, Card, Kind
from engine.cafe.deck import MAX_CARDS, MAX_ENTRIES, MAX_NAME, MAX_VALUE, MIN_CARDS, read_catalog
from engine.core import Deck
from locales import Words, escape, languages
from tgbot.screens.games.cafe.lists.faults import BadLine, BadList, Fault, Flaw
from tgbot.screens.games.cafe.lists.lines import Line, in_quotes, read_lines
from tgbot.screens.games.cafe.lists.names import (
    NEW_ID,
    by_name,
    identity,
    is_new,
    names_in_a_list,
    near_name,
    shared_names,
)
from tgbot.screens.games.cafe.lists.vocabulary import key_of

LONGEST_LIST = 3400  # This many UTF-16 units leave room in one message for what is said of the list.
EXAMPLE = Card(NEW_ID, Kind.SWEET, 15, 10)  # An example takes from it the number that a line lacks.


Cards = dict[tuple[str, str], Card]  # Each card is under its identity.


def write_list(words: Words, deck: Deck, built_in: Deck) -> list[str]:
    """The built-in cards that the deck lacks come last, with no copies."""
    cards = [*_with_the_removed(_cards(deck), _cards(built_in)).values()]
    known = by_name([card for card in cards if not is_new(card)])
    return [
        write_line(words, card, name, says_new=is_new(card) and near_name(card.name, known) is not None)
        for card, name in zip(cards, names_in_a_list(words, cards), strict=True)
    ]


def apply_list(typed: Sequence[str], deck: Deck, built_in: Deck) -> Deck:
    """Returns what the list makes of `deck`, which is `built_in` itself if they are alike, or raises `BadList`."""
    usual = _cards(built_in)
    before, lines = _with_the_removed(_cards(deck), usual), list(read_lines(typed))
    if _mentioned(lines, before) >= usual.keys():
        # The list is a whole deck, perhaps from another chat, so it owes nothing to this chat's new cards.
        return _deck_of(_read_cards(lines, [card for card in before.values() if not is_new(card)], usual), built_in)
    named = _read_cards(lines, [*before.values()], usual)
    if any(card.kind is Kind.SWEET and card.copies for key, card in named.items() if key not in before):
        before = {key: card for key, card in before.items() if card.kind is not Kind.SWEET}
    return _deck_of(before | named, built_in)


def replaced_sweets(typed: Sequence[str], deck: Deck, before: Deck) -> int:
    """Returns the plain sweets that left unnamed as new ones came in. Each is a bit, so that a button can hold all."""
    now, old = _plain_sweets(deck), _plain_sweets(before)
    if not any(is_new(card) and key not in old for key, card in now.items()):
        return 0
    named = _mentioned(read_lines(typed), old)
    return sum(1 << at for at, key in enumerate(old) if key not in now and key not in named)


def with_the_old_sweets(replaced: int, deck: Deck, before: Deck, built_in: Deck) -> Deck | None:
    """Returns None if no sweet was replaced, or if the deck has no room for them all."""
    old = {key: card for at, (key, card) in enumerate(_plain_sweets(before).items()) if replaced >> at & 1}
    try:
        return _deck_of(old | _cards(deck), built_in) if old else None
    except BadList:
        return None


def _mentioned(lines: Iterable[Line | Fault], cards: Cards) -> set[tuple[str, str]]:
    known = by_name([*cards.values()])
    found = (known.get(key_of(line.name)) for line in lines if isinstance(line, Line))
    return {identity(card) for card in found if card}


def _plain_sweets(deck: Deck) -> Cards:
    return {key: card for key, card in _cards(deck).items() if card.kind is Kind.SWEET and card.copies}


def _deck_of(named: Cards, built_in: Deck) -> Deck:
    usual = _cards(built_in)
    cards = _in_order(named, usual)
    if cards == _in_order(usual, usual):
        return built_in
    made = tuple(asdict(card) | {"kind": card.kind.value} for card in cards)
    _check(cards, made, built_in)
    return made


def _read_cards(lines: Iterable[Line | Fault], cards: Sequence[Card], usual: Cards) -> Cards:
    known, shared, named, faults = by_name(cards), shared_names(cards), Cards(), list[Fault]()
    for line in lines:
        if isinstance(line, Fault):
            faults.append(line)
            continue
        try:
            if key_of(line.name) in shared:
                raise BadLine(Flaw.SHARED_NAME)
            if key_of(line.name) not in known and not line.says_new and (near := near_name(line.name, known)):
                raise BadLine(Flaw.NEAR_NAME, meant=_as_meant(line, near))
            card = _card(line, known.get(key_of(line.name)), usual)
            if identity(card) in named:
                raise BadLine(Flaw.REPEATED)
            named[identity(card)] = card
        except BadLine as bad:
            faults.append(Fault(bad.flaw, line.text, bad.limit, meant=bad.meant))
    if faults or not named:
        raise BadList(*faults or [Fault(Flaw.EMPTY)])
    return named


def _card(line: Line, known: Card | None, usual: Cards) -> Card:
    value, copies, lone = line.numbers
    is_valueless = known is not None and known.kind in SPECIALS - {Kind.ROTTEN}
    if is_valueless and lone is not None:
        copies = lone
    elif lone is not None or (known is None and None in (value, copies)):
        raise BadLine(Flaw.ONE_NUMBER, meant=_as_meant(line, known or _new_card(line, EXAMPLE)))
    card = _new_card(line, known) if known is None or is_new(known) else known
    if line.is_wild is not None and line.is_wild != (card.kind in WILDS):
        raise BadLine(Flaw.OTHER_KIND)
    if copies is not None and not 0 <= copies <= MAX_CARDS:
        raise BadLine(Flaw.BAD_COPIES, MAX_CARDS)
    # A deck file may hold values that a list could not give, and those must read back.
    if value is not None and value not in (card.value, usual.get(identity(card), card).value):
        if is_valueless and value:
            raise BadLine(Flaw.HAS_NO_VALUE)
        if abs(value) > MAX_VALUE or (value < 0 and card.kind is not Kind.ROTTEN):
            raise BadLine(Flaw.BAD_VALUE, MAX_VALUE)
        value = -abs(value) if card.kind is Kind.ROTTEN else value
    return replace(card, value=card.value if value is None else value, copies=card.copies if copies is None else copies)


def _as_meant(line: Line, card: Card) -> Card:
    """A lone number is taken for the points, unless it is 0 or the card has none."""
    value, copies, lone = line.numbers
    if lone is not None:
        value, copies = (lone, None) if lone and card.kind not in SPECIALS - {Kind.ROTTEN} else (None, lone)
    usual_copies = card.copies or EXAMPLE.copies
    return replace(
        card, value=card.value if value is None else value, copies=usual_copies if copies is None else copies
    )


def _new_card(line: Line, known: Card | None) -> Card:
    if len(line.name) > MAX_NAME:
        raise BadLine(Flaw.LONG_NAME, MAX_NAME)
    card = known or Card(NEW_ID, Kind.SWEET, 0, 0, line.name)
    kind = card.kind if line.is_wild is None else Kind.DRINK if line.is_wild else Kind.SWEET
    return replace(card, kind=kind, name=line.name, emoji=line.emoji or card.emoji)


def _in_order(cards: Cards, usual: Cards) -> list[Card]:
    """Drops the cards with no copies, and numbers the new ones. Equal decks thus come out equal."""
    places = {key: at for at, key in enumerate(usual)}

    def place(card: Card) -> tuple[int, int]:
        kind = len(Kind) if card.kind in SPECIALS else list(Kind).index(card.kind)
        return kind, places.get(identity(card), len(places))

    ordered = sorted(cards.values(), key=place)
    # The forgetful mode deals no Bolo Podre, but needs its entry for the value.
    has_room = sum(bool(card.copies) for card in ordered) < MAX_ENTRIES
    dealt = [card for card in ordered if card.copies or (card.kind is Kind.ROTTEN and has_room)]
    numbers = iter(range(1, len(dealt) + 1))
    return [
        replace(card, id=f"{NEW_ID}{next(numbers)}")
        if is_new(card) or any(one.id == card.id for one in dealt[:at])
        else card
        for at, card in enumerate(dealt)
    ]


def _check(cards: Sequence[Card], deck: Deck, built_in: Deck) -> None:
    total = sum(card.copies for card in cards)
    if len(cards) > MAX_ENTRIES:
        raise BadList(Fault(Flaw.MANY_ENTRIES, limit=MAX_ENTRIES))
    if total > MAX_CARDS:
        raise BadList(Fault(Flaw.MANY_CARDS, limit=MAX_CARDS, found=total))
    if all(card.kind is not Kind.SWEET for card in cards):
        raise BadList(Fault(Flaw.NO_SWEET))
    if total < MIN_CARDS:
        raise BadList(Fault(Flaw.FEW_CARDS, limit=MIN_CARDS, found=total))
    texts = ("\n".join(write_list(Words(language), deck, built_in)) for language in languages())
    # Escaping adds the joiners that keep a name from becoming a link, and Telegram counts those.
    if any(len(unescape(escape(text)).encode("utf-16-le")) // 2 > LONGEST_LIST for text in texts):
        raise BadList(Fault(Flaw.LONG_LIST))


def write_line(words: Words, card: Card, name: str, *, says_new: bool = False) -> str:
    """Puts the name in quotes if it would not read back without them."""
    emoji = f" {card.emoji}" if is_new(card) and card.emoji else ""
    is_wild = is_new(card) and card.kind in WILDS
    rest = f"{emoji}, {card.value}, {card.copies}" + (f", {words.plain('deck-wild')}" if is_wild else "")
    rest += f", {words.plain('deck-new')}" if says_new else ""
    read = next(read_lines([name + rest]), None)
    is_plain = isinstance(read, Line) and (read.name, bool(read.is_wild)) == (name, is_wild)
    return (name if is_plain else in_quotes(name)) + rest


def _with_the_removed(cards: Cards, usual: Cards) -> Cards:
    return cards | {key: replace(card, copies=0) for key, card in usual.items() if key not in cards}


def _cards(deck: Deck) -> Cards:
    return {identity(card): card for card in read_catalog(deck).cards}
