"""The table before the deal: who is in, what will be played, and the one next step."""

from locales import Html, join, strip_markup
from tgbot.matches import commands, journal
from tgbot.matches.coaching.tutorials import is_taught
from tgbot.matches.opening import seating
from tgbot.matches.opening.options import Choices
from tgbot.matches.surfaces.requests import TOO_FEW
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, GREEN, Button, Screen, lines, paragraphs
from tgbot.screens.match import invitations, lobby_menus, menus, newcomers, pairs, suggestions
from tgbot.screens.match.lobby_terms import is_crowded, what_is_played, who_is_in


def lobby(match: MatchPresenter) -> Screen:
    if menu := lobby_menus.open_menu(match):
        return _with_a_menu(match, menu)
    return _in_the_group(match) if match.snapshot.venue.has_table else _by_invitation(match)


def in_private(match: MatchPresenter) -> Screen | None:
    """Anyone who has a message of it, and no seat, has been called."""
    if match.reader:
        return _seated_in_a_group(match) if match.snapshot.venue.has_table else lobby(match)
    return invitations.call(match) if match.person else None


def on_sitting_down(match: MatchPresenter) -> str | None:
    """Returns a pop-up for a newcomer who has just joined in a group, since their private chat may be closed."""
    if not newcomers.is_reading(match) or not is_taught(match.snapshot.game.id):
        return None
    return strip_markup(match.words("toast-joined-new", aim=newcomers.aim_of(match)))


def on_joining_again(match: MatchPresenter) -> str:
    """A shared message cannot hide its Join button from those who are seated, so it tells them what comes next."""
    if rival_id := match.snapshot.kept_for:
        return match.words.plain("toast-seated-rematch", name=match.name_of(rival_id))
    if match.snapshot.could_be_for_two:
        return match.words.plain("toast-seated-two")
    if match.snapshot.is_for_two and not _missing(match):
        return match.words.plain("toast-seated-full")
    return match.words.plain("toast-seated-waiting" if _missing(match) else "toast-seated-ready")


def joined_another(match: MatchPresenter, user_id: int, choices: Choices) -> Screen:
    """Tells someone that the lobby that they were seated in is not the one that they typed."""
    words = match.words

    def named(modes: tuple[str, ...]) -> Html:
        return words.listing([match.game_words(f"mode-{mode}") for mode in modes] or [words("mode-plain")])

    asked = [words("asked-mode", modes=named(choices.modes))] if choices.modes or choices.is_plain else []
    if choices.seats not in (None, match.snapshot.sizes[-1]):
        asked.append(words("asked-seats", seats=choices.seats or 0))
    asked += [words("asked-computer", level=words(f"level-{level}")) for level in dict.fromkeys(choices.levels)]
    name, has = match.name_of(user_id), named(match.snapshot.modes)
    return Screen(words("joined-another", name=name, asked=words.listing(asked), has=has))


def _in_the_group(match: MatchPresenter) -> Screen:
    snapshot, words = match.snapshot, match.words
    has_a_newcomer = any(player.is_new for player in snapshot.players)
    about = newcomers.aim_of(match) if has_a_newcomer else newcomers.pitch_of(match)
    closed = [player.person for player in snapshot.players if player.person and not player.person.reachable]
    where, private = words("lobby-play-here") if closed else None, []
    if closed and not snapshot.can_be_played_in_the_group:
        names = words("lobby-everyone") if is_crowded(match) else words.listing(map(match.mention, closed))
        where = words("lobby-needs-private", count=2 if is_crowded(match) else len(closed), names=names)
        private = [match.link("open-private", "hello")]
    text = paragraphs(
        lines(_title(match), None if is_crowded(match) else about),
        lines(who_is_in(match), what_is_played(match)),
        lines(join(" ", (_next_step_in_the_group(match), where)), *_news(match)),
    )
    leave = match.button("leave", commands.Leave())
    rows = [
        *([[_join(match)], [leave]] if snapshot.kept_for else [[_join(match), leave], [_start(match)]]),
        menus.proposal_answers(match),
        suggestions.shorter(match),
        private,
        [*(newcomers.tutorial_button(match) or [menus.rules(match)]), menus.opener(match, menus.OPTIONS)],
    ]
    return Screen(text, rows)


def _next_step_in_the_group(match: MatchPresenter) -> Html:
    words, people = match.words, len(match.snapshot.players)
    if awaited := pairs.awaited_rival(match):
        return awaited
    if match.snapshot.could_be_for_two:
        return words("lobby-two-may-start")
    if _missing(match):
        how = words("lobby-join-for-two" if match.snapshot.is_for_two else "lobby-join")
        return join(" ", (_who_is_missing(match), how))
    if is_crowded(match):
        sizes = seating.table_sizes(people, match.snapshot.sizes[-1], match.snapshot.game.seats[0])
        return words("lobby-split", count=people, tables=len(sizes))
    is_full = len(match.snapshot.players) == match.snapshot.sizes[-1]
    return words("lobby-full" if is_full else "lobby-ready")


