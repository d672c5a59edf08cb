"""`/baralho`: who may change a chat's deck, which matches take it, and where it meets the rest."""

import logging

import pytest
from sqlalchemy import text

from engine.cafe.deck import MAX_NAME
from engine.record import Record
from tests.support.buttons import offers
from tests.support.people import Table, button_data, last
from tests.support.wording import ENGLISH, find, says
from tgbot.matches.commands import Rematch
from tgbot.screens.kit.button_data import pack
from tgbot.screens.kit.page_commands import (
    CONFIRMED,
    Erase,
    KeepSweets,
    ListDeck,
    ResetDeck,
    SetUpSolo,
    ShowReview,
    ShowRules,
    UndoDeck,
)
from tgbot.screens.match.invitations import LINK_SUBJECT

QUINDIM, COCADA = "/baralho\nQuindim 17 14", "/baralho\nCocada 12 11"


def rows(evening, query):
    with evening.reading() as connection:
        return connection.execute(text(query)).all()


def sweets(table):
    return [card.get("name") for card in table.stored().head["deck"] if card["kind"] == "sweet"]


async def copied(person, chat):
    """Returns what a tap on the chat's list would copy."""
    await person.evening.advance(21)
    await person.say("/baralho", chat)
    html = list(chat.messages.values())[-2]
    start = html.text.index("\n/") + 1
    return html.text[start : html.text.index("\n\n•")]


def newest_match(person):
    table = Table(person.evening, person.chat, [person])
    table.id = next(data for one in person.messages[::-1] for data in button_data(one, "a:")).split(":")[1]
    return table


@pytest.fixture
async def table(evening):
    """A group whose admin has made Quindim its only plain sweet."""
    table = await evening.gather()
    await table.say(table.people[0], QUINDIM)
    return table


async def test_the_reply_says_what_changed_and_only_that_group_is_dealt_the_deck(evening, table):
    reply = last(table.group)
    assert says(reply, "deck-added", cards="Quindim", count=1)
    assert says(reply, "deck-removed", count=9)
    assert says(reply, "deck-size", count=48, where="group")

    await table.deal("/cafe")
    other = await evening.deal("/cafe", table.people, title="Outro")
    await table.people[0].say("/cafe")

    assert sweets(table) == ["Quindim"]
    assert len(sweets(other)) == len(sweets(newest_match(table.people[0]))) == 9


async def test_a_member_may_look_but_change_nothing(table):
    ana, bruno, _ = table.people
    reply = last(table.group)
    for button in (UndoDeck, ResetDeck):
        assert says(await bruno.tap(button, reply), "refusal-deck-admin-only")
    await table.say(bruno, COCADA)
    assert says(last(table.group), "refusal-deck-admin-only")
    await bruno.tap(ListDeck, reply)
    assert "Quindim, 17, 14" in last(table.group).text
    assert await copied(bruno, table.group) == await copied(ana, table.group)


async def test_an_anonymous_admin_sets_the_deck(table):
    await table.say(table.people[0], COCADA, anonymous=True)
    assert says(last(table.group), "deck-added", cards="Cocada", count=1)


async def test_a_bad_list_is_quoted_in_the_chats_language_and_an_edit_mends_it(evening, table):
    ana, good = table.people[0], "".join(f"\nDoce número {number}, 10, 5" for number in range(9))
    await ana.press(last(table.group), "g:speak:en")
    message = evening.sandbox.say(ana.user, table.group, f"/deck{good}\nCuca <i> dezessete")
    await evening.settle()
    assert ENGLISH.says(last(table.group), "deck-flaw-no-numbers")
    assert "Cuca <i> dezessete" in last(table.group).text
    assert "Quindim" in await copied(ana, table.group)

    for name in ("Cuka", "Cuca"):
        evening.sandbox.edit_own_message(message, f"/deck{good}\n{name} 17 5")
        await evening.settle()
        assert f"{name}, 17, 5" in await copied(ana, table.group)

    await table.say(ana, COCADA)
    evening.sandbox.react(message)
    await evening.settle()
    assert "Cuca" not in await copied(ana, table.group)


