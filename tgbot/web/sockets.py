"""Serves `/table/socket`: takes a hello, and then answers each frame in turn."""

import logging
from collections.abc import Callable
from typing import TypeVar, assert_never

from aiohttp import web

from locales import Words, closest_language
from storage.errors import DatabaseAway, DatabaseDamaged
from storage.tables import PersonRow
from tgbot.matches.batches import Batches
from tgbot.matches.commands import PlayMove
from tgbot.matches.commands.entry import Entry
from tgbot.matches.commands.throttle import Throttle
from tgbot.matches.context import Context
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.service import Service
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.touch import past, state
from tgbot.web import frames, init_data, requests
from tgbot.web.door import Door
from tgbot.web.line import LARGEST_FRAME, Closing, Line
from tgbot.web.visit import Visit, VisitContext
from tgbot.web.visitors import Visitors

log = logging.getLogger(__name__)

T = TypeVar("T")
REACTIONS_A_MINUTE = 8
READS_A_MINUTE = 600  # A slider that is dragged through a match asks for many turns.


class Sockets:
    def __init__(
        self, token: str, service: Service, entry: Entry, door: Door, visitors: Visitors, context: VisitContext
    ) -> None:
        self._token, self._service, self._entry, self._door = token, service, entry, door
        self._visitors, self._context, self._clock = visitors, context, context.clock
        self._moves: Batches[bool] = Batches(service)
        self._reactions, self._reads = Throttle(self._clock, REACTIONS_A_MINUTE), Throttle(self._clock, READS_A_MINUTE)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not self._visitors.make_room():
            return web.Response(status=503)
        line = Line(request, self._clock)
        await line.socket.prepare(request)
        self._visitors.open(line)
        try:
            async for text in line.texts():
                await self._take(line, text)
        finally:
            self._visitors.close(line)
        return line.socket

    async def _take(self, line: Line, text: str) -> None:
        visit, frame = self._visitors.lines[line], frames.read(text) if len(text) <= LARGEST_FRAME else None
        try:
            if visit and frame:
                await self._answer(visit, frame)
            elif isinstance(frame, frames.Hello):
                await self._greet(line, frame)
            else:
                raise Refusal(Why.BAD_FRAME)
            return
        except DatabaseAway:
            line.close(Closing.TRY_AGAIN)  # The page sends its move again once it is back.
            return
        except Refusal as refusal:
            key, details, is_passing = f"refusal-{refusal.why}", refusal.details, refusal.why is Why.TOO_FAST
        except DatabaseDamaged:
            key, details, is_passing = "toast-database-damaged", {}, False
        except Exception:
            log.exception("a %s frame failed, and is skipped", type(frame).__name__)
            key, details, is_passing = "toast-fault", {}, False
        words = visit.words if visit else Words(closest_language(getattr(frame, "language", None)))
        line.send({"type": "refused", "text": words.plain(key, **details)})
        if visit is None or len(text) > LARGEST_FRAME:
            line.close(Closing.TRY_AGAIN if is_passing else Closing.REFUSED)

    async def _greet(self, line: Line, hello: frames.Hello) -> None:
        user = init_data.user_in(hello.init_data, self._token, self._clock.now())
        if user is None:
            raise Refusal(Why.NOT_FROM_TELEGRAM)
        with self._visitors.catching_up(hello.match) as latest:
            admission = await self._door.admit(user, hello.match)
        visit = Visit(self._context, line, user.id, admission.language, admission.display, hello.seen)
        line.next_state = visit.next_state
        for display in latest:
            visit.show(display)
        self._visitors.admit(visit)
        visit.as_delivered()  # The hello starts their clock, or a page that left before each state would hold it.
        line.send_state()
        for other in admission.others:
            visit.tell_of(other)

    async def _answer(self, visit: Visit, frame: frames.Frame) -> None:
        line, entry, where = visit.line, self._entry, (visit.match_id, visit.user_id)
        visit.was_in_doubt = False
        if visit.is_clock_held:
            line.send_state()
        match frame:
            case frames.Ping(echo=echo):
                if echo:
                    line.send({"type": "pong"})
            case frames.Move(decision=decision, move=move):
                self._count_an_act(visit)
                played = PlayMove(decision, move)
                if not await self._moves.run(visit.match_id, lambda ctx: requests.play(ctx, entry, *where, played)):
                    line.send_state()
            case frames.Press(data=data):
                if opened := await self._act(visit, lambda ctx: requests.press(ctx, entry, *where, data)):
                    line.send({"type": "go", "match": opened})
                else:
                    line.send_state()  # The page waits for one, even if the press changed nothing that it shows.
            case frames.Plan(on=on):
                self._count_a_read(visit)
                visit.is_planning = on
                line.send_state()
            case frames.More():
                self._count_a_read(visit)
                line.send(state.more(visit.presenter()))
            case frames.Look():
                self._count_a_read(visit)
                await self._look(visit, frame)
            case frames.React(reaction=reaction):
                self._react(visit, frames.REACTIONS[reaction])
            case frames.Hello():
                raise Refusal(Why.BAD_FRAME)
            case _:
                assert_never(frame)

    async def _act(self, visit: Visit, use_case: Callable[[Context], T]) -> T:
        self._count_an_act(visit)
        return await self._service.run(use_case)

    async def _look(self, visit: Visit, look: frames.Look) -> None:
        """The review is worked out once it is asked for, so the page asks again while it has none."""
        if visit.replay is None or (look.review and visit.review is None):
            reader = PersonRow(id=visit.user_id, name="", app_language=visit.words.language)
            visit.replay, visit.review = await self._act(
                visit, lambda ctx: requests.look(ctx, visit.match_id, reader, with_review=look.review)
            )
        match = MatchPresenter(visit.replay.snapshot, self._context.name.current)
        visit.line.send(past.turn(match, visit.replay, look.turn, visit.review if look.review else None))

    def _react(self, visit: Visit, reaction: str) -> None:
        player = visit.display.public.player_of(visit.user_id)
        if player is None or not visit.is_seated:
            raise Refusal(Why.NOT_SEATED)
        if not self._reactions.admit(visit.user_id):
            raise Refusal(Why.TOO_FAST)
        for other in self._visitors.at(visit.match_id):
            other.line.send({"type": "reaction", "seat": player.seat, "reaction": reaction})

    def _count_an_act(self, visit: Visit) -> None:
        if not self._entry.admit(visit.user_id, chat_id=visit.user_id):
            raise Refusal(Why.TOO_FAST)

    def _count_a_read(self, visit: Visit) -> None:
        if not self._reads.admit(visit.user_id):
            raise Refusal(Why.TOO_FAST)
