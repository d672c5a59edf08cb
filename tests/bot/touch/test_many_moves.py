"""Moves that share a transaction, and matches that stay loaded between them."""

import asyncio
from random import Random

from tests.support.kept import compare_after_each_transaction
from tests.support.people import Table
from tests.support.wording import words

PAIR = "pair pudim pudim"


async def play_at_once(sockets, moves):
    for page, move in moves:
        await page.line.send_json({"type": "move", "decision": page.state["decision"], "move": move})
    await asyncio.gather(*(page.listen() for page, _ in moves))
    await sockets.settle()


async def test_moves_that_come_together_share_a_commit_and_a_refused_one_spoils_no_other(pudim, sockets):
    tables = [await pudim.deal("/cafe", title=str(number)) for number in range(5)]
    seated, commits = [await sockets.seat(table) for table in tables], []
    pudim.app.worker.service.listeners.append(lambda changes: commits.append(changes.moves))

    await play_at_once(sockets, [(pages[0], PAIR) for pages in seated])
    assert (sum(commits), max(commits) > 1) == (5, True)
    await play_at_once(sockets, [(pages[1], "close" if pages is seated[3] else PAIR) for pages in seated])

    assert [len(table.moves) for table in tables] == [2, 2, 2, 1, 2]
    assert [pages[2].state["decision"] for pages in seated] == [2, 2, 2, 1, 2]
    assert seated[3][1].last("refused")["text"] == words("refusal-illegal-move")


async def test_one_move_from_two_pages_at_once_acts_once(pudim, sockets):
    table = await pudim.deal("/cafe")
    pages = [await sockets.visit(table.people[0], table.id) for _ in range(2)]

    await play_at_once(sockets, [(page, PAIR) for page in pages])

    assert table.moves == [(0, PAIR)]
    assert [page.all("refused") for page in pages] == [[], []]


async def test_a_match_that_stays_loaded_never_differs_from_its_rows(evening, sockets):
    """Two tables share their people, and two their group, while all else that writes those rows goes on."""
    rng, first = Random(3), await evening.deal("/cafe", basic=True)
    tables = [first, await evening.deal("/trio", first.people, title="Outro")]
    tables.append(Table(evening, tables[1].group, [await evening.person(name) for name in ("Zé", "Lia")]))
    for person in tables[2].people:
        evening.sandbox.join(person.user, tables[2].group)
    await tables[2].deal("/cafe adois")
    seated = [await sockets.seat(table) for table in tables]
    pairs = compare_after_each_transaction(evening.app.database)
    disturbances = [
        lambda: rng.choice(first.people).say(f"/config fuso {rng.choice(['Lisboa', 'Manaus'])}"),
        lambda: first.people[0].say(f"/config fuso {rng.choice(['Lisboa', 'Manaus'])}", tables[1].group),
        lambda: rng.choice(tables).play(1),
        lambda: sockets.play(rng.choice(rng.choice(seated)), "nonsense"),
        lambda: evening.app.worker.service.run(lambda ctx: ctx.tx.timers.wake_at({first.id: ctx.now + 50})),
        lambda: sockets.advance(1),
    ]

    for step in range(30):
        asked = [page for pages in seated for page in pages if page.state.get("asked")]
        await play_at_once(sockets, [(page, rng.choice([*page.state["legal"], "nonsense"])) for page in asked])
        if step == 15:
            evening.sandbox.migrate(first.group)
        await rng.choice(disturbances)()
        await sockets.settle()

    assert len(pairs) > 100
    assert [kept for kept, stored in pairs if kept != stored] == []
