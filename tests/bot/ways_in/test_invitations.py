"""People with no group play by a link."""

import json
import re

import pytest

from locales import Words
from tests.support.buttons import label_of, offers
from tests.support.people import Table, button_data, is_result
from tests.support.programs import carteado
from tests.support.wording import ENGLISH, find, says, words
from tgbot.matches.commands import CallRival, Decline, FillAndStart, IssueLink, Join, Rematch, Resume
from tgbot.screens.kit.page_commands import Erase, OpenInvitation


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
    return [message for message in person.messages if is_result(message)]


async def test_two_friends_play_by_a_link_each_in_their_own_language(evening):
    bob = await evening.person("Bob", greets=False, language="en")
    table = await invite(evening, guests=[bob])
    ana = table.people[0]
    assert words("duration-hours", count=4) in ana.last.text
    assert ana.last.rings(ana.user), "the host hears that someone came"
    assert Words("en").plain("invite-joined", name="Ana") in bob.last.text

    await ana.say("/comecar")
    assert says(ana.last, "lobby-offer-two")
    await ana.tap(FillAndStart("medium"))
    await table.play()

    assert table.stored().user_ids == [ana.id, bob.id, None]
    [hers], [his] = results(ana), results(bob)
    assert says(hers, "rivalry")
    assert ENGLISH.says(his, "rivalry")
    exported = json.loads(carteado("export", DATABASE_URL=evening.database_url).output)
    assert exported["chat"] == ana.id


async def test_the_welcome_leads_to_a_link_to_share_or_copy(evening):
    ana = await evening.person("Ana")
    for command in (OpenInvitation(), OpenInvitation("trio")):
        await ana.tap(command)

    link = f"https://t.me/carteado_bot?start={payload_of(ana)}"
    assert ana.last.links == [link]
    assert any(button.get("url", "").startswith("https://t.me/share/url?url=https%3A") for button in ana.last.buttons)
    assert not [message for message in ana.messages if "Qual jogo?" in message.text]
    await ana.press(ana.last, button_data(ana.last)[-1])
    [copied] = [button["copy_text"]["text"] for button in ana.last.buttons if "copy_text" in button]
    assert copied.splitlines() == [words("invite-pitch", game="Trio", pitch=words("trio-pitch")), link]


@pytest.mark.parametrize("how", ["guessed", "withdrawn", "replaced", "dealt", "cancelled"])
async def test_a_link_that_no_longer_stands_seats_nobody(evening, how):
    table = await invite(evening)
    ana, payload = table.people[0], table.payload
    if how in ("withdrawn", "replaced"):
        await ana.press(ana.last, f"a:{table.id}:unlink")
    if how == "replaced":
        await ana.tap(IssueLink())
    if how == "dealt":
        await deal(table)
    if how == "cancelled":
        await ana.say("/cancelar")
    late = await evening.person("Zé", greets=False)

    await late.say(f"/start {f'j_{table.id}' if how == 'guessed' else payload}")

    assert says(late.last, "refusal-already-started" if how == "dealt" else "refusal-link-withdrawn")
    assert not any(table.id in data for message in late.messages for data in button_data(message))
    assert len(payload) >= len("j_") + 22


async def test_only_the_host_handles_the_link_and_someone_removed_cannot_follow_it_again(evening):
    table = await invite(evening, guests=["Bruno", "Carla"])
    ana, bruno, carla = table.people
    assert says(await bruno.press(bruno.last, f"a:{table.id}:unlink"), "refusal-invitation-host-only", name="Ana")

    await ana.say("/tirar car")
    assert says(carla.last, "removed")
    await carla.say(f"/start {table.payload}")

    assert says(carla.last, "refusal-kicked")
    assert "Carla" not in ana.last.text


async def test_pausing_leaving_and_reminders_work_with_no_group(evening):
    table = await invite(evening, guests=["Bruno", "Carla"])
    ana, bruno, carla = table.people
    await deal(table)

    await bruno.say("/pausar")
    assert says(carla.last, "fact-paused", name="Bruno")
    assert carla.last.rings(carla.user)
    await carla.tap(Resume())
    await evening.advance(hours=3, minutes=5)
    assert says(ana.last, "reminder")
    await ana.say("/sair")
    await evening.advance(5)

    assert table.waited is bruno
    assert says(bruno.last, "fact-left", name="Ana")
    assert json.loads(carteado("export", DATABASE_URL=evening.database_url).output)["chat"] == bruno.id


async def test_friends_call_each_other_again_with_one_tap_unless_they_refuse(evening):
    table = await invite(evening, "/convidar trio")
    ana, bruno = table.people
    await deal(table)
    await table.finish()
    [score] = find(results(ana)[0], "rivalry", name="Bruno")

    await ana.say("/convidar cafe")
    assert label_of(ana.last, CallRival(bruno.id)) == words("button-call-rival", name="Bruno", **score)
    await ana.tap(CallRival(bruno.id))
    assert says(bruno.last, "call-invitation", name="Ana")
    assert bruno.last.rings(bruno.user)
    await bruno.tap(Decline(True))
    assert says(ana.last, "lobby-declined", names="Bruno")
    assert not [message for message in bruno.messages if says(message, "call-invitation")]

    await ana.say("/cancelar")
    await ana.say("/convidar cafe")
    assert says(await ana.tap(CallRival(bruno.id)), "refusal-cannot-call")


async def test_a_stranger_cannot_be_called_by_a_forged_button(evening):
    table = await invite(evening, guests=[])
    zé = await evening.person("Zé")
    await table.people[0].press(table.people[0].last, f"a:{table.id}:call:{zé.id}")
    assert len(zé.messages) == 1


async def test_a_guests_rematch_calls_the_host_back(evening):
    table = await invite(evening, "/convidar trio")
    ana, bruno = table.people
    await deal(table)
    await table.finish()

    await bruno.tap(Rematch(), results(bruno)[0])
    await ana.tap(Join())
    await bruno.say("/comecar")

    assert any(says(person.last, "hand-turn") or says(person.last, "wait-computer") for person in table.people)
    assert says(bruno.last, "invite-place-with", names="Ana")


async def test_a_private_bots_guest_plays_the_match_that_they_were_invited_to_and_no_more(evening):
    ana = await evening.person("Ana")
    await evening.restart(allowed_chats={ana.id})
    table = await invite(evening, "/convidar trio", host=ana)
    guest = table.people[1]
    await deal(table)
    for command in ("/cafe", "/convidar cafe", "/start invite"):
        await guest.say(command)
        assert says(guest.last, "refusal-private-bot")

    await table.finish()

    assert says(await guest.tap(Rematch(), results(guest)[0]), "refusal-private-bot")
    await guest.say("/privacidade")
    assert offers(guest.last, Erase)
