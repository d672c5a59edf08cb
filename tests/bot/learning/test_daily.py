from unittest.mock import ANY

import pytest

from engine.ai.par import reply
from tests.support.alone import all_text, count_matches, deal_alone, play_alone, until_asked
from tests.support.buttons import offers
from tests.support.wording import find, says, words
from tgbot.matches.commands import TakeHint
from tgbot.matches.daily import days
from tgbot.screens.kit.page_commands import ShowHistory, ShowLeaderboard, ShowReview


async def play_as(level, person, command):
    table = await deal_alone(person, command)
    while table.position.waiting is not None:
        await table.move(reply(table.position, level))
        await until_asked(table)
    return table


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_equal_moves_get_equal_replies_and_the_hard_computers_moves_make_par(evening, game):
    one, other = [await play_as("hard", await evening.person(name), f"/dodia {game}") for name in ("Ana", "Bia")]
    assert (one.stored().head, one.moves) == (other.stored().head, other.moves)
    assert says(one.result, "daily-level")


async def test_nothing_opens_until_the_day_is_over(evening):
    ana = await evening.person("Ana")
    table = await play_alone(ana, "/dodia trio")
    seed = table.stored().head["seed"]
    assert not offers(table.result, ShowHistory)
    assert not offers(table.result, ShowReview)
    for data in ("g:history:{}", "p:history:{}:2", "p:seal:{}", "g:file:{}", "g:review:{}"):
        assert says(await ana.press(table.result, data.format(table.id)), "refusal-day-not-over")
    for link in ("history", "review"):
        await ana.say(f"/start {link}_{table.id}")
        assert says(ana.last, "refusal-day-not-over")
    await ana.press(table.result, f"a:{table.id}:again")
    assert (await play_alone(ana, "/mao")).stored().head["seed"] != seed
    await evening.advance(days.end_of(days.day_of(evening.clock.now())) - evening.clock.now() - 1)
    await ana.press(table.result, f"g:seal:{table.id}")
    assert seed not in all_text(ana)
    await evening.advance(1)
    await ana.press(table.result, f"g:seal:{table.id}")
    assert seed in ana.last.text


@pytest.mark.parametrize("way_out", ["/cancelar", "/sair", "/viagem 5d"])
async def test_leaving_it_gives_no_new_deal_and_nobody_plays_it_out(evening, way_out):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/dodia cafe")
    await table.move()
    await until_asked(table)
    moves = table.moves
    await ana.say(way_out)
    await evening.advance(hours=1)
    assert (await deal_alone(ana, "/dodia cafe")).id == table.id
    assert (table.moves, table.stored().status) == (moves, "running")


