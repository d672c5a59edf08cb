"""Challenges and attacks: the moves that ask another seat for an answer."""

from dataclasses import replace

from engine.cafe import events
from engine.cafe.cards import CardId, Kind
from engine.cafe.draft import Draft
from engine.cafe.moves import YIELD
from engine.cafe.rounds import end_turn
from engine.cafe.state import Attack, Challenge
from engine.core import Move, Seat


def open_challenge(draft: Draft, seat: Seat, defender: Seat, card: CardId) -> None:
    draft.tell(events.Challenged(seat, defender, card))
    _put_down(draft, Challenge(seat, defender, ()), seat, card)


def answer_challenge(draft: Draft, challenge: Challenge, move: Move) -> None:
    seat = challenge.asked
    if move == YIELD:
        _settle(draft, challenge, challenge.opponent_of(seat))
        return
    card = move.removeprefix("play ")
    draft.tell(events.Countered(seat, card, defending=seat == challenge.defender))
    _put_down(draft, challenge, seat, card)


def _put_down(draft: Draft, challenge: Challenge, seat: Seat, card: CardId) -> None:
    draft.give_up(seat, card)
    challenge = replace(challenge, played=(*challenge.played, card))
    draft.change(dispute=challenge)
    if draft.catalog[card].kind is Kind.CHEESE:
        _settle(draft, challenge, seat)


def _settle(draft: Draft, challenge: Challenge, winner: Seat) -> None:
    before = draft.lift_top(challenge.defender)
    cards, worth = draft.catalog.grown(before, challenge.played), draft.catalog.worth
    safe = draft.lay(winner, cards)
    loser, stolen = challenge.opponent_of(winner), winner == challenge.challenger
    draft.tell(events.Settled(winner, loser, stolen, cards, len(challenge.played), worth(cards), safe, worth(before)))
    end_turn(draft, challenge.defender)


def open_attack(draft: Draft, seat: Seat, target: Seat, kind: Kind) -> None:
    draft.tell(events.Attacked(seat, target, draft.spend(seat, kind)))
    draft.change(dispute=Attack(kind, attacker=seat, asked=target, named=target))


def answer_attack(draft: Draft, attack: Attack, move: Move) -> None:
    seat = attack.asked
    if move == Kind.REFLECT:
        missed = not draft.state.tableaus[attack.attacker].stack
        draft.tell(events.Reflected(seat, attack.attacker, draft.spend(seat, Kind.REFLECT), missed))
        if not missed:
            draft.change(dispute=replace(attack, attacker=seat, asked=attack.attacker))
            return
    elif move == Kind.DODGE:
        draft.tell(events.Dodged(seat, draft.spend(seat, Kind.DODGE)))
    else:
        _hit(draft, attack)
    end_turn(draft, attack.named)


def _hit(draft: Draft, attack: Attack) -> None:
    cards = draft.lift_top(attack.asked)
    draft.tell(events.Hit(attack.kind, attack.attacker, attack.asked, cards, draft.catalog.worth(cards)))
    if attack.kind is Kind.JAM:
        draft.remove_from_game(*cards)
        return
    for step, card in enumerate(reversed(cards)):
        draft.lock_away((attack.attacker + step) % draft.state.setup.players, (card,))
