"""Two people who play each other again and again."""

import pytest

from engine.registry import GAMES
from tests.bot.ways_in.test_invitations import invite, results
from tests.support.buttons import offers
from tests.support.order import outside_admin
from tests.support.people import Table, button_data
from tests.support.wording import find, says, words
from tgbot.matches.commands import Decline, Join, Rematch, SetMode, Start, Vote
from tgbot.screens.kit.page_commands import Erase
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.match.results import podium


def score_in(result):
    """Returns the points by name, which must be on the result's first line."""
    [found] = find(result.text.splitlines()[0], "pair-score", "pair-score-stays")
    return {found["one"]: int(found["ahead"]), found["other"]: int(found["behind"])}


def winner_of(table):
    [seat] = table.position.view(None).winners
    return table.person_at(seat)


def starter_of(table):
    return table.person_at(table.position.setup.first)


def next_match(table, person):
    """Returns the match of the person's newest hand or call."""
    following = Table(table.evening, table.group, table.people)
    ids = [data.split(":")[1] for message in person.messages for data in button_data(message, "a:")]
    following.id = [one for one in ids if one != table.id][-1]
    return following


async def rematch(table, first, second):
    result = table.result
    await first.tap(Rematch(), result)
    await second.tap(Rematch(), result)
    return next_match(table, second)


async def finished(evening, command="/trio adois", people=2):
    table = await evening.gather(people)
    table.others, table.people = table.people[2:], table.people[:2]
    await table.deal(command)
    await table.finish()
    return table


async def near_the_end(table):
    """Stops when both have played most of their turns."""
    await table.play(until=lambda position: not position.view(None).deck_size)


async def test_each_match_takes_a_tap_from_each_with_the_other_starting_and_adds_to_the_score(evening):
    table = await finished(evening)
    ana, bruno = table.people
    wins, starters = {ana.name: 0, bruno.name: 0}, []
    for _ in range(4):
        wins[winner_of(table).name] += 1
        starters.append(starter_of(table))
        assert score_in(table.result) == wins
        table = await rematch(table, ana, bruno)
        await table.finish()

    assert starters == [ana, bruno, ana, bruno]


async def test_by_invitation_the_call_deals_even_after_a_restart_and_each_reads_the_score_as_theirs(evening):
    table = await invite(evening, "/convidar trio adois")
    ana, bruno = table.people
    await ana.tap(Start())
    await table.finish()
    wins = {person: int(winner_of(table) is person) for person in table.people}
    assert score_in(results(ana)[-1]) == {words("you-object"): wins[ana], bruno.name: wins[bruno]}
    assert score_in(results(bruno)[-1]) == {words("you-object"): wins[bruno], ana.name: wins[ana]}

    await bruno.tap(Rematch())
    assert says(bruno.last, "lobby-rematch-waits", name=ana.name)
    await evening.restart()
    await ana.tap(Join())

    assert starter_of(next_match(table, ana)) is not starter_of(table)


async def test_the_picture_has_the_score_too(evening):
    table = await finished(evening)
    snapshot = await evening.app.worker.service.run(lambda ctx: ctx.match(table.id).snapshot())
    winner = winner_of(table)
    [loser] = set(table.people) - {winner}

    heading = podium(MatchPresenter(snapshot, "bot")).heading

    assert says(heading, "podium-pair-score", one=winner.name, ahead=1, behind=0, other=loser.name)


async def test_the_score_leaves_out_larger_tables_and_other_groups(evening):
    table = await finished(evening)
    larger = Table(evening, table.group, table.people)
    await larger.deal("/trio", "/robo")
    await larger.finish()
    assert not says(larger.result, "pair-score", "pair-score-stays")
    elsewhere = await evening.deal("/trio adois", table.people)
    await elsewhere.finish()
    assert sum(score_in(elsewhere.result).values()) == 1

    again = Table(evening, table.group, table.people)
    await again.deal("/trio adois")
    await again.finish()

    assert sum(score_in(again.result).values()) == 2


async def test_nobody_else_takes_the_rematch_until_the_rival_declines(evening):
    table = await finished(evening, people=3)
    (ana, bruno), [carla] = table.people, table.others
    assert says((await carla.tap(Rematch(), table.result)).text, "refusal-rematch-for-two")
    await ana.tap(Rematch(), table.result)
    lobby = next_match(table, bruno)
    assert not lobby.message.rings(carla.user)
    assert says((await carla.tap(Join(), lobby.message)).text, "refusal-rematch-for-two")

    await bruno.tap(Decline())
    await carla.tap(Join(), lobby.message)

    assert says(lobby.message, "lobby-full")


async def test_a_rival_who_leaves_the_group_frees_the_seat(evening):
    table = await finished(evening)
    ana, bruno = table.people
    await ana.tap(Rematch(), table.result)
    lobby = next_match(table, bruno)

    evening.sandbox.leave(bruno.user, table.group)
    await evening.advance(5)

    assert says(lobby.message, "lobby-join-for-two")


async def test_a_rematch_whose_terms_have_changed_is_not_dealt_unseen(evening):
    table = await finished(evening)
    ana, bruno = table.people
    await ana.tap(Rematch(), table.result)
    lobby = next_match(table, bruno)
    await ana.press(lobby.message, f"a:{lobby.id}:menu:modes")
    await ana.tap(SetMode("spicy", on=True), lobby.message)

    await bruno.tap(Rematch(), table.result)

    assert offers(lobby.message, Start)


