import pytest

from engine.coach import tutorial
from tests.support.alone import count_matches, deal_alone, latest_match, until_asked
from tests.support.buttons import OpenPrivate, offers
from tests.support.people import button_data, labels
from tests.support.wording import ENGLISH, PORTUGUESE, says, words
from tgbot.screens.kit.page_commands import Learn, PlayLevel


async def follow(table, wording=PORTUGUESE):
    """Presses what is pointed at, and returns the lessons read."""
    [learner], lessons = table.people, []
    while table.position.waiting is not None:
        hand = table.hand(learner)
        lessons += [lesson["text"] for lesson in wording.find(hand, "lesson")]
        assert len(button_data(hand, "m:")) == 1
        await learner.tap("👉", hand)
        await until_asked(table)
    return lessons


@pytest.mark.parametrize("language", ["pt-br", "en"])
@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_it_teaches_one_thing_a_move_and_the_learner_wins(evening, game, language):
    ana, began = await evening.person("Ana", language=language), evening.clock.now()
    table = await deal_alone(ana, f"/tutorial {game}")
    wording = ENGLISH if language == "en" else PORTUGUESE
    lessons = await follow(table, wording)
    assert len(set(lessons)) == len(tutorial(game).lessons)
    assert table.moves == [(cue.seat, cue.move) for cue in tutorial(game).cues]
    assert wording.says(table.result, "result-yours")
    assert evening.clock.now() - began < 30  # of waiting for computers


async def test_it_counts_for_nothing_and_ends_with_a_real_match_on_easy(evening):
    ana = await evening.person("Ana")
    await follow(await deal_alone(ana, "/tutorial café"))
    await ana.say("/ranking")
    assert says(ana.last, "record-empty")
    await ana.say("/historico")
    assert says(ana.last, "history-none")
    await ana.tap(PlayLevel("cafe", "easy", as_taught=True))
    assert says(ana.last, "solo-level", level=words("level-easy"))
    assert latest_match(ana).stored().head["seed"] != tutorial("cafe").setup.seed


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_any_other_button_explains_itself_and_changes_nothing(evening, game):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, f"/tutorial {game}")
    hand, other = table.hand(ana), table.position.view(0).legal[-1]
    for data in (f"a:{table.id}:aside", f"m:{table.id}:0:{other}"):
        assert says(await ana.press(hand, data), "refusal-follow-the-lesson")
    assert f"a:{table.id}:aside" in button_data(hand)
    await ana.press(hand, f"a:{table.id}:pace:live")
    await evening.advance(minutes=10)
    assert table.moves == []


async def test_a_standing_order_does_not_skip_the_defence(evening):
    ana = await evening.person("Ana")
    await ana.press(ana.last, "p:order:defend:never")
    table = await deal_alone(ana, "/tutorial cafe")
    assert any(says(lesson, "cafe-lesson-defend") for lesson in await follow(table))


async def test_it_runs_beside_a_solo_match_and_is_dealt_once(evening):
    ana = await evening.person("Ana")
    solo, lesson = await deal_alone(ana, "/cafe"), await deal_alone(ana, "/tutorial cafe")
    assert (await deal_alone(ana, "/tutorial cafe")).id == lesson.id != solo.id
    assert count_matches(evening) == 2
    assert solo.stored().status == "running"
    await ana.say("/sair")
    places = [words("solo-level", level=words("level-medium")), words("tutorial-place")]
    game = {"emoji": words("cafe-emoji"), "game": words("cafe-name")}
    assert labels(ana.last) == [words("button-to-hand", **game, place=place) for place in places]


async def test_the_welcome_the_rules_and_a_group_all_lead_to_it(evening):
    table = await evening.gather(1)
    [ana] = table.people
    assert offers(ana.last, Learn)
    await ana.say("/regras trio")
    await ana.tap(Learn("trio"), ana.last)
    assert says(ana.last, "lesson", number=1, last=9)
    await table.say(ana, "/tutorial")
    await ana.tap(OpenPrivate("tutorial_cafe"), table.messages[-1])
    assert says(ana.last, "lesson", number=1, last=6)
