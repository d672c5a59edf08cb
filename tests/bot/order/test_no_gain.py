"""Removing somebody wins nothing, and escapes no loss."""

import pytest

from tests.bot.fair.test_what_counts import changes
from tests.bot.for_two.test_score_and_rematch import score_in
from tests.support.order import ANONYMOUS_ADMIN, ask, keep_out, outside_admin, remove
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.journal import Tally
from tgbot.screens.kit.order_commands import Remove


async def late_in_a_match(evening, people=2):
    """Returns the table, and its people from the lowest score to the highest. They are all admins."""
    table = await evening.deal("/cafe curto adois" if people == 2 else "/cafe curto", people)
    table.group.admins[:] = [person.user for person in table.people]

    def is_late(position):
        view = position.view(None)
        return not view.deck_size and len(set(view.scores)) == people

    await table.play(until=is_late)
    assert table.position.waiting is not None
    scores = table.position.view(None).scores
    return table, *(table.person_at(seat) for seat in sorted(range(people), key=scores.__getitem__))


@pytest.mark.parametrize("how", ["command", "from the group", "anonymously"])
async def test_removing_a_rival_who_is_ahead_concedes_the_match(evening, how):
    table, loser, leader = await late_in_a_match(evening)
    if how == "command":
        assert says(await remove(table, loser, leader), "order-costs-the_match", name=leader.name)
    else:
        by = loser.user if how == "from the group" else ANONYMOUS_ADMIN
        evening.sandbox.leave(leader.user, table.group, put_out_by=by)
        await evening.settle()

    await table.finish()

    changed = await changes(table)
    assert changed[loser.name] < 0 < changed[leader.name]
    assert score_in(table.result) == {leader.name: 1, loser.name: 0}
    assert says(table.result, f"counts-losing-{'suspect' if how == 'anonymously' else 'remover'}", names=loser.name)
    assert says(table.result, "counts-conceded", names=leader.name)


async def test_an_anonymous_removal_is_not_held_against_a_player_who_is_no_admin(evening):
    table, loser, leader = await late_in_a_match(evening)
    table.group.admins[:] = []
    await outside_admin(table)

    evening.sandbox.leave(leader.user, table.group, put_out_by=ANONYMOUS_ADMIN)
    await evening.settle()
    await table.finish()

    assert loser.name not in await changes(table)


async def test_a_leader_who_removes_somebody_gets_no_win_and_the_third_player_is_rated_as_usual(evening):
    table, last, second, leader = await late_in_a_match(evening, 3)

    assert says(await remove(table, leader, last), "order-costs-the_win")
    await table.finish()

    changed = await changes(table)
    assert changed.keys() == {leader.name, second.name}
    assert changed[leader.name] <= 0
    assert leader.id not in [fact.user_id for fact in (await stored_snapshot(table)).journal.facts(Tally)]
    assert says(table.result, "counts-remover", names=leader.name)
    assert says(table.result, "counts-put-out", names=last.name)


@pytest.mark.parametrize("way_out", ["/cancelar", "/sair", "waiting", "cancelling first"])
async def test_a_loser_cannot_then_call_the_match_off(evening, way_out):
    table, loser, leader = await late_in_a_match(evening)
    if way_out == "cancelling first":
        await table.say(loser, "/cancelar")
        assert says(await keep_out(table, loser, leader), "order-costs-a_cancelled_match")
    else:
        await remove(table, loser, leader)
        await table.say(loser, "/pausar" if way_out == "waiting" else way_out)
        await evening.advance(days=31 * (way_out == "waiting"))

    assert says(table.result, "result-played-out")
    assert (await changes(table))[loser.name] < 0


async def test_a_leader_may_cancel_instead_of_playing_on_against_a_computer(evening):
    table, loser, leader = await late_in_a_match(evening)
    await remove(table, leader, loser)

    await table.say(leader, "/cancelar")

    assert table.stored().status == "cancelled"


async def test_an_anonymous_admin_is_known_by_the_tap_and_is_warned_before_it_acts(evening):
    table, loser, leader = await late_in_a_match(evening)
    question = await ask(table, loser, leader, anonymous=True)
    assert not says(question, "order-costs-the_match")

    assert says(await loser.tap(Remove, question), "toast-read-the-cost")
    assert says(question, "order-costs-the_match")
    assert (await stored_snapshot(table)).player_of(leader.id).is_playing
    await loser.tap(Remove, question)
    await table.finish()

    assert says(table.result, "counts-losing-remover", names=loser.name)
