"""What covers the table when no match is being played on it: a result, a stop, or the wait for a deal."""

from locales import strip_markup
from storage.states import Status
from tgbot.matches import commands
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Screen, lines, paragraphs
from tgbot.screens.match.endings import stopped
from tgbot.screens.match.results import result
from tgbot.screens.touch import controls
from tgbot.screens.touch.game import Json


def curtain(match: MatchPresenter) -> Json:
    snapshot = match.snapshot
    if snapshot.status is not Status.FINISHED or not snapshot.cards:
        return _of(_lobby(match) if snapshot.status is Status.LOBBY else stopped(match))
    # The chat's result keeps the seed. With pictures on, its text leaves the places to the podium.
    bare = MatchPresenter(snapshot._replace(cards=snapshot.cards._replace(seed=None)), match.username)
    bare.has_pictures = True
    places = [
        {
            "seat": one.seat,
            "rank": one.place,
            "figure": strip_markup(match.game.trophies(one.seat)),
            "note": match.words.plain("podium-stand-in") if one.is_forfeit else "",
        }
        for one in snapshot.standings
    ]
    has_won = any(one.has_won and one.seat == match.view.seat for one in snapshot.standings)
    shown = _of(result(bare))
    actions = [one for one in shown["actions"] if match.reader or one.get("look") == "history"]
    return shown | {"places": places, "won": has_won, "actions": actions}


def _of(screen: Screen) -> Json:
    return {"text": screen.text, "actions": controls.for_the_page(button for row in screen.rows for button in row)}


def _lobby(match: MatchPresenter) -> Screen:
    snapshot, words = match.snapshot, match.words
    called = [match.name_of(person.id) for person in snapshot.called]
    text = paragraphs(
        match.title(match.modes()),
        lines(
            words("touch-lobby-seated", names=words.listing(match.names.full)),
            words("touch-lobby-waiting", names=words.listing(called)) if called else None,
        ),
        words("touch-lobby-in-the-chat"),
    )
    may_start = match.reader and len(snapshot.players) >= snapshot.sizes[0]
    return Screen(text, [[match.button("start", commands.Start(), None if called else GREEN)]] if may_start else [])
