"""How long a lobby says that its match will take, and the shorter mode that it suggests."""

from locales import Html
from tgbot.matches import commands
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button


def length(match: MatchPresenter) -> Html:
    assert match.snapshot.lengths is not None
    return times.rough_duration(match.words, match.snapshot.lengths.as_chosen)


def shorter(match: MatchPresenter) -> list[Button]:
    mode, lengths = match.snapshot.game.shorter_mode, match.snapshot.lengths
    if mode is None or lengths is None or lengths.in_the_shorter_mode is None:
        return []
    length = times.rough_duration(match.words, lengths.in_the_shorter_mode)
    label = match.words.plain("button-shorter", mode=match.game_words(f"mode-{mode}"), length=length)
    return [match.labelled(fit(label), commands.SetMode(mode, on=True))]
