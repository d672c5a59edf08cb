"""A turn in one line of a phone: who gained or lost what. A full table's lap fits the screen that way."""

from collections.abc import Iterator, Mapping, Sequence

from engine.cafe import events
from engine.cafe.cards import SPECIALS, CardId, Kind
from engine.cafe.view import CafeView
from engine.core import Event
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import Look
from tgbot.screens.games.cafe.story import Story, signed
from tgbot.screens.measure import count_lines


class Headlines:
    def __init__(self, words: Words, story: Story, looks: Mapping[CardId, Look], view: CafeView) -> None:
        self._words, self._story, self._looks, self._view = words, story, looks, view

    def of(self, told: Sequence[Event], *, with_shares: bool) -> Html:
        """Who got what of a split takes a second line."""
        return join(" ", ((with_shares and self._with_shares(event)) or self._fitting(event, told) for event in told))

    def leaves_out_the_reason(self, event: Event) -> bool:
        """Whether its line leaves a reader wondering. A set stolen with one card like its own does not."""
        if isinstance(event, events.Settled) and event.stolen and not event.safe:
            return event.worth - event.worth_before != self._view.catalog[event.cards[-1]].value
        if isinstance(event, events.Laid):
            return bool(event.taken and (len(set(event.cards)) > 1 or self._story.dry_card(event.cards)))
        return isinstance(event, events.Settled | events.Hit | events.Dodged | events.Reflected)

    def swing(self, told: Sequence[Event]) -> int:
        return sum(map(self._points_moved, told))

    def _fitting(self, event: Event, told: Sequence[Event]) -> Html | None:
        wordings = list(self._wordings(event, told))
        sign = "❗ " if self._story.touches(event) else ""
        fitting = (one for one in wordings if count_lines(Html(sign + one)) == 1)
        return next(fitting, wordings[-1] if wordings else None)

    def _wordings(self, event: Event, told: Sequence[Event]) -> Iterator[Html]:
        """From the fullest. The blows of a duel have none, since its end sums them up."""
        say, who, whom, worth = self._words, self._story.who, self._story.whom, self._view.catalog.worth
        match event:
            case events.Laid():
                yield from (join(" ", (one, "🔒" if event.safe else None)) for one in self._laid(event))
            case events.Discarded(seat, card):
                keys = ["cafe-brief-thrown-away"] if self._view.catalog[card].kind in SPECIALS else []
                for key in (*keys, "cafe-brief-discarded"):
                    yield from (say(key, name=who(seat), card=one) for one in self._callings(card))
            case events.Settled():
                yield from (join(" ", (one, "🔒" if event.safe else None)) for one in self._settled(event, told))
            case events.Hit():
                yield self._hit(event)
            case events.Dodged(seat):
                attacks = [one for one in told if isinstance(one, events.Attacked | events.Reflected)]
                yield say("cafe-brief-dodged", name=who(seat), target=whom(attacks[-1].seat))
            case events.Reflected(seat, target, missed=True):
                yield say("cafe-brief-reflected", name=who(seat), target=whom(target))
            case events.Closed(seat, _, locked):
                yield say("cafe-brief-closed", name=who(seat), worth=str(locked))
            case events.Spoiled(seat, target, card):
                shared = {"name": who(seat), "target": whom(target), "points": signed(worth((card,)))}
                look = self._looks[card]
                callings = [look.name] if target == self._view.seat else [look.name, look.sign]
                yield from (say("cafe-brief-spoiled", card=one, **shared) for one in callings)
            case events.Forgot() | events.RoundEnded():
                yield join("", [self._story.tell(event)])

    def _laid(self, event: events.Laid) -> Iterator[Html]:
        """With what a reader would otherwise wonder at: no points, a changed pile, or a wild card's points."""
        say, (under, sweet) = self._words, event.cards
        shared = {"name": self._story.who(event.seat), "points": signed(self._view.catalog.worth(event.cards))}
        if self._story.dry_card(event.cards):
            key = "cafe-brief-took-dry" if event.taken else "cafe-brief-laid-dry"
            yield from (say(key, sweet=one, **shared) for one in self._callings(sweet))
        if event.taken:
            yield from (say("cafe-brief-took", card=one, **shared) for one in self._callings(event.taken))
            yield say("cafe-brief-took-tight", **shared)
        if under != sweet:
            for wild in self._callings(under):
                yield from (
                    say("cafe-brief-laid-wild", sweet=one, wild=wild, **shared) for one in self._callings(sweet)
                )
        yield from (say("cafe-brief-laid", sweet=one, **shared) for one in self._callings(sweet))

    def _settled(self, event: events.Settled, told: Sequence[Event]) -> Iterator[Html]:
        say, sweet = self._words, event.cards[-1]
        shared = {"name": self._story.who(event.winner), "target": self._story.whom(event.loser)}
        if not event.stolen:
            shared["points"] = signed(event.worth - event.worth_before)
            sides = {"loser": self._story.who(event.loser), "winner": self._story.whom(event.winner)}
            yield from (say(f"cafe-brief-{key}", **sides, **shared) for key in ("kept-from", "outlasted", "kept"))
            yield say("cafe-brief-held", **shared)
        elif event.loser == self._view.seat:
            points = signed(-event.worth_before)
            yield say("cafe-brief-stole-yours", sweet=self._looks[sweet].yours_by_name, points=points, **shared)
        else:
            shared["points"] = signed(event.worth)
            blows = [one.card for one in told if isinstance(one, events.Challenged | events.Countered)]
            if blows and blows[-1] != sweet:  # a wild card, which is most of the points
                yield say("cafe-brief-robbed-with", card=self._looks[blows[-1]].name, **shared)
            elif blows[1:]:
                yield say("cafe-brief-outfought", **shared)
            yield say("cafe-brief-stole", sweet=self._looks[sweet].name, **shared)
            yield say("cafe-brief-robbed", **shared)

    def _hit(self, event: events.Hit) -> Html:
        seat = self._view.seat
        share = self._story.shares(event).get(seat) if seat is not None else None
        key = "cafe-brief-share-back" if event.target == seat else "cafe-brief-share"
        return self._words(key, told=self._blow(event), points=str(share)) if share else self._blow(event)

    def _with_shares(self, event: Event) -> Html | None:
        if not isinstance(event, events.Hit) or event.kind is not Kind.SPLIT:
            return None
        return self._words("cafe-brief-shares", told=self._blow(event), shares=self._story.shares_listed(event))

    def _blow(self, event: events.Hit) -> Html:
        say, name, verb = self._words, self._story.who(event.attacker), f"cafe-brief-{event.kind}"
        if event.target == self._view.seat:
            sweet = self._looks[event.cards[-1]].yours_by_name
            return say(f"{verb}-yours", name=name, sweet=sweet, points=signed(-event.worth))
        return say(verb, name=name, target=self._story.whom(event.target), worth=str(event.worth))

    def _callings(self, card: CardId) -> list[str]:
        return [self._looks[card].name, self._looks[card].short]

    def _points_moved(self, event: Event) -> int:
        match event:
            case events.Laid(_, cards):
                return self._view.catalog.worth(cards)
            case events.Settled():
                return event.worth + (event.worth_before if event.stolen else -event.worth_before)
            case events.Hit():
                return event.worth * (2 if event.kind is Kind.SPLIT else 1)
            case events.Spoiled(_, _, card) | events.Forgot(_, card):
                return abs(self._view.catalog[card].value)
        return 0
