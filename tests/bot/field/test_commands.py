"""Only what a person means as a command acts as one."""

import pytest

from tests.support.shown import stored_snapshot


@pytest.mark.parametrize(
    "how", ["forwarded", "their own, forwarded", "through a bot", "code", "quote", "in a sentence"]
)
async def test_a_command_that_is_only_passed_on_does_nothing(pudim, how):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    pudim.sandbox.promote_bot(table.group)  # so that it reads everything
    text, options = {
        "forwarded": ("/cancelar", {"forwarded_from": bruno.user}),
        "their own, forwarded": ("/cancelar", {"forwarded_from": ana.user}),
        "through a bot": ("/cancelar", {"via_bot": True}),
        "code": ("<code>/cancelar</code>", {"html": True}),
        "quote": ("<blockquote>/cancelar</blockquote>", {"html": True}),
        "in a sentence": ("não mandem /cancelar", {}),
    }[how]

    await table.say(ana, text, **options)
    assert table.stored().status == "running"
    await table.say(ana, "/cancelar")
    assert table.stored().status == "cancelled"


@pytest.mark.parametrize("command", ["/café", "/cafe\u0301", "/Café!"])
async def test_a_command_with_its_accent_works(evening, command):
    table = await evening.gather()
    evening.sandbox.promote_bot(table.group)

    await table.open(command)

    assert (await stored_snapshot(table)).game.id == "cafe"


@pytest.mark.parametrize(
    ("text", "seats"),
    [("/entrar!", 2), ("/entrar.", 2), ("/entrar🙂", 2), ("/entrar@{bot}!!", 2), ("/entrar/sair", 1), ("/entrarei", 1)],
)
async def test_a_command_ends_where_telegram_marks_its_end(evening, text, seats):
    table = await evening.gather()
    await table.open("/cafe")

    await table.say(table.people[1], text.format(bot=evening.sandbox.username))

    assert len((await stored_snapshot(table)).players) == seats
