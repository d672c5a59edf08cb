"""The buttons that lead to the touch table, and what a hand says while its owner is there."""

from locales import Words
from tgbot.matches.config import TouchAddress
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button, Screen, paragraphs
from tgbot.screens.touch.game import touch_game_of


def button(match: MatchPresenter) -> list[Button]:
    """In a group it is a link, which goes by way of the private chat unless the bot has a main app."""
    snapshot, label = match.snapshot, match.words.plain("button-touch-table")
    address = snapshot.venue.touch_address
    if address is None or touch_game_of(snapshot.game.id) is None:
        return []
    if match.person and not match.is_ephemeral:
        return [_opener(match.words, address, snapshot.id)]
    if address.has_main_app:
        return [Button(label, url=f"https://t.me/{match.username}?startapp={snapshot.id}")]
    return [match.link("touch-table", f"table_{snapshot.id}")]


def hand_while_there(match: MatchPresenter) -> Screen:
    return Screen(paragraphs(match.title(match.place()), match.words("hand-at-the-touch-table")), [button(match)])


def way_in(words: Words, address: TouchAddress, match_id: str) -> Screen:
    return Screen(words("touch-way-in"), [[_opener(words, address, match_id)]])


def _opener(words: Words, address: TouchAddress, match_id: str) -> Button:
    return Button(words.plain("button-touch-table"), web_app=f"{address.page_url}?match={match_id}", style=BLUE)
