"""A reply waits in the database with its picture, perhaps across an upgrade."""

import json
from typing import get_args

from tests.pictures.test_on_a_phone import hands, ordinary_pictures, podiums
from tests.support.programs import ROOT
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Drawing
from tgbot.screens.kit.screen import Screen


def test_a_stored_picture_comes_back_the_same():
    for picture in (*ordinary_pictures(3), *podiums([1, 1, 3], in_a_group=True), *hands()):
        stored = json.dumps(Screen("", picture=picture).to_json())
        assert repr(Screen.from_json(json.loads(stored)).picture) == repr(picture)


def test_each_kind_of_picture_that_release_1_2_stored_can_be_drawn():
    stored = (ROOT / "tests/fixtures/1.2-pictures.jsonl").read_text(encoding="utf-8").splitlines()

    pictures = [Screen.from_json({"text": "", "rows": [], "picture": json.loads(line)}).picture for line in stored]

    assert {type(picture) for picture in pictures} == set(get_args(Drawing))
    assert all(draw(picture).startswith(b"\xff\xd8") for picture in pictures)
