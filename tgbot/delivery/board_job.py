"""A tournament's board: one message, edited in place or posted afresh."""

from typing import Any, NamedTuple, Self

from storage.tables import BoardRow, TournamentRow
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.records import Removal
from tgbot.matches.context import Context
from tgbot.matches.tournaments.board import Board, board_of
from tgbot.matches.venues import Address
from tgbot.screens.kit.screen import Screen
from tgbot.screens.tournament.board import board_screen


class _Due(NamedTuple):
    board: Board
    address: Address
    revision: int
    reposts: int
    rings_at: int
    message: BoardRow | None  # This is a copy, which belongs to no session.


class BoardJob(Job):
    """A board changes seldom, so the job reads the tournament when its turn comes, and stores the message at once."""

    def __init__(self, context: JobContext, tournament_id: str, address: Address, *, is_answer: bool) -> None:
        super().__init__(context, ("board", tournament_id), address)
        self._id, self._is_answer = tournament_id, is_answer
        self._due: tuple[_Due, Screen] | None = None
        self._unstored: tuple[int, dict[str, Any] | None] | None = None

    @property
    def rank(self) -> Rank:
        return Rank.ANSWER if self._is_answer else Rank.LIVE_NEWS

    def absorb(self, newer: Self) -> None:
        self._is_answer |= newer._is_answer

    async def is_needed(self) -> bool:
        await self._store()
        due = await self.context.service.run(self._read)
        if due is None or due.address.chat_id != self.chat_id:  # A group that has moved has a job of its own.
            return False
        self.address, screen = due.address, board_screen(due.board, self.context.username)
        self._due, old = (due, screen), due.message
        if old is None or old.repost != due.reposts or old.digest != screen.digest():
            return True
        self._unstored = due.revision, None
        await self._store()
        return False

    async def run(self, sender: ChatSender) -> None:
        assert self._due is not None
        (due, screen), shown = self._due, None
        old, posted_at = due.message, self.context.clock.now()
        if old and old.repost == due.reposts:
            shown = await sender.edit(Shown(old.message_id, old.is_photo), screen)
        if shown is None:
            rings = due.rings_at > (old.repost if old else 0) and not due.board.is_night
            shown = await sender.send(screen, self.address.thread, silent=not rings)
            if old:
                self.context.removals.add(Removal(self.chat_id, old.message_id, old.is_photo, old.posted_at))
        elif old:
            posted_at = old.posted_at
        message = {"chat_id": self.chat_id, "digest": screen.digest(), "repost": due.reposts, "posted_at": posted_at}
        self._unstored = due.revision, message | shown._asdict()
        await self._store()

    def _read(self, ctx: Context) -> _Due | None:
        row = ctx.tx.get(TournamentRow, self._id)
        if row is None or not row.dirty:
            return None
        tournament, stored = ctx.tournament(self._id), ctx.tx.get(BoardRow, self._id)
        message = BoardRow(**stored.model_dump()) if stored and stored.chat_id == row.chat_id else None
        return _Due(board_of(ctx, tournament), tournament.address, row.revision, row.reposts, row.rings_at, message)

    async def _store(self) -> None:
        """If the database is away, the job is tried again and comes here first, so the message is not sent twice."""
        if self._unstored is None:
            return
        revision, message = self._unstored

        def store(ctx: Context) -> None:
            row = ctx.tournament(self._id).row
            row.dirty = row.revision != revision
            if message and (stored := ctx.tx.get(BoardRow, self._id)):
                stored.sqlmodel_update(message)
            elif message:
                ctx.tx.add(BoardRow(tournament_id=self._id, **message))

        await self.context.service.run(store)
        self._unstored = None
