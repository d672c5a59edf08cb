"""The helper that the other tests find messages with must not find too much, or too little."""

import pytest

from tests.support.wording import find, says, words


def test_an_argument_left_out_may_be_anything_and_one_given_must_be_whole():
    text = f"before\n{words('wait-turn', name='Anabela')}\nafter"
    assert find(text, "wait-turn") == [{"name": "Anabela"}]
    assert says(text, "wait-turn", name="Anabela")
    assert not says(text, "wait-turn", name="Ana")
    assert not says(text, "wait-answer")


@pytest.mark.parametrize("missing", [0, 1, 2])
def test_every_variant_is_found_once_and_told_from_the_others(missing):
    text = words("toast-voted", missing=missing)
    assert len(find(text, "toast-voted")) == 1
    assert [one for one in range(4) if says(text, "toast-voted", missing=one)] == [missing]


def test_a_key_or_an_argument_that_is_gone_fails_rather_than_is_not_found():
    with pytest.raises(KeyError):
        says("", "no-such-message")
    with pytest.raises(AssertionError, match="take only"):
        says("", "wait-turn", nobody="Ana")
