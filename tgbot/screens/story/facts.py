"""The journal's entries as sentences."""

from collections.abc import Hashable
from typing import assert_never

from locales import Html, join
from tgbot.matches import journal
from tgbot.matches.journal import Fact
from tgbot.matches.pace import Pace
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter

_SEAT_FACTS = (journal.Left, journal.Removed, journal.LostSeat, journal.WentAway, journal.CameBack)


def facts_since(match: MatchPresenter, move: int) -> list[tuple[int, Html]]:
    """Returns each with the move that it came before. Of those on one subject, only the latest is still true."""
    latest: dict[Hashable, journal.Entry] = {}
    for entry in match.journal.since(move).entries:
        if isinstance(entry.fact, journal.Dealt):
            latest.clear()
        elif not isinstance(entry.fact, journal.MoveMadeFor):
            latest.pop(_subject(entry.fact), None)
            latest[_subject(entry.fact)] = entry
    # A screen tells a pause, a trip, and the reader's own absence, as the state of things.
    is_state = (journal.Paused, journal.Cancelled, journal.PaceProposed, journal.WentAway)
    news = [
        one for one in latest.values() if not isinstance(one.fact, is_state) and not _is_own_absence(match, one.fact)
    ]
    return [(one.before_move, told) for one in news if (told := tell_fact(match, one.fact))]


def tell_fact(match: MatchPresenter, fact: Fact) -> Html | None:
    words, key = match.words, f"fact-{fact.tag}"
    is_reader = match.person is not None and fact.user_id == match.person.id
    name = words("you") if is_reader else match.name_of(fact.user_id)
    match fact:
        case journal.TimeGiven(_, to, seconds):
            whom = words("you-object") if match.person and to == match.person.id else match.name_of(to)
            key += "-self" if to == fact.user_id else ""
            return words(key, time=times.duration(words, seconds), whom=whom, name=name)
        case journal.PaceChanged(_, turn, answer):
            pace = times.pace_in_full(words, Pace(turn, answer), with_answers=bool(match.snapshot.game.concession))
            return words(key, pace=pace, name=name)
        case journal.SlowedAfterAnOutage(_, seconds):
            return words(key, time=times.rough_duration(words, seconds))
        case journal.WentBack():
            is_unranked = match.snapshot.venue.has_company and match.snapshot.purpose.is_rated
            return join(" ", (words(key), words("went-back-unranked") if is_unranked else None))
        case journal.Split(_, people, tables):
            here = words.listing(match.whom(player.seat) for player in match.snapshot.players)
            has_named_them = not match.person and not match.cards.decision  # The table gives the turn order.
            done = words("split-done", people=people, tables=tables)
            return join(" ", (done, None if has_named_them else words("split-here", names=here)))
        case journal.TournamentRound(_, number, rounds):
            others = [match.names.full[one.seat] for one in match.snapshot.players if one is not match.reader]
            where: dict[str, str | int] = {
                "table": match.snapshot.number,
                "names": words.listing(others),
                "number": number,
                "rounds": rounds,
            }
            is_seated = match.reader and not match.snapshot.purpose.stands_alone
            return words(f"{key}-final" if number > rounds else key, **where) if is_seated else None
        case journal.Removed():
            return words(key, name=words("you-object") if is_reader else name)
        case journal.BecameHost() if not match.snapshot.purpose.stands_alone:
            return None  # A tournament's table is run by the tournament's host.
        case (
            journal.Paused()
            | journal.TournamentCancelled()
            | journal.Resumed()
            | journal.Cancelled()
            | journal.Reopened()
            | journal.SlowedAfterAStop()
            | journal.PaceDeclined()
            | journal.Left()
            | journal.LostSeat()
            | journal.WentAway()
            | journal.CameBack()
            | journal.BecameHost()
            | journal.PlanLapsed()
        ):
            return words(key, name=name)
        case (
            journal.MoveMadeFor()
            | journal.HintTaken()
            | journal.Called()
            | journal.Declined()
            | journal.Kicked()
            | journal.ModeChosen()
            | journal.Dealt()
            | journal.PaceProposed()
            | journal.Rated()
            | journal.Tally()
            | journal.Scored()
            | journal.Rivalry()
            | journal.PairScore()
            | journal.SeatKept()
            | journal.PutOut()
            | journal.TookOut()
            | journal.PlayedOut()
            | journal.RematchOpened()
            | journal.LeftGroup()
            | journal.Erased()
        ):
            return None  # The screen that needs one of these shows it in its own way.
        case _:
            assert_never(fact)


def _subject(fact: Fact) -> Hashable:
    if isinstance(fact, _SEAT_FACTS):
        return fact.user_id
    if isinstance(fact, journal.Paused | journal.Resumed | journal.Cancelled | journal.Reopened):
        return journal.Paused.tag
    if isinstance(fact, journal.PaceChanged | journal.SlowedAfterAStop | journal.PaceProposed | journal.PaceDeclined):
        return journal.PaceChanged.tag
    return fact.tag


def _is_own_absence(match: MatchPresenter, fact: Fact) -> bool:
    return isinstance(fact, journal.Left | journal.LostSeat) and bool(match.person and fact.user_id == match.person.id)
