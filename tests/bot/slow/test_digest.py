"""One message a day. The clock starts on Monday 1 March 2027, at noon in São Paulo."""

from tests.support.buttons import ForMatch
from tests.support.people import button_data
from tests.support.wording import says
from tgbot.matches.commands import ShowHand
from tgbot.screens.kit.page_commands import Configure, ShowDigestHours


def digests(person):
    return [message for message in person.messages if says(message, "digest")]


async def test_turns_come_silently_and_one_message_lists_them_most_urgent_first(pudim):
    family = await pudim.gather(title="Família")
    ana = family.people[0]
    await ana.say("/config")
    await ana.tap(ShowDigestHours())
    await ana.tap(Configure("digest", "9"))
    await family.deal("/cafe prazo=3d")
    firm = await pudim.deal("/trio correspondencia", family.people, title="Firma")
    assert family.hand(ana).silent
    assert firm.hand(ana).silent

    await pudim.restart(down_for=600)
    await pudim.advance(hours=21)

    [digest] = digests(ana)
    assert not digest.silent
    assert digest.text.index("Firma") < digest.text.index("Família")
    await ana.tap(ForMatch(firm.id, ShowHand()), digest)
    assert button_data(ana.last, "m:")


async def test_a_turn_that_could_run_out_before_it_rings_at_once(pudim):
    table = await pudim.gather()
    await table.people[0].say("/config resumo 9")
    await table.deal("/cafe sempressa")
    assert not table.hand(table.people[0]).silent


async def test_turning_it_off_rings_for_what_was_left_to_it(pudim):
    table = await pudim.gather()
    ana = table.people[0]
    await ana.say("/config resumo 9")
    await table.deal("/cafe correspondencia")

    await ana.tap(Configure("digest", "off"))
    assert not table.hand(ana).silent
    await pudim.advance(hours=22)
    assert digests(ana) == []


async def test_a_day_with_nothing_waiting_has_none(pudim):
    table = await pudim.deal("/cafe prazo=3d")
    await table.people[1].say("/config resumo 9")
    await pudim.advance(days=1)
    assert digests(table.people[1]) == []


async def test_it_keeps_its_hour_across_summer_time(pudim):
    await pudim.advance(days=25)
    table = await pudim.deal("/cafe prazo=7d")
    ana = table.people[0]
    await ana.say("/config fuso Lisboa")
    await ana.say("/config resumo 9")
    hours_in_utc = []
    for _ in range(2):
        await pudim.advance(days=1)
        hours_in_utc.append(digests(ana)[-1].sent_at % 86400 / 3600)
    assert hours_in_utc == [9, 8]


async def test_one_that_an_outage_held_up_waits_for_the_morning(pudim):
    table = await pudim.deal("/cafe prazo=3d")
    ana = table.people[0]
    await ana.say("/config resumo 21")
    await pudim.restart(down_for=13 * 3600)
    await pudim.advance(hours=6)
    assert digests(ana) == []
    await pudim.advance(hours=1)
    assert len(digests(ana)) == 1


async def test_an_hour_in_ones_night_is_refused(evening):
    ana = await evening.person("Ana")
    await ana.say("/config resumo 3")
    assert says(ana.last, "refusal-digest-at-night")
