"""The `Match`: its lobby, its play, its controls and its timer, and what is asked of its messages."""

import secrets
from typing import Self

from engine.core import Game
from storage.states import OPEN, PauseReason, Status, ThreadKind, VenueKind
from storage.tables import ChatRow, MatchRow, PersonRow
from tgbot.matches import journal
from tgbot.matches.journal import Journal
from tgbot.matches.match.controls import ControlChanges
from tgbot.matches.match.flow import change
from tgbot.matches.match.lobby import LobbyChanges
from tgbot.matches.match.nights import NightChanges
from tgbot.matches.match.paces import PaceChanges
from tgbot.matches.match.state import Surroundings
from tgbot.matches.match.timeouts import TimerChanges
from tgbot.matches.pace import Pace
from tgbot.matches.surfaces import TABLE
from tgbot.matches.venues import Thread

SUMMONS_APART = 20  # seconds
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_match_row(
    game: Game, venue: VenueKind, chat: ChatRow, thread: Thread | None, host: PersonRow, pace: Pace, now: float
) -> MatchRow:
    return MatchRow(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        game=game.id,
        venue=venue,
        chat=chat,
        chat_id=chat.id,
        thread_id=thread.id if thread else None,
        thread_kind=thread.kind if thread else ThreadKind.TOPIC,
        host_id=host.id,
        status=Status.LOBBY,
        turn_seconds=pace.turn,
        answer_seconds=pace.answer,
        slow=pace.is_slow,
        created_at=now,
    )


class Match(LobbyChanges, ControlChanges, PaceChanges, TimerChanges, NightChanges):
    """A method raises `Refusal` if the match is in no state for it. Who may call it is in `permissions`."""

    @classmethod
    def open(cls, row: MatchRow, host: PersonRow, around: Surroundings) -> Self:
        match = cls(row, None, Journal(), around)
        match.seat_person(host)
        return match

    @change
    def open_menu(self, owner: int, menu: str) -> None:
        self._surfaces.open_menu(owner, menu)

    @change
    def repost(self, owner: int) -> None:
        """The table, or a person's hand, comes again as a new and silent message. A hand comes with no menu open."""
        if owner != TABLE and self.is_dealt:
            self._surfaces.open_menu(owner, "")
        self._surfaces.repost(owner)

    @change
    def note_where_playing(self, user_id: int, *, in_the_group: bool) -> None:
        """Someone who is playing from the group is not rung in private as well."""
        self._surfaces.note_where_playing(user_id, self._around.now if in_the_group else 0)

    @change
    def lose_hand_in_group(self, user_id: int) -> None:
        """So a question that went to them in silence must ring after all."""
        self._surfaces.note_where_playing(user_id, 0)
        if (asked := self._asked()) and asked.user_id == user_id:
            self._surfaces.repost(user_id, rings=True)

    def summon_table(self) -> None:
        """As `repost`, for anybody who asks, so not too often."""
        self._expect(*OPEN)
        if not 0 <= self._around.now - self._surfaces.of(TABLE).summoned_at < SUMMONS_APART:
            self._summon_table()

    @change
    def leave_thread(self) -> None:
        """It was deleted, so the match goes on in the chat itself."""
        self._row.thread_id = None
        self._surfaces.repost(TABLE if self._row.venue is VenueKind.GROUP else self._row.chat_id)

    @change
    def note(self, fact: journal.Fact, *, private: bool = False) -> None:
        """Of something that happened outside the match, and bears on it."""
        self._write(fact, private=private)

    @change
    def take_number(self, number: int) -> None:
        self._row.number = number

    def set_aside(self) -> None:
        """Its record does not replay."""
        self._row.status = Status.SET_ASIDE
        self._tell_everyone()
        self.refresh()

    @change
    def bring_back(self) -> None:
        """Its record replays again."""
        self._row.status = Status.RUNNING
        self._pause(PauseReason.ASKED)

    @change
    def _summon_table(self) -> None:
        self._surfaces.summon(TABLE, self._around.now)
