import pytest

from tgbot.sandbox.errors import BadContent
from tgbot.sandbox.markup import parse_html, parse_plain
from tgbot.sandbox.rich_text import Entity


def test_entities_are_measured_in_utf16_after_trimming():
    parsed = parse_html(' \n🍮 <b>Pudim <i>×2</i></b> <a href="tg://user?id=7">Ana</a> ')
    assert parsed.text == "🍮 Pudim ×2 Ana"
    assert parsed.entities == (Entity("bold", 3, 8), Entity("italic", 9, 2), Entity("text_mention", 12, 3, user_id=7))


def test_only_four_named_escapes_and_the_numeric_ones_decode():
    assert parse_html("&lt;b&gt; &amp;amp; &quot; &#233;&#xE9; &nbsp; a & b").text == '<b> &amp; " éé &nbsp; a & b'


def test_a_time_keeps_its_moment_and_format():
    (time,) = parse_html('<tg-time unix="1800000000" format="wt">soon</tg-time>').entities
    assert (time.type, time.unix_time, time.date_time_format) == ("date_time", 1800000000, "wt")


def test_entities_past_a_hundred_are_ignored():
    assert len(parse_html("<b>x</b> " * 120).entities) == 100


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("café<br>", 'Unsupported start tag "br" at byte offset 5'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<b>open", 'Can\'t find end tag corresponding to start tag "b"'),
        ("shut</b>", "Unexpected end tag at byte offset 4"),
        ("<b><i>x</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("I <3", "Unclosed start tag at byte offset 2"),
        ("<span>x</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="1" format="rt">x</tg-time>', "Invalid date format used"),
    ],
)
def test_bad_html_is_refused(html, reason):
    with pytest.raises(BadContent) as refusal:
        parse_html(html)
    assert refusal.value.description == f"Bad Request: can't parse entities: {reason}"


@pytest.mark.parametrize(
    ("text", "length"), [("/cafe curto", 5), ("/cafe@carteado_bot", 18), ("/café", 0), ("e/ou", 0)]
)
def test_commands_are_marked_unless_accented(text, length):
    assert sum(entity.length for entity in parse_plain(text).entities) == length
