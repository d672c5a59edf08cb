import pytest

from tests.support.wording import ENGLISH, says, words
from tgbot.sandbox.faults import BadGateway, FloodWait, Refuse


def descriptions(evening):
    profile = evening.sandbox.profile
    return profile.description.by_language, profile.short_description.by_language


async def test_a_new_bot_describes_itself_in_both_languages_once(evening):
    await evening.restart()

    for texts, key in zip(descriptions(evening), ("bot-description", "bot-short-description"), strict=True):
        assert (texts[""], texts["en"]) == (words(key), ENGLISH.words(key))
    assert sum(call.method.endswith("Description") and "set" in call.method for call in evening.sandbox.calls) == 4


async def test_an_operators_own_words_stand(unstarted):
    long, short = descriptions(unstarted)
    long[""], short["en"] = "O bot da família", "Our own"
    await unstarted.start()

    assert long == {"": "O bot da família"}
    assert (short["en"], says(short[""], "bot-short-description")) == ("Our own", True)


@pytest.mark.parametrize("fault", [BadGateway(), FloodWait(3), Refuse(401, "Unauthorized")], ids=repr)
async def test_a_passing_failure_is_outlasted(unstarted, fault):
    unstarted.sandbox.fail(fault, "setMyDescription")
    await unstarted.start()
    await unstarted.advance(5)
    assert [sorted(texts) for texts in descriptions(unstarted)] == [["", "en"]] * 2


@pytest.mark.parametrize("fault", [BadGateway(), Refuse(400, "Bad Request: no")], ids=repr)
async def test_the_bot_works_without_them(unstarted, caplog, fault):
    unstarted.sandbox.fail(fault, "getMyDescription", times=None)
    await unstarted.start()
    await unstarted.advance(30)
    assert (await unstarted.person("Ana")).messages
    assert caplog.text.count("description could not be set") == 1
