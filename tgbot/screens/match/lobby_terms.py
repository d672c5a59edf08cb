"""Who is in a lobby, and what they will play."""

from itertools import accumulate

from engine.core import Game
from locales import Html, Words, join
from tgbot.matches import journal
from tgbot.matches.pace import Pace
from tgbot.matches.settings.timezones import city_of
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.snapshot import Player
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import lines
from tgbot.screens.match import suggestions

LETTERS_FOR_NAMES = 220  # Any more would make a crowded lobby taller than a phone.


def is_crowded(match: MatchPresenter) -> bool:
    return len(match.snapshot.players) > match.snapshot.sizes[-1]


def who_is_in(match: MatchPresenter) -> Html:
    return lines(who_is_seated(match), _awaited(match))


def who_is_seated(match: MatchPresenter) -> Html:
    words, names = match.words, [_seat(match, player) for player in match.snapshot.players]
    fitting = sum(letters <= LETTERS_FOR_NAMES for letters in accumulate(len(name) + 2 for name in names))
    if is_crowded(match) and len(names) - fitting > 1:
        names[fitting:] = [words("and-others", count=len(names) - fitting)]
    return words("lobby-seated", names=words.listing(names))


def what_is_played(match: MatchPresenter) -> Html:
    snapshot = match.snapshot
    its_clock = clock(match.words, snapshot.game, snapshot.pace, match.calendar)
    size = (
        match.words("lobby-table-size", seats=snapshot.table_size)
        if snapshot.table_size and not snapshot.is_for_two
        else None
    )
    return lines(size, _deck(match), _modes(match), join(" ", (its_clock, suggestions.length(match))))


def _seat(match: MatchPresenter, player: Player) -> str:
    name = match.names.full[player.seat]
    if player.person is None:
        return match.words("lobby-computer", name=name, level=match.words(f"level-{player.level}"))
    if player.user_id == match.snapshot.first_id:
        return match.words("lobby-goes-first", name=name, note=match.game_words("goes-first"))
    return name


def _awaited(match: MatchPresenter) -> Html:
    """Someone who was called is mentioned only if there is no other way to reach them."""
    words, snapshot = match.words, match.snapshot
    named = {person.id for person in (*snapshot.called, *snapshot.mentioned) if not person.is_erased}
    awaited = (person for person in snapshot.called if person.id in named - {snapshot.kept_for})
    called = [match.name_of(person.id) if person.reachable else match.mention(person) for person in awaited]
    declined = [fact.user_id for fact in match.journal.facts(journal.Declined) if fact.user_id in named]
    return lines(
        words("lobby-called", names=words.listing(called)) if called else None,
        words("lobby-declined", names=words.listing(map(match.name_of, declined))) if declined else None,
    )


def _deck(match: MatchPresenter) -> Html | None:
    if owner_id := match.snapshot.deck_owner_id:
        if match.person and match.person.id == owner_id:
            return match.words("lobby-your-deck")
        return match.words("lobby-their-deck", name=match.name_of(owner_id))
    return match.words("lobby-group-deck") if match.snapshot.has_own_deck else None


def _modes(match: MatchPresenter) -> Html | None:
    """There is room to explain one mode. Several are explained under Options."""
    modes = match.snapshot.modes
    names = [match.game_words(f"mode-{mode}") for mode in modes]
    if len(modes) == 1 and not is_crowded(match):
        return match.words("lobby-mode", mode=names[0], hint=match.game_words(f"mode-{modes[0]}-hint"))
    return match.words("lobby-modes", count=len(names), modes=match.words.listing(names)) if names else None


def clock(words: Words, game: Game, pace: Pace, calendar: Calendar) -> Html:
    """The time for an answer is a detail, unless somebody typed it."""
    turn, answer = times.duration(words, pace.turn), times.duration(words, pace.answer)
    has_own_answer = (pace.name is None or not pace.is_slow) and game.concession
    if pace.turn is None:
        return words("lobby-clock-for-answers", answer=answer) if has_own_answer else words("lobby-no-clock")
    limits = words("lobby-clocks", turn=turn, answer=answer) if has_own_answer else words("lobby-clock", turn=turn)
    if pace.is_slow and calendar.night_hours:
        return words("lobby-nights", clock=limits, city=city_of(words, calendar.timezone))
    return join("", (limits, "."))
