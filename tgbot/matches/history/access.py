"""Who may open which match, and when."""

from storage.states import Status
from storage.tables import HistoryPassRow, PersonRow
from tgbot.matches.context import Context
from tgbot.matches.daily import days
from tgbot.matches.history.replay import Replay
from tgbot.matches.match import Match
from tgbot.matches.pace import DAY
from tgbot.matches.people import profiles
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.snapshot import MatchSnapshot

PASS_LASTS = DAY


def admit(ctx: Context, match_id: str, user_id: int, group_id: int) -> None:
    """Lets a person read a match's history. A tap in its group proves that they belong there, which a link cannot."""
    match = _finished(ctx, match_id)
    if match.snapshot().player_of(user_id):
        return
    if match.address.chat_id != group_id:
        raise Refusal(Why.HISTORY_CLOSED)
    known = ctx.tx.get(HistoryPassRow, (match.id, user_id))
    row = known or ctx.tx.add(HistoryPassRow(match_id=match.id, user_id=user_id, expires_at=0))
    row.expires_at = ctx.now + PASS_LASTS


def is_admitted(ctx: Context, match_id: str, user_id: int) -> bool:
    match, granted = ctx.find_match(match_id), ctx.tx.get(HistoryPassRow, (match_id, user_id))
    return bool(match and match.snapshot().player_of(user_id)) or bool(granted and granted.expires_at > ctx.now)


def open_replay(ctx: Context, match_id: str, reader: PersonRow) -> Replay:
    """Returns the match with every card face up. All access to a match's hidden cards goes through here."""
    match = _finished(ctx, match_id)
    snapshot = match.snapshot()
    if not is_admitted(ctx, match_id, reader.id):
        raise Refusal(Why.HISTORY_CLOSED)
    if is_withheld(snapshot.day, ctx.now):
        raise Refusal(Why.DAY_NOT_OVER)
    if not match.is_dealt:
        raise Refusal(Why.HISTORY_UNREADABLE)
    return Replay(_in_the_language_of(reader, match), match.position)


def is_withheld(day: str, now: float) -> bool:
    return bool(day) and now < days.end_of(day)


def _finished(ctx: Context, match_id: str) -> Match:
    """Refuses any match that is not finished. That includes a cancelled one, since it may be reopened."""
    match = ctx.find_match(match_id)
    if match is None or match.status is not Status.FINISHED:
        raise Refusal(Why.HISTORY_CLOSED)
    return match


def _in_the_language_of(reader: PersonRow, match: Match) -> MatchSnapshot:
    snapshot = match.snapshot(reader.id)
    return snapshot._replace(venue=snapshot.venue._replace(language=profiles.language_of(reader)))
