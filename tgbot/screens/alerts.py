"""Messages about matches that come between a person's turns."""

from collections.abc import Sequence

from locales import Html
from tgbot.screens.buttons import fit
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Button, Screen, dotted, lines


def reminder(presenters: Sequence[MatchPresenter]) -> Screen:
    """In private, for every match that is waiting on the reader."""
    waits = [dotted(presenter.title(presenter.place()), presenter.deadline()) for presenter in presenters]
    text = lines(presenters[0].words("reminder", count=len(presenters)), *waits)
    return Screen(text, [[to_hand(presenter)] for presenter in presenters])


def reminder_in_group(presenters: Sequence[MatchPresenter]) -> Screen:
    def call(presenter: MatchPresenter) -> Html:
        assert presenter.snapshot.asked is not None
        return dotted(
            presenter.words("reminder-in-group", name=presenter.mention(presenter.snapshot.asked)), presenter.deadline()
        )

    return Screen(
        lines(*map(call, presenters)),
        [[presenter.link("play", f"hand_{presenter.snapshot.id}")] for presenter in presenters],
    )


def loss(presenter: MatchPresenter, turn: int) -> Screen:
    steps = [step for step in presenter.play.steps if step.turn == turn]
    return Screen(lines(presenter.title(presenter.place()), presenter.game.tell_turn(steps)))


def to_hand(presenter: MatchPresenter) -> Button:
    label = presenter.words.plain("button-to-hand", emoji=presenter.game_words("emoji"), place=presenter.place())
    return presenter.labelled(fit(label), "hand")
