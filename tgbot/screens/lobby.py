"""The table before the deal."""

from engine.ai import LEVELS
from locales import Html, join
from tgbot.matches.lobby import TOO_FEW, USUAL_LEVEL
from tgbot.matches.scene import Player
from tgbot.screens import menus, times
from tgbot.screens.buttons import pack, ticked
from tgbot.screens.screen import BLUE, GREEN, Button, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.stage import Stage

MODES = "modes"


def lobby(stage: Stage) -> Screen:
    scene, words = stage.scene, stage.words
    length = scene.game.typical_turns(scene.modes) * scene.pace.typical_turn()
    text = paragraphs(
        lines(stage.title(words("lobby-open")), stage.game_words("pitch")),
        lines(*(_seat(stage, player) for player in scene.players)),
        lines(
            words("lobby-modes", modes=stage.modes() or stage.game_words("plain-mode")),
            words("lobby-pace", pace=times.pace_in_full(words, scene.pace)),
            words("lobby-length", length=times.rough_duration(words, length)),
        ),
        _footer(stage),
    )
    seating = [stage.button("join", "join", style=BLUE), stage.button("leave", "leave")]
    return Screen(text, [seating, *_rows(stage)])


def _seat(stage: Stage, player: Player) -> Html:
    words = stage.words
    name = words("lobby-seat", number=player.seat + 1, name=stage.names.full[player.seat])
    if player.user_id is None:
        character = words(f"persona-{player.persona}-character")
        return dotted(join(" ", (name, "🤖")), words(f"level-{player.level}"), character)
    first = stage.game_words("goes-first") if player.user_id == stage.scene.first_id else None
    return dotted(name, first, None if player.reachable else words("lobby-unreachable"))


def _footer(stage: Stage) -> Html:
    scene, words = stage.scene, stage.words
    missing = scene.game.seats[0] - len(scene.players)
    if scene.menu == MODES:
        hints = [(stage.game_words(f"mode-{mode}"), stage.game_words(f"mode-{mode}-hint")) for mode in scene.game.modes]
        return lines(*(words("lobby-mode-hint", mode=mode, hint=hint) for mode, hint in hints))
    if scene.menu == menus.PACE:
        return menus.pace_hints(words)
    if missing > 0:
        return words("lobby-offer-computers" if scene.menu == TOO_FEW else "lobby-missing", count=missing)
    return words("lobby-ready")


def _rows(stage: Stage) -> Rows:
    scene, words = stage.scene, stage.words
    back = [stage.button("back", "menu", "")]
    if scene.menu == MODES:
        return [*pack((_mode(stage, mode) for mode in scene.game.modes), most=2), back]
    if scene.menu == menus.PACE:
        return [*menus.paces(stage), back]
    if scene.menu == TOO_FEW:
        return [[stage.button("fill", "fill", USUAL_LEVEL, style=GREEN)], [stage.button("wait", "menu", "")]]
    adders = [stage.labelled(words.plain(f"button-add-{level}"), "robot", level) for level in LEVELS]
    removers = [
        stage.labelled(words.plain("button-remove", name=stage.names.short[player.seat]), "unrobot", player.persona)
        for player in scene.players
        if player.user_id is None
    ]
    closed = any(not player.reachable for player in scene.players)
    return [
        adders if len(scene.players) < scene.game.seats[-1] else [],
        *pack(removers),
        [stage.button("modes", "menu", MODES), stage.button("pace", "menu", menus.PACE), menus.rules(stage)],
        [stage.labelled(words.plain(f"{scene.game.id}-claim-first"), "first")],
        [stage.link("open-private", "hello")] if closed else [],
        [stage.button("start", "start", style=GREEN)],
    ]


def _mode(stage: Stage, mode: str) -> Button:
    on = mode in stage.scene.modes
    label = ticked(stage.words, stage.game_words(f"mode-{mode}"), on=on)
    return stage.labelled(label, "mode", mode, "off" if on else "on")
