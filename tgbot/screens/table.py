"""The one message that a match keeps in its group."""

from locales import Html
from tgbot.matches.snapshot import Presence, Status
from tgbot.screens import menus
from tgbot.screens.endings import stopped
from tgbot.screens.lobby import lobby
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import BLUE, Rows, Screen, lines, paragraphs

_HASH_DIGITS_LATER = 12


def table(presenter: MatchPresenter) -> Screen:
    status = presenter.snapshot.status
    if status == Status.LOBBY:
        return lobby(presenter)
    if status not in (Status.RUNNING, Status.FINISHED):
        return stopped(presenter)
    title = lines(presenter.title(presenter.modes()), presenter.game.board())
    text = paragraphs(
        title, presenter.standings(), presenter.story(), lines(wait(presenter), *_warnings(presenter)), _seal(presenter)
    )
    return Screen(text, _rows(presenter) if status == Status.RUNNING else ())


def wait(presenter: MatchPresenter) -> Html:
    """What the match is waiting for."""
    snapshot, words, waiting = presenter.snapshot, presenter.words, presenter.view.waiting
    if waiting is None:
        return words("game-over", winners=presenter.winners())
    if snapshot.paused:
        return words(f"paused-{snapshot.paused}")
    if snapshot.asked is None:
        return words("wait-computer", name=presenter.names.full[waiting])
    name = presenter.names.full[waiting] if presenter.reader else presenter.mention(snapshot.asked)
    votes = sum(player.voted for player in snapshot.players)
    return lines(
        words("wait-answer" if presenter.view.answering else "wait-turn", name=name),
        presenter.deadline(),
        words("votes", count=votes) if votes else None,
    )


def _warnings(presenter: MatchPresenter) -> list[Html]:
    if presenter.view.waiting is None:
        return []
    closed = [presenter.names.full[p.seat] for p in presenter.snapshot.players if p.is_playing and not p.reachable]
    warnings = (
        [presenter.words("table-unreachable", count=len(closed), names=presenter.words.listing(closed))]
        if closed
        else []
    )
    return [presenter.game.question(), *warnings] if _carries_moves(presenter) else warnings


def _seal(presenter: MatchPresenter) -> Html:
    """The whole hash while everyone looks at the new table, and its start from then on."""
    digits = None if presenter.view.turn < len(presenter.snapshot.players) else _HASH_DIGITS_LATER
    return presenter.words("seal", hash=presenter.play.seed_hash[:digits])


def _carries_moves(presenter: MatchPresenter) -> bool:
    return presenter.snapshot.game.public_moves and presenter.snapshot.asked is not None


def _rows(presenter: MatchPresenter) -> Rows:
    snapshot = presenter.snapshot
    moves: Rows = []
    if snapshot.asked and _carries_moves(presenter):
        moves = presenter.game.keyboard(presenter.play.view(snapshot.asked.seat).legal, "", presenter.offer())
    absent = any(player.user_id and player.presence != Presence.HERE for player in snapshot.players)
    play = presenter.link("play", f"hand_{snapshot.id}")._replace(style=None if moves else BLUE)
    return [
        *moves,
        menus.resume(presenter),
        [presenter.button("my-hand", "peek"), play],
        menus.vote(presenter),
        [presenter.button("come-back", "join")] if absent else [],
        *(
            menus.opened(presenter, snapshot.menu)
            or [[menus.rules(presenter), presenter.button("options", "menu", menus.OPTIONS)]]
        ),
    ]
