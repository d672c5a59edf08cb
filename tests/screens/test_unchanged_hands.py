"""Delivery skips the hands that a move does not concern, so each of them must really read as it did."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.sitting import Sitting
from tgbot.delivery.bystanders import likely_bystanders, unchanged_hands
from tgbot.delivery.rendering import screen_for
from tgbot.runtime.files import read_deck


@pytest.mark.parametrize(
    ("game", "modes", "pace"),
    [("cafe", ["short", "best_of_3"], "live"), ("cafe", ["short", "forgetful"], "unhurried"), ("trio", [], "live")],
)
def test_a_hand_that_is_skipped_reads_as_it_did(game, modes, pace):
    sitting, rng, skipped = Sitting.dealt(game, pace, people=4, modes=modes, deck=read_deck()), Random(1), 0

    while (question := sitting.snapshot.question) and question.decision < 150:
        before = sitting.display
        sitting.play(rng.choice(sitting.snapshot_of(question.person.id).cards.view.legal))
        after = replace(sitting.display, revision=before.revision + 1)
        for hand in unchanged_hands(before, after, likely_bystanders(before, after), "bot"):
            assert screen_for(after, hand, "bot") == screen_for(before, hand, "bot")
            skipped += 1

    assert skipped > 30
