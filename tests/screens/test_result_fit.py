"""The winner is on the screen."""

import pytest

from tests.screens.phone import LONG_NAMES, SCREEN, as_text, height


@pytest.mark.parametrize("command", ["/cafe curto", "/trio picante"])
async def test_a_result_of_six_seats_fits_with_its_picture(unstarted, command):
    await unstarted.start(pictures=True)
    table = await unstarted.deal(command, LONG_NAMES)

    await table.play()

    assert table.result.photo
    assert height(table.result, unstarted.sandbox) <= SCREEN, as_text(table.result)
