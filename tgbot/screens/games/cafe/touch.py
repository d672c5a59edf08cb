"""Café on the touch table."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Self

from engine.cafe import events
from engine.cafe.cards import SPECIALS, CardId, Catalog, Kind, Set
from engine.cafe.moves import REFILL, YIELD
from engine.cafe.state import HAND_SIZE, Challenge, Tableau
from engine.cafe.view import CafeView
from engine.core import Event, Move
from engine.steps import Step
from locales import Html, join, strip_markup
from tgbot.pictures.artwork import artwork, own_drawings
from tgbot.pictures.frames import frame_colour
from tgbot.screens.games.cafe import explanations, questions
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.kit.screen import BLUE, GREEN, RED, lines
from tgbot.screens.touch.game import Frame, Json, TouchGame, TouchOffer

MOST_ANSWERS_AS_BUTTONS = 3
_ANSWERS = (events.Countered, events.Dodged, events.Reflected)


class Touch(TouchGame[CafeView]):
    def faces(self) -> dict[str, Json]:
        return {card: self._face(card) for card in self._keyboard.looks}

    def table(self) -> Json:
        view = self.view
        lying = _lying(view.catalog, view.tableaus)
        seats = [
            {**sets, "score": view.scores[seat], "held": view.hand_sizes[seat], "parts": self._parts(seat)}
            for seat, sets in enumerate(lying)
        ]
        has_rounds = view.options.rounds > 1
        return {
            "seats": seats,
            "hand": self._keyboard.in_order(view.hand),
            "pile": view.pile,
            "deck": view.deck_size,
            "forgetful": view.options.forgetful,
            "round": f"{view.round + 1}/{view.options.rounds}" if has_rounds else None,
            "ending": None
            if view.deck_size or view.waiting is None
            else strip_markup(questions.ending(self._keyboard)),
            "dispute": self._dispute(),
        }

    def frames(self, before: Self, step: Step) -> list[Frame]:
        """Every played card is seen before it goes, and cards are drawn only once the played ones have landed."""
        if any(isinstance(event, events.RoundEnded) for event in step.events):
            return [Frame(cue="deal")]
        frames, first = [], step.events[0] if step.events else None
        held = Counter(before.view.hand) - Counter(self._spent(step.move) if step.seat == self.view.seat else ())
        kept = self._keyboard.in_order(held.elements())
        if isinstance(first, _ANSWERS) and not isinstance(self.view.dispute, Challenge):
            frames.append(Frame(before.table() | {"dispute": before._dispute(first.card), "hand": kept}, "blow"))
        elif thrown := self._thrown_away(step):
            frames.append(Frame(before.table() | {"hand": kept, "pile": (*before.view.pile, *thrown)}, "place"))
        elif shown := self._going_out_of_sight(first):
            pile = before.view.pile[:-1] if isinstance(first, events.Laid) and first.taken else before.view.pile
            frames.append(Frame(before.table() | {"shown": shown, "hand": kept, "pile": pile}, "show"))
        turns_up = any(isinstance(event, events.TurnedUp) for event in step.events)
        if len(kept) == len(self.view.hand) and not turns_up:
            return [*frames, Frame(cue=self._cue(step.events))]
        pile = () if turns_up else self.view.pile
        undrawn = {"hand": kept, "pile": pile, "deck": before.view.deck_size, "ending": None}
        return [*frames, Frame(self.table() | undrawn, self._cue(step.events)), Frame(cue="draw")]

    def aside(self, before: Self, step: Step) -> Html | None:
        if any(isinstance(event, events.RoundEnded) for event in step.events):
            return None
        return join(" ", (self._about_the_pile(step), self._about_a_short_hand(before.view))) or None

    def offer(self, move: Move) -> TouchOffer:
        view, say, label = self.view, self.words.plain, self._keyboard.in_full(move)
        match move.split():
            case ["pair", sweet, other]:
                pair = self._laying(TouchOffer(label, (sweet, other), "hand"), "pair", (sweet, other))
                if sweet != other:  # A tap on one's own stack must not spend a wild that the player never touched.
                    return pair
                tag = say("cafe-tag-lay-here", points=view.catalog.worth((sweet, other)))
                return pair._replace(spare_target=f"seat {view.seat}", spare_tag=tag)
            case ["take", card]:
                return self._laying(TouchOffer(label, (card,), "pile"), "take", (view.pile[-1], card))
            case ["steal", rival, card]:
                return TouchOffer(label, (card,), f"seat {rival}", say("cafe-tag-steal"), BLUE)
            case [Kind.SPLIT | Kind.JAM | Kind.ROTTEN as kind, rival]:
                card = self._special(kind)
                points = self._keyboard.own_share(int(rival)) if kind == Kind.SPLIT else abs(view.catalog[card].value)
                tag = say(f"cafe-tag-{kind}", points=points)
                return TouchOffer(label, (card,), f"seat {rival}", tag, BLUE)
            case [Kind.CLOSE]:
                return TouchOffer(
                    label, (self._special(Kind.CLOSE),), f"seat {view.seat}", say("cafe-tag-close"), GREEN
                )
            case ["discard", card]:
                note = self._before_discarding(card)
                return TouchOffer(label, (card,), spare_target="pile", spare_tag=say("cafe-tag-discard"), note=note)
            case ["play", card]:
                return self._answer(label, card)
            case [Kind.DODGE | Kind.REFLECT as kind]:
                return self._answer(label, self._special(kind))
        return TouchOffer(label, style=RED if view.dispute else GREEN, is_a_button_too=True)

    def question(self) -> Html:
        keyboard = self._keyboard
        if isinstance(dispute := self.view.dispute, Challenge):  # Its scene already gives the stake.
            role = "defend" if self.view.seat == dispute.defender else "press"
            if self.view.legal != (YIELD,):
                rule = questions.sure_answer(keyboard) or self.words("cafe-touch-last-card")
                return lines(rule, self.words(f"cafe-question-{role}"))
        if dispute:
            return questions.question(keyboard)
        short = self.words("cafe-hand-is-short") if REFILL in self.view.legal else None
        if keyboard.good_moves(self.view.legal):
            return lines(short, self.words("cafe-touch-turn"))
        can_only_discard = all(move == REFILL or move.startswith("discard ") for move in self.view.legal)
        asked = self.words("cafe-touch-discard" if can_only_discard else "cafe-touch-no-points")
        return lines(short, *questions.dry_pairs(keyboard), asked)

    def help(self) -> Sequence[Html]:
        """A sheet scrolls, so it also has room for the cards that the reader has not met."""
        met = self.screens.explanation()
        odd = (card.id for card in self.view.catalog.cards if card.copies and card.kind is not Kind.SWEET)
        others = [hint for card in odd if (hint := explanations.what_it_does(self._keyboard, card)) not in met]
        heading = [self.words("cafe-touch-other-cards")] if others else []
        return [self.words("cafe-touch-help"), *met, *heading, *others]

    @cached_property
    def _keyboard(self) -> Keyboard:
        return Keyboard(self.words, self.names, self.view)

    def _about_the_pile(self, step: Step) -> Html | None:
        """The turn's own sentence tells of a card that is turned up only if it is like the one taken."""
        if self._thrown_away(step):
            return self.words("cafe-touch-not-on-the-pile")
        taken = [event.taken for event in step.events if isinstance(event, events.Laid)]
        card = next((event.card for event in step.events if isinstance(event, events.TurnedUp)), None)
        if card is None or card in taken:
            return None
        return self.words("cafe-touch-turned-up", card=self._keyboard.card(card))

    def _about_a_short_hand(self, before: CafeView) -> Html | None:
        view = self.view
        has_run_out = before.deck_size and not view.deck_size and not view.options.forgetful
        is_short = view.seat is not None and len(view.hand) < HAND_SIZE
        return self.words("cafe-touch-deck-ran-out") if has_run_out and is_short else None

    def _face(self, card: CardId) -> Json:
        look = self._keyboard.looks[card]
        drawing, paper = artwork(look.face)
        art = {"art": look.face.art} if look.face.art in own_drawings() else {"drawing": drawing}
        return art | {
            "name": look.name,
            "short": look.short,
            "value": look.face.value.replace("-", "\N{MINUS SIGN}"),
            "colour": frame_colour(look.face),
            "paper": paper,
            "wild": card in self.view.catalog.wilds,
            "about": explanations.what_it_does(self._keyboard, card),
            "lack": self._keyboard.lack_of_a_drink((card,)),
        }

    def _parts(self, seat: int) -> Json:
        """Returns the points that no card on the table stands for."""
        view, cake = self.view, self.view.catalog.special(Kind.ROTTEN)
        return {
            "earlier": sum(points[seat] for points in view.earlier_rounds[: view.round]),
            "forgot": view.catalog[cake].value if cake and seat == view.rotten_holder else 0,
        }

    def _dispute(self, *last_answer: CardId) -> Json | None:
        """The answer that ends a dispute is in no view of it, so it is given apart."""
        view, dispute, keyboard = self.view, self.view.dispute, self._keyboard
        if dispute is None:
            return None
        if isinstance(dispute, Challenge):
            attacker, target, aim = dispute.challenger, dispute.defender, "steal"
            played = (*dispute.played, *last_answer)
            worth = view.catalog.worth(view.catalog.grown(view.at_stake, last_answer))
            stake = self.words("cafe-touch-stake", points=keyboard.points(worth))
        else:
            attacker, target, aim = dispute.attacker, dispute.asked, dispute.kind.value
            played = (self._special(dispute.kind), *last_answer)
            points = keyboard.points(view.catalog.worth(view.tableaus[target].stack[-1]))
            key = "cafe-touch-to-share" if dispute.kind is Kind.SPLIT else "cafe-touch-may-lose"
            stake = Html("") if last_answer else self.words(key, name=keyboard.who(target), points=points)
        sweet, who = keyboard.set_of(target, view.tableaus[target].showing), "you" if attacker == view.seat else "other"
        return {
            "heading": self.words("cafe-touch-wants", who=who, name=keyboard.who(attacker), aim=aim, set=sweet),
            "seat": target,
            "attack": played[::2],
            "defence": played[1::2],
            "stake": stake,
        }

    def _cue(self, told: Sequence[Event]) -> str:
        for event in reversed(told):
            match event:
                case events.Settled(winner, loser):
                    return "gain" if winner == self.view.seat else "loss" if loser == self.view.seat else "settle"
                case events.Hit(target=target) | events.Spoiled(target=target):
                    return "loss" if target == self.view.seat else "settle"
                case events.Challenged() | events.Attacked():
                    return "challenge"
                case events.Countered() | events.Reflected():
                    return "blow"
        return "place"

    def _spent(self, move: Move) -> Sequence[CardId]:
        match move.split():
            case ["pair", *cards] | ["take" | "discard" | "play", *cards] | ["steal", _, *cards]:
                return cards
            case [kind, *_] if kind in list(Kind):
                return [self._special(kind)]
        return ()

    def _before_discarding(self, card: CardId) -> str:
        """A card that has another move needs the room to say how that is made."""
        view = self.view
        if any(card in self._spent(move) for move in view.legal if move != f"discard {card}"):
            return ""
        if view.catalog[card].kind in SPECIALS:
            return self.words("cafe-special-is-lost")
        is_a_third = view.seat is not None and [cards[-1] for cards in view.tableaus[view.seat].stack[-1:]] == [card]
        return self.words("cafe-touch-no-third") if is_a_third else ""

    def _answer(self, label: str, card: CardId) -> TouchOffer:
        is_one_of_few = len(self.view.legal) <= MOST_ANSWERS_AS_BUTTONS
        return TouchOffer(label, (card,), "dispute", self.words.plain("cafe-tag-play"), GREEN, is_one_of_few)

    def _laying(self, offer: TouchOffer, verb: str, cards: Set) -> TouchOffer:
        catalog = self.view.catalog
        tag = self.words.plain(f"cafe-tag-{verb}", points=catalog.worth(cards))
        lack = self._keyboard.lack_of_a_drink(tuple(sorted(cards, key=lambda card: card in catalog.sweets)))
        return offer._replace(tag=tag, style=GREEN, note=lack or "")

    def _thrown_away(self, step: Step) -> Sequence[CardId]:
        discarded = (event.card for event in step.events if isinstance(event, events.Discarded))
        return [card for card in discarded if self.view.catalog[card].kind in SPECIALS]

    def _going_out_of_sight(self, event: Event | None) -> Sequence[CardId]:
        """Returns the cards that a move plays and that then lie nowhere in view."""
        match event:
            case events.Closed() | events.Spoiled():
                return [event.card]
            case events.Challenged() if not self.view.dispute:
                return [event.card]
            case events.Laid(safe=True):
                return event.cards
        return ()

    def _special(self, kind: str) -> CardId:
        return self.view.catalog.special(Kind(kind)) or ""


# Every reader of a move gets the same, before it and after it.
@lru_cache(maxsize=16)
def _lying(catalog: Catalog, tableaus: tuple[Tableau, ...]) -> list[Json]:
    def listed(sets: Sequence[Set]) -> list[Json]:
        return [
            {"cards": cards, "worth": catalog.worth(cards), "dry": not catalog.holds(cards, Kind.DRINK)}
            for cards in sets
        ]

    def lying(tableau: Tableau) -> Json:
        rotten = [cards for cards in tableau.vault if catalog[cards[-1]].kind is Kind.ROTTEN]
        locked = [cards for cards in tableau.vault if cards not in rotten]
        return {"stack": listed(tableau.stack), "vault": listed(locked), "rotten": listed(rotten)}

    return [*map(lying, tableaus)]
