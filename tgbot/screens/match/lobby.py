"""The table before the deal."""

from math import ceil

from engine.ai import LEVELS
from locales import Html, join
from tgbot.matches import commands, journal
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.snapshot import Player
from tgbot.matches.surfaces.requests import TOO_FEW
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import pack, ticked
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, GREEN, Button, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.match import invitations, menus, suggestions

MODES, REMOVE = "modes", "remove"
PITCH_UP_TO_SEATS = 4


def lobby(match: MatchPresenter) -> Screen:
    """A menu opens between the first row and the last, so that nobody loses a button to it."""
    snapshot, words, in_a_group = match.snapshot, match.words, match.snapshot.venue.has_table
    menu = match.menu
    shorter = [] if menu else suggestions.shorter(match)
    has_room_for_the_pitch = in_a_group and not menu and not shorter and len(snapshot.players) <= PITCH_UP_TO_SEATS
    text = paragraphs(
        lines(
            match.title(None if snapshot.number else words("lobby-open")),
            match.game_words("pitch") if has_room_for_the_pitch else None,
            None if menu in (MODES, menus.PACE) else _terms(match),
        ),
        None if menu else invitations.greeting(match),
        lines(*(_seat(match, player) for player in snapshot.players), _awaited(match)),
        lines(menus.proposal(match), _footer(match, menu), _expiry(match)),
    )
    leave = match.button("leave", commands.Leave())
    is_closed = any(player.person and not player.person.reachable for player in snapshot.players)
    start = [match.button("start", commands.Start(), GREEN)] if menu != TOO_FEW else []
    settings = [menus.proposal_answers(match), shorter, *_settings(match, menu)]
    if in_a_group:
        private = [match.link("open-private", "hello")] if is_closed else []
        return Screen(text, [[match.button("join", commands.Join(), BLUE), leave], *settings, private, start])
    return Screen(text, [*([] if menu else invitations.link_rows(match)), *settings, [leave, *start]])


def in_private(match: MatchPresenter) -> Screen | None:
    """Anyone who has a message of it, and no seat, has been called."""
    if match.reader:
        return _seated_in_a_group(match) if match.snapshot.venue.has_table else lobby(match)
    return invitations.call(match, _terms(match)) if match.person else None


def _seated_in_a_group(match: MatchPresenter) -> Screen:
    """Only what they must not miss, since the lobby itself is in the group."""
    warning = _expiry(match)
    text = paragraphs(match.title(match.place()), match.words("call-accepted"), lines(menus.proposal(match), warning))
    start = [match.button("start", commands.Start(), GREEN)] if warning and _can_be_dealt(match) else []
    return Screen(text, [menus.proposal_answers(match), start])


def _can_be_dealt(match: MatchPresenter) -> bool:
    return len(match.snapshot.players) >= match.snapshot.game.seats[0]


def _terms(match: MatchPresenter) -> Html:
    snapshot, words = match.snapshot, match.words
    keys = [f"{snapshot.game.id}-mode-{mode}" for mode in snapshot.modes]
    modes = join(", ", [words(longer if words.has(longer := f"{key}-explained") else key) for key in keys])
    return lines(
        words("lobby-modes", modes=modes or match.game_words("plain-mode")),
        words("lobby-pace", pace=times.pace_in_full(words, snapshot.pace, with_answers=bool(snapshot.game.concession))),
        words("lobby-nights") if snapshot.pace.is_slow and snapshot.pace.turn and match.calendar.night_hours else None,
        words("lobby-length", length=suggestions.length(match)),
    )


def _seat(match: MatchPresenter, player: Player) -> Html:
    words, snapshot = match.words, match.snapshot
    name = words("heading", text=match.names.full[player.seat])
    if player.person is None:
        character = words(f"persona-{player.persona}-character")
        return dotted(join(" ", (name, "🤖")), words(f"level-{player.level}"), character)
    return dotted(
        name,
        words("lobby-host") if player.user_id == snapshot.host_id else None,
        match.game_words("goes-first") if player.user_id == snapshot.first_id else None,
        None if player.person.reachable else words("lobby-unreachable"),
    )


