"""How a match ends: with a result, or without one."""

from locales import Html, Words
from tgbot.matches.ranking import feats_of
from tgbot.matches.scene import Status
from tgbot.screens.buttons import Prefix, carrying
from tgbot.screens.guide import openers
from tgbot.screens.screen import GREEN, Screen, dotted, lines, paragraphs
from tgbot.screens.stage import Stage

MEDALS = ("🥇", "🥈", "🥉")


def stopped(stage: Stage) -> Screen:
    scene, words = stage.scene, stage.words
    title = stage.title(stage.place() if stage.reader else None)
    if scene.status == Status.SET_ASIDE:
        return Screen(paragraphs(title, words("ending-set-aside", id=scene.id)))
    can_undo = any(player.user_id for player in scene.players) and (scene.is_solo or not stage.reader)
    undo = [stage.button("undo", "undo")] if can_undo else []
    return Screen(paragraphs(title, words(f"ending-{scene.ending}")), [undo])


def result(stage: Stage) -> Screen:
    scene, words, view = stage.scene, stage.words, stage.view

    def merit(seat: int) -> tuple[bool, int]:
        return seat in view.winners, view.scores[seat]

    def place(seat: int) -> Html:
        ahead = sum(merit(other.seat) > merit(seat) for other in scene.players)
        name = words("seat-name", marker=MEDALS[ahead] if ahead < len(MEDALS) else "▫️", name=stage.names.full[seat])
        return dotted(name, stage.game.trophies(seat))

    text = paragraphs(
        words("result", winners=stage.winners(), game=stage.game_words("name")),
        lines(*map(place, sorted(range(len(scene.players)), key=merit, reverse=True))),
        _moments(stage),
        words("result-seed", seed=stage.play.seed or ""),
    )
    again = [
        stage.button("rematch", "again", style=GREEN),
        carrying(words.plain("button-ranking"), Prefix.GENERAL, "ranking"),
    ]
    # Alone, the picture is on the message just above.
    picture = stage.game.result_picture() if scene.room.pictures and not scene.is_solo else None
    return Screen(text, [again, *openers(words)], picture)


def moment(words: Words, game_id: str, kind: str, name: str, size: int) -> Html:
    return words(f"{game_id}-feat-{kind}", name=name, size=size)


def _moments(stage: Stage) -> Html:
    feats = sorted(feats_of(stage.scene.game, stage.play.steps), key=lambda feat: feat.size)
    best = {feat.kind: feat for feat in feats}
    game_id, names = stage.scene.game.id, stage.names.full
    return lines(*(moment(stage.words, game_id, kind, names[f.seat], f.size) for kind, f in sorted(best.items())))
