"""A journal's facts in the timeline's words. No detail is shown unless it is named here, since some hold cards."""

from collections.abc import Callable

from storage.states import Ending
from storage.tables import JournalRow
from tgbot.cli.operator.wording import length
from tgbot.matches import journal

_SENTENCES = {
    journal.PlanLapsed.tag: "the plan of {who} lapsed",
    journal.HintTaken.tag: "{who} took a hint",
    journal.Called.tag: "{who} was called to the lobby",
    journal.Declined.tag: "{who} declined the call",
    journal.RematchOpened.tag: "{who} opened a rematch",
    journal.Kicked.tag: "{who} was removed",
    journal.Removed.tag: "{who} was taken off the table by an admin",
    journal.PlayedOut.tag: "computers played the rest, since whoever was left had removed a rival who was ahead",
    journal.Dealt.tag: "the cards were dealt",
    journal.TournamentCancelled.tag: "its tournament was cancelled",
    journal.Paused.tag: "the match was paused{by}",
    journal.Resumed.tag: "the match was resumed{by}",
    journal.SlowedAfterAStop.tag: "the bot slowed the match down after a long stop",
    journal.SlowedAfterAnOutage.tag: "the bot slowed the match down after an outage",
    journal.PaceProposed.tag: "{who} proposed another pace",
    journal.PaceDeclined.tag: "{who} declined the pace",
    journal.Left.tag: "{who} left",
    journal.LeftGroup.tag: "{who} left the group",
    journal.PutOut.tag: "{who} was removed from the group",
    journal.LostSeat.tag: "{who} lost the seat to a stand-in, after missed turns",
    journal.WentAway.tag: "{who} went on a trip",
    journal.CameBack.tag: "{who} came back",
    journal.BecameHost.tag: "{who} became the host",
    journal.Reopened.tag: "the match was reopened{by}",
    journal.WentBack.tag: "a backup was restored, and whatever had followed was lost",
}
_ENDINGS = {
    Ending.EXPIRED: "the lobby was closed, since nobody started it",
    Ending.ABANDONED: "the match was ended, since nobody had touched it for too long",
    Ending.DESERTED: "the match was ended, since everyone had left",
}
_LEFT_OUT = (
    *(journal.MoveMadeFor, journal.Rated, journal.Tally, journal.Rivalry, journal.PairScore, journal.Scored),
    *(journal.SeatKept, journal.Split, journal.TournamentRound, journal.ModeChosen, journal.TookOut, journal.Erased),
)


def sentence(entry: JournalRow, name_of: Callable[[int | None], str]) -> str | None:
    """Returns None for a fact that has no bearing on who was waited for."""
    details, who = entry.details, name_of(entry.details.get("user_id"))
    by = f" by {who}" if details.get("user_id") else ""
    if journal.BY_TAG.get(entry.kind) in _LEFT_OUT:
        return None
    if entry.kind == journal.Cancelled.tag:
        return _ENDINGS.get(details["ending"], f"the match was cancelled{by}")
    if entry.kind == journal.TimeGiven.tag:
        return f"{who} gave {name_of(details['to'])} {length(details['seconds'])} more"
    if entry.kind == journal.PaceChanged.tag:
        return f"the pace was changed{by}, to {pace(details['turn'], details['answer'])}"
    if entry.kind in _SENTENCES:
        return _SENTENCES[entry.kind].format(who=who, by=by)
    return f"{entry.kind.replace('_', ' ')}: {who}"


def pace(turn: int | None, answer: int | None) -> str:
    return f"{length(turn)} a turn and {length(answer or turn)} an answer" if turn else "no clock"
