"""How long a lobby says that its match will take, and the shorter mode that it suggests."""

from locales import Html, Words
from tgbot.matches import commands
from tgbot.matches.snapshot import Length
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button

ONE_FIGURE_WITHIN = 2  # Ends that are within this factor of each other are told as one figure.


def length(match: MatchPresenter) -> Html:
    assert match.snapshot.lengths is not None
    return match.words("lobby-length", length=length_in_words(match.words, match.snapshot.lengths.as_chosen))


def shorter(match: MatchPresenter) -> list[Button]:
    mode, lengths = match.snapshot.game.shorter_mode, match.snapshot.lengths
    if mode is None or lengths is None or lengths.in_the_shorter_mode is None:
        return []
    label = match.words.plain("button-shorter", length=length_in_words(match.words, lengths.in_the_shorter_mode))
    return [match.labelled(label, commands.SetMode(mode, on=True))]


def length_in_words(words: Words, length: Length) -> Html:
    if length.most > ONE_FIGURE_WITHIN * length.least:
        return times.rough_range(words, length.least, length.most)
    return words("length-about", time=times.rough_duration(words, length.likely))
