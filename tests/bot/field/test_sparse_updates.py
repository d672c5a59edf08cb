"""An update is handled though it lacks fields that the bot does not use, or has some that it cannot read."""

import pytest

from tests.support.shown import stored_snapshot

UNUSED = {"is_bot", "date", "chat_instance", "entities", "can_manage_chat", "until_date", "width"}
UNREADABLE = {"link_preview_options": 7, "story": {}, "external_reply": {"origin": {"type": "new"}}}


def without_unused(value):
    if isinstance(value, dict):
        return {key: without_unused(one) for key, one in value.items() if key not in UNUSED}
    return [without_unused(one) for one in value] if isinstance(value, list) else value


@pytest.fixture(params=[without_unused, lambda payload: payload | UNREADABLE], ids=["lacking", "unreadable"])
async def table(evening, monkeypatch, request):
    table = await evening.gather()
    push = evening.sandbox.updates.push
    monkeypatch.setattr(evening.sandbox.updates, "push", lambda kind, payload: push(kind, request.param(payload)))
    return table


async def test_commands_taps_and_departures_act(evening, table):
    _, bruno, carla = table.people
    await table.open("/cafe")
    await table.say(bruno, "/entrar", reply_to=table.message, under_a_photo=True)
    await carla.press(table.message, f"a:{table.id}:join")
    evening.sandbox.leave(bruno.user, table.group)
    await evening.settle()

    assert [player.person.name for player in (await stored_snapshot(table)).players] == ["Ana", "Carla"]


async def test_a_change_of_rights_is_heard(evening, table):
    evening.sandbox.mute_bot(table.group)
    await table.say(table.people[0], "/cafe")

    evening.sandbox.promote_bot(table.group)
    await evening.settle()

    assert len(table.messages) == 1
