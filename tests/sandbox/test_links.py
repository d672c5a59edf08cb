import pytest

JOINER = "\u2060"


@pytest.mark.parametrize(
    ("html", "links"),
    [
        ("🍮 /sair, @someone e #café em evil.com.", ["/sair", "@someone", "#café", "evil.com"]),
        ("<b>/entrar!</b> /cafe@carteado_bot", ["/entrar", "/cafe@carteado_bot"]),
        ("(https://t.me/a_bot?start=x-1) ana@evil.com", ["https://t.me/a_bot?start=x-1", "ana@evil.com"]),
        ("/café e/ou 3/4 #1 1.500 Fim. Se partida.json", []),
        ('<code>/sair</code> <pre>@someone</pre> <a href="tg://user?id=1">evil.com</a>', []),
        (f"/{JOINER}sair @{JOINER}someone #{JOINER}tag evil{JOINER}.com evil.{JOINER}com", []),
        ("<blockquote expandable>/regras</blockquote>", ["/regras"]),
    ],
)
async def test_a_message_lists_what_would_be_linked(bot, group, html, links):
    sent = await bot.send_message(group.id, html, parse_mode="HTML")
    assert group.messages[sent.id].links == links


async def test_a_folded_quote_is_its_own_entity(bot, group):
    sent = await bot.send_message(group.id, "<blockquote expandable>a</blockquote>", parse_mode="HTML")
    assert [entity.type for entity in sent.entities] == ["expandable_blockquote"]


@pytest.mark.parametrize(
    ("html", "entities"),
    [("/entrar!", [("bot_command", 7)]), ("/café", []), ("<code>/sair</code>", [("code", 5)])],
)
async def test_a_command_is_marked_as_telegram_marks_it(sandbox, bot, ana, html, entities):
    sandbox.say(ana, ana.chat, html, html=True)
    (update,) = await bot.get_updates()
    assert [(entity.type, entity.length) for entity in update.message.entities] == entities
