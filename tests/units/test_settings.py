import logging
import os
import subprocess
import sys

import pytest

from engine.core import BadInput
from tests.support.programs import ROOT
from tgbot.runtime.logs import RedactingFormatter
from tgbot.runtime.settings import VARIABLES, load_env_file, read_settings, unknown_variables


def from_file(tmp_path, text, encoding="utf-8"):
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    load_env_file()
    return read_settings()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("TELEGRAM_BOT_TOKEN=1:a\nCARTEADO_ALLOWED_CHATS=-1,-2", "utf-8"),
        ("TELEGRAM_BOT_TOKEN=1:a\r\nCARTEADO_ALLOWED_CHATS=-1; -2\r\n", "utf-8-sig"),
        ("# meu bot\r\ntelegram_bot_token = “1:a”\r\nexport Carteado_Allowed_Chats='-1 -2'", "utf-16"),
    ],
)
def test_an_env_file_as_people_save_it_reads_like_a_clean_one(tmp_path, text, encoding):
    settings = from_file(tmp_path, text, encoding)
    assert (settings.token.get_secret_value(), settings.allowed_chats) == ("1:a", {-1, -2})


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("PORT", "1")
    assert from_file(tmp_path, "PORT=2").port == 1


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("\nCARTEADO_ALLOWED_CHATS: -1", "line 2 must look like CARTEADO_ALLOWED_CHATS=value"),
        ("CARTEADO_ALLOWED_CHATS=família", "CARTEADO_ALLOWED_CHATS: it must be chat ids"),
        ("CARTEADO_GROUP_PER_MINUTE=0", "CARTEADO_GROUP_PER_MINUTE"),
        ("CARTEADO_WEBHOOK_URL=example.com", "CARTEADO_WEBHOOK_URL: it must be an address"),
        ("PORT=70000", "PORT"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, told):
    with pytest.raises(BadInput, match=told):
        from_file(tmp_path, text)


def test_an_unknown_variable_is_noticed(tmp_path):
    from_file(tmp_path, "CARTEADO_COLOUR=-1\nCARTEADO_PICTURES=false")
    assert unknown_variables() == ["CARTEADO_COLOUR"]


def test_a_log_line_has_no_token_no_error_text_and_no_forged_line():
    hand = "pudim"
    try:
        raise KeyError(hand)
    except KeyError:
        record = logging.LogRecord("tgbot", logging.ERROR, "", 0, "/bot1:secret %s", ("Ana\nGOTCHA",), sys.exc_info())

    line = RedactingFormatter("1:secret").format(record)

    assert "KeyError" in line
    assert [word for word in ("secret", hand, "GOTCHA") if word in line] == []


def test_the_docs_list_every_variable():
    page = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    assert {variable for variable in VARIABLES if f"`{variable}`" not in page} == set()


def test_other_programs_lines_are_left_alone_and_in_silence(tmp_path, caplog):
    text = (
        'KEY="first\nthe port is shut\nPORT=1"\nnot a setting\n; PORT: 2\n# PORT: 3\nCARTEADO_ALLOWED_CHATS="-1,\n-2"'
    )
    settings = from_file(tmp_path, text)
    assert (settings.port, settings.allowed_chats, caplog.text) == (None, {-1, -2}, "")


@pytest.mark.parametrize(
    "text",
    [
        'OTHER="unclosed\nCARTEADO_ALLOWED_CHATS="-1"',
        "CARTEADO_ALLOWED_CHATS=-1\nCARTEADO_ALLOWED_CHATS -2",
        '\nCARTEADO_ALLOWED_CHATS="-1',
        "\nCARTEADO_ALLOWED_CHATS",
    ],
)
def test_a_line_of_ours_is_never_skipped(tmp_path, text):
    with pytest.raises(BadInput, match="line 2 must look like CARTEADO_ALLOWED_CHATS=value"):
        from_file(tmp_path, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_read_in_silence(tmp_path, caplog, encoding):
    assert (from_file(tmp_path, "", encoding).token, caplog.text) == (None, "")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_short_file_with_accents_and_invisible_characters_is_not_guessed_at(tmp_path, encoding):
    assert from_file(tmp_path, "CARTEADO_DECK=\N{NO-BREAK SPACE}vovó", encoding).deck.name == "vovó"


@pytest.mark.parametrize(
    "data",
    [
        "CARTEADO_ALLOWED_CHATS=-1".encode("utf-16-le"),
        "CARTEADO_ALLOWED_CHATS=-1\n".encode("utf-16") + b"PORT=12",
        b"CARTEADO_DECK=\x81\xff",
    ],
    ids=["utf-16 with no mark", "two encodings in one file", "no encoding at all"],
)
def test_a_file_that_is_not_text_is_refused(tmp_path, data):
    (tmp_path / ".env").write_bytes(data)
    with pytest.raises(BadInput, match="it is not text; save it as UTF-8"):
        load_env_file()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment is always Unicode")
def test_a_value_that_the_locale_cannot_hold_is_named(tmp_path):
    (tmp_path / ".env").write_text("CARTEADO_DECK=vovó.toml", encoding="utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    command = [sys.executable, "-c", "from tgbot.cli import main; main()", "status"]
    told = subprocess.run(command, env=ascii_only, capture_output=True, text=True).stderr
    assert (told.count("\n"), "CARTEADO_DECK" in told, "PYTHONUTF8=1" in told) == (1, True, True)
