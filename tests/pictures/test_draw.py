import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Face, HandStrip

PUDIM = Face("sweet", "pudim", "Pudim", "20")
CAFE = Face("drink", "cafe", "Café", "50")


def opened(picture):
    return Image.open(BytesIO(draw(picture)))


def output_of(code: str, **env: str) -> bytes:
    return subprocess.run([sys.executable, "-c", code], env=os.environ | env, capture_output=True, check=True).stdout


def test_a_hand_keeps_its_size_as_it_empties():
    assert len({opened(HandStrip((PUDIM,) * cards, "Sem cartas")).size for cards in range(10)}) == 1


@pytest.mark.parametrize("cards", [0, 1, 9, 20])
def test_a_hand_is_a_small_photo_that_telegram_accepts(cards):
    photo = draw(HandStrip((PUDIM,) * cards, "<Vitória> & 🏆 " * 20))
    image = Image.open(BytesIO(photo))
    assert image.format == "JPEG"
    assert sum(image.size) <= 10_000
    assert max(image.size) <= 20 * min(image.size)
    assert len(photo) < 400_000


def test_an_empty_hand_says_so():
    assert draw(HandStrip((), "Sem cartas")) != draw(HandStrip((), ""))


def test_threads_draw_what_one_thread_draws():
    pictures = [HandStrip((Face("sweet", "", f"Doce {n % 4}"), CAFE) * 3, "") for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures))
    assert together == [draw(picture) for picture in pictures]


def test_another_process_draws_the_same_bytes():
    picture = HandStrip((Face("sweet", "", "Quindim", "15"), PUDIM), "")
    code = (
        "import sys; from tgbot.pictures.draw import draw; from tgbot.pictures.spec import Face, HandStrip;"
        f"sys.stdout.buffer.write(draw({picture!r}))"
    )
    assert output_of(code, PYTHONHASHSEED="1") == draw(picture)
