import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from tgbot.pictures.draw import draw
from tgbot.pictures.layout import lay_out
from tgbot.pictures.spec import Face, Picture

PUDIM = Face("sweet", "pudim", "Pudim", "20")
CAFE = Face("drink", "cafe", "Café", "50")


def opened(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(draw(picture)))


def output_of(code: str, **env: str) -> bytes:
    return subprocess.run([sys.executable, "-c", code], env=os.environ | env, capture_output=True, check=True).stdout


def test_a_hand_keeps_its_size_as_it_empties():
    assert len({opened(Picture(((PUDIM,),) * cards)).size for cards in range(10)}) == 1


@pytest.mark.parametrize(("piles", "depth"), [(0, 0), (1, 0), (1, 1), (1, 40), (9, 3), (30, 12), (120, 1)])
def test_a_result_is_a_small_photo_that_telegram_accepts(piles, depth):
    photo = draw(Picture(((PUDIM,) * depth,) * piles, "<Vitória> & 🏆 " * 20))
    image = Image.open(BytesIO(photo))
    assert image.format == "JPEG"
    assert sum(image.size) <= 10_000
    assert max(image.size) <= 20 * min(image.size)
    assert len(photo) < 400_000


def test_an_empty_table_is_not_blank():
    darkest, lightest = opened(Picture(())).convert("L").getextrema()
    assert lightest - darkest > 50


def test_the_heading_shows():
    assert draw(Picture(((PUDIM,),), "Vitória")) != draw(Picture(((PUDIM,),), "Empate"))


def test_the_last_card_of_a_pile_is_on_top():
    picture = Picture(((CAFE, PUDIM),))
    x, y = lay_out(picture).piles[0][-1]
    red, _, blue = opened(picture).getpixel((x + 8, y + 150))
    assert red > blue  # a sweet's pink frame, not a wild's purple one


def test_threads_draw_what_one_thread_draws():
    pictures = [Picture(((Face("sweet", "", f"Doce {n % 4}"), CAFE),) * 7, "Fim") for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures))
    assert together == [draw(picture) for picture in pictures]


def test_another_process_draws_the_same_bytes():
    picture = Picture(((Face("sweet", "", "Quindim", "15"),), (PUDIM,)))
    code = (
        "import sys; from tgbot.pictures.draw import draw; from tgbot.pictures.spec import Face, Picture;"
        f"sys.stdout.buffer.write(draw({picture!r}))"
    )
    assert output_of(code, PYTHONHASHSEED="1") == draw(picture)
