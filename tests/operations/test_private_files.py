"""Whatever holds a hand or the token can be read by its owner alone."""

import errno
import json
import os
import shutil
import stat
import subprocess

import pytest

from tests.support.evening import Evening
from tests.support.processes import Process
from tests.support.programs import CARTEADO, ROOT, carteado

RELEASED = ROOT / "tests/fixtures/1.1.sqlite"
NOBODY = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture(autouse=True)
def widest_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@pytest.fixture
def database(tmp_path):
    """It is open to everyone, as an earlier release may have left it."""
    return shutil.copyfile(RELEASED, tmp_path / "carteado.db")


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def stop_at_the_token():
    """The token is malformed, so `run` ends before it makes a bot."""
    result = carteado("run", TELEGRAM_BOT_TOKEN="none")
    assert result.exit_code == 2
    return result.output


def open_to_others(folder):
    return [path.name for path in folder.iterdir() if mode_of(path) & 0o077]


async def test_a_new_database_its_log_and_its_backup_are_private(tmp_path):
    async with Evening("sqlite:///carteado.db") as evening:
        await evening.start()
        await evening.deal("/cafe")
        carteado("backup", "night.db")

        assert {"carteado.db-wal", "carteado.db-shm", "night.db"} < {path.name for path in tmp_path.iterdir()}
        assert open_to_others(tmp_path) == []


async def test_a_start_tightens_what_an_earlier_release_left_open(tmp_path, database):
    for suffix in ("-wal", "-shm", ".lock", ".replaced-20270101-000000-000000"):
        (tmp_path / f"carteado.db{suffix}").touch()
    async with Evening("sqlite:///carteado.db") as evening:
        await evening.start()
        assert open_to_others(tmp_path) == []


def test_a_restore_leaves_both_databases_private(tmp_path, database):
    assert carteado("restore", RELEASED).exit_code == 0
    assert list(tmp_path.glob("*.replaced-*"))
    assert open_to_others(tmp_path) == []


@as_root
def test_what_root_restores_still_belongs_to_the_bots_user(tmp_path, database):
    os.chown(database, NOBODY, NOBODY)
    assert carteado("restore", RELEASED).exit_code == 0
    assert {path.stat().st_uid for path in tmp_path.iterdir()} == {NOBODY}


def test_simulated_records_are_private(tmp_path):
    carteado("simulate", "trio", "--seats", "easy,easy,easy", "--matches", 1, "--records", "all.jsonl")
    assert mode_of(tmp_path / "all.jsonl") == 0o600


def test_a_file_that_receives_a_live_seed_becomes_private(tmp_path, database):
    records = map(json.loads, carteado("export").output.splitlines())
    match_id = next(record["id"] for record in records if record["status"] == "running")
    with (tmp_path / "match.json").open("w") as file:
        subprocess.run([CARTEADO, "export", "--match", match_id], stdout=file, check=True)
    assert mode_of(tmp_path / "match.json") == 0o600


@pytest.mark.parametrize(
    ("line", "mode"),
    [
        ("TELEGRAM_BOT_TOKEN=1:a", 0o600),
        ("DATABASE_URL=postgresql://ana:secret@db/carteado", 0o600),
        ("CARTEADO_PICTURES=false", 0o666),
    ],
)
def test_run_tightens_an_env_file_that_holds_a_secret(tmp_path, line, mode):
    (tmp_path / ".env").write_text(line)
    stop_at_the_token()
    assert mode_of(tmp_path / ".env") == mode


def test_an_env_file_on_a_read_only_mount_stops_nothing(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:a")
    tmp_path.chmod(0o755)
    monkeypatch.setattr(os, "chmod", refuse)
    assert "chmod 600" in stop_at_the_token()


@as_root
@pytest.mark.parametrize("given_away", [".env", "."])
def test_root_does_not_shut_the_bots_user_out_of_its_env_file(tmp_path, given_away):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:a")
    os.chown(tmp_path / given_away, NOBODY, NOBODY)
    stop_at_the_token()
    assert mode_of(tmp_path / ".env") == 0o666


async def test_the_bot_runs_on_an_env_file_that_it_has_tightened(sandbox, tmp_path):
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN={sandbox.token}")
    async with Process(sandbox, tmp_path, TELEGRAM_BOT_TOKEN="") as bot:
        await bot.says("is working")
    assert mode_of(tmp_path / ".env") == 0o600


@pytest.mark.parametrize("unit", sorted((ROOT / "deploy").glob("*.service")), ids=lambda path: path.name)
def test_a_service_makes_nothing_that_others_can_read(unit):
    assert "UMask=0077" in unit.read_text().splitlines()