def _awaited(match: MatchPresenter) -> Html | None:
    """By mention only if there is no other way to reach them."""
    names = [
        match.name_of(person.id) if person.reachable else match.mention(person) for person in match.snapshot.called
    ]
    declined = [
        fact.user_id for fact in match.journal.facts(journal.Declined) if not match.snapshot.player_of(fact.user_id)
    ]
    return lines(
        match.words("lobby-called", names=match.words.listing(names)) if names else None,
        match.words("lobby-declined", names=match.words.listing(map(match.name_of, declined))) if declined else None,
    )


def _expiry(match: MatchPresenter) -> Html | None:
    moment = match.snapshot.expires_at
    return match.words("lobby-expires", when=match.when(moment)) if moment else None


def _footer(match: MatchPresenter, menu: str) -> Html:
    snapshot, words = match.snapshot, match.words
    missing = snapshot.game.seats[0] - len(snapshot.players)
    if menu == MODES:
        hints = [
            (match.game_words(f"mode-{mode}"), match.game_words(f"mode-{mode}-hint")) for mode in snapshot.game.modes
        ]
        return lines(*(words("lobby-mode-hint", mode=mode, hint=hint) for mode, hint in hints))
    if menu == menus.PACE:
        return menus.pace_hints(words, with_answers=bool(snapshot.game.concession))
    if menu == REMOVE:
        return words("lobby-remove", name=match.name_of(snapshot.host_id))
    if missing > 0:
        return words("lobby-offer-computers" if menu == TOO_FEW else "lobby-missing", count=missing)
    if len(snapshot.players) == snapshot.game.seats[-1] and any(player.person is None for player in snapshot.players):
        return words("lobby-full-of-computers")
    tables = ceil(len(snapshot.players) / snapshot.game.seats[-1])
    return words("lobby-split", count=len(snapshot.players), tables=tables) if tables > 1 else words("lobby-ready")


def _settings(match: MatchPresenter, menu: str) -> Rows:
    snapshot, words = match.snapshot, match.words
    in_a_group = snapshot.venue.has_table
    first = [match.labelled(words.plain(f"{snapshot.game.id}-claim-first"), commands.ClaimFirstTurn())]
    if menu == MODES:
        modes = pack((_mode(match, mode) for mode in snapshot.game.modes), most=2)
        return [*modes, [] if in_a_group else first, [menus.back(match)]]
    if menu == menus.PACE:
        return [*menus.paces(match), [menus.back(match)]]
    if menu == REMOVE:
        return [*pack(_removers(match), most=2), [menus.back(match)]]
    if menu == TOO_FEW:
        return [
            [match.button("fill", commands.FillAndStart(USUAL_LEVEL), GREEN)],
            [match.button("wait", menus.opens(match, ""))],
        ]
    remove = [match.button("remove-someone", menus.opens(match, REMOVE))] if _removers(match) else []
    adders = [match.labelled(words.plain(f"button-add-{level}"), commands.AddComputer(level)) for level in LEVELS]
    return [
        adders,
        [
            match.button("modes", menus.opens(match, MODES)),
            match.button("pace", menus.opens(match, menus.PACE)),
            menus.rules(match),
        ],
        first if in_a_group else [],
        [*invitations.withdraw_button(match), *remove],
    ]


def _removers(match: MatchPresenter) -> list[Button]:
    return [
        match.labelled(
            match.words.plain("button-remove", name=match.names.full[player.seat]),
            commands.Kick(player.person.id) if player.person else commands.RemoveComputer(player.persona),
        )
        for player in match.snapshot.players
        if player.user_id != match.snapshot.host_id
        and (not player.person or not match.person or invitations.is_host(match))
    ]


def _mode(match: MatchPresenter, mode: str) -> Button:
    on = mode in match.snapshot.modes
    return match.labelled(ticked(match.words, match.game_words(f"mode-{mode}"), on=on), commands.SetMode(mode, not on))