async def test_it_has_no_hint_and_no_clock(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/dodia cafe")
    moves = table.moves
    assert not offers(table.hand(ana), TakeHint)
    assert says(await ana.press(ana.last, f"a:{table.id}:hint:{table.position.decision}"), "refusal-no-hints")
    await ana.press(ana.last, f"a:{table.id}:pace:live")
    await evening.advance(minutes=10)
    assert table.moves == moves


async def test_erasing_takes_the_score_and_the_streak_but_gives_no_second_try(evening):
    ana = await evening.person("Ana")
    await play_alone(ana, "/dodia trio")
    await ana.press(ana.last, "p:erase:now")
    await ana.say("/dodia trio")
    assert count_matches(evening) == 1
    assert says(ana.last, "daily-unscored")
    assert not says(ana.last, "daily-streak")


async def test_each_day_has_its_own_deal_and_a_missed_one_ends_the_streak(evening):
    ana, seeds, streaks = await evening.person("Ana"), set(), []
    for gap in (1, 2, 0):
        table = await play_alone(ana, "/dodia trio")
        seeds.add(table.stored().head["seed"])
        streaks += [count for count in (1, 2, 3) if says(table.result, "daily-streak", count=count)]
        await evening.advance(days=gap)
    assert (len(seeds), streaks) == (3, [1, 2, 1])


async def test_the_bare_command_deals_what_is_left_and_then_shows_the_board(evening):
    ana = await evening.person("Ana")
    games = [(await play_alone(ana, "/dodia")).stored().head["game"] for _ in range(2)]
    await ana.say("/dodia")
    assert (games, count_matches(evening)) == (["cafe", "trio"], 2)
    assert len(find(ana.last, "ranking-place", number=1, name=words("you"))) == 2
    await ana.say("/ranking")
    assert says(ana.last, "record-empty")


async def test_the_deal_survives_a_restart_with_another_deck(evening):
    first = await deal_alone(await evening.person("Ana"), "/dodia cafe")
    evening.deck = evening.deck[1:]
    await evening.restart()
    assert (await deal_alone(await evening.person("Bia"), "/dodia cafe")).stored().head == first.stored().head


async def test_the_line_to_share_names_no_card(evening):
    table = await play_alone(await evening.person("Ana"), "/dodia cafe")
    [line] = [button["copy_text"]["text"] for button in table.result.buttons if "copy_text" in button]
    assert says(line, "cafe-daily-result", score=table.position.view(None).scores[0])
    assert line.endswith("?start=daily")
    assert not any(card["emoji"] in line[1:] for card in table.stored().head["deck"])


async def test_the_board_has_the_members_of_ones_groups_best_first_and_nobody_else(evening):
    group = await evening.deal("/trio", 2, "/robo")
    ana, bruno = group.people
    await group.say(ana, "/cancelar")
    stranger = await evening.person("Zé")
    scores = {}
    for person, level in ((ana, "easy"), (bruno, "hard"), (stranger, "hard")):
        scores[person.name] = (await play_as(level, person, "/dodia cafe")).position.view(None).scores[0]
    await group.say(ana, "/dodia")
    best, second = sorted(("Ana", "Bruno"), key=scores.get, reverse=True)
    for number, name in enumerate((best, second), 1):
        place, score = words("ranking-place", number=number, name=name), words("cafe-daily-result", score=scores[name])
        assert f"{place} · {score}" in group.messages[-1].text
    await ana.say("/dodia cafe")
    assert "Bruno" in ana.last.text
    assert "Zé" not in ana.last.text + group.messages[-1].text
    evening.sandbox.leave(bruno.user, group.group)
    await evening.settle()
    await bruno.say("/dodia cafe")
    assert "Ana" not in bruno.last.text


async def test_one_finished_after_the_next_days_gives_the_streak_that_the_board_gives(evening):
    ana = await evening.person("Ana")
    late = await deal_alone(ana, "/dodia trio")
    await evening.advance(days.end_of(days.day_of(evening.clock.now())) - evening.clock.now())
    await play_alone(ana, "/dodia cafe")

    await late.finish()

    assert says(late.result, "daily-streak", count=2)
    await ana.tap(ShowLeaderboard())
    assert says(ana.last, "daily-streak", count=2)


async def test_one_finished_after_midnight_keeps_the_streak_and_is_on_no_board(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/dodia trio")
    await evening.advance(days.end_of(days.day_of(evening.clock.now())) - evening.clock.now())
    await table.finish()
    assert says(table.result, "daily-late")
    await ana.tap(ShowLeaderboard())
    assert says(ana.last, "daily-streak", count=1)
    assert not says(ana.last, "ranking-place", number=1, name=words("you"))
    await ana.tap(ShowHistory(ANY))
    assert says(ana.last, "history-winners")
    assert offers(ana.last, ShowHistory(table.id, 1))


async def test_a_board_follows_its_group_to_a_supergroup(evening):
    group = await evening.gather(2)
    ana, bruno = group.people
    await group.say(ana, "/dodia")
    await play_alone(ana, "/dodia trio")
    group.group = evening.sandbox.migrate(group.group)
    await group.say(bruno, "/dodia")
    assert "1. Ana" in group.messages[-1].text


async def test_a_try_that_was_never_finished_goes_when_a_later_one_is_dealt(evening):
    ana = await evening.person("Ana")
    old = await deal_alone(ana, "/dodia trio")
    for status in ("running", "cancelled"):
        await evening.advance(days=1)
        await ana.say("/dodia trio")
        assert old.stored().status == status