async def test_undo_and_the_built_in_deck_can_both_be_taken_back(table):
    ana, quindim = table.people[0], await copied(table.people[0], table.group)
    await table.say(ana, COCADA)
    reply = last(table.group)
    await table.say(ana, COCADA)
    assert says(last(table.group), "deck-unchanged")

    await ana.tap(UndoDeck, reply)
    assert await copied(ana, table.group) == quindim
    await ana.tap(UndoDeck, reply)
    await ana.tap(ResetDeck, reply)
    assert not offers(reply, ResetDeck)
    assert "Pudim, 20, 8" in await copied(ana, table.group)
    await ana.tap(UndoDeck, reply)
    assert "Cocada" in await copied(ana, table.group)


@pytest.mark.parametrize("button", [UndoDeck, ResetDeck, KeepSweets])
async def test_a_stale_button_changes_nothing(table, button):
    ana, old = table.people[0], last(table.group)
    await table.say(ana, COCADA)
    assert says(await ana.tap(button, old), "refusal-deck-changed")
    assert "Cocada" in await copied(ana, table.group)


async def test_a_lobby_follows_the_deck_and_a_running_match_keeps_its_own(evening):
    table = await evening.gather()
    ana = table.people[0]
    await table.open("/cafe")
    usual = find(table.text, "lobby-length")
    assert not says(table.text, "lobby-group-deck")

    await table.say(ana, QUINDIM)
    assert says(table.text, "lobby-group-deck")
    assert find(table.text, "lobby-length") != usual
    [promised] = find(last(table.group), "deck-size", where="group")
    assert says(table.text, "lobby-length", length=promised["length"])

    for person in table.people[1:]:
        await table.say(person, "/entrar")
    await table.say(ana, "/comecar")
    await table.say(ana, COCADA)
    await evening.restart()
    await table.say(ana, "/regras cafe 5")
    assert "Quindim" in last(table.group).text
    await table.finish()
    assert sweets(table) == ["Quindim"]

    await ana.tap(Rematch, table.result)
    await table.say(ana, "/regras cafe 5")
    assert "Cocada" in last(table.group).text


async def test_trio_takes_no_notice_of_the_deck(table):
    await table.open("/trio")
    assert not says(table.text, "lobby-group-deck")


@pytest.mark.parametrize("is_own", [False, True])
async def test_only_the_built_in_deck_sets_records_but_any_is_rated(pudim, is_own):
    table = await pudim.gather()
    await table.say(table.people[0], f"/baralho\nPudim {900 if is_own else 20} 40")
    await table.deal("/cafe")
    await table.finish()
    assert says(table.result, "cafe-feat-theft")
    assert bool(rows(pudim, "SELECT * FROM feats")) != is_own
    assert len(rows(pudim, "SELECT * FROM ratings")) == 3


async def test_ones_own_deck_is_for_solo_matches_but_not_the_tutorial_or_the_deal_of_the_day(evening):
    ana = await evening.person("Ana")
    await ana.say(QUINDIM)
    for command, is_own in (("/dodia cafe", False), ("/tutorial cafe", False), ("/cafe", True)):
        await ana.say(command)
        assert (sweets(newest_match(ana)) == ["Quindim"]) == is_own
    assert len(rows(evening, "SELECT * FROM deals")) == 3


async def test_an_invitation_and_its_rematch_take_the_hosts_deck(evening):
    ana, bruno = await evening.person("Ana"), await evening.person("Bruno")
    await bruno.say(COCADA)
    await ana.say("/convidar cafe")
    table = newest_match(ana)
    table.people.append(bruno)
    [(token,)] = rows(evening, "SELECT link_token FROM matches")
    await bruno.say(f"/start {LINK_SUBJECT}_{token}")
    await ana.say(QUINDIM)
    assert says(table.hand(ana), "lobby-your-deck")
    assert says(table.hand(bruno), "lobby-their-deck", name="Ana")
    await ana.say("/robo")
    await ana.say("/comecar")
    await table.finish()
    assert sweets(table) == ["Quindim"]

    await bruno.tap(Rematch)
    assert says(bruno.last, "lobby-their-deck", name="Ana")
    await ana.press(ana.last, pack(Erase(CONFIRMED)))
    assert says(bruno.last, "lobby-your-deck")
    assert rows(evening, "SELECT chat_id FROM decks") == [(bruno.id,)]


