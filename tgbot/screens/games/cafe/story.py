"""A turn as one sentence. A yield has no words of its own, so nobody can tell a forced one from a chosen one."""

from collections.abc import Iterator, Sequence

from engine.cafe import events
from engine.cafe.cards import SPECIALS, CardId, Kind, Set
from engine.core import Event, Seat
from locales import Html, join
from tgbot.pictures.spec import Act, Tone
from tgbot.screens.game import RoundEnd, Told, Turn
from tgbot.screens.games.cafe.splits import who_got_what
from tgbot.screens.games.cafe.wording import Wording, counted
from tgbot.screens.kit.buttons import width

ACT_ROOM = 18


class Story(Wording):
    def tell_turn(self, turn: Turn) -> Told:
        told = [event for step in turn for event in step.events]
        return Told(
            join(" ", self._sentences(told)),
            any(self.view.seat in self._touched_by(event) for event in told),
            [act for event in told for act in self._acts(event)],
            next((self._round_end(event) for event in told if isinstance(event, events.RoundEnded)), None),
        )

    def tell(self, event: Event) -> Html | None:
        """Tells one event alone, for whoever wants every blow."""
        say = self.words
        match event:
            case events.Challenged(seat, defender, card):
                return say(
                    "cafe-blow-challenged", name=self.who(seat), target=self.whom(defender), card=self.card(card)
                )
            case events.Countered(seat, card, defending):
                key = "cafe-blow-defended" if defending else "cafe-blow-pressed"
                return say(key, name=self.who(seat), card=self.card(card))
            case events.Settled():
                return say("cafe-blow-settled", name=self.who(event.winner), points=self.points(event.worth))
            case events.Dodged(seat, card):
                return say("cafe-blow-dodged", name=self.who(seat), card=self.card(card))
            case events.Reflected(seat, _, card):
                return say("cafe-blow-reflected", name=self.who(seat), card=self.card(card))
            case events.RoundEnded(number):
                return say("cafe-blow-round", number=number + 1)
        return join(" ", self._sentences([event])) or None

    def _sentences(self, told: Sequence[Event]) -> Iterator[Html]:
        say = self.words
        for at, event in enumerate(told):
            match event:
                case events.Laid():
                    yield self._laid(event, is_replaced=events.TurnedUp(event.taken or "") in told)
                    yield from self._why_so_little(event)
                case events.Discarded(seat, card):
                    key = "cafe-thrown-away" if self.view.catalog[card].kind in SPECIALS else "cafe-discarded"
                    yield say(key, name=self.who(seat), card=self.card(card))
                case events.Challenged():
                    yield self._challenge(event, told[at:])
                    yield from self._wilds_left_out(told[at:])
                case events.Attacked() if not any(isinstance(later, events.Hit) for later in told[at + 1 : at + 2]):
                    yield self._attack(event, told[at:])
                case events.Hit():
                    is_thrown_back = any(isinstance(one, events.Reflected) for one in told)
                    yield self._hit(event, is_thrown_back=is_thrown_back)
                    if event.kind is Kind.SPLIT:
                        yield from who_got_what(self, event)
                    if event.kind is Kind.JAM and event.target == self.view.seat and not is_thrown_back:
                        yield say("cafe-wilds-do-not-help")
                case events.Closed(seat, card, worth):
                    yield say("cafe-closed", name=self.who(seat), card=self.card(card), points=self.points(worth))
                case events.Spoiled(seat, target, card):
                    key = "cafe-spoiled-you" if target == self.view.seat else "cafe-spoiled"
                    cost = self.points(-self.view.catalog[card].value)
                    yield say(key, name=self.who(seat), target=self.whom(target), card=self.card(card), points=cost)
                case events.Forgot():
                    yield self._forgot(event)
            if isinstance(event, events.Laid | events.Settled) and event.safe:
                yield self._why_locked(event.cards)

    def _laid(self, event: events.Laid, *, is_replaced: bool) -> Html:
        say, (under, sweet), worth = self.words, event.cards, self.view.catalog.worth(event.cards)
        name, first = self.who(event.seat), event.taken or sweet
        key = ("cafe-took" if event.taken else "cafe-laid") + ("-pair" if under == sweet else "-with")
        is_dry = self.view.catalog[sweet].kind is Kind.DUNK and not worth
        return _sentence(
            say(
                key,
                name=name,
                card=self._unseen_card(first),
                other=self._unseen_card(under if first == sweet else sweet),
            ),
            say("cafe-tail-dry") if is_dry else None,
            say("cafe-tail-worth", points=self.points(worth)) if worth and event.seat == self.view.seat else None,
            say("cafe-tail-same-turned-up") if is_replaced else None,
        )

    def _unseen_card(self, card: CardId) -> str:
        """A wild lies hidden under its sweet, so the reader may never have seen its star."""
        return self.words("cafe-the-wild", card=self.card(card)) if card in self.view.catalog.wilds else self.card(card)

    def _why_so_little(self, event: events.Laid) -> Iterator[Html]:
        """Only the reader's own set is told with its worth, and one that is worth nothing says why by itself."""
        is_told = event.seat == self.view.seat and self.view.catalog.worth(event.cards)
        if is_told and (lack := self.lack_of_a_drink(event.cards)):
            yield lack

    def _why_locked(self, cards: Set) -> Html:
        cheese = next((card for card in cards if self.view.catalog[card].kind is Kind.CHEESE), None)
        return self.words("cafe-locked-by", card=self.card(cheese)) if cheese else self.words("cafe-locked-first")

    def _challenge(self, opening: events.Challenged, told: Sequence[Event]) -> Html:
        say, thief, owner, reader = self.words, opening.seat, opening.defender, self.view.seat
        blows = [event for event in told if isinstance(event, events.Challenged | events.Countered)]
        end = next((event for event in told if isinstance(event, events.Settled)), None)
        sweet = end.cards[-1] if end else self.view.tableaus[owner].showing
        parts = {"name": self.who(thief), "set": self.set_of(owner, sweet), "card": self.card(blows[-1].card)}
        if blows[-1].seat == owner:
            main = say("cafe-theft-failed" if end else "cafe-theft-defended", owner=self.whom(owner), **parts)
        elif end is None:
            begun = "cafe-theft-begun" if opening.card == sweet else "cafe-theft-begun-with"
            main = say("cafe-theft-pressed" if blows[1:] else begun, **parts)
        elif self.view.catalog[blows[-1].card].kind is Kind.CHEESE:
            main = say("cafe-stole-for-sure", **parts)
        elif blows[1:]:
            main = say("cafe-stole-pressing", **parts)
        else:
            main = say("cafe-stole" if opening.card == sweet else "cafe-stole-with", **parts)
        if end is None:
            return _sentence(main)
        gain, tail = end.worth - (0 if end.stolen else end.worth_before), None
        if reader == end.winner and gain:
            tail = say("cafe-tail-gained", points=self.points(gain))
        elif reader == end.loser and end.stolen:
            was = self._was_worth(end.worth_before)
            tail = say("cafe-tail-was-and-is-worth", was=was, points=self.points(end.worth)) if end.worth else was
        elif reader == end.loser and not end.safe:
            tail = say("cafe-tail-kept-the-cards", points=self.points(end.worth))
        elif end.worth and (blows[1:] or opening.card != sweet):
            tail = say("cafe-tail-now-worth", points=self.points(end.worth))
        return _sentence(main, tail)

    def _wilds_left_out(self, told: Sequence[Event]) -> Iterator[Html]:
        """A settled challenge is told with its last card alone, and an earlier wild would leave its sum a riddle."""
        if not any(isinstance(event, events.Settled) for event in told):
            return
        *earlier, _ = (event for event in told if isinstance(event, events.Challenged | events.Countered))
        wilds = [blow for blow in earlier if blow.card in self.view.catalog.wilds]
        played = []
        for seat in dict.fromkeys(blow.seat for blow in wilds):
            cards = counted(self._unseen_card(blow.card) for blow in wilds if blow.seat == seat)
            played.append(self.words("cafe-wilds-played-by", name=self.whom(seat), cards=self.words.listing(cards)))
        if played:
            yield self.words("cafe-wilds-in-the-fight", cards=self.words.listing(played))

    def _attack(self, opening: events.Attacked, told: Sequence[Event]) -> Html:
        say, target, kind = self.words, opening.target, self.view.catalog[opening.card].kind
        aim = say("cafe-your-top-set" if target == self.view.seat else "cafe-their-top-set", of=self.names.of[target])
        clauses = [say(f"cafe-attacked-{kind}", name=self.who(opening.seat), set=aim, card=self.card(opening.card))]
        for event in told:
            if isinstance(event, events.Dodged | events.Reflected):
                key = "cafe-tail-dodged" if isinstance(event, events.Dodged) else "cafe-tail-reflected"
                link = say("cafe-link-next" if clauses[1:] else "cafe-link-first")
                clauses.append(say(key, link=link, name=self.whom(event.seat), card=self.card(event.card)))
            if isinstance(event, events.Reflected) and event.missed:
                clauses.append(say("cafe-tail-nothing-to-hit", name=self.whom(event.target)))
        return _sentence(*clauses)

    def _hit(self, event: events.Hit, *, is_thrown_back: bool) -> Html:
        say, reader, lost = self.words, self.view.seat, self.set_of(event.target, event.cards[-1])
        key = f"cafe-hit-{event.kind}" + ("-back" if is_thrown_back else "")
        card = self.card(self.view.catalog.special(event.kind) or "")
        return _sentence(
            say(key, name=(self.whom if is_thrown_back else self.who)(event.attacker), card=card, set=lost),
            self._was_worth(event.worth) if reader == event.target else None,
        )

    def _forgot(self, event: events.Forgot) -> Html:
        cost = self.points(-self.view.catalog[event.card].value)
        key = "cafe-forgot-again" if event.relieved == event.seat else "cafe-forgot"
        told = self.words(key, name=self.who(event.seat), card=self.card(event.card), points=cost)
        if event.relieved is None or event.relieved == event.seat:
            return told
        return join(" ", (told, self.words("cafe-relieved", name=self.who(event.relieved), points=cost)))

    def _was_worth(self, worth: int) -> Html:
        return (
            self.words("cafe-tail-was-worth", points=self.points(worth)) if worth else self.words("cafe-tail-was-dry")
        )

    def _shares_of(self, event: events.Hit) -> dict[Seat, int]:
        return self.shares(event.attacker, event.cards) if event.kind is Kind.SPLIT else {}

    def _touched_by(self, event: Event) -> Sequence[Seat]:
        match event:
            case events.Challenged(one, other) | events.Attacked(one, other):
                return one, other
            case events.Hit():
                return [seat for seat, share in self._shares_of(event).items() if share]
            case events.Spoiled(_, target):
                return [target]
            case events.Forgot(seat, _, relieved):
                return [seat] if relieved is None else [seat, relieved]
        return ()

    def _acts(self, event: Event) -> list[tuple[Seat, Act]]:
        def act(seat: Seat, name: str, tone: Tone = Tone.PLAIN) -> tuple[Seat, Act]:
            return seat, Act(self.words.plain(f"cafe-act-{name}"), tone)

        def loss(seat: Seat, points: int) -> tuple[Seat, Act]:
            return seat, Act(
                self.words.plain("cafe-act-lost" if points else "cafe-act-lost-dry", points=points), Tone.LOSS
            )

        def tone_of_beating(loser: Seat) -> Tone:
            """Green reads as good news, which the reader's own defeat is not."""
            return Tone.PLAIN if loser == self.view.seat else Tone.GAIN

        match event:
            case events.Laid(seat):
                return [act(seat, "paired")]
            case events.Discarded(seat):
                return [act(seat, "discarded")]
            case events.Challenged(seat):
                return [act(seat, "tried")]
            case events.Countered(seat, _, defending):
                return [act(seat, "defended" if defending else "pressed")]
            case events.Settled(winner, loser, stolen=True):
                return [(winner, Act(self._robbed(loser), tone_of_beating(loser))), loss(loser, event.worth_before)]
            case events.Settled(winner, loser):
                return [act(winner, "defended", tone_of_beating(loser)), act(loser, "tried")]
            case events.Attacked(seat):
                return [act(seat, "attacked")]
            case events.Dodged(seat):
                return [act(seat, "dodged")]
            case events.Reflected(seat):
                return [act(seat, "reflected")]
            case events.Hit(_, _, target):
                return [loss(target, event.worth - self._shares_of(event).get(target, 0))]
            case events.Closed(seat):
                return [act(seat, "closed")]
            case events.Spoiled(seat, target):
                return [act(seat, "attacked"), act(target, "spoiled", Tone.LOSS)]
        return []

    def _robbed(self, seat: Seat) -> str:
        if seat == self.view.seat:
            return self.words.plain("cafe-act-stole-yours")
        named = self.words.plain("cafe-act-stole-from", of=self.names.of[seat])
        return named if width(named) <= ACT_ROOM else self.words.plain("cafe-act-stole")

    def _round_end(self, event: events.RoundEnded) -> RoundEnd:
        rounds = self.view.earlier_rounds[: event.round + 1]
        return RoundEnd(event.round + 1, rounds[-1], tuple(map(sum, zip(*rounds, strict=True))))


def _sentence(*clauses: Html | None) -> Html:
    return Html(f"{join(', ', clauses)}.")
