import gzip
import re

from tests.support.touch import origin_of
from tgbot.web.page import files


async def test_every_file_that_the_page_names_is_served_for_good_under_a_strict_policy(evening, sockets):
    async with sockets.session.get(f"{origin_of(evening)}/table?match=abc") as page:
        html, policy = await page.text(), page.headers["Content-Security-Policy"]
        assert (page.url.path_qs, page.headers["Cache-Control"]) == ("/table/?match=abc", "no-store")
    assert policy.startswith("default-src 'none'")
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert "unsafe" not in policy

    named = set(re.findall(r'(?:href|src)="([0-9a-f]+/[^"]+)"', html))
    assert {path.partition("/")[2] for path in named} == files().keys() - {"index.html"}
    for path in named:
        async with sockets.session.get(f"{origin_of(evening)}/table/{path}") as file:
            assert (file.status, file.headers["Content-Encoding"]) == (200, "gzip")
            assert "immutable" in file.headers["Cache-Control"]


async def test_another_versions_folder_is_not_found(evening, sockets):
    async with sockets.session.get(f"{origin_of(evening)}/table/000000000000/main.js") as file:
        assert file.status == 404


def test_the_page_is_under_100_kb_with_its_drawings():
    assert all(gzip.decompress(file.packed) == file.plain for file in files().values())
    assert sum(len(file.packed) for file in files().values()) < 100_000
