from itertools import combinations

import pytest

from tgbot.pictures.cards import ASPECT
from tgbot.pictures.layout import HEADING_HEIGHT, WIDTH, lay_out
from tgbot.pictures.spec import Face, Picture

PUDIM = Face("sweet", "pudim", "Pudim", "20")


@pytest.mark.parametrize("heading", ["", "Fim"])
@pytest.mark.parametrize("depth", [1, 2, 12, 40])
def test_piles_stay_on_the_table_and_off_each_other(heading, depth):
    for count in range(1, 61):
        layout = lay_out(Picture(((PUDIM,) * depth,) * count, heading))
        width, height = layout.card_width, round(layout.card_width * ASPECT)
        boxes = [(*pile[0], pile[-1][0] + width, pile[-1][1] + height) for pile in layout.piles]
        assert len(boxes) == count
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= WIDTH
            assert (HEADING_HEIGHT if heading else 0) <= top < bottom <= layout.height
        for earlier, later in combinations(boxes, 2):
            assert earlier[2] <= later[0] or earlier[3] <= later[1]


def test_every_card_of_a_deep_pile_peeks_out():
    layout = lay_out(Picture(((PUDIM,) * 12,) * 30, "Fim"))
    assert len(set(layout.piles[0])) == 12
