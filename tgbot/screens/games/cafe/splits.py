"""Tells who got what of a set that was split."""

from collections.abc import Iterator

from engine.cafe import events
from engine.cafe.cards import CardId
from engine.core import Seat
from locales import Html, join
from tgbot.screens.games.cafe.wording import Wording, counted

MOST_SHARES_LISTED = 3


def who_got_what(wording: Wording, split: events.Hit) -> Iterator[Html]:
    say, reader, sweet = wording.words, wording.view.seat, split.cards[-1]
    shares, lack = wording.shares(split.attacker, split.cards), wording.lack_of_a_drink((sweet,))
    if not any(shares.values()):
        if lack:
            yield say("cafe-split-for-nothing", card=wording.card(sweet))
        return
    named = [seat for seat, points in shares.items() if points or len(shares) <= MOST_SHARES_LISTED]
    if len(named) <= MOST_SHARES_LISTED or len(named) < len(wording.view.scores):
        dealt = wording.dealt_out(split.attacker, split.cards)
        listed = say.listing(_share(wording, sweet, seat, dealt[seat], shares[seat]) for seat in named)
        yield say("cafe-shares", count=len(split.cards), shares=listed)
    elif reader is not None:
        yield say("cafe-shares-and-yours", points=wording.points(shares[reader]))
    else:
        yield say("cafe-shares-for-all")
    if passed_by := [wording.whom(seat) for seat in range(len(wording.view.scores)) if seat not in shares]:
        yield say("cafe-no-share", names=say.listing(passed_by))
    if lack:
        yield lack


def _share(wording: Wording, sweet: CardId, seat: Seat, cards: list[CardId], points: int) -> Html:
    """A share names its cards, unless it is one of the sweet that has just been named, and scores."""
    parts = {"name": wording.whom(seat), "points": wording.points(points)}
    if points and cards == [sweet]:
        return wording.words("cafe-share", **parts)
    return wording.words("cafe-share-of-cards", cards=join(" + ", counted(map(wording.card, cards))), **parts)
