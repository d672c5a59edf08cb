"""What a table's events do to its tournament."""

from collections.abc import Sequence

from engine.ai import par
from storage.states import OPEN, Presence, Status
from storage.tables import SittingRow
from tgbot.matches import journal
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.match import Match
from tgbot.matches.results import standings
from tgbot.matches.results.standings import Standing
from tgbot.matches.tournaments import points
from tgbot.matches.tournaments.tournament import Tournament

_COMINGS_AND_GOINGS = (journal.Left, journal.LostSeat, journal.CameBack)


def has_news(match: Match) -> bool:
    """Spares an ordinary move the search for its tournament."""
    return match.status not in OPEN or any(isinstance(one.fact, _COMINGS_AND_GOINGS) for one in match.new_entries())


def follow_events(tournament: Tournament, match: Match) -> None:
    """Whoever leaves their table, or loses their seat to the clock, is dealt no more rounds unless they come back."""
    sittings = [one for one in tournament.playing() if one.match_id == match.id]
    if not sittings or not tournament.is_open:
        return
    moved = {one.fact.user_id for one in match.new_entries() if isinstance(one.fact, _COMINGS_AND_GOINGS)}
    for seat in match.seats:
        if seat.user_id and seat.user_id in moved:
            tournament.note_presence(seat.user_id, is_in=seat.presence in (Presence.HERE, Presence.AWAY))
    if match.status not in OPEN:
        if match.status is Status.FINISHED and match.pace.is_slow and not tournament.pace.is_slow:
            tournament.slow_down(match.pace.current)
        _score(tournament, match, sittings)
        tournament.note_table_over()


def _score(tournament: Tournament, match: Match, sittings: Sequence[SittingRow]) -> None:
    """A seat that a stand-in played keeps its place, so nobody moves up when another leaves."""
    ranked = _standings(match)
    places, meddlers = [one.place for one in ranked], _meddlers(tournament, match)
    for sitting in sittings:
        own = next(one for one in ranked if match.seats[one.seat].user_id == sitting.user_id)
        earned = 0 if own.is_forfeit else points.points_for(own.place, places)
        is_a_meddler = sitting.user_id in meddlers
        sitting.points = min(earned, points.AVERAGE) if is_a_meddler else earned
        sitting.place = None if own.is_forfeit or is_a_meddler else own.place
        sitting.was_cut_short = match.status is not Status.FINISHED
    if match.status is not Status.SET_ASIDE and not tournament.has_dealt_the_final:
        for sitting in sorted(sittings, key=lambda one: -(one.points or 0)):
            match.note(journal.Scored(sitting.user_id, sitting.points or 0))


def _standings(match: Match) -> Sequence[Standing]:
    """Computers play out a table that was cut short, so that stopping it rescues nobody from a bad position."""
    if match.status is Status.FINISHED:
        return match.standings()
    if match.status is Status.SET_ASIDE:  # Its record cannot be read, so all of its people tie.
        return [Standing(seat.number, 1, 0, has_won=True, is_forfeit=False, feats=()) for seat in match.seats]
    position = match.position
    while position.waiting is not None:
        position = position.play(position.waiting, par.reply(position, USUAL_LEVEL))
    seats, present = range(len(match.seats)), [seat.number for seat in match.seats.playing()]
    return standings.rank(position, match.journal.agents(), seats, present, {})


def _meddlers(tournament: Tournament, match: Match) -> set[int | None]:
    """Returns those who cannot win the table: they cut it short, removed somebody from it, or gave up the title."""
    found = {fact.user_id for kind in (journal.Cancelled, journal.TookOut) for fact in match.journal.facts(kind)}
    if tournament.has_dealt_the_final:
        found |= {one.user_id for one in tournament.entrants if one.gave_up_title}
    return found
