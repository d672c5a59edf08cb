"""Telegram makes commands, mentions and links of plain text, but never of what a person wrote."""

import pytest

from tests.support.decks import card
from tests.support.people import Table, button_data, last
from tgbot.sandbox.links import find_links
from tgbot.sandbox.markup import parse_html

BAITS = ("/sairja", "@xyz", "evil.com", "#golpe", "a@mal.net", "1.2.3.4")


def baits_linked(evening):
    """In every text that was ever sent, those since edited or removed included."""
    texts = {call.params.get("text") or call.params.get("caption") or "" for call in writes(evening)}
    contents = list(map(parse_html, texts))
    assert any(bait in content.text.replace("\u2060", "") for content in contents for bait in BAITS)
    links = {content.text_of(link) for content in contents for link in find_links(content)}
    return [link for link in links if any(bait[:4] in link for bait in BAITS)]


def writes(evening):
    return [call for call in evening.sandbox.calls if call.method.startswith(("send", "edit"))]


@pytest.mark.parametrize("game", ["/cafe curto", "/trio"])
async def test_names_titles_and_card_names_are_never_links(unstarted, game):
    unstarted.deck = tuple(card(f"doce{n}", "sweet", 10 + n, 30, name, "🍮") for n, name in enumerate(BAITS[:3]))
    await unstarted.start()
    evening = unstarted
    people = [await evening.person(name, greets=name != BAITS[3]) for name in BAITS[:5]]
    table = await evening.gather(people, title="evil.com @xyz")
    host, guest, *_ = people
    await table.deal(f"{game} sempressa", "/tirar")
    await Table(evening, table.group, people).open(game)
    for command in ("/cancelar", "/pausar", "/continuar", "/mao", "/partidas", "/mesa", game):
        await table.say(guest, command)
    await guest.press(table.message, f"a:{table.id}:cancel")
    await host.press(host.last, f"a:{table.id}:pace:family")
    await evening.advance(days=1)
    await guest.press(guest.last, f"a:{table.id}:mine:cards")
    await table.play()
    await host.press(table.result, button_data(table.result)[0])
    await table.say(guest, "/sair")
    for command in ("/ranking", "/partidas"):
        await table.say(host, command)
        await host.say(command)

    assert baits_linked(evening) == []


@pytest.mark.parametrize("command", ["/cafe {}", "/cafe prazo={}", "/robo {}", "/config {}", "/config fuso {}"])
async def test_a_word_that_is_echoed_is_never_a_link(evening, command):
    table = await evening.gather(1)

    for bait in BAITS:
        await evening.advance(60)
        await table.say(table.people[0], command.format(bait))

        reply = last(table.group)
        assert bait in reply.text.replace("\u2060", "")
        assert [link for link in reply.links if link != "/config"] == []