def _by_invitation(match: MatchPresenter) -> Screen:
    """The host's step is to send the link until there are enough people. A guest's is to wait, or to learn."""
    words, missing, is_host = match.words, _missing(match), invitations.is_host(match)
    is_alone, tutorial = len(match.snapshot.players) == 1, newcomers.tutorial_button(match)
    is_for_two, awaited = match.snapshot.is_for_two, pairs.awaited_rival(match)
    step = words("lobby-full" if is_for_two else "invite-ready")
    if match.snapshot.could_be_for_two:
        step = words("invite-two-may-start")
    elif missing:
        step = join(" ", (_who_is_missing(match), words("invite-more" if is_host else "invite-wait")))
    text = paragraphs(
        lines(match.title(_for_two(match), words("invite-place")), invitations.greeting(match)),
        lines(who_is_in(match), what_is_played(match)),
        newcomers.greeting(match),
        lines(awaited or (None if is_alone else step), *_news(match)),
    )
    share, start = invitations.share_button(match), [] if is_alone else [_start(match)]
    if is_host and invitations.has_room(match):
        steps = [*([share, start] if missing else [start, share]), *invitations.rival_rows(match), tutorial]
    elif is_host:
        steps = [start, tutorial]
    else:
        steps = [tutorial, start]
    first, *rest = [*filter(None, steps)] or [[]]
    options = [menus.opener(match, menus.OPTIONS)]
    rows = [first, *map(_uncoloured, rest), menus.proposal_answers(match), suggestions.shorter(match), options]
    return Screen(text, rows)


def _with_a_menu(match: MatchPresenter, menu: Screen) -> Screen:
    """In a group the others keep their two buttons, whatever one person has opened."""
    is_asking = match.menu == TOO_FEW
    start = [] if is_asking or match.snapshot.kept_for else [_start(match)]
    shared = [_join(match), *start] if match.snapshot.venue.has_table else []
    people = len(match.snapshot.players)
    is_brief = is_crowded(match) or match.menu in (lobby_menus.MODES, menus.PACE)
    seated = match.words("lobby-count", count=people) if is_brief else who_is_in(match)
    text = paragraphs(lines(_title(match), seated), menu.text, lines(*_news(match)))
    if is_asking and match.snapshot.could_be_for_two:
        return Screen(text, [*menu.rows, _uncoloured(shared), menus.proposal_answers(match)])
    return Screen(text, [_uncoloured(shared) if is_asking else shared, menus.proposal_answers(match), *menu.rows])


def _seated_in_a_group(match: MatchPresenter) -> Screen:
    """It holds only what is theirs, or what they must not miss, since the lobby itself is in the group."""
    text = paragraphs(
        lines(match.title(match.place()), match.words("call-accepted")), newcomers.greeting(match), lines(*_news(match))
    )
    start = [_start(match)] if match.snapshot.expires_at and not _missing(match) else []
    return Screen(text, [menus.proposal_answers(match), start, newcomers.tutorial_button(match)])


def _title(match: MatchPresenter) -> Html:
    return match.title(_for_two(match) or (None if match.snapshot.number else match.words("lobby-open")))


def _for_two(match: MatchPresenter) -> Html | None:
    return match.words("for-two") if match.snapshot.is_for_two else None


def _news(match: MatchPresenter) -> list[Html | None]:
    moment = match.snapshot.expires_at
    went_back = match.words("lobby-went-back") if match.journal.latest(journal.WentBack) else None
    return [went_back, menus.proposal(match), match.words("lobby-expires", when=match.when(moment)) if moment else None]


def _missing(match: MatchPresenter) -> int:
    return max(0, match.snapshot.sizes[0] - len(match.snapshot.players))


def _who_is_missing(match: MatchPresenter) -> Html:
    snapshot = match.snapshot
    if snapshot.game.for_two and not snapshot.is_for_two and [bool(one.person) for one in snapshot.players] == [True]:
        return match.words("lobby-one-is-enough")
    return match.words("lobby-missing", count=_missing(match))


def _join(match: MatchPresenter) -> Button:
    if match.snapshot.kept_for:
        return match.button("accept-call", commands.Join(), GREEN)
    return match.button("join", commands.Join(), BLUE if _missing(match) else None)


def _start(match: MatchPresenter) -> Button:
    return match.button("start", commands.Start(), None if _missing(match) else GREEN)


def _uncoloured(row: list[Button]) -> list[Button]:
    return [button._replace(style=None) for button in row]
