"""The controls of a match, which the table and the hand both offer."""

from locales import Html, Words
from tgbot.matches.pace import PACES
from tgbot.screens import times
from tgbot.screens.buttons import Prefix, carrying, fit, pack, ticked
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import GREEN, RED, Button, Rows, lines

OPTIONS, PACE = "options", "pace"


def rules(presenter: MatchPresenter) -> Button:
    """From the group it opens the private chat, where the pages bother nobody."""
    if presenter.reader:
        return carrying(presenter.words.plain("button-rules"), Prefix.GENERAL, "rules", presenter.snapshot.game.id, 1)
    return presenter.link("rules", f"rules_{presenter.snapshot.game.id}")


def pace_hints(words: Words) -> Html:
    return lines(*(words("bullet", text=times.pace_in_full(words, pace)) for pace in PACES.values()))


def paces(presenter: MatchPresenter) -> Rows:
    def button(name: str) -> Button:
        label = ticked(presenter.words, presenter.words(f"pace-{name}"), on=PACES[name] == presenter.snapshot.pace)
        return presenter.labelled(label, "pace", name)

    return [[button(name)] for name in PACES]


def resume(presenter: MatchPresenter) -> list[Button]:
    return [presenter.button("resume", "resume", style=GREEN)] if presenter.snapshot.paused else []


def vote(presenter: MatchPresenter) -> list[Button]:
    """With no clock, the others may vote to have the move made."""
    snapshot = presenter.snapshot
    others = [player for player in snapshot.players if player.is_playing and player != snapshot.asked]
    if not snapshot.asked or snapshot.deadline or not others or presenter.reader == snapshot.asked:
        return []
    label = presenter.words.plain("button-vote", name=presenter.names.short[snapshot.asked.seat])
    return [presenter.labelled(label, "vote", presenter.play.decision)]


def opened(presenter: MatchPresenter, menu: str) -> Rows:
    """The rows of an open menu; none if `menu` is not one of these."""
    snapshot, verb = presenter.snapshot, "mine" if presenter.reader else "menu"
    back = [presenter.button("back", verb, "")]
    if menu == PACE:
        return [*paces(presenter), back]
    if menu != OPTIONS:
        return []
    controls = []
    if not snapshot.paused:
        controls.append(presenter.button("pause", "pause"))
    controls += [presenter.button("pace", verb, PACE), rules(presenter)]
    if presenter.reader and snapshot.game.orders:
        controls.append(carrying(presenter.words.plain("button-orders"), Prefix.GENERAL, "orders"))
    leave = presenter.button("leave-match", "leave", style=RED)
    return [_more_time(presenter), vote(presenter) if presenter.reader else [], *pack(controls, most=2), [leave], back]


def _more_time(presenter: MatchPresenter) -> list[Button]:
    snapshot = presenter.snapshot
    if not snapshot.asked or not snapshot.deadline:
        return []
    label = fit(presenter.words.plain("button-more-time", name=presenter.names.short[snapshot.asked.seat]))
    return [presenter.labelled(label, "time", int(snapshot.deadline))]
