import pytest

from tgbot.botapi.tokens import MalformedToken, clean_token

TOKEN = "123456:Secret-part_0"


@pytest.mark.parametrize(
    "pasted",
    [
        *(f"{left}{TOKEN}{right}" for left, right in ("''", '""', "“”", "‘’", "«»", "„“", "``", "<>", "´´")),
        f"  {TOKEN}\r\n",
        f"bot{TOKEN}",
        f'" Bot {TOKEN} "',
        f"\ufeff\u200e{TOKEN}\u200b\u00a0",
        TOKEN.replace(":", " : "),
        TOKEN.replace(":", "："),
        TOKEN.replace("-", "-\u00ad\n"),
    ],
)
def test_a_token_as_people_paste_it_is_the_token(pasted):
    assert clean_token(pasted) == TOKEN


@pytest.mark.parametrize(
    ("pasted", "told"),
    [
        ("Secret-part_0", "no colon"),
        ("@Secret_bot", "the bot's name"),
        (f"token={TOKEN}", "before its colon is not a number"),
        ("123456:", "nothing follows"),
        (TOKEN.replace("-", "–"), "character 7 after its colon"),
        (TOKEN * 2, "character 20 after its colon"),
    ],
)
def test_any_other_is_told_what_is_wrong_and_not_echoed(pasted, told):
    with pytest.raises(MalformedToken, match=told) as raised:
        clean_token(pasted)
    assert "Secret" not in raised.value.message
