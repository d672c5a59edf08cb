"""The one message that a match keeps in its group."""

from locales import Html
from tgbot.matches.scene import Presence, Status
from tgbot.screens import menus
from tgbot.screens.endings import stopped
from tgbot.screens.lobby import lobby
from tgbot.screens.screen import BLUE, Rows, Screen, lines, paragraphs
from tgbot.screens.stage import Stage

_HASH_DIGITS_LATER = 12


def table(stage: Stage) -> Screen:
    status = stage.scene.status
    if status == Status.LOBBY:
        return lobby(stage)
    if status not in (Status.RUNNING, Status.FINISHED):
        return stopped(stage)
    title = lines(stage.title(stage.modes()), stage.game.board())
    text = paragraphs(title, stage.standings(), stage.story(), lines(wait(stage), *_warnings(stage)), _seal(stage))
    return Screen(text, _rows(stage) if status == Status.RUNNING else ())


def wait(stage: Stage) -> Html:
    """What the match is waiting for."""
    scene, words, waiting = stage.scene, stage.words, stage.view.waiting
    if waiting is None:
        return words("game-over", winners=stage.winners())
    if scene.paused:
        return words(f"paused-{scene.paused}")
    if scene.asked is None:
        return words("wait-computer", name=stage.names.full[waiting])
    name = stage.names.full[waiting] if stage.reader else stage.mention(scene.asked)
    votes = sum(player.voted for player in scene.players)
    return lines(
        words("wait-answer" if stage.view.answering else "wait-turn", name=name),
        stage.deadline(),
        words("votes", count=votes) if votes else None,
    )


def _warnings(stage: Stage) -> list[Html]:
    if stage.view.waiting is None:
        return []
    closed = [stage.names.full[p.seat] for p in stage.scene.players if p.is_playing and not p.reachable]
    warnings = (
        [stage.words("table-unreachable", count=len(closed), names=stage.words.listing(closed))] if closed else []
    )
    return [stage.game.question(), *warnings] if _carries_moves(stage) else warnings


def _seal(stage: Stage) -> Html:
    """The whole hash while everyone looks at the new table, and its start from then on."""
    digits = None if stage.view.turn < len(stage.scene.players) else _HASH_DIGITS_LATER
    return stage.words("seal", hash=stage.play.seed_hash[:digits])


def _carries_moves(stage: Stage) -> bool:
    return stage.scene.game.public_moves and stage.scene.asked is not None


def _rows(stage: Stage) -> Rows:
    scene = stage.scene
    moves: Rows = []
    if scene.asked and _carries_moves(stage):
        moves = stage.game.keyboard(stage.play.view(scene.asked.seat).legal, "", stage.offer())
    absent = any(player.user_id and player.presence != Presence.HERE for player in scene.players)
    play = stage.link("play", f"hand_{scene.id}")._replace(style=None if moves else BLUE)
    return [
        *moves,
        menus.resume(stage),
        [stage.button("my-hand", "peek"), play],
        menus.vote(stage),
        [stage.button("come-back", "join")] if absent else [],
        *(menus.opened(stage, scene.menu) or [[menus.rules(stage), stage.button("options", "menu", menus.OPTIONS)]]),
    ]
