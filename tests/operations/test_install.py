"""What is installed runs away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import aiohttp
import pytest

from tests.support.processes import Friends, Process
from tests.support.programs import ROOT, require
from tests.support.wording import says
from tgbot.web import page


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


def git_url(folder):
    require(shutil.which("git"), "Git")
    ignored = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", ".hypothesis")
    repository = shutil.copytree(ROOT, folder / "repository", ignore=ignored)
    for command in ("init", "add --all", "-c user.name=test -c user.email=test@example.com commit --message=all"):
        run("git", *command.split(), cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=[wheel, pytest.param(git_url, marks=pytest.mark.outside_program)])
def installed(request, tmp_path):
    """An environment that borrows our libraries, but not our checkout."""
    home = tmp_path / "venv"
    venv.create(home)
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run(home / "bin/python", "-m", "pip", "install", *offline, request.param(tmp_path))
    assert run(home / "bin/python", "-c", "import locales; print(locales.__file__)").startswith(str(packages))
    return home / "bin/carteado"


async def test_it_has_its_locales_deck_pictures_migrations_and_page(sandbox, tmp_path, installed):
    friends = Friends(sandbox)
    async with Process(sandbox, tmp_path, [installed], CARTEADO_PUBLIC_URL="https://127.0.0.1") as bot:
        await friends.deal("/cafe")
        _, _, hand, _ = await friends.offer()
        async with aiohttp.ClientSession(f"http://127.0.0.1:{bot.port}/table/", raise_for_status=True) as http:
            async with http.get("") as answer:
                index = answer.content_type, await answer.text()
            served = {name: await (await http.get(f"{page.version()}/{name}")).read() for name in page.files()}

    assert says(hand, "hand-turn")
    assert hand.photo
    assert index[0] == "text/html"
    assert f"{page.version()}/main.js" in index[1]
    assert served == {name: file.plain for name, file in page.files().items()}
    assert "ERROR" not in bot.log
    assert list(installed.parents[1].glob("lib/*/site-packages/tgbot/sandbox/chat/static/index.html"))