async def test_leaving_late_gives_the_point_to_whoever_stayed(evening):
    table = await evening.deal("/cafe adois curto", 2)
    ana, bruno = table.people
    await near_the_end(table)
    await table.say(bruno, "/sair")
    await table.finish()

    assert score_in(table.result) == {ana.name: 1, bruno.name: 0}
    assert says(table.result, "counts-as-last", names=bruno.name)


async def test_beating_a_stand_in_leaves_the_score_as_it_was(evening):
    table = await finished(evening)
    ana, bruno = table.people
    before = score_in(table.result)
    table = await rematch(table, ana, bruno)
    await table.say(bruno, "/sair")
    await table.finish()

    assert says(table.result, "pair-score-stays")
    assert score_in(table.result) == before


@pytest.mark.parametrize("options", ["adois", "facil"])
async def test_a_match_that_ends_during_a_trip_gives_the_traveller_no_point(evening, options):
    """Both go in turn with the same deal, so that one of them is ahead when they are away."""
    points_while_away, was_ahead = [], []
    for seat in (0, 1):
        evening.seeds = iter(["5" * 32])
        table = await invite(evening, f"/convidar cafe curto {options}")
        await table.people[0].press(table.people[0].last, f"a:{table.id}:first")
        await table.people[0].tap(Start())
        await near_the_end(table)
        await (traveller := table.people[seat]).say("/viagem 3d")
        await table.finish()
        scores = [table.position.view(None).scores[table.stored().user_ids.index(one.id)] for one in table.people]
        was_ahead.append(scores[seat] > scores[1 - seat])
        points_while_away += [one["ahead"] for one in find(results(traveller)[-1], "rivalry", "pair-score")]

    assert any(was_ahead)
    assert set(points_while_away) == {"0"}


@pytest.mark.parametrize("put_out", [True, False])
async def test_a_match_from_which_an_outsider_removed_the_rival_counts_for_neither(evening, put_out):
    table = await evening.deal("/cafe adois curto", 2)
    bruno, admin = table.people[1], await outside_admin(table)
    await near_the_end(table)
    evening.sandbox.leave(bruno.user, table.group, put_out_by=admin.user if put_out else None)
    await evening.settle()
    await table.finish()

    assert says(table.result, "counts-put-out") == put_out
    assert says(table.result, "ratings-changed") != put_out
    assert says(table.result, "pair-score") != put_out


async def test_with_no_clock_one_persons_votes_rate_nobody(evening):
    table = await evening.deal("/trio adois familia", 2)
    ana, bruno = table.people
    await table.play(until=lambda position: position.view(None).turn == 2)
    while table.position.waiting is not None:
        if table.waited is ana:
            await table.move(GAMES["trio"].rules.legal(table.position.state, 0)[-1])
            continue
        await evening.advance(hours=24)
        assert says(table.hand(bruno), "vote-open-on-you", count=1, name=ana.name)
        await ana.tap(Vote)
        await evening.advance(10)

    assert says(table.result, "counts-voted", names=bruno.name)
    assert not says(table.result, "ratings-changed", "pair-score")


async def test_a_faster_pace_names_who_asks_and_who_must_agree(evening):
    table = await evening.deal("/trio adois familia", 2)
    ana, bruno = table.people

    tap = await ana.press(table.hand(ana), f"a:{table.id}:pace:live")

    assert says(tap.text, "toast-pace-proposed", count=1, name=bruno.name)
    assert says(table.hand(bruno), "pace-proposal", count=1, name=ana.name)


async def test_erasing_takes_the_score_away(evening):
    table = await finished(evening)
    ana, bruno = table.people
    await bruno.say("/privacidade")
    for command in (Erase(), Erase("now")):
        await bruno.tap(command)
    await evening.advance(5)
    facts = await evening.app.worker.service.run(lambda ctx: [e.fact.tag for e in ctx.match(table.id).journal.entries])
    assert "pair_score" not in facts

    again = Table(evening, table.group, [ana, bruno])
    await again.deal("/trio adois")
    await again.finish()

    assert sum(score_in(again.result).values()) == 1


async def test_the_rematch_in_the_group_has_one_green_step(evening):
    table = await finished(evening)
    ana, bruno = table.people
    await ana.tap(Rematch(), table.result)
    lobby = next_match(table, bruno).message

    assert [button["text"] for button in lobby.buttons if button.get("style")] == [words("button-accept-call")]
    assert not offers(lobby, Start)
    assert says(await ana.tap(Join(), lobby), "toast-seated-rematch", name=bruno.name)


async def test_a_third_person_can_do_as_the_refusal_says_and_play_with_both(evening):
    table = await finished(evening, people=3)
    await table.people[0].tap(Rematch(), table.result)
    larger = Table(evening, table.group, [*table.others, *table.people])
    await larger.deal("/trio")
    assert len(larger.stored().user_ids) == 3


async def test_cafes_verdict_for_two_speaks_of_no_second_place(evening):
    table = await finished(evening, "/cafe adois curto")
    assert says(table.result, "cafe-won-by-for-two")


async def test_someone_alone_in_a_usual_lobby_is_told_that_one_more_is_enough(evening):
    table = await evening.gather(2)
    await table.open("/cafe")
    assert says(table.text, "lobby-one-is-enough")
    assert not says(table.text, "lobby-missing")
