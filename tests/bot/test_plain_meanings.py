"""People are understood when it is plain what they mean, and no answer is a dead end."""

import pytest

from locales import Words
from tests.support.alone import count_matches, deal_alone
from tests.support.people import button_data, last
from tests.support.shown import stored_snapshot
from tests.support.traffic import Traffic
from tests.support.wording import words


@pytest.mark.parametrize(
    "data", ["m:{id}:0:discard pudim", "a:{id}:pause", "a:{id}:leave", "a:{id}:cancel", "a:{id}:time:{deadline}"]
)
async def test_a_double_tap_acts_once_and_meets_no_complaint(pudim, data):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    data = data.format(id=table.id, deadline=int((await stored_snapshot(table)).deadline))
    await ana.press(ana.last, data)
    traffic = Traffic(pudim)

    await pudim.advance(0.4)
    second = await ana.press(ana.last, data)

    assert not second.text
    assert {call.method for call in traffic.calls} == {"answerCallbackQuery"}


async def test_a_later_tap_or_somebody_elses_is_told_why_nothing_happened(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    data = f"m:{table.id}:0:discard pudim"
    await ana.press(ana.last, data)
    assert (await bruno.press(bruno.last, data)).text == words("refusal-too-late")
    await pudim.advance(10)
    assert (await ana.press(ana.last, data)).text == words("refusal-too-late")


async def test_a_refused_tap_that_arrives_again_does_not_count_as_done(pudim):
    table = await pudim.deal("/cafe")
    bruno, data = table.people[1], f"m:{table.id}:0:discard pudim"
    await bruno.press(bruno.last, data)
    await pudim.crash()
    pudim.sandbox.redeliver()
    await pudim.start()
    assert (await bruno.press(bruno.last, data)).text == words("refusal-not-your-turn")


async def test_whoever_keeps_adding_computers_is_told_when_the_table_is_full(evening):
    table = await evening.gather()
    await table.open("/cafe")
    taps = [await table.people[0].press(table.message, f"a:{table.id}:robot:easy") for _ in range(6)]
    assert taps[-1].text == words("refusal-table-full")


@pytest.mark.parametrize(
    ("command", "in_private"),
    [
        *((command, False) for command in ("/continuar", "/mesa", "/mao", "/entrar")),
        *((command, True) for command in ("/continuar", "/mesa", "/mao", "/partidas")),
    ],
)
async def test_just_after_a_cancel_a_command_offers_to_reopen(pudim, command, in_private):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.say(ana, "/cancelar")
    chat = bruno.chat if in_private else table.group
    before = last(chat)

    await bruno.say(command, chat)

    assert last(chat) is not before
    await bruno.press(last(chat), *[data for data in button_data(last(chat)) if data.endswith(f"{table.id}:undo")])
    assert table.stored().status == "running"


async def test_reopening_is_offered_beside_another_table_that_is_not_paused(pudim):
    table = await pudim.deal("/cafe")
    await table.say(table.people[0], "/cancelar")
    await table.say(table.people[2], "/trio")
    await table.say(table.people[1], "/continuar")
    assert f"q:{table.id}:undo" in button_data(last(table.group))


async def test_reopening_is_not_offered_to_a_bystander_or_too_late_or_once_replaced(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.say(ana, "/cancelar")
    await table.say(await pudim.person("Zé"), "/mesa")
    assert words("refusal-no-match") in last(table.group).text

    await table.say(bruno, "/cafe")
    await bruno.say("/partidas")
    assert not button_data(bruno.last, "q:")

    await pudim.advance(hours=26)
    await ana.say("/partidas")
    assert ana.last.text == words("matches-none")


@pytest.mark.parametrize("pair", [("/regras xadrez", "/regras"), ("/ajuda", "/ajuda mesa")])
async def test_two_commands_that_earn_the_same_answer_both_get_it(evening, pair):
    table = await evening.gather()
    traffic = Traffic(evening)
    for command in pair:
        await table.say(table.people[0], command)
    assert len(traffic.to(table.group)) == 2


async def test_a_misspelt_game_gets_its_rules(evening):
    ana = await evening.person("Ana")
    await ana.say("/regras tiro")
    assert words("trio-rules-1") in ana.last.text


@pytest.mark.parametrize("words", ["trio", "Trio!", "café", "Café da Tarde"])
async def test_in_private_a_games_name_deals_it(evening, words):
    ana = await evening.person("Ana")
    await ana.say(words)
    assert count_matches(evening) == 1


@pytest.mark.parametrize("words", ["tutorial", "Ajuda", "regras trio", "ranking"])
async def test_in_private_a_command_needs_no_slash(evening, words):
    ana = await evening.person("Ana")
    await ana.say(f"/{words}")
    expected = ana.last
    await ana.say(words)
    assert (ana.last is expected, ana.last.text) == (False, expected.text)


async def test_talk_is_no_command_and_a_word_that_changes_a_match_is_only_suggested(pudim):
    table = await pudim.deal("/cafe")
    ana, traffic = table.people[0], Traffic(pudim)
    await table.say(ana, "trio")
    assert traffic.to(table.group) == []

    await ana.say("trio é bom demais")
    assert ana.last.text == words("not-understood")
    for word in ("sair", "pausar"):
        await ana.say(word)
        assert ana.last.text == words("did-you-mean", command=word)
    assert count_matches(pudim) == 1


@pytest.mark.parametrize("command", ["/english", "/inglês", "English"])
async def test_in_private_a_languages_name_switches_to_it(evening, command):
    ana = await evening.person("Ana")
    await ana.say(command)
    assert Words("en").plain("welcome") in ana.last.text
    await ana.say("/portugues")
    assert words("welcome") in ana.last.text


async def test_a_typed_hint_brings_the_hand_with_it_and_counts_once(pudim):
    ana = await pudim.person("Ana")
    await ana.say("/dica")
    assert words("refusal-no-hand") in ana.last.text
    table = await deal_alone(ana, "/cafe")

    for _ in range(2):
        before = ana.last
        await ana.say("/dica")
        assert ana.last is not before
        assert button_data(ana.last, "m:")
        assert (await stored_snapshot(table)).hints_taken == 1


async def test_a_typed_hint_in_company_is_told_why_not(pudim):
    table = await pudim.deal("/cafe")
    await table.people[0].say("/dica")
    assert words("refusal-no-hints") in table.people[0].last.text


@pytest.mark.parametrize(("words", "left"), [("cida", ["Lucida"]), ("dona c", ["Lucida"]), ("luc", ["Dona Cida"])])
async def test_any_word_of_a_name_will_do_to_remove_someone(evening, words, left):
    table = await evening.gather(["Ana", "Dona Cida", "Lucida"])
    await table.open("/cafe")
    for person in table.people[1:]:
        await table.say(person, "/entrar")
    await table.say(table.people[0], f"/tirar {words}")
    assert [player.person.name for player in (await stored_snapshot(table)).players[1:]] == left


async def test_a_computer_is_removed_by_its_name_too(evening):
    table = await evening.gather()
    await table.open("/cafe facil")
    persona = (await stored_snapshot(table)).players[1].persona
    await table.say(table.people[0], "/tirar " + words(f"persona-{persona}").split()[-1])
    assert len((await stored_snapshot(table)).players) == 1
