"""The text does not repeat the picture, so a message that loses its picture must say in words what it showed."""

import pytest

from tests.support.people import last
from tests.support.wording import says
from tgbot.sandbox.faults import Drop, Refuse
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowHistory, ShowReview

PHOTO_METHODS = ("sendPhoto", "editMessageMedia")
BAD_PHOTO = Refuse(400, "Bad Request: IMAGE_PROCESS_FAILED")


@pytest.fixture
async def pudim(pudim):
    await pudim.restart(pictures=True)
    return pudim


def refuse_photos(evening, fault=BAD_PHOTO):
    for method in PHOTO_METHODS:
        evening.sandbox.fail(fault, method, times=None)


async def won_trio(evening):
    table = await evening.deal("/trio")
    await table.finish()
    return table, table.person_at(table.position.view(None).winners[0])


@pytest.mark.parametrize("fault", [BAD_PHOTO, Drop()])
async def test_a_hand_and_a_table_give_the_cards_in_words(pudim, fault):
    table = await pudim.deal("/cafe")
    refuse_photos(pudim, fault)

    await table.move("pair pudim pudim")
    await pudim.advance(20)

    hand = table.hand(table.waited)
    assert not hand.photo
    assert says(hand, "hand-cards")
    assert says(hand, "cafe-deck")
    assert says(table, "cafe-deck")


@pytest.mark.logs_errors
@pytest.mark.parametrize("is_open_already", [False, True])
async def test_a_hand_in_the_group_gives_the_cards_in_words(pudim, monkeypatch, is_open_already):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await table.people[0 + is_open_already].press(table.message, f"a:{table.id}:here")
    monkeypatch.setattr("tgbot.delivery.photo_cache.draw", lambda picture: 1 / 0)

    await table.move("pair pudim pudim")
    if not is_open_already:
        await bruno.press(table.message, f"a:{table.id}:here")

    [hand] = table.group.ephemeral_for(bruno.user)
    assert says(hand, "hand-cards")


async def test_a_round_and_a_result_give_the_scores_in_words(pudim):
    table = await pudim.deal("/cafe curto melhor3")
    refuse_photos(pudim)

    await table.finish()

    assert any(says(message, "round-ended", number=1) for message in table.messages if not message.buttons)
    assert says(table.result, "result-place", name="Carla")


@pytest.mark.parametrize("is_a_ban", [True, False])
async def test_a_ranking_that_is_first_to_be_refused_names_the_winner(pudim, is_a_ban):
    table, winner = await won_trio(pudim)
    if is_a_ban:
        table.group.bans_photos = True
    else:
        refuse_photos(pudim)

    await table.say(winner, "/ranking")

    assert says(last(table.group), "ranking-place", number=1, name=winner.name)


async def test_a_tab_of_the_ranking_that_is_first_to_meet_a_ban_opens(pudim):
    table, winner = await won_trio(pudim)
    await table.say(winner, "/ranking")
    table.group.bans_photos = True

    await winner.tap(ShowGameRanking("trio", "all"), last(table.group))

    assert says(last(table.group), "ranking-all")
    assert says(last(table.group), "ranking-place", number=1, name=winner.name)


async def test_a_champion_is_announced_in_a_group_that_bans_photos(pudim):
    table, winner = await won_trio(pudim)
    table.group.bans_photos = True

    await pudim.advance(days=31)

    assert says(last(table.group), "champion", name=winner.name)


async def test_a_history_and_a_review_give_the_table_in_words(evening):
    await evening.restart(pictures=True)
    table = await evening.deal("/trio")
    ana = table.people[0]
    while table.position.view(None).turn < 10:
        await table.move(table.position.view(0).legal[-1] if table.waited is ana else None)
    await table.finish()
    refuse_photos(evening)

    await ana.press(ana.last, f"g:{ShowHistory.tag}:{table.id}")
    assert says(ana.last, "result-place", name="Carla")
    await ana.press(ana.last, f"g:{ShowHistory.tag}:{table.id}:2")
    assert says(ana.last, "history-table-after")
    await ana.press(ana.last, f"g:{ShowReview.tag}:{table.id}")
    await evening.advance(2)
    assert says(ana.last, "review-moment")
    assert says(ana.last, "seat-in-words", name="Carla")
