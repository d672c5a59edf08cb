"""Writes the database that later releases must open, and its records: python -m tests.support.release_fixture FILE"""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from engine.cafe.state import Challenge
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.order import keep_out, outside_admin
from tests.support.programs import export_with_seeds


def in_a_challenge(position):
    return isinstance(position.view(None).dispute, Challenge)


async def write(target, folder):
    async with Evening(f"sqlite:///{folder}/carteado.db") as evening:
        await evening.start(pictures=True)
        family = await evening.deal("/trio picante", 4)
        await family.play()
        ana, bruno, *_ = family.people
        await family.say(ana, "/config silencio 22-7")
        await family.deal("/cafe correspondencia")
        await family.play(
            until=lambda position: in_a_challenge(position) and position.steps[-1].move.startswith("play")
        )
        await bruno.press(bruno.last, "g:order:dodge:always")

        forum = await evening.deal("/cafe melhor3 curto esquecido protegido", ["Davi", "Elisa"], "/robo", topic=7)
        await forum.play(until=lambda position: in_a_challenge(position) and position.waiting < 2)

        paused = await evening.deal("/trio familia")
        await paused.move("low 0")
        await paused.say(paused.people[0], "/pausar")
        await paused.open("/cafe")

        gil, hana = [await evening.person(name) for name in ("Gil", "Hana")]
        await gil.say("/convidar cafe curto")
        await hana.say("/start " + re.search(r"start=(j_[\w-]+)", gil.last.text)[1])
        for person, text in ((gil, "/robo"), (gil, "/comecar"), (hana, "/config fuso Lisboa"), (hana, "/viagem 5d")):
            await person.say(text)
        for text in ("/dodia trio", "/trio dificil"):
            await gil.say(text)

        club = await Club.playing(evening, 7, "/torneio trio lugares=3 correspondencia rodadas=1")
        await club.tables()[0].finish()
        await keep_out(club.everyone, await outside_admin(club.everyone), club.tables()[0].people[-1])

        couple = await evening.gather(["Ivo", "Júlia"])
        await couple.say(couple.people[0], "/baralho\nBrownie, 15, 20\nQuindim, 25, 20")
        await couple.deal("/cafe adois familia")
        await couple.play(6)

        await evening.advance(40)  # until every match waits for a person
        await evening.stop()
    # A backup would not do, since the bot takes one for a restore and rates none of its matches.
    with closing(sqlite3.connect(f"{folder}/carteado.db")) as database:
        database.execute("VACUUM INTO ?", (str(target),))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(write(Path(sys.argv[1]), folder))
    records = export_with_seeds(DATABASE_URL=f"sqlite:///{sys.argv[1]}")
    Path(sys.argv[1]).with_suffix(".jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))
