"""The table before the deal."""

from engine.ai import LEVELS
from locales import Html, join
from tgbot.matches.lobby import TOO_FEW, USUAL_LEVEL
from tgbot.matches.snapshot import Player
from tgbot.screens import menus, times
from tgbot.screens.buttons import pack, ticked
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import BLUE, GREEN, Button, Rows, Screen, dotted, lines, paragraphs

MODES = "modes"


def lobby(presenter: MatchPresenter) -> Screen:
    snapshot, words = presenter.snapshot, presenter.words
    length = snapshot.game.typical_turns(snapshot.modes) * snapshot.pace.typical_turn()
    text = paragraphs(
        lines(presenter.title(words("lobby-open")), presenter.game_words("pitch")),
        lines(*(_seat(presenter, player) for player in snapshot.players)),
        lines(
            words("lobby-modes", modes=presenter.modes() or presenter.game_words("plain-mode")),
            words("lobby-pace", pace=times.pace_in_full(words, snapshot.pace)),
            words("lobby-length", length=times.rough_duration(words, length)),
        ),
        _footer(presenter),
    )
    seating = [presenter.button("join", "join", style=BLUE), presenter.button("leave", "leave")]
    return Screen(text, [seating, *_rows(presenter)])


def _seat(presenter: MatchPresenter, player: Player) -> Html:
    words = presenter.words
    name = words("lobby-seat", number=player.seat + 1, name=presenter.names.full[player.seat])
    if player.user_id is None:
        character = words(f"persona-{player.persona}-character")
        return dotted(join(" ", (name, "🤖")), words(f"level-{player.level}"), character)
    first = presenter.game_words("goes-first") if player.user_id == presenter.snapshot.first_id else None
    return dotted(name, first, None if player.reachable else words("lobby-unreachable"))


def _footer(presenter: MatchPresenter) -> Html:
    snapshot, words = presenter.snapshot, presenter.words
    missing = snapshot.game.seats[0] - len(snapshot.players)
    if snapshot.menu == MODES:
        hints = [
            (presenter.game_words(f"mode-{mode}"), presenter.game_words(f"mode-{mode}-hint"))
            for mode in snapshot.game.modes
        ]
        return lines(*(words("lobby-mode-hint", mode=mode, hint=hint) for mode, hint in hints))
    if snapshot.menu == menus.PACE:
        return menus.pace_hints(words)
    if missing > 0:
        return words("lobby-offer-computers" if snapshot.menu == TOO_FEW else "lobby-missing", count=missing)
    return words("lobby-ready")


def _rows(presenter: MatchPresenter) -> Rows:
    snapshot, words = presenter.snapshot, presenter.words
    back = [presenter.button("back", "menu", "")]
    if snapshot.menu == MODES:
        return [*pack((_mode(presenter, mode) for mode in snapshot.game.modes), most=2), back]
    if snapshot.menu == menus.PACE:
        return [*menus.paces(presenter), back]
    if snapshot.menu == TOO_FEW:
        return [[presenter.button("fill", "fill", USUAL_LEVEL, style=GREEN)], [presenter.button("wait", "menu", "")]]
    adders = [presenter.labelled(words.plain(f"button-add-{level}"), "robot", level) for level in LEVELS]
    removers = [
        presenter.labelled(
            words.plain("button-remove", name=presenter.names.short[player.seat]), "unrobot", player.persona
        )
        for player in snapshot.players
        if player.user_id is None
    ]
    closed = any(not player.reachable for player in snapshot.players)
    return [
        adders if len(snapshot.players) < snapshot.game.seats[-1] else [],
        *pack(removers),
        [
            presenter.button("modes", "menu", MODES),
            presenter.button("pace", "menu", menus.PACE),
            menus.rules(presenter),
        ],
        [presenter.labelled(words.plain(f"{snapshot.game.id}-claim-first"), "first")],
        [presenter.link("open-private", "hello")] if closed else [],
        [presenter.button("start", "start", style=GREEN)],
    ]


def _mode(presenter: MatchPresenter, mode: str) -> Button:
    on = mode in presenter.snapshot.modes
    label = ticked(presenter.words, presenter.game_words(f"mode-{mode}"), on=on)
    return presenter.labelled(label, "mode", mode, "off" if on else "on")
