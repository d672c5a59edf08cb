import io

import aiohttp
import pytest
from PIL import Image

KEYBOARD = {"inline_keyboard": [[{"text": "Comprar", "callback_data": "draw"}]]}


@pytest.fixture
async def call(sandbox, group):
    """A call returns the method's result, or the description of its refusal."""
    async with aiohttp.ClientSession(f"{sandbox.url}/bot{sandbox.token}/") as http:

        async def call(method, **params):
            async with http.post(method, json={"chat_id": group.id} | params) as response:
                body = await response.json()
            return body.get("result", body.get("description"))

        yield call


@pytest.fixture
async def tap(sandbox, call, ana, group):
    table = await call("sendMessage", text="mesa")
    return sandbox.tap(ana, group.messages[table["message_id"]], "hand")


@pytest.fixture
def send(call, ana, tap):
    def send(to=ana, **params):
        wish = {"receiver_user_id": to.id, "callback_query_id": tap.id}
        return call("sendMessage", text="mão", ephemeral_message_parameters=wish, **params)

    return send


@pytest.fixture
def change(call, ana):
    return lambda method, **params: call(method, receiver_user_id=ana.id, ephemeral_message_id=1, **params)


@pytest.fixture
def bia(sandbox, group):
    bia = sandbox.add_user("Bia")
    group.members.append(bia)
    return bia


async def test_only_the_receiver_sees_it_even_after_the_tap_is_answered(call, send, tap, ana, bia, group):
    await call("answerCallbackQuery", callback_query_id=tap.id)
    sent = await send(disable_notification=True)
    assert (sent["message_id"], sent["ephemeral_message_id"], sent["receiver_user"]["id"]) == (0, 1, ana.id)
    (hand,) = group.ephemeral_for(ana)
    assert (hand.rings(ana), hand.rings(bia), group.ephemeral_for(bia)) == (True, False, [])
    assert [message.text for message in group.messages.values()] == ["mesa"]


async def test_it_takes_that_persons_fresh_tap_or_an_admin(sandbox, clock, send, bia, group):
    assert await send(to=bia) == "Bad Request: BOT_NOT_ADMIN"
    clock.jump(16)
    assert await send() == "Bad Request: BOT_NOT_ADMIN"
    sandbox.promote_bot(group)
    assert (await send())["ephemeral_message_id"] == 1


async def test_a_group_may_refuse_them(send, group):
    group.refuses_ephemeral = True
    assert await send() == "Bad Request: BOT_NOT_ADMIN"


@pytest.mark.parametrize(
    ("version", "refusal"), [((10, 1), "Not Found"), ((10, 2), "Bad Request: message to delete not found")]
)
async def test_an_old_server_posts_for_all_to_see(sandbox, send, change, group, version, refusal):
    sandbox.api_version = version
    sent = await send()
    assert "ephemeral_message_id" not in sent
    assert group.messages[sent["message_id"]].text == "mão"
    assert await change("deleteEphemeralMessage") == refusal


async def test_an_empty_wish_posts_for_all_to_see(call, group):
    sent = await call("sendMessage", text="mão", ephemeral_message_parameters={})
    assert sent["message_id"] in group.messages


async def test_it_is_edited_and_deleted_and_its_id_reused(sandbox, send, change, ana, group):
    await send()
    (hand,) = group.ephemeral_for(ana)
    assert await change("editEphemeralMessageText", text="x" * 1025) == "Bad Request: MESSAGE_TOO_LONG"
    assert await change("editEphemeralMessageText", text="x" * 1024) is True
    picture = io.BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "PNG")
    photo = sandbox.photos.resolve(picture.getvalue(), {})
    assert await change("editEphemeralMessageMedia", media={"type": "photo", "media": photo}) is True
    assert await change("editEphemeralMessageCaption", caption="nova") is True
    assert await change("editEphemeralMessageReplyMarkup", reply_markup=KEYBOARD) is True
    assert (hand.photo, hand.text, hand.keyboard) == (photo, "nova", KEYBOARD["inline_keyboard"])
    assert await change("deleteEphemeralMessage") is True
    assert (await send())["ephemeral_message_id"] == 1
    assert not hand.visible


async def test_a_tap_on_it_names_it(sandbox, call, send, ana, group):
    await send(reply_markup=KEYBOARD)
    sandbox.tap(ana, group.ephemeral_for(ana)[0], "draw")
    message = (await call("getUpdates"))[-1]["callback_query"]["message"]
    assert (message["message_id"], message["ephemeral_message_id"], message["receiver_user"]["id"]) == (0, 1, ana.id)


async def test_sends_and_edits_spend_the_groups_budget(sandbox, clock, call, send, change):
    sandbox.flood_limits = True
    await send()
    for number in range(19):
        clock.jump(2)
        assert await change("editEphemeralMessageText", text=str(number)) is True
    assert (await call("sendMessage", text="mesa")).startswith("Too Many Requests")


@pytest.mark.parametrize(("server_knows", "reply"), [(True, "Bad Request: message to edit not found"), (False, True)])
async def test_it_can_vanish(sandbox, send, change, ana, group, server_knows, reply):
    await send()
    sandbox.vanish_ephemeral(group, ana, server_knows=server_knows)
    assert await change("editEphemeralMessageText", text="nova") == reply
    assert group.ephemeral_for(ana) == []
