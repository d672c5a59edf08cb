"""What a tap may and may not do."""

from unittest.mock import ANY

import pytest

from locales import Words
from tests.support.buttons import offers
from tests.support.people import button_data
from tests.support.traffic import Traffic
from tests.support.wording import find, says, words
from tgbot.matches.commands import Peek, PlayMove


@pytest.mark.parametrize(
    ("who", "data", "why"),
    [
        (1, "m:{id}:0:pair pudim pudim", "not-your-turn"),
        (3, "m:{id}:0:pair pudim pudim", "not-seated"),
        (3, "a:{id}:peek", "not-seated"),
        (3, "a:{id}:pause", "not-seated"),
        (3, "a:{id}:cancel", "host-only"),
        (0, "m:{id}:1:pair pudim pudim", "too-late"),
        (0, "m:{id}:0:pair cafe cafe", "illegal-move"),
        (0, "m:{id}:0:refill", "illegal-move"),
        (0, "m:{id}:-1:discard pudim", "unknown-button"),
        (0, "m:{id}:²:discard pudim", "unknown-button"),
        (0, "m:{id}", "unknown-button"),
        (0, "m:nothing:0:discard pudim", "match-over"),
        (0, "m:\0:0:discard pudim", "unknown-button"),
        (1, "v:{id}:0:discard", "not-your-turn"),
        (0, "a:{id}:start", "already-started"),
        (0, "a:{id}:departed", "unknown-button"),
        (0, "g:new:poker", "unknown-button"),
        (0, "", "unknown-button"),
    ],
)
async def test_a_wrong_tap_changes_nothing_and_only_its_presser_is_why(pudim, who, data, why):
    table = await pudim.deal("/cafe")
    person = [*table.people, await pudim.person("Zé")][who]
    await pudim.advance(5)
    traffic = Traffic(pudim)

    tap = await person.press(table.message, data.format(id=table.id))

    assert tap.text == words(f"refusal-{why}", name="Ana")
    assert table.moves == []
    assert {call.method for call in traffic.calls} <= {"answerCallbackQuery", "getChatMember"}


async def test_a_forged_page_button_does_not_write_over_the_table(evening):
    table = await evening.deal("/cafe")
    message = table.message
    await table.people[1].press(message, "p:rules")
    assert says(message, "wait-turn", name="Ana")


async def test_the_pop_up_shows_each_presser_their_own_hand(evening):
    table = await evening.deal("/trio")
    for seat, person in enumerate(table.people):
        tap = await person.tap(Peek(), table.message)
        assert tap.alert
        assert tap.text == words("hand-cards", cards=Words("pt-BR").listing(map(str, table.position.view(seat).hand)))


async def test_the_pop_up_of_a_cafe_table_sent_by_an_older_release_still_shows_the_hand(pudim):
    table = await pudim.deal("/cafe")
    tap = await table.people[1].press(table.message, f"a:{table.id}:peek")
    assert tap.alert
    assert says(tap, "hand-cards")
    assert words("cafe-card-pudim") in tap.text


async def test_an_update_that_comes_twice_acts_once_even_across_a_restart(evening):
    table = await evening.gather()
    await table.open("/cafe")
    await table.say(table.people[0], "/robo")

    await evening.crash()
    evening.sandbox.redeliver()
    await evening.start()

    assert len(find(table, "lobby-computer")) == 1


async def test_update_ids_may_start_lower_after_a_quiet_week(pudim):
    table = await pudim.deal("/cafe familia")
    await pudim.advance(days=8)
    await table.people[0].tap(PlayMove(ANY, "pair pudim pudim"))
    assert len(table.moves) == 1


async def test_trio_is_played_from_a_table_that_lags_but_each_button_acts_once(evening):
    table = await evening.deal("/trio")
    ana = table.people[0]
    hand = table.position.view(0).hand
    assert hand[0] == hand[1], "this deal should start with a pair"
    old = {data.rpartition(":")[2]: data for data in button_data(table.message, "m:")}

    first = await ana.press(table.message, old["low 0"])
    await evening.advance(5)
    again = await ana.press(table.message, old["low 0"])
    await ana.press(table.message, old["high 0"])
    next_turn = await table.people[1].press(table.message, old["center 0"])

    lowest = words("trio-end-low", count=1, nth=1)
    revealed = words("trio-revealed", number=hand[0], source=words("trio-from-yours", count=1, end=lowest))
    assert first.text == words("trio-turned", name=words("you"), reveals=revealed)
    assert says(again, "refusal-too-late")
    assert says(next_turn, "refusal-too-late")
    assert table.moves == [(0, "low 0"), (0, "high 0")]


async def test_a_forgetful_player_refills_off_turn_with_any_number(pudim):
    table = await pudim.deal("/cafe esquecido")
    ana, bruno, _ = table.people
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    offered = button_data(table.hand(bruno), "m:")
    assert offers(table.hand(ana), PlayMove(ANY, "refill"))

    await ana.press(table.hand(ana), f"m:{table.id}:999:refill")
    await bruno.press(table.hand(bruno), offered[0])

    assert [seat for seat, _ in table.moves] == [0, 0, 1]


async def test_every_legal_move_is_in_a_menu_and_no_other_is_offered(evening):
    table = await evening.deal("/cafe curto", 4)
    while person := table.waited:
        hand, position = table.hand(person), table.position
        offered, menus = button_data(hand, "m:"), button_data(hand, "v:")
        for menu in menus:
            await person.press(hand, menu)
            offered += button_data(table.hand(person), "m:")
            menus += [data for data in button_data(table.hand(person), "v:") if data not in menus]
        assert {data.split(":")[3] for data in offered} == set(position.view(position.waiting).legal)
        await table.move()


async def test_a_lone_yield_is_made_at_once_and_told_like_a_chosen_one(unstarted):
    async def story(*, ana_can_defend):
        table = await unstarted.deal("/cafe esquecido")
        ana, bruno, carla = table.people
        await ana.tap(PlayMove(ANY, "pair pudim pudim"))
        for _ in range(0 if ana_can_defend else 3):
            await bruno.tap(PlayMove(ANY, "pair pudim pudim"))
            await bruno.tap(PlayMove(ANY, "refill"))
            await table.move("discard pudim")
            await table.move("discard pudim")
        await bruno.tap(PlayMove(ANY, "steal 0 pudim"))
        if ana_can_defend:
            await ana.tap(PlayMove(ANY, "yield"))
        assert table.waited is carla
        return next(line for line in table.text.splitlines() if says(line, "cafe-stole", "cafe-stole-with"))

    unstarted.deck = ({"id": "pudim", "kind": "sweet", "value": 20, "copies": 60},)
    await unstarted.start()
    assert await story(ana_can_defend=False) == await story(ana_can_defend=True)


@pytest.mark.logs_errors
async def test_a_fault_of_ours_is_rolled_back_and_blocks_nothing(pudim, monkeypatch):
    table = await pudim.deal("/cafe")
    with monkeypatch.context() as patched:
        patched.setattr("tgbot.matches.play_store.store", lambda *_: 1 / 0)
        tap = await table.people[0].tap(PlayMove(ANY, "pair pudim pudim"))
    assert says(tap, "toast-fault")
    assert (table.moves, pudim.sandbox.pending_updates) == ([], 0)

    await table.move("discard pudim")
    assert table.moves == [(0, "discard pudim")]


@pytest.mark.logs_errors
async def test_an_update_that_cannot_be_read_blocks_nothing(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.updates.push("callback_query", {"id": "1"})
    await table.people[0].tap(PlayMove(ANY, "pair pudim pudim"))
    assert len(table.moves) == 1
