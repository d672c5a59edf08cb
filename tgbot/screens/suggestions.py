"""What a slow match suggests, so that it waits less."""

from locales import Html
from tgbot.matches import commands, estimate
from tgbot.screens import times
from tgbot.screens.buttons import fit, general
from tgbot.screens.page_commands import KeepOrder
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


def order(match: MatchPresenter) -> Html | None:
    return match.words("suggest-order") if order_button(match) else None


def order_button(match: MatchPresenter) -> list[Button]:
    """It makes the answer that the reader has just given their standing order."""
    if not match.reader or not match.reader.offered_order:
        return []
    name, choice = match.reader.offered_order
    return [general(fit(match.words.plain(f"{match.snapshot.game.id}-keep-{name}-{choice}")), KeepOrder(name, choice))]
