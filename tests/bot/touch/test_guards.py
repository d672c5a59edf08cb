"""Who is let in, and what a socket may not do."""

import asyncio
import json

import pytest

from tests.support.alone import deal_alone
from tests.support.order import remove
from tests.support.touch import init_data, origin_of, signed
from tests.support.wording import ENGLISH, says, words
from tgbot.matches.pace import DAY
from tgbot.web import line, visitors
from tgbot.web.line import Closing

PAIR = "pair pudim pudim"
FORGERIES = {
    "none": lambda user, token, now: "",
    "another bot's": lambda user, token, now: init_data(user, "1:other", now),
    "a changed id": lambda user, token, now: init_data(user, token, now).replace(str(user.id), str(user.id + 1)),
    "a repeated field": lambda user, token, now: f"{init_data(user, token, now)}&auth_date={int(now)}",
    "an added blank field": lambda user, token, now: f"{init_data(user, token, now)}&blank=",
    "eight days old": lambda user, token, now: init_data(user, token, now - 8 * DAY),
    "a hash that is not ASCII": lambda user, token, now: init_data(user, token, now)[:-2] + "%C3%A9",
    "no user": lambda user, token, now: signed({"auth_date": str(int(now))}, token),
}


def turned_away(socket):
    return socket.state is None and socket.close_code == Closing.REFUSED and socket.last("refused")["text"]


async def test_a_hello_that_telegram_did_not_sign_lately_is_refused_and_never_logged(pudim, sockets, caplog):
    table = await pudim.deal("/cafe")
    ana = table.people[0]

    for name, forge in FORGERIES.items():
        socket = await sockets.visit(ana, table.id, init_data=forge(ana.user, pudim.sandbox.token, pudim.clock.now()))
        assert turned_away(socket) == words("refusal-not-from-telegram"), name

    assert "auth_date" not in caplog.text


async def test_only_its_group_may_watch_a_match_and_nobody_a_private_one(pudim, sockets):
    table, stranger = await pudim.deal("/cafe"), await pudim.person("Zé")
    alone = await deal_alone(table.people[0], "/cafe")
    member = await pudim.person("Mary", greets=False, language="en")
    pudim.sandbox.join(member.user, table.group)

    for person, match_id in ((stranger, table.id), (table.people[1], alone.id), (stranger, "nosuchid")):
        assert turned_away(await sockets.visit(person, match_id)) == words("refusal-table-closed")
    watcher = await sockets.visit(member, table.id)
    await sockets.send(watcher, type="move", decision=0, move=PAIR)

    assert [watcher.state[key] for key in ("seat", "hand", "legal", "offers")] == [None, [], [], []]
    assert watcher.state["table"]["hand"] == []
    assert watcher.last("refused")["text"] == ENGLISH.words("refusal-not-seated")
    assert table.moves == []


async def test_someone_put_out_of_the_group_loses_their_table(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)

    pudim.sandbox.leave(table.people[1].user, table.group)
    await sockets.settle()

    assert bruno.close_code == Closing.REFUSED
    assert turned_away(await sockets.visit(table.people[1], table.id))


async def test_someone_removed_by_an_admin_is_told_and_may_only_watch(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    socket = await sockets.visit(bruno, table.id)

    await remove(table, ana, bruno)
    await sockets.settle()

    assert socket.close_code == Closing.REFUSED
    assert says(socket.last("refused")["text"], "refusal-kicked")
    assert says(bruno.last, "hand-removed")
    assert (await sockets.visit(bruno, table.id)).state["table"]["hand"] == []


async def test_a_private_bot_lets_players_finish_and_shows_nobody_a_group_that_it_does_not_serve(pudim, sockets):
    table, member = await pudim.deal("/cafe"), await pudim.person("Zé")
    pudim.sandbox.join(member.user, table.group)
    await pudim.restart(allowed_chats="-1")

    assert turned_away(await sockets.visit(member, table.id))
    assert (await sockets.visit(table.people[0], table.id)).state["legal"]


@pytest.mark.parametrize(
    "frame", ["{", "[]", "[" * 3000, '{"type": "move", "decision": "0", "move": 7}', '{"type": "teleport"}', b"\x00"]
)
async def test_nonsense_is_refused_and_the_table_goes_on(pudim, sockets, frame):
    table = await pudim.deal("/cafe")
    ana = await sockets.visit(table.people[0], table.id)

    await (ana.line.send_bytes if isinstance(frame, bytes) else ana.line.send_str)(frame)
    await ana.listen()
    assert ana.last("refused")["text"] == words("refusal-bad-frame")
    await sockets.play(ana, PAIR)

    assert table.moves == [(0, PAIR)]


@pytest.mark.parametrize(("size", "code"), [(line.LARGEST_FRAME, Closing.REFUSED), (line.LARGEST_FRAME_READ, 1009)])
async def test_a_huge_frame_closes_only_its_socket(pudim, sockets, size, code):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)

    await ana.line.send_str(json.dumps({"type": "move", "decision": 0, "move": PAIR, "padding": "x" * size}))
    await ana.read_until()
    await sockets.settle()

    assert (ana.close_code, bruno.is_closed, table.moves) == (code, False, [])


async def test_a_socket_that_says_no_hello_or_falls_silent_is_closed(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    mute, bruno.is_frozen = await sockets.connect(), True

    await sockets.advance(line.WAIT_FOR_A_HELLO + 1)
    await mute.read_until()
    await sockets.advance(line.LONGEST_SILENCE - line.WAIT_FOR_A_HELLO)
    await bruno.read_until()

    assert (mute.close_code, bruno.close_code, ana.is_closed) == (Closing.SILENCE, Closing.SILENCE, False)


async def test_past_a_persons_limit_their_oldest_socket_goes(pudim, sockets):
    table = await pudim.deal("/cafe")

    pages = [await sockets.visit(table.people[0], table.id) for _ in range(visitors.MOST_FOR_A_PERSON + 1)]

    assert [page.close_code for page in pages] == [Closing.REPLACED] + [None] * visitors.MOST_FOR_A_PERSON


async def test_past_the_limit_in_all_a_stranger_gives_way_and_a_player_does_not(unstarted, sockets, monkeypatch):
    monkeypatch.setattr("tgbot.runtime.worker.MOST_IN_ALL", 2)
    await unstarted.start()
    table = await unstarted.deal("/cafe")
    ana, stranger = await sockets.visit(table.people[0], table.id), await sockets.connect()

    bruno = await sockets.visit(table.people[1], table.id)
    await stranger.read_until()
    async with sockets.session.get(f"{origin_of(unstarted)}/table/socket") as third:
        assert third.status == 503

    assert (stranger.is_closed, ana.is_closed, bruno.is_closed) == (True, False, False)


async def test_a_reader_who_takes_nothing_is_hung_up_on(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    [slow] = [one for one, visit in pudim.app.worker.sockets._visitors.lines.items() if visit.user_id == ana.person.id]
    taken = asyncio.Event()
    slow.socket.send_str, ana.is_frozen = lambda _: taken.wait(), True

    await table.move(PAIR)
    await sockets.advance(line.LONGEST_WRITE + 2)
    await ana.read_until()
    taken.set()

    assert slow.closing is Closing.TRY_AGAIN
    assert bruno.state["decision"] == 1


async def test_frames_are_not_compressed(pudim, sockets):
    assert (await sockets.connect()).line.compress == 0
