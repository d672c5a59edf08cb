"""The buttons that lead to the touch table, and what a hand says while its owner is there."""

from locales import Words
from tgbot.matches.config import TouchAddress
from tgbot.screens.kit.buttons import private_link
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button, Rows, Screen, paragraphs
from tgbot.screens.match import menus
from tgbot.screens.match.page import MOST_ROWS_WITH_A_BLANK_LINE
from tgbot.screens.touch.game import touch_game_of


def button(match: MatchPresenter) -> list[Button]:
    snapshot, address = match.snapshot, match.snapshot.venue.touch_address
    way = link(match.words.plain("button-touch-table"), snapshot.game.id, snapshot.id, address, match.username)
    is_in_private = match.person and not match.is_ephemeral
    return [_opener(match.words, address, snapshot.id)] if way and address and is_in_private else way


def link(label: str, game_id: str, match_id: str, address: TouchAddress | None, username: str) -> list[Button]:
    """A group can only have a link, which goes by way of the private chat unless the bot has a main app."""
    if address is None or touch_game_of(game_id) is None:
        return []
    if address.has_main_app:
        return [Button(label, url=f"https://t.me/{username}?startapp={match_id}")]
    return [Button(label, url=private_link(username, f"table_{match_id}"))]


def added_to(match: MatchPresenter, rows: Rows) -> Rows:
    """One more row under a tall keyboard would hide the story, so there it replaces Details, which Help also offers."""
    way, details = button(match), menus.opener(match, menus.DETAILS)
    if not way or sum(map(bool, rows)) < MOST_ROWS_WITH_A_BLANK_LINE:
        return [*rows, way]
    stand_ins = {
        details: way[0]._replace(label=match.words.plain("button-touch-table-short")),
        details._replace(label=match.words.plain("sign-details")): way[0]._replace(
            label=match.words.plain("sign-touch-table")
        ),
    }
    if not any(one in stand_ins for row in rows for one in row):
        return [*rows, way]
    return [[stand_ins.get(one, one) for one in row] for row in rows]


def hand_while_there(match: MatchPresenter) -> Screen:
    return Screen(paragraphs(match.title(match.place()), match.words("hand-at-the-touch-table")), [button(match)])


def way_in(words: Words, address: TouchAddress, match_id: str) -> Screen:
    return Screen(words("touch-way-in"), [[_opener(words, address, match_id)]])


def _opener(words: Words, address: TouchAddress, match_id: str) -> Button:
    return Button(words.plain("button-touch-table"), web_app=f"{address.page_url}?match={match_id}", style=BLUE)
