from engine.ai.par import reply
from tests.support.alone import deal_alone, until_asked
from tests.support.buttons import offers
from tests.support.wording import says, words
from tgbot.matches.commands import TakeHint
from tgbot.screens.kit.page_commands import PlayLevel


async def win_on_easy(person, *, with_a_hint=False):
    """As the hard computer would play, until it wins one. Returns the match, and how many it took."""
    for tries in range(1, 10):
        table = await deal_alone(person, "/trio facil")
        if with_a_hint:
            await person.tap(TakeHint)
        while table.position.waiting is not None:
            await table.move(reply(table.position, "hard"))
            await until_asked(table)
        if table.position.view(None).winners == (0,):
            return table, tries
    raise AssertionError("no win")


async def test_a_win_is_counted_and_offers_the_next_level(evening):
    ana = await evening.person("Ana")
    table, tries = await win_on_easy(ana)
    tally = words("ranking-tally", wins=1, matches=tries)
    assert says(table.result, "level-tally", level=words("level-easy"), tally=tally)
    await ana.tap(PlayLevel("trio", "medium"), table.result)
    assert says(ana.last, "solo-level", level=words("level-medium"))
    for command in ("/trio", "/ranking"):
        await ana.say(command)
        assert says(ana.last, "level-tally", level=words("level-easy"), tally=tally)


async def test_a_win_with_a_hint_is_a_win_that_says_so_and_earns_no_level(evening):
    ana = await evening.person("Ana")
    table, tries = await win_on_easy(ana, with_a_hint=True)
    assert says(table.result, "ranking-tally", wins=1)
    assert says(table.result, "level-hinted-wins", count=1)
    assert not offers(table.result, PlayLevel)
    await ana.say("/ranking")
    assert f"{words('solo-place')} · {words('ranking-tally', wins=1, matches=tries)}" in ana.last.text


async def test_a_loss_offers_no_level_and_a_mixed_table_counts_as_its_weakest(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/trio dificil medio")
    while table.position.waiting is not None:
        await table.move(table.position.view(0).legal[0])
        await until_asked(table)
    tally = words("ranking-tally", wins=0, matches=1)
    assert says(table.result, "level-tally", level=words("level-medium"), tally=tally)
    assert not offers(table.result, PlayLevel)