async def test_someone_who_only_made_a_deck_is_not_tidied_away(evening):
    ana = await evening.person("Ana")
    await ana.say(QUINDIM)
    await evening.app.worker.service.run(lambda ctx: ctx.tx.leftovers.forget_passers_by([ana.id]))
    assert rows(evening, "SELECT id FROM people") == [(ana.id,)]


async def test_the_deck_follows_a_group_that_becomes_a_supergroup(evening):
    table = await evening.gather(basic=True)
    await table.say(table.people[0], QUINDIM)
    table.group = evening.sandbox.migrate(table.group)
    await evening.settle()
    await table.deal("/cafe")
    assert sweets(table) == ["Quindim"]
    assert rows(evening, "SELECT chat_id FROM decks") == [(table.group.id,)]


async def test_a_mode_that_leaves_too_few_cards_says_so_and_leads_to_the_modes(evening):
    ana = await evening.person("Ana")
    await ana.say("/baralho\nCuca 5 30\n" + "\n".join(f"{one['name']} 0 cartas" for one in evening.deck))
    await ana.say("/cafe curto facil facil facil")
    assert says(ana.last, "refusal-deck-too-small")
    assert offers(ana.last, SetUpSolo)


@pytest.mark.parametrize("pictures", [False, True])
@pytest.mark.parametrize("letters", ["<&>", "/ab.", "שלום", "W"])
async def test_the_largest_deck_is_shown_whole_and_carried_to_a_chat_in_another_language(unstarted, pictures, letters):
    await unstarted.start(pictures=pictures)
    table, bob = await unstarted.gather(1), await unstarted.person("Bob", language="en")
    names = [f"a{(letters * MAX_NAME)[: MAX_NAME - 3]}{number:02}" for number in range(48)]
    await table.say(table.people[0], "/baralho\n" + "\n".join(f"{name}\t999\t9" for name in names))
    assert bool(last(table.group).photo) == pictures

    await bob.say("/deck\n" + await copied(table.people[0], table.group))

    one, other = rows(unstarted, "SELECT cards FROM decks")
    assert one == other
    assert "Chair Smash" in await copied(bob, bob.chat)


async def test_names_stay_text_through_a_match_its_hints_and_its_review(unstarted, caplog):
    caplog.set_level(logging.DEBUG, "tgbot")
    await unstarted.start(pictures=True)
    ana, names = await unstarted.person("Ana"), ("<b>Jiló & { $x }", "/sair evil.com", "بقلاوة", "Z" * MAX_NAME)
    await ana.say("/baralho\n" + "\n".join(f"{name}\t{9 * len(name)}\t4" for name in names))
    await ana.say("/cafe dificil medio")
    table = newest_match(ana)
    while table.position.waiting is not None:
        if table.waited and table.position.decision < 12:
            await ana.say("/dica")
        await table.play(1)
    await unstarted.advance(1)
    await ana.tap(ShowReview)
    await unstarted.advance(5)
    await ana.press(ana.last, pack(ShowRules("cafe", 5)))

    assert all(name in ana.last.text.replace("\N{WORD JOINER}", "") for name in names)
    assert len(rows(unstarted, "SELECT * FROM reviews")) == 1
    assert Record.from_json(table.stored().head | {"moves": table.stored().moves}) == Record.of(table.position)
    assert "Jiló" not in caplog.text + repr(table.moves)


@pytest.mark.parametrize("before", [False, True])
async def test_undo_works_after_pictures_were_switched_on_or_off(unstarted, before):
    await unstarted.start(pictures=before)
    ana = await unstarted.person("Ana")
    await ana.say(QUINDIM)
    await unstarted.restart(pictures=not before)
    await ana.tap(UndoDeck)
    await unstarted.advance(2)

    [page] = [message for message in ana.messages if offers(message, UndoDeck)]
    assert says(page, "deck-after-undo", whose="built-in")
    assert bool(page.photo) != before
    assert ("Pudim, 20, 8" in page.text) == before


