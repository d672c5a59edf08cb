"""What a lobby keeps behind its Options button."""

from engine.ai import LEVELS
from engine.core import PAIR, Game
from locales import Html, Words
from tgbot.matches import commands
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.snapshot import Player
from tgbot.matches.surfaces.requests import TOO_FEW
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, ROW_WIDTH, pack, room_for, ticked
from tgbot.screens.kit.names import shortened
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Rows, Screen, lines
from tgbot.screens.match import invitations, menus
from tgbot.screens.match.invitations import RIVALS

MODES, PLAYERS, REMOVE = "modes", "players", "remove"
REMOVED_A_PAGE = 6


def open_menu(match: MatchPresenter) -> Screen | None:
    """Returns the open menu's own text and rows, or None if no menu is open."""
    menu, _, page = match.menu.partition(" ")
    if menu == REMOVE:
        return _remove(match, int(page) if page.isascii() and page.isdigit() else 0)
    screens = {
        menus.OPTIONS: _options,
        MODES: _modes,
        menus.PACE: _paces,
        PLAYERS: _players,
        RIVALS: _rivals,
        TOO_FEW: _too_few,
    }
    return screens[menu](match) if menu in screens else None


def mode_hints(words: Words, game: Game) -> Html:
    hints = [(words(f"{game.id}-mode-{mode}"), words(f"{game.id}-mode-{mode}-hint")) for mode in game.modes]
    return lines(words("modes-choose"), *(words("mode-hint", mode=mode, hint=hint) for mode, hint in hints))


def _options(match: MatchPresenter) -> Screen:
    snapshot, words = match.snapshot, match.words
    pace = times.pace_in_full(words, snapshot.pace, with_answers=bool(snapshot.game.concession))
    text = lines(
        words("lobby-option-mode", modes=match.modes() or words("mode-plain")) if snapshot.game.modes else None,
        words("lobby-option-pace", pace=pace),
        words("lobby-option-players"),
    )
    modes = [menus.opener(match, MODES)] if snapshot.game.modes else []
    buttons = [*modes, match.button("lobby-pace", menus.opens(match, menus.PACE)), menus.opener(match, PLAYERS)]
    buttons += [menus.rules(match), *invitations.copy_button(match), match.button("leave", commands.Leave())]
    return Screen(text, _packed(match, [*buttons, menus.back(match)]))


def _modes(match: MatchPresenter) -> Screen:
    words, modes = match.words, match.snapshot.game.modes

    def switch(mode: str) -> Button:
        on = mode in match.snapshot.modes
        label = ticked(words, match.game_words(f"mode-{mode}"), on=on)
        return match.labelled(label, commands.SetMode(mode, not on))

    # The rows are fixed, so that no button moves under a finger when it is ticked.
    buttons = [*map(switch, modes), _back(match, menus.OPTIONS)]
    rows = [buttons[at : at + 2] for at in range(0, len(buttons), 2)]
    return Screen(mode_hints(words, match.snapshot.game), rows)


def _paces(match: MatchPresenter) -> Screen:
    hints = menus.pace_hints(match.words, with_answers=bool(match.snapshot.game.concession))
    buttons = [button for row in menus.paces(match) for button in row]
    text = lines(match.words("lobby-choose-pace"), hints)
    return Screen(text, _packed(match, [*buttons, _back(match, menus.OPTIONS)]))


def _players(match: MatchPresenter) -> Screen:
    words, snapshot = match.words, match.snapshot
    has_room = len(snapshot.players) < snapshot.sizes[-1]
    characters = [
        words("lobby-character", name=match.names.full[one.seat], character=words(f"persona-{one.persona}-character"))
        for one in snapshot.players
        if one.person is None
    ]
    adders = [match.labelled(words.plain(f"button-add-{level}"), commands.AddComputer(level)) for level in LEVELS]
    first = match.labelled(words.plain(f"{snapshot.game.id}-claim-first"), commands.ClaimFirstTurn())
    remove = [match.button("remove-someone", menus.opens(match, REMOVE))] if _removable(match) else []
    text = lines(*characters, words("lobby-add-computer") if has_room else None, words("lobby-who-starts"))
    others = _packed(match, [*remove, *invitations.withdraw_button(match), _back(match, menus.OPTIONS)])
    return Screen(text, [adders if has_room else [], _for_two(match), [first], *others])


def _for_two(match: MatchPresenter) -> list[Button]:
    snapshot = match.snapshot
    if not snapshot.game.for_two or len(snapshot.players) > PAIR:
        return []
    label = ticked(match.words, match.words.plain("button-for-two"), on=snapshot.is_for_two)
    return [match.labelled(label, commands.SetForTwo(not snapshot.is_for_two))]


def _remove(match: MatchPresenter, page: int) -> Screen:
    def remover(player: Player) -> Button:
        command = commands.Kick(player.person.id) if player.person else commands.RemoveComputer(player.persona)
        return match.labelled(shortened(match.names.full[player.seat], room_for(2, _row_width(match))), command)

    players = _removable(match)
    start = page * REMOVED_A_PAGE if page * REMOVED_A_PAGE < len(players) else 0
    end = start + REMOVED_A_PAGE
    onward = menus.opens(match, f"{REMOVE} {end // REMOVED_A_PAGE}")
    last_row = [_back(match, PLAYERS), *([match.button("more-names", onward)] if players[end:] else [])]
    text = match.words("lobby-remove", name=match.name_of(match.snapshot.host_id))
    return Screen(text, [*_packed(match, list(map(remover, players[start:end]))), last_row])


def _rivals(match: MatchPresenter) -> Screen:
    return Screen(match.words("invite-rivals"), [*([one] for one in invitations.rivals(match)), [menus.back(match)]])


def _too_few(match: MatchPresenter) -> Screen:
    missing = max(1, match.snapshot.sizes[0] - len(match.snapshot.players))
    fill = match.button("fill", commands.FillAndStart(USUAL_LEVEL), GREEN)
    wait = match.button("wait", menus.opens(match, ""))
    if not match.snapshot.could_be_for_two:
        return Screen(match.words("lobby-offer-computers", count=missing), [[fill], [wait]])
    by_themselves = match.button("start-for-two", commands.StartForTwo(), GREEN)
    with_a_computer = match.button("start-with-a-computer", commands.FillAndStart(USUAL_LEVEL))
    return Screen(match.words("lobby-offer-two"), [[by_themselves], [with_a_computer], [wait]])


def _removable(match: MatchPresenter) -> list[Player]:
    return [
        player
        for player in match.snapshot.players
        if player.user_id != match.snapshot.host_id
        and (not player.person or not match.person or invitations.is_host(match))
    ]


def _back(match: MatchPresenter, menu: str) -> Button:
    return match.button("back", menus.opens(match, menu))


def _row_width(match: MatchPresenter) -> float:
    return ROW_WIDTH if match.person else GROUP_ROW_WIDTH


def _packed(match: MatchPresenter, buttons: list[Button]) -> Rows:
    return pack(buttons, most=2, row=_row_width(match))
