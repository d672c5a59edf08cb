"""Messages about matches that come between a person's turns."""

from collections.abc import Sequence

from locales import Html
from tgbot.screens.buttons import fit
from tgbot.screens.screen import Button, Screen, dotted, lines
from tgbot.screens.stage import Stage


def reminder(stages: Sequence[Stage]) -> Screen:
    """In private, for every match that is waiting on the reader."""
    waits = [dotted(stage.title(stage.place()), stage.deadline()) for stage in stages]
    text = lines(stages[0].words("reminder", count=len(stages)), *waits)
    return Screen(text, [[to_hand(stage)] for stage in stages])


def reminder_in_group(stages: Sequence[Stage]) -> Screen:
    def call(stage: Stage) -> Html:
        assert stage.scene.asked is not None
        return dotted(stage.words("reminder-in-group", name=stage.mention(stage.scene.asked)), stage.deadline())

    return Screen(lines(*map(call, stages)), [[stage.link("play", f"hand_{stage.scene.id}")] for stage in stages])


def loss(stage: Stage, turn: int) -> Screen:
    steps = [step for step in stage.play.steps if step.turn == turn]
    return Screen(lines(stage.title(stage.place()), stage.game.tell_turn(steps)))


def to_hand(stage: Stage) -> Button:
    label = stage.words.plain("button-to-hand", emoji=stage.game_words("emoji"), place=stage.place())
    return stage.labelled(fit(label), "hand")
