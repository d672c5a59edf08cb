"""People who are taken off a table after the deal, and the players who did it."""

from collections.abc import Collection
from typing import NamedTuple

from engine.ai import par
from storage.states import Ending, Presence, Status
from storage.tables import SeatRow
from tgbot.matches import journal
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.match import events
from tgbot.matches.match.part import Part, change

_THERE = (Presence.HERE, Presence.AWAY)


class Removers(NamedTuple):
    """Whoever removed somebody. If Telegram did not say who it was, these are the admins whom it could favour."""

    user_ids: Collection[int]
    is_certain: bool = True


class Removals(Part):
    """Writes only the journal. What a removal does to the ratings is decided in `results/counting.py`."""

    @property
    def must_be_played_out(self) -> bool:
        """Says whether calling the match off would spare a loss to whoever removed all who could reopen it."""
        match = self._match
        facts = list(match.journal.facts(journal.TookOut)) if match.is_dealt else []
        left = {seat.user_id for seat in match.seats if seat.user_id and seat.presence is not Presence.GONE}
        return left <= {fact.user_id for fact in facts} and any(
            fact.whom not in left and (fact.was_behind or self._is_behind(fact.user_id, fact.whom)) for fact in facts
        )

    def held_against(self, by: int | None, user_id: int, *, is_certain: bool = True) -> journal.TookOut | None:
        """Returns what the journal would say if `by` removed this person now, or None if `by` could not gain by it."""
        match = self._match
        remover, seat = match.seats.find(by), match.seats.find(user_id)
        if not match.is_dealt or not remover or not seat or remover is seat:
            return None
        if remover.presence is Presence.GONE or seat.presence in (Presence.LEFT, Presence.GONE):
            return None
        fact = journal.TookOut(by, user_id, self._is_behind(by, user_id), is_certain)
        return fact if match.status is Status.RUNNING or (fact.was_behind and self._could_want_it_back(seat)) else None

    @change
    def remove(self, user_id: int, by: int) -> None:
        match, seat = self._match, self._match.seats.of(user_id)
        self._note_removers(user_id, Removers((by,)))
        if match.status is Status.RUNNING and seat.presence is not Presence.GONE:
            match.events.append(events.Removed(user_id))
        match.write(journal.Removed(user_id, was_there=seat.presence in _THERE))
        match.absences.take_away(seat, Presence.GONE)

    def put_out(self, user_id: int, removers: Removers) -> None:
        """Someone who is removed from the group may take the seat back, if they are let into the group again."""
        match = self._match
        self._note_removers(user_id, removers)
        if match.is_dealt and match.seats.of(user_id).presence in _THERE:
            match.write(journal.PutOut(user_id))
        match.absences.leave(user_id, Presence.GONE)

    def play_out(self) -> None:
        match = self._match
        match.write(journal.PlayedOut(None))
        while (waiting := match.position.waiting) is not None:
            seat = match.seats[waiting]
            match.moves.append(seat, par.reply(match.position, USUAL_LEVEL), journal.Agent.STAND_IN)

    def _note_removers(self, user_id: int, removers: Removers) -> None:
        for by in sorted(removers.user_ids):
            if fact := self.held_against(by, user_id, is_certain=removers.is_certain):
                self._match.write(fact)

    def _is_behind(self, user_id: int | None, rival_id: int) -> bool:
        seats, scores = self._match.seats, self._match.position.view(None).scores
        return scores[seats.of(user_id or 0).number] < scores[seats.of(rival_id).number]

    def _could_want_it_back(self, seat: SeatRow) -> bool:
        """Says whether somebody else cancelled the match, so that this person might reopen it."""
        match, cancelled = self._match, self._match.journal.latest(journal.Cancelled)
        is_reopenable = self._row.ending is Ending.CANCELLED and match.purpose.stands_alone
        return is_reopenable and cancelled is not None and cancelled.fact.user_id != seat.user_id
