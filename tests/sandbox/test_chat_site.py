import re
from pathlib import Path

import aiohttp
import pytest

from tgbot.sandbox import chat


@pytest.fixture
def room(sandbox):
    return chat.mount(sandbox)


@pytest.fixture
async def http(sandbox, room):
    async with aiohttp.ClientSession(sandbox.url) as http:
        yield http


async def test_the_page_may_load_only_its_own_files(http):
    page = await http.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert (await http.get("/site.py")).status == 404


@pytest.mark.parametrize("header", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}])
async def test_other_sites_are_turned_away(http, room, header):
    reply = await http.post("/say", json={"person": room.people[0].id, "text": "/cafe"}, headers=header)
    assert reply.status == 403
    assert not room.group.history


@pytest.mark.parametrize(
    ("action", "form"),
    [
        ("/say", []),
        ("/say", {"person": 1, "text": "hi"}),
        ("/tap", {"message": [], "data": "x"}),
        ("/set-limits", {"on": "yes"}),
        ("/add-person", {"name": " ", "language": "en"}),
        ("/add-person", {"name": "x" * 65, "language": "en"}),
        ("/add-person", {"name": "Zé", "language": "tlh"}),
    ],
)
async def test_a_bad_request_is_refused(http, action, form):
    assert (await http.post(action, json=form)).status == 400


async def test_the_group_fills_up(http):
    replies = [await http.post("/add-person", json={"name": "Zé", "language": "en"}) for _ in range(10)]
    assert [reply.status for reply in replies] == [200] * 9 + [409]


async def test_the_page_is_sent_exactly_the_words_it_uses(http):
    source = "".join(file.read_text("utf-8") for file in (Path(chat.__file__).parent / "static").iterdir())
    state = await (await http.post("/state", json={})).json()
    assert set(state["words"]) == set(re.findall(r'"(demo-[\w-]+)"', source))
    assert "innerHTML" not in source
