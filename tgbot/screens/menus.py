"""The controls of a match, which the table and the hand both offer."""

from locales import Html, Words
from tgbot.matches.pace import PACES
from tgbot.screens import times
from tgbot.screens.buttons import Prefix, carrying, fit, pack, ticked
from tgbot.screens.screen import GREEN, RED, Button, Rows, lines
from tgbot.screens.stage import Stage

OPTIONS, PACE = "options", "pace"


def rules(stage: Stage) -> Button:
    """From the group it opens the private chat, where the pages bother nobody."""
    if stage.reader:
        return carrying(stage.words.plain("button-rules"), Prefix.GENERAL, "rules", stage.scene.game.id, 1)
    return stage.link("rules", f"rules_{stage.scene.game.id}")


def pace_hints(words: Words) -> Html:
    return lines(*(words("bullet", text=times.pace_in_full(words, pace)) for pace in PACES.values()))


def paces(stage: Stage) -> Rows:
    def button(name: str) -> Button:
        label = ticked(stage.words, stage.words(f"pace-{name}"), on=PACES[name] == stage.scene.pace)
        return stage.labelled(label, "pace", name)

    return [[button(name)] for name in PACES]


def resume(stage: Stage) -> list[Button]:
    return [stage.button("resume", "resume", style=GREEN)] if stage.scene.paused else []


def vote(stage: Stage) -> list[Button]:
    """With no clock, the others may vote to have the move made."""
    scene = stage.scene
    others = [player for player in scene.players if player.is_playing and player != scene.asked]
    if not scene.asked or scene.deadline or not others or stage.reader == scene.asked:
        return []
    label = stage.words.plain("button-vote", name=stage.names.short[scene.asked.seat])
    return [stage.labelled(label, "vote", stage.play.decision)]


def opened(stage: Stage, menu: str) -> Rows:
    """The rows of an open menu; none if `menu` is not one of these."""
    scene, verb = stage.scene, "mine" if stage.reader else "menu"
    back = [stage.button("back", verb, "")]
    if menu == PACE:
        return [*paces(stage), back]
    if menu != OPTIONS:
        return []
    controls = []
    if not scene.paused:
        controls.append(stage.button("pause", "pause"))
    controls += [stage.button("pace", verb, PACE), rules(stage)]
    if stage.reader and scene.game.orders:
        controls.append(carrying(stage.words.plain("button-orders"), Prefix.GENERAL, "orders"))
    leave = stage.button("leave-match", "leave", style=RED)
    return [_more_time(stage), vote(stage) if stage.reader else [], *pack(controls, most=2), [leave], back]


def _more_time(stage: Stage) -> list[Button]:
    scene = stage.scene
    if not scene.asked or not scene.deadline:
        return []
    label = fit(stage.words.plain("button-more-time", name=stage.names.short[scene.asked.seat]))
    return [stage.labelled(label, "time", int(scene.deadline))]
