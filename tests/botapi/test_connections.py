"""TLS and proxies, against servers on this machine."""

import certifi
import pytest
from yarl import URL

from engine.core import BadInput
from tests.botapi.proxies import API_HOST, HttpProxy, Relay, SocksProxy
from tests.support.postgres import free_port
from tgbot.botapi.connections import NotSent, Untrusted
from tgbot.botapi.proxy import proxy_for
from tgbot.botapi.transport import AiohttpRequest


@pytest.fixture
async def https(sandbox, certificate):
    async with Relay(sandbox.port, tls=certificate[1]) as front:
        yield front


@pytest.fixture
def trusted(certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))


async def get_me(sandbox, url):
    async with AiohttpRequest(url).bot(sandbox.token) as bot:
        return bot.id


async def test_the_systems_roots_are_trusted(sandbox, https, trusted):
    assert await get_me(sandbox, f"https://127.0.0.1:{https.port}") == sandbox.bot.id


async def test_certifis_roots_are_trusted_too(sandbox, https, certificate, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: str(certificate[0]))
    assert await get_me(sandbox, f"https://127.0.0.1:{https.port}") == sandbox.bot.id


@pytest.mark.parametrize(("kind", "scheme"), [(HttpProxy, "http"), (SocksProxy, "socks5")])
@pytest.mark.parametrize("host", ["127.0.0.1", API_HOST], ids=["direct", "by proxy"])
async def test_any_other_certificate_is_refused(sandbox, https, monkeypatch, kind, scheme, host):
    async with kind(https.port) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://127.0.0.1:{proxy.port}")
        with pytest.raises(Untrusted, match=r"self.signed"):
            await get_me(sandbox, f"https://{host}:{https.port}")
    assert sandbox.calls == []


@pytest.mark.parametrize(
    ("variable", "value", "kind", "login"),
    [
        ("HTTPS_PROXY", "http://{}", HttpProxy, None),
        ("https_proxy", "{}", HttpProxy, None),
        ("HTTPS_PROXY", "ana:p%40ss@{}", HttpProxy, "ana:p@ss"),
        ("HTTPS_PROXY", "socks5://{}", SocksProxy, None),
        ("HTTPS_PROXY", "SOCKS5H://ana:a/b#c@d@{}/", SocksProxy, "ana:a/b#c@d"),
        ("ALL_PROXY", "socks5h://{}", SocksProxy, None),
        ("all_proxy", '"socks://{}"', SocksProxy, None),
        ("ALL_PROXY", "{}", HttpProxy, None),
    ],
)
async def test_a_proxy_is_used(sandbox, https, trusted, monkeypatch, variable, value, kind, login):
    async with kind(https.port, login=login) as proxy:
        monkeypatch.setenv(variable, value.format(f"127.0.0.1:{proxy.port}"))
        assert await get_me(sandbox, f"https://{API_HOST}:{https.port}") == sandbox.bot.id
    assert proxy.asked_for == [API_HOST]


@pytest.mark.parametrize(("kind", "scheme"), [(HttpProxy, "http"), (SocksProxy, "socks5")])
@pytest.mark.parametrize("api_scheme", ["http", "https"])
@pytest.mark.parametrize("is_up", [True, False], ids=["wrong password", "down"])
async def test_a_failure_names_the_proxy_without_its_password(sandbox, monkeypatch, kind, scheme, api_scheme, is_up):
    async with kind(sandbox.port, login="ana:right") as proxy:
        address = f"127.0.0.1:{proxy.port if is_up else free_port()}"
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://ana:hunter2@{address}")
        with pytest.raises(NotSent, match=f"through the proxy {scheme}://{address} of ALL_PROXY") as failure:
            await get_me(sandbox, f"{api_scheme}://{API_HOST}:{sandbox.port}")
    assert "hunter2" not in failure.value.message
    assert sandbox.token not in failure.value.message


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"HTTPS_PROXY": "one:1", "ALL_PROXY": "two:2"}, "one"),
        ({"HTTP_PROXY": "one:1", "ALL_PROXY": "two:2"}, "two"),
        ({"ALL_PROXY": "two:2", "NO_PROXY": "example.org, .localhost"}, None),
        ({"HTTPS_PROXY": "one:1", "no_proxy": f"{API_HOST}:443"}, None),
        ({"HTTPS_PROXY": "one:1", "NO_PROXY": "*"}, None),
        ({"HTTPS_PROXY": "one:1", "NO_PROXY": "example.org"}, "one"),
    ],
)
def test_which_proxy_is_chosen(monkeypatch, variables, chosen):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    proxy = proxy_for(URL(f"https://{API_HOST}"))
    assert (proxy and proxy.host) == chosen


@pytest.mark.parametrize("value", ["ftp://ana:hunter2@host:21", "ana:hunter2", "socks5://ana:hunter2@", "a b:1"])
def test_a_proxy_that_cannot_be_read_is_refused_without_being_shown(monkeypatch, value):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(BadInput, match="HTTPS_PROXY must look like") as refusal:
        proxy_for(URL(f"https://{API_HOST}"))
    assert "hunter2" not in str(refusal.value)


async def test_a_reply_is_the_servers_own(sandbox):
    ana = sandbox.add_user("Ana")
    sandbox.say(ana, ana.chat, "/start")
    async with AiohttpRequest(sandbox.url).bot(sandbox.token) as bot:
        sent = await bot.send_message(ana.id, "one")
        assert await sent.edit_text("two")
    assert ana.chat.messages[sent.message_id].text == "two"
