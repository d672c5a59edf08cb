"""How long a lobby says that its match will take, and the shorter mode that it suggests."""

from locales import Html
from tgbot.matches import commands, estimate
from tgbot.screens import times
from tgbot.screens.buttons import fit
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Button


def length(match: MatchPresenter, *more_modes: str) -> Html:
    snapshot = match.snapshot
    assert snapshot.habits is not None
    seconds = estimate.length(snapshot.game, (*snapshot.modes, *more_modes), snapshot.pace, snapshot.habits)
    return times.rough_duration(match.words, seconds)


def shorter(match: MatchPresenter) -> list[Button]:
    snapshot = match.snapshot
    mode = snapshot.game.shorter_mode
    if mode is None or mode in snapshot.modes or not snapshot.pace.is_slow:
        return []
    label = match.words.plain("button-shorter", mode=match.game_words(f"mode-{mode}"), length=length(match, mode))
    return [match.labelled(fit(label), commands.SetMode(mode, on=True))]
