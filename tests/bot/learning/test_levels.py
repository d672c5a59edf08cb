from engine.ai.par import reply
from tests.support.alone import deal_alone, until_asked
from tests.support.people import labels


async def win_on_easy(person, *, with_a_hint=False):
    """As the hard computer would play, until it wins one. Returns the match, and how many it took."""
    for tries in range(1, 10):
        table = await deal_alone(person, "/trio facil")
        if with_a_hint:
            await person.tap("💡 Dica")
        while table.position.waiting is not None:
            await table.move(reply(table.position, "hard"))
            await until_asked(table)
        if table.position.view(None).winners == (0,):
            return table, tries
    raise AssertionError("no win")


async def test_a_win_is_counted_and_offers_the_next_level(evening):
    ana = await evening.person("Ana")
    table, tries = await win_on_easy(ana)
    assert f"No fácil: 1 vitória em {tries} partida" in table.result.text
    await ana.tap("Encarar o nível médio", table.result)
    assert "nível médio" in ana.last.text
    for command in ("/trio", "/ranking"):
        await ana.say(command)
        assert "No fácil: 1 vitória" in ana.last.text


async def test_a_win_with_a_hint_is_counted_apart_and_earns_no_level(evening):
    ana = await evening.person("Ana")
    table, _ = await win_on_easy(ana, with_a_hint=True)
    assert "nenhuma vitória" in table.result.text
    assert "mais 1 vitória com dica" in table.result.text
    assert not any("Encarar" in label for label in labels(table.result))
    await ana.say("/ranking")
    assert "Contra os robôs · nenhuma vitória" in ana.last.text


async def test_a_loss_offers_no_level_and_a_mixed_table_counts_as_its_weakest(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/trio dificil medio")
    while table.position.waiting is not None:
        await table.move(table.position.view(0).legal[0])
        await until_asked(table)
    assert "No médio: nenhuma vitória em 1 partida" in table.result.text
    assert not any("Encarar" in label for label in labels(table.result))
