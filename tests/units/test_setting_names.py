"""A slip in a setting's name is refused, and other programs' names do no harm."""

import pytest

from tests.support.programs import carteado
from tgbot.runtime.settings import load_env_file, read_settings

PASSED_THE_NAMES = 2  # the exit status for a missing token, which keeps these tests from starting a bot
MADE_UP_BY_HOSTS = {
    "CARTEADO_PORT": "tcp://127.0.0.1:8080",
    "CARTEADO_PORT_8080_TCP": "tcp://127.0.0.1:8080",
    "CARTEADO_PORT_8080_TCP_PORT": "8080",
    "CARTEADO_SERVICE_HOST": "127.0.0.1",
    "CARTEADO_SERVICE_PORT": "8080",
    "CARTEADO_SERVICE_PORT_HTTP": "8080",
    "CARTEADO_DB_PORT": "tcp://127.0.0.1:5432",
    "CARTEADO_DB_SERVICE_HOST": "127.0.0.1",
    "CARTEADO_METRICS_PORT": "tcp://127.0.0.1:9090",
    "CARTEADO_METRICS_PORT_9090_TCP_ADDR": "127.0.0.1",
    "CARTEADO_METRICS_SERVICE_HOST": "127.0.0.1",
    "CARTEADO_NAME": "/proxy/carteado",
    "CARTEADO_ENV_ALLOWED_CHATS": "-1",
}
SLIPS = [
    ("CARTEADO_ALLOWED_CHAT", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO_ALOWED_CHATS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO_ALLOWEDCHATS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO_ALLOWED_CHAT_IDS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO_ALLOWED_GROUPS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO-ALLOWED-CHATS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTADO_ALLOWED_CHATS", "CARTEADO_ALLOWED_CHATS"),
    ("ALLOWED_CHATS", "CARTEADO_ALLOWED_CHATS"),
    ("ALLOWED_CHAT", "CARTEADO_ALLOWED_CHATS"),
    ("TELEGRAM_ALLOWED_CHATS", "CARTEADO_ALLOWED_CHATS"),
    ("CARTEADO_DEKC", "CARTEADO_DECK"),
    ("CARTEADO_WEBHOOK", "CARTEADO_WEBHOOK_URL"),
    ("CARTEADO_PUBLIC_URI", "CARTEADO_PUBLIC_URL"),
    ("CARTEADO_WEBAPP_URL", "CARTEADO_PUBLIC_URL"),
    ("CARTEADO_MINI_APP_URL", "CARTEADO_PUBLIC_URL"),
    ("CARTEADO_PUBLIC_ADDRESS", "CARTEADO_PUBLIC_URL"),
    ("CARTEADO_DB_URL", "DATABASE_URL"),
    ("CARTEADO_METRIC_HOST", "CARTEADO_METRICS_HOST"),
    ("TELEGRAM_TOKEN", "TELEGRAM_BOT_TOKEN"),
    ("BOT_TOKEN", "TELEGRAM_BOT_TOKEN"),
    ("TELEGRAM_BOT_API_URL", "TELEGRAM_API_URL"),
    ("DATABSE_URL", "DATABASE_URL"),
    ("CARTEADO_TOKEN", "TELEGRAM_BOT_TOKEN"),
    ("CARTEADO_API_URL", "TELEGRAM_API_URL"),
    ("CARTEADO_DATABASE_URL", "DATABASE_URL"),
    ("CARTEADO_PORT", "PORT"),
]


@pytest.mark.parametrize("place", ["environment", ".env"])
@pytest.mark.parametrize(("slip", "meant"), SLIPS)
def test_a_near_miss_stops_run_with_the_right_name(tmp_path, monkeypatch, place, slip, meant):
    if place == ".env":
        (tmp_path / ".env").write_text(f"{slip}=hunter2")
    else:
        monkeypatch.setenv(slip, "hunter2")

    result = carteado("run")

    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert {slip, meant} <= set(result.output.replace(";", " ").split())
    assert "hunter2" not in result.output


def test_a_near_miss_is_a_fault_for_the_doctor():
    lines = carteado("doctor", CARTEADO_ALLOWED_CHAT="-1").output.splitlines()
    assert [line for line in lines if line.startswith("FAULT settings") and "CARTEADO_ALLOWED_CHATS" in line]


@pytest.mark.parametrize("command", [("backup", "a.db"), ("restore", "a.db"), ("export",), ("transfer", "x")])
def test_no_command_works_on_the_default_database_when_another_was_meant(command):
    assert "CARTEADO_DATABASE_URL" in carteado(*command, CARTEADO_DATABASE_URL="sqlite:///other.db").output


def test_a_second_spelling_with_another_value_stops_run():
    assert carteado("run", CARTEADO_ALLOWED_CHATS="-1", CARTEADO_ALLOWED_CHAT="-2").exit_code == 1


@pytest.mark.parametrize(
    "variables",
    [
        MADE_UP_BY_HOSTS,
        dict.fromkeys(("HOST", "HOSTNAME", "LOG_LEVEL", "WEBHOOK_URL", "METRICS_PORT", "PGPORT", "TOKEN"), "1"),
        dict.fromkeys(("ALLOWED_HOSTS", "DATABASE_USER", "TEST_DATABASE_URL", "TELEGRAM_API_ID", "PORTS"), "1"),
        dict.fromkeys(("CARTEADO_DB_HOST", "CARTEADO_DB_PASSWORD", "CARTEADO_VERSION", "CARTEADO_IMAGE"), "1"),
        {"CARTEADO_ALLOWED_CHATS": "-1", "ALLOWED_CHATS": "-2"},
        {"PORT": "8000", "CARTEADO_PORT": "8000"},
        dict.fromkeys(("PUBLIC_URL", "URL", "WEBAPP_URL", "CADDY_DOMAIN", "COMPOSE_PROFILES"), "1"),
    ],
    ids=range(7),
)
def test_other_programs_names_stop_nothing(variables):
    assert carteado("run", **variables).exit_code == PASSED_THE_NAMES


def test_what_a_host_made_up_is_no_setting_and_hides_none(tmp_path, monkeypatch):
    for name, value in MADE_UP_BY_HOSTS.items():
        monkeypatch.setenv(name, value)
    assert (read_settings().port, read_settings().metrics_port) == (None, None)
    assert "settings" not in carteado("doctor").output

    (tmp_path / ".env").write_text("CARTEADO_METRICS_PORT=9000")
    load_env_file()
    assert read_settings().metrics_port == 9000


def test_a_fields_own_name_is_not_a_setting(monkeypatch):
    for name in ("CARTEADO_TOKEN", "CARTEADO_PORT", "token", "pictures"):
        monkeypatch.setenv(name, "0")
    settings = read_settings()
    assert (settings.token, settings.port, settings.pictures) == (None, None, True)


@pytest.mark.parametrize(("variables", "line"), [({"CARTEADO_ALLOWED_CHATS": ""}, ""), ({}, "CARTEADO_ALLOWED_CHATS=")])
def test_an_empty_list_of_chats_does_not_open_the_bot_to_everyone(tmp_path, variables, line):
    (tmp_path / ".env").write_text(line)
    result = carteado("run", **variables)
    assert result.exit_code == 1
    assert "CARTEADO_ALLOWED_CHATS is empty" in result.output
