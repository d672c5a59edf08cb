"""Nobody gains by a vote, by a wait, or by a computer that played for them."""

import pytest

from tests.support.buttons import offers
from tests.support.people import button_data, last
from tests.support.shown import stored_snapshot
from tests.support.wording import says, words
from tgbot.matches.commands import Vote
from tgbot.matches.journal import Agent


async def vote(table, person):
    return await person.press(table.message, f"a:{table.id}:vote:{table.position.decision}")


async def challenge(evening, command="/cafe familia"):
    """Bruno goes for Ana's set."""
    table = await evening.deal(command)
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")
    return table


async def test_a_vote_opens_only_after_the_reminder(pudim):
    table = await pudim.deal("/cafe familia")
    await pudim.advance(hours=10)
    assert not offers(table.message, Vote)
    assert says(await vote(table, table.people[1]), "refusal-vote-not-open")

    await pudim.advance(hours=12)

    assert says(await vote(table, table.people[1]), "toast-voted", missing=1)


async def test_taking_the_clock_away_after_its_reminder_opens_no_vote(pudim):
    table = await pudim.deal("/cafe")
    await pudim.advance(100)
    await table.people[1].press(table.message, f"a:{table.id}:pace:family")

    assert says(await vote(table, table.people[1]), "refusal-vote-not-open")


async def test_the_challenger_has_no_vote_and_the_computer_defends(pudim):
    table = await challenge(pudim)
    _, bruno, carla = table.people
    await pudim.advance(days=1)

    assert says(await vote(table, bruno), "refusal-cannot-vote")
    await vote(table, carla)

    assert table.moves[2] == (0, "play pudim")
    assert (await stored_snapshot(table)).journal.agents() == {2: Agent.VOTE}


async def test_someone_with_no_answer_is_told_so_and_has_one_move(evening):
    table = await evening.deal("/cafe")

    await table.play(until=lambda position: position.view(position.waiting).legal == ("yield",))

    hand = table.hand(table.waited)
    assert says(hand, "cafe-no-card", "cafe-no-escape")
    assert button_data(hand, "m:") == [f"m:{table.id}:{table.position.decision}:yield"]


def is_nearly_over(position):
    return not position.state.deck


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_computers_win_is_not_the_absent_persons(evening, comes_back):
    """The others only discard, so the empty seat wins."""
    table = await evening.deal("/cafe curto")
    ana = table.people[0]
    await table.say(ana, "/sair")
    while (position := table.position).waiting is not None:
        if comes_back and is_nearly_over(position) and not (await stored_snapshot(table)).players[0].is_playing:
            await table.say(ana, "/entrar")
        elif (await stored_snapshot(table)).question:
            legal = position.view(position.waiting).legal
            await table.move(next((move for move in legal if move.startswith(("discard", "yield"))), legal[0]))
        else:
            await evening.advance(evening.app.config.computer_pause)

    [best, *_] = (await stored_snapshot(table)).standings
    assert (best.seat, best.has_won, best.is_forfeit) == (0, True, True)
    assert says(table.result, "result", winners=words("winners", count=1, names=words("stand-in-of", name="Ana")))
    await table.say(ana, "/ranking")
    ranking = last(table.group).text
    assert ranking.index("Ana") > max(ranking.index("Bruno"), ranking.index("Carla"))