async def test_the_same_list_acts_again_after_an_undo(table):
    ana = table.people[0]
    await ana.tap(UndoDeck, last(table.group))
    await table.say(ana, QUINDIM)
    assert says(last(table.group), "deck-added", cards="Quindim", count=1)


async def test_a_list_that_is_the_built_in_deck_is_nobodys_own(evening, table):
    ana = table.people[0]
    await table.say(ana, await copied(ana, ana.chat))
    await table.open("/cafe")
    assert not says(table.text, "lobby-group-deck")


async def test_each_table_of_a_split_lobby_is_dealt_the_groups_deck(evening):
    table = await evening.gather([f"Pessoa {letter}" for letter in "ABCDEFG"])
    await table.say(table.people[0], QUINDIM)
    await table.deal("/cafe sempromos")
    assert [bool(is_own) for (is_own,) in rows(evening, "SELECT has_own_deck FROM matches")] == [True, True]


def example_in(message):
    return message.text[message.text.rindex("\n/") + 1 :]


@pytest.mark.parametrize("typed", ["/baralho pudim 25", "/baralho\npudin 25 8"])
async def test_a_refusal_ends_with_their_own_card_ready_to_send(evening, typed):
    table = await evening.gather()
    await table.say(table.people[0], typed)
    assert example_in(last(table.group)) == "/baralho\nPudim, 25, 8"


@pytest.mark.parametrize("typed", ["/baralho", "/baralho Cuca", "/baralho Cuca 10 x 8", "/baralho Cuca 2 10 8"])
async def test_the_newest_message_ends_with_an_example_that_works_as_it_is(evening, typed):
    table = await evening.gather()
    await table.say(table.people[0], typed)
    await table.say(table.people[0], example_in(last(table.group)))
    assert says(last(table.group), "deck-after-list", whose="group")


@pytest.mark.parametrize("pictures", [False, True])
@pytest.mark.parametrize("typed", ["/baralho", "/baralho pudim 25", "/baralho pudim 30 8"])
async def test_a_reply_to_a_message_about_the_deck_needs_no_command(unstarted, typed, pictures):
    await unstarted.start(pictures=pictures)
    table = await unstarted.gather()
    await table.say(table.people[0], typed)
    await table.say(table.people[0], "Pudim, 25, 8", reply_to=last(table.group))
    assert says(last(table.group), "deck-altered", cards="Pudim", count=1)


@pytest.mark.parametrize(("asked", "answer"), [("/baralho", "bora às 20:30"), ("/ajuda", "Pudim, 25, 8")])
async def test_any_other_reply_is_conversation(evening, asked, answer):
    table = await evening.gather()
    await table.say(table.people[0], asked)
    await table.say(table.people[0], answer, reply_to=last(table.group))
    assert rows(evening, "SELECT * FROM decks") == []


async def test_the_reply_ends_with_the_sweets_that_went_and_an_admins_tap_keeps_them(table):
    (ana, bruno, _), reply = table.people, last(table.group)
    assert says(reply.text.splitlines()[-1], "deck-replaced", count=9)
    assert says(await bruno.tap(KeepSweets, reply), "refusal-deck-admin-only")

    await ana.tap(KeepSweets, reply)

    assert not offers(reply, KeepSweets)
    await table.deal("/cafe")
    assert len(sweets(table)) == 10
    assert "Quindim" in sweets(table)


async def test_a_sweet_that_the_list_took_out_is_not_kept_with_the_old_ones(evening):
    table = await evening.gather()
    ana = table.people[0]
    await table.say(ana, f"{QUINDIM}\nPudim 20 0")
    reply = last(table.group)
    assert says(reply, "deck-replaced", count=8)

    await ana.tap(KeepSweets, reply)

    await table.deal("/cafe")
    assert len(sweets(table)) == 9
    assert "Pudim, 20, 0" in await copied(ana, table.group)


async def test_the_old_sweets_are_not_offered_to_a_deck_with_no_room_for_them(evening):
    ana = await evening.person("Ana")
    await ana.say("/baralho Cuca 5 450")
    assert says(ana.last, "deck-replaced", count=9)
    assert not offers(ana.last, KeepSweets)
