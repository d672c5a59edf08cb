import codecs

import pytest

from engine.core import BadInput
from tests.support.programs import ROOT
from tgbot.runtime.files import MAX_DECK_BYTES, read_deck

BUILT_IN = (ROOT / "engine/cafe/deck.toml").read_text(encoding="utf-8")


def saved(tmp_path, data):
    (tmp_path / "deck.toml").write_bytes(data)
    return read_deck(tmp_path / "deck.toml")


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + BUILT_IN.replace("\n", "\r\n").encode(),
        BUILT_IN.encode("utf-16"),
        BUILT_IN.replace("[[card]]", "[[Card]]").replace('kind = "sweet"', 'KIND = "Sweet "').encode(),
    ],
    ids=["bom and crlf", "utf-16", "letter case"],
)
def test_a_deck_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    assert saved(tmp_path, data) == read_deck()


def test_accents_survive_a_windows_code_page(tmp_path):
    text = '[[card]]\nid = "pave"\nname = "Pavê"\nkind = "sweet"\nvalue = 5\ncopies = 40'
    assert saved(tmp_path, text.encode("cp1252"))[0]["name"] == "Pavê"


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("copies = 8", "copys = 8", "card 'pudim': unknown key 'copys'"),
        ("copies = 8", "copies = -1", "card 'pudim': copies must be"),
        ("copies = 8", "copies = 499", "the limit is 500"),
        ("value = 20", 'value = "20"', "card 'pudim': value must be"),
        ('id = "pudim"', 'id = "pão doce"', "card 'pão doce': id must be"),
        ('id = "pudim"', 'id = "sonho"', "card 'sonho': the id is used twice"),
        ('kind = "sweet"', 'kind = "split"', "one entry of kind split"),
        ('kind = "sweet"', "kind = sweet", "not valid TOML"),
        ("[[card]]", "[[carta]]", "unknown entry 'carta'"),
        ("[[card]]", "#" * MAX_DECK_BYTES, "larger than the limit of 64 KiB"),
    ],
    ids=range(10),
)
def test_a_bad_deck_names_the_card_and_the_cause(tmp_path, old, new, told):
    with pytest.raises(BadInput, match=told):
        saved(tmp_path, BUILT_IN.replace(old, new, 1).encode())
