"""What somebody is told and offered before their first match of a game."""

from collections.abc import Sequence

from locales import Html, Words
from tgbot.matches.coaching.tutorials import is_taught
from tgbot.screens.kit.buttons import general
from tgbot.screens.kit.page_commands import Learn
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button, lines


def aim(words: Words, game_id: str, modes: Sequence[str], *, is_for_two: bool = False) -> Html:
    """A mode may have an aim of its own, and so may a table for two. For a game with none, its pitch has to do."""
    variants = (*modes, "for-two") if is_for_two else modes
    keys = (*(f"{game_id}-aim-{variant}" for variant in variants), f"{game_id}-aim", f"{game_id}-pitch")
    return words(next(filter(words.has, keys)))


def aim_of(match: MatchPresenter) -> Html:
    return aim(match.words, match.snapshot.game.id, match.snapshot.modes, is_for_two=match.snapshot.is_for_two)


def pitch_of(match: MatchPresenter) -> Html:
    has_its_own = match.snapshot.is_for_two and match.words.has(f"{match.snapshot.game.id}-pitch-for-two")
    return match.game_words("pitch-for-two" if has_its_own else "pitch")


def is_reading(match: MatchPresenter) -> bool:
    return match.reader is not None and match.reader.is_new


def greeting(match: MatchPresenter) -> Html | None:
    if not is_reading(match):
        return None
    offer = match.words("newcomer-offer") if is_taught(match.snapshot.game.id) else None
    return lines(match.words("newcomer-aim", aim=aim_of(match)), offer)


def aim_until_they_move(match: MatchPresenter) -> Html | None:
    """The deal may have come before they could read the lobby."""
    if not is_reading(match) or any(step.seat == match.view.seat for step in match.cards.steps):
        return None
    return match.words("newcomer-aim", aim=aim_of(match))


def tip(match: MatchPresenter) -> Html | None:
    asked = match.snapshot.asked
    return match.game.tip() if asked and asked.is_new else None


def tutorial_button(match: MatchPresenter) -> list[Button]:
    """In a group it is a link, and is there for as long as any newcomer is seated."""
    snapshot = match.snapshot
    if not is_taught(snapshot.game.id):
        return []
    if match.person is None:
        is_wanted = any(player.is_new for player in snapshot.players)
        return [match.link("tutorial", f"tutorial_{snapshot.game.id}")] if is_wanted else []
    return [general(match.words.plain("button-learn-now"), Learn(snapshot.game.id), BLUE)] if is_reading(match) else []
