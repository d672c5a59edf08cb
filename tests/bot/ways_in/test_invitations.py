"""People with no group play by a link."""

import json
import re

import pytest

from locales import Words
from tests.support.people import Table, button_data, labels
from tests.support.programs import carteado

say = Words("pt-BR").plain


def payload_of(person):
    return next(
        found[1] for message in person.messages[::-1] if (found := re.search(r"start=(j_[\w-]+)", message.text))
    )


async def invite(evening, command="/convidar cafe curto", host="Ana", guests=("Bruno",)):
    host = await evening.person(host) if isinstance(host, str) else host
    guests = [await evening.person(one, greets=False) if isinstance(one, str) else one for one in guests]
    await host.say(command)
    table = Table(evening, host.chat, [host, *guests])
    table.id = button_data(host.last, "a:")[0].split(":")[1]
    table.payload = payload_of(host)
    for guest in guests:
        await guest.say(f"/start {table.payload}")
    return table


async def deal(table):
    host = table.people[0]
    for verb in ("first", "fill:medium"):
        await host.press(host.last, f"a:{table.id}:{verb}")


def results(person):
    return [message for message in person.messages if message.text.startswith("🏆")]


async def test_two_friends_play_by_a_link_each_in_their_own_language(evening):
    bob = await evening.person("Bob", greets=False, language="en")
    table = await invite(evening, guests=[bob])
    ana = table.people[0]
    assert say("duration-hours", count=4) in ana.last.text
    assert ana.last.rings(ana.user), "the host hears that someone came"
    assert Words("en").plain("invite-joined", name="Ana") in bob.last.text

    await ana.say("/comecar")
    assert "completar com um robô" in ana.last.text
    await ana.tap("Completar")
    await table.play()

    assert table.stored().user_ids == [ana.id, bob.id, None]
    [hers], [his] = results(ana), results(bob)
    assert "Placar: você" in hers.text
    assert "Head to head: you" in his.text
    exported = json.loads(carteado("export", DATABASE_URL=evening.database_url).output)
    assert exported["chat"] == ana.id


async def test_the_welcome_leads_to_a_link_to_share_or_copy(evening):
    ana = await evening.person("Ana")
    for label in ("Com amigos", "Trio"):
        await ana.tap(label)

    link = f"https://t.me/carteado_bot?start={payload_of(ana)}"
    assert ana.last.links == [link]
    assert any(button.get("url", "").startswith("https://t.me/share/url?url=https%3A") for button in ana.last.buttons)
    assert not [message for message in ana.messages if "Qual jogo?" in message.text]
    await ana.press(ana.last, button_data(ana.last)[-1])
    [copied] = [button["copy_text"]["text"] for button in ana.last.buttons if "copy_text" in button]
    assert copied.splitlines() == [say("invite-pitch", game="Trio", pitch=say("trio-pitch")), link]


@pytest.mark.parametrize("how", ["guessed", "withdrawn", "replaced", "dealt", "cancelled"])
async def test_a_link_that_no_longer_stands_seats_nobody(evening, how):
    table = await invite(evening)
    ana, payload = table.people[0], table.payload
    if how in ("withdrawn", "replaced"):
        await ana.press(ana.last, f"a:{table.id}:unlink")
    if how == "replaced":
        await ana.tap("link novo")
    if how == "dealt":
        await deal(table)
    if how == "cancelled":
        await ana.say("/cancelar")
    late = await evening.person("Zé", greets=False)

    await late.say(f"/start {f'j_{table.id}' if how == 'guessed' else payload}")

    assert ("já começou" if how == "dealt" else "não vale mais") in late.last.text
    assert not any(table.id in data for message in late.messages for data in button_data(message))
    assert len(payload) >= len("j_") + 22


async def test_only_the_host_handles_the_link_and_someone_removed_cannot_follow_it_again(evening):
    table = await invite(evening, guests=["Bruno", "Carla"])
    ana, bruno, carla = table.people
    assert "Só Ana" in (await bruno.press(bruno.last, f"a:{table.id}:unlink")).text

    await ana.say("/tirar car")
    assert "Tiraram você" in carla.last.text
    await carla.say(f"/start {table.payload}")

    assert "Carla" not in ana.last.text


async def test_pausing_leaving_and_reminders_work_with_no_group(evening):
    table = await invite(evening, guests=["Bruno", "Carla"])
    ana, bruno, carla = table.people
    await deal(table)

    await bruno.say("/pausar")
    assert "Bruno pausou" in carla.last.text
    assert carla.last.rings(carla.user)
    await carla.tap("Continuar")
    await evening.advance(hours=3, minutes=5)
    assert ana.last.text.startswith("⏰")
    await ana.say("/sair")
    await evening.advance(5)

    assert table.waited is bruno
    assert "Ana saiu" in bruno.last.text
    assert json.loads(carteado("export", DATABASE_URL=evening.database_url).output)["chat"] == bruno.id


async def test_friends_call_each_other_again_with_one_tap_unless_they_refuse(evening):
    table = await invite(evening, "/convidar trio")
    ana, bruno = table.people
    await deal(table)
    await table.play()
    ahead, behind = re.search(r"você (\d) × (\d) Bruno", results(ana)[0].text).groups()

    await ana.say("/convidar cafe")
    await ana.tap(f"Chamar Bruno ({ahead} × {behind})")
    assert "Ana chamou você" in bruno.last.text
    assert bruno.last.rings(bruno.user)
    await bruno.tap("Não quero mais convites")
    assert "Não vem: Bruno" in ana.last.text
    assert not [message for message in bruno.messages if "chamou você" in message.text]

    await ana.say("/cancelar")
    await ana.say("/convidar cafe")
    assert "Mande o link" in (await ana.tap("Chamar Bruno")).text


async def test_a_stranger_cannot_be_called_by_a_forged_button(evening):
    table = await invite(evening, guests=[])
    zé = await evening.person("Zé")
    await table.people[0].press(table.people[0].last, f"a:{table.id}:call:{zé.id}")
    assert len(zé.messages) == 1


async def test_a_guests_rematch_calls_the_host_back(evening):
    table = await invite(evening, "/convidar trio")
    ana, bruno = table.people
    await deal(table)
    await table.play()

    await bruno.tap("Revanche", results(bruno)[0])
    await ana.tap("Topo")
    await bruno.say("/comecar")

    assert any("Sua vez" in person.last.text or "pensando" in person.last.text for person in table.people)
    assert "com Ana" in bruno.last.text


async def test_a_private_bots_guest_plays_the_match_that_they_were_invited_to_and_no_more(evening):
    ana = await evening.person("Ana")
    await evening.restart(allowed_chats={ana.id})
    table = await invite(evening, "/convidar trio", host=ana)
    guest = table.people[1]
    await deal(table)
    for command in ("/cafe", "/convidar cafe", "/start invite"):
        await guest.say(command)
        assert "particular" in guest.last.text

    await table.play()

    assert "particular" in (await guest.tap("Revanche", results(guest)[0])).text
    await guest.say("/privacidade")
    assert "Apagar" in "".join(labels(guest.last))
