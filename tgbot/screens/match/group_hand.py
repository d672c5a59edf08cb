"""A person's hand as they alone see it in the group."""

from collections.abc import Sequence
from dataclasses import replace

from storage.states import Status
from tgbot.matches.commands import ForMatch, PlayHere
from tgbot.screens.kit import button_data
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.page_commands import ShowRules
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button, Screen, lines
from tgbot.screens.match.hand import hand
from tgbot.screens.match.menus import rules_link
from tgbot.screens.match.table_parts import timed


@also_in_words
def screen(match: MatchPresenter) -> Screen | None:
    """Returns the private hand, within the 1,024 characters that an ephemeral edit takes."""
    snapshot = match.snapshot
    match.has_pictures &= not snapshot.venue.bans_photos
    match.is_ephemeral = True
    private = hand(match) if snapshot.status in (Status.RUNNING, Status.FINISHED) else None
    if private is None:
        return None
    text = private.text
    if not match.fits(text, private.picture):  # A deck's long names can fill it by themselves.
        text = lines(match.title(), match.game.cards(), timed(match, match.game.question()) if match.is_asked else None)
    rows = [[shown for button in row if (shown := _in_the_group(match, button))] for row in private.rows]
    picture = private.picture and private.picture._replace(in_a_group=True)
    return replace(private, text=text, rows=rows, picture=picture)


def placeholder(match: MatchPresenter) -> Screen:
    """It holds no card, so it does no harm if everyone sees it."""
    return Screen(match.words("group-hand-opening"))


def offer(matches: Sequence[MatchPresenter], *, was_sent_in_private: bool) -> Screen:
    """Answers someone who asked for their hand in the group."""
    first = matches[0]
    text = first.words("hand-here-or-in-private" if was_sent_in_private else "hand-here")
    in_private = first.link("in-private", f"hand_{first.snapshot.id}")
    return Screen(text, [*([opener(match)] for match in matches), [in_private]])


def opener(match: MatchPresenter) -> Button:
    """The button stands apart from its table, so it names the table if the group has several."""
    label = match.words.plain("button-play-here")
    if number := match.number():
        label = match.words.plain("button-play-here-at", table=number)
    return match.labelled(label, PlayHere(), BLUE)


def _in_the_group(match: MatchPresenter, button: Button) -> Button | None:
    """A page would be posted for all to see, so the rules open in private and the others are left out."""
    pressed = button_data.unpack(button.data or "")
    if pressed and isinstance(pressed.command, ShowRules):
        return rules_link(match)
    return button if pressed and isinstance(pressed.command, ForMatch) else None
