"""Replies that list matches."""

from collections.abc import Sequence

from locales import Html, Words
from tgbot.matches.scene import Status
from tgbot.screens import times
from tgbot.screens.alerts import to_hand
from tgbot.screens.buttons import Prefix, carrying, fit
from tgbot.screens.guide import openers
from tgbot.screens.screen import GREEN, Screen, dotted, lines, paragraphs
from tgbot.screens.stage import Stage


def my_matches(words: Words, stages: Sequence[Stage]) -> Screen:
    if not stages:
        return Screen(words("matches-none"), openers(words))
    ordered = sorted(stages, key=lambda stage: (not _is_waiting(stage), stage.scene.deadline or float("inf")))
    entries = [dotted(stage.title(stage.place()), _state(stage)) for stage in ordered]
    running = [stage for stage in ordered if stage.scene.status == Status.RUNNING]
    rows = [[to_hand(stage)._replace(style=GREEN if _is_waiting(stage) else None)] for stage in running]
    return Screen(paragraphs(words("matches"), lines(*entries)), rows)


def which_match(words: Words, stages: Sequence[Stage], verb: str, *arguments: str) -> Screen:
    def label(stage: Stage) -> str:
        emoji, pace = stage.game_words("emoji"), times.pace_name(words, stage.scene.pace)
        name = stage.place() if stage.reader and not stage.scene.is_solo else stage.game_words("name")
        return fit(words.plain("button-which", emoji=emoji, name=name, pace=pace))

    return Screen(words(f"which-{verb}"), [[stage.labelled(label(stage), verb, *arguments)] for stage in stages])


def place_taken(stage: Stage, game_id: str, *, other_place_is_free: bool) -> Screen:
    """A second lobby was asked for, so point to the match in play."""
    scene, words = stage.scene, stage.words
    rows = [[stage.button("show-table", "table")]]
    if other_place_is_free:
        other = "live" if scene.pace.is_slow else "unhurried"
        rows.append([carrying(words.plain(f"button-open-{other}"), Prefix.GENERAL, "new", game_id, other)])
    return Screen(words("place-taken", game=stage.game_words("name"), pace=times.pace_name(words, scene.pace)), rows)


def _is_waiting(stage: Stage) -> bool:
    return stage.scene.asked is not None and stage.scene.asked == stage.reader


def _state(stage: Stage) -> Html:
    scene, words = stage.scene, stage.words
    if scene.status == Status.LOBBY:
        return words("lobby-open")
    if scene.paused:
        return words("matches-paused")
    if _is_waiting(stage):
        return dotted(words("matches-your-turn"), stage.deadline())
    return words("matches-their-turn", name=stage.names.short[stage.view.waiting or 0])
