"""Tables and hands: one message each, edited in place or posted afresh."""

from collections.abc import Iterator
from typing import Self

from tgbot.delivery.boards import Board
from tgbot.delivery.job import Job, Office
from tgbot.delivery.ledger import Post
from tgbot.delivery.line import Line, Shown
from tgbot.delivery.trouble import Trouble
from tgbot.matches import clocks, people
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.scene import Player, Scene, Status
from tgbot.screens.hand import hand
from tgbot.screens.screen import Screen
from tgbot.screens.stage import Stage
from tgbot.screens.table import table

TABLE = 0  # in place of a person's id
SWEEP_TRIES = 4  # then the old message is left, or the new one would never be updated
WAIT_WORTH_GIVING_BACK = 5  # seconds


def owners(scene: Scene) -> Iterator[int]:
    """The person being waited on comes first."""
    was_dealt = scene.play or scene.status == Status.SET_ASIDE
    people_first = sorted(scene.players, key=lambda player: player is not scene.asked) if was_dealt else ()
    yield from (player.user_id for player in people_first if player.user_id)
    if not scene.is_solo:
        yield TABLE


class SurfaceJob(Job):
    def __init__(self, office: Office, board: Board, owner_id: int, *, in_doubt: bool = False) -> None:
        """When `in_doubt`, the message may not show what it was last known to."""
        room = board.scene.room
        chat_id, topic = (room.chat_id, room.topic) if owner_id == TABLE else (owner_id, None)
        super().__init__(office, (board.scene.id, owner_id), chat_id, topic)
        self.board, self.owner_id = board, owner_id
        self._in_doubt, self._was_excused, self._sweeps_begun = in_doubt, False, 0
        self._tried_repost: tuple[Post, int] | None = None
        board.holds += 1

    def absorb(self, newer: Self) -> None:
        self._in_doubt = self._in_doubt or newer._in_doubt
        newer.close()

    def close(self) -> None:
        self.board.release()

    async def run(self, line: Line) -> None:
        if self.owner_id == TABLE and self.board.scene.room.chat_id != self.chat_id:
            return  # the group has moved, and its new chat has a job of its own
        post = await self.board.post(self.owner_id, self.chat_id)
        if self._in_doubt:
            post.digest = ""
        await self._sweep(line, post)
        scene = self.board.scene
        if self.owner_id == TABLE:
            await self._show_table(line, post, scene)
        elif player := scene.player_of(self.owner_id):
            await self._show_hand(line, post, scene, player)
        await self._sweep(line, post)

    async def give_up(self, trouble: Trouble) -> None:
        if self._tried_repost and trouble is Trouble.SHUT_OUT:
            post, repost = self._tried_repost
            post.repost = repost
            self.board.save(post)

    async def held_back(self, seconds: float) -> None:
        scene = self.board.scene
        is_question = scene.asked and scene.asked.user_id == self.owner_id
        if seconds >= WAIT_WORTH_GIVING_BACK and is_question and scene.play and not self._was_excused:
            self._was_excused, decision = True, scene.play.decision  # once, or a match could wait for ever
            await self.office.service.try_to(lambda ctx: clocks.excuse(ctx, scene.id, decision, seconds))

    async def _show_table(self, line: Line, post: Post, scene: Scene) -> None:
        self.topic = scene.room.topic
        now, view = self.office.clock.now(), scene.play.view(None) if scene.play else None
        turn = view.turn if view else -1
        is_buried = bool(scene.asked) and turn != post.turn and now - post.posted_at > post.repost_after
        # In a slow match the hand has just made its own sound.
        silent = scene.calendar.is_quiet(now) or (is_buried and scene.pace.is_slow)
        old_id, screen = post.message_id, table(Stage(scene, self.office.username))
        await self._show(line, post, screen, afresh=is_buried or post.repost != scene.table_reposts, silent=silent)
        if post.message_id != old_id:
            nobody_spoke = old_id is not None and post.message_id == old_id + 1
            post.repost_after = _longer(post.repost_after, slow=scene.pace.is_slow) if nobody_spoke else MINUTE
        post.repost, post.turn = scene.table_reposts, turn

    async def _show_hand(self, line: Line, post: Post, scene: Scene, player: Player) -> None:
        repost = player.hand_reposts + (scene.table_reposts if scene.is_solo else 0)
        afresh = post.repost != repost
        if not player.reachable and not afresh:
            return  # a closed chat is tried once for each decision
        self._tried_repost = post, repost
        silent = not afresh or scene.calendar.is_quiet(self.office.clock.now())
        await self._show(
            line, post, hand(Stage(scene, self.office.username, player), player), afresh=afresh, silent=silent
        )
        post.repost = repost
        if not player.reachable:
            await self.office.service.try_to(lambda ctx: people.set_reachable(ctx, self.owner_id, True))

    async def _show(self, line: Line, post: Post, screen: Screen, *, afresh: bool, silent: bool) -> None:
        digest, shown = screen.digest(), None
        if post.message_id and not afresh:
            if digest == post.digest:
                return
            post.digest = ""  # unknown, until Telegram replies
            shown = await line.edit(Shown(post.message_id, post.is_photo), screen)
        if shown is None:
            shown = await line.send(screen, self.topic, silent=silent)
            post.replaced_message_id, post.posted_at = post.message_id, self.office.clock.now()
        post.message_id, post.is_photo, post.digest = *shown, digest
        self.board.save(post)

    async def _sweep(self, line: Line, post: Post) -> None:
        if post.replaced_message_id:
            self._sweeps_begun += 1
            if self._sweeps_begun <= SWEEP_TRIES:
                await line.remove(post.replaced_message_id)
            post.replaced_message_id, self._sweeps_begun = None, 0
            self.board.save(post)


def _longer(seconds: float, *, slow: bool) -> float:
    """A table that nobody has buried can stay where it is for longer."""
    return min(DAY, seconds * 4) if slow else min(8 * MINUTE, seconds * 2)
