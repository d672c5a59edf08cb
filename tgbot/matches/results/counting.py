"""The one rule for whether a match counts, and for whom. What is stored and what the result says both follow it."""

from collections import Counter
from enum import StrEnum

from engine.core import PAIR, Seat
from storage.states import Presence
from tgbot.matches.journal import Agent, CameBack, Dealt, PutOut, Removed, TookOut, WentBack
from tgbot.matches.results.standings import Standing, count_turns
from tgbot.matches.slow.absences import moves_of_the_current_trip, trip_moves
from tgbot.matches.snapshot import MatchSnapshot, Player


class Counts(StrEnum):
    """How a match counts for one person. The result says so with the message `counts-<value>`."""

    IN_FULL = "in-full"
    AS_LAST = "as-last"  # The person left, or let a stand-in play most turns.
    WITHOUT_GAIN = "without-gain"  # The person played half of the turns, and was on a trip at the end.
    TRIP = "trip"  # A trip kept the person from half of the turns.
    VOTED = "voted"  # The only other person had most of this one's turns played by vote.
    REMOVER = "remover"  # The person removed another player. It counts by their place, with no win and no rise.
    LOSING_REMOVER = "losing-remover"  # The person removed a player who was ahead of them. It counts as last place.
    SUSPECT = "suspect"  # These two are the same for an admin, when Telegram did not say who did it.
    LOSING_SUSPECT = "losing-suspect"
    CONCEDED = "conceded"  # The only other person removed this one, who was ahead.
    PUT_OUT = "put-out"  # The person was removed from the table or the group, or their only rival was.
    NO_TURN = "no-turn"
    NO_RIVAL = "no-rival"  # No other person played half of their turns.
    FOR_NOBODY = "for-nobody"  # Fewer than two people played a turn.
    WENT_BACK = "went-back"  # A backup was restored after the deal, so the seed may have been public.

    @property
    def is_stored(self) -> bool:
        return self.may_gain or self.is_for_a_remover or self in (Counts.AS_LAST, Counts.WITHOUT_GAIN)

    @property
    def may_gain(self) -> bool:
        return self in (Counts.IN_FULL, Counts.CONCEDED)

    @property
    def is_last(self) -> bool:
        return self in (Counts.AS_LAST, Counts.LOSING_REMOVER, Counts.LOSING_SUSPECT)

    @property
    def is_for_a_remover(self) -> bool:
        return self in (Counts.REMOVER, Counts.LOSING_REMOVER, Counts.SUSPECT, Counts.LOSING_SUSPECT)


def of_match(match: MatchSnapshot) -> dict[Seat, Counts]:
    """Returns how a finished match counts for each person's seat. It is empty if matches of its purpose never count."""
    people = [one for one in match.standings if match.players[one.seat].person] if match.purpose.is_rated else []
    if not match.venue.has_company:  # It counts only for the person's own record.
        return {one.seat: Counts.AS_LAST if one.is_forfeit else Counts.IN_FULL for one in people}
    if _went_back(match):
        return {one.seat: Counts.WENT_BACK for one in people}
    if len(people_who_played(match)) < 2:
        return {one.seat: Counts.FOR_NOBODY for one in people}
    turns, own_turns = _turns(match, {})
    counts = {one.seat: _by_attendance(match, one, turns[one.seat], own_turns[one.seat]) for one in people}
    rivals = {seat for seat, one in counts.items() if one is Counts.IN_FULL or 0 < turns[seat] <= 2 * own_turns[seat]}
    put_out = {seat for seat, one in counts.items() if one is Counts.PUT_OUT}
    removals = _removals_that_mattered(match, turns, own_turns)
    counts = {seat: _by_removals(match.players[seat], one, removals) for seat, one in counts.items()}
    has_conceded = any(counts[seat].is_for_a_remover and counts[seat].is_last for seat in rivals)

    def by_rivals(seat: Seat) -> Counts:
        if counts[seat] is Counts.PUT_OUT and has_conceded and len(people) == PAIR:
            return Counts.CONCEDED
        if counts[seat] not in (Counts.IN_FULL, Counts.WITHOUT_GAIN) or rivals - put_out - {seat}:
            return counts[seat]
        return Counts.PUT_OUT if rivals - {seat} else Counts.NO_RIVAL

    return {seat: by_rivals(seat) for seat in counts}


def people_who_played(match: MatchSnapshot) -> set[int]:
    """Returns the people who took the match up, by playing a turn of their own."""
    _, own_turns = _turns(match, {})
    return {player.person.id for player in match.players if player.person and own_turns[player.seat]}


def rated_against(counts: dict[Seat, Counts], seat: Seat) -> list[Seat]:
    """Someone who left loses even if the match counts for nobody else, and a remover still meets the emptied seat."""
    others = [other for other in counts if other != seat]
    is_a_remover = counts[seat].is_for_a_remover
    met = [one for one in others if counts[one].is_stored or (is_a_remover and counts[one] is Counts.PUT_OUT)]
    return met or others


def _went_back(match: MatchSnapshot) -> bool:
    """A lobby that went back had no seed yet."""
    facts = [entry.fact for entry in match.journal.entries if isinstance(entry.fact, Dealt | WentBack)]
    return bool(facts) and isinstance(facts[-1], WentBack)


def _by_attendance(match: MatchSnapshot, standing: Standing, turns: int, own_turns: int) -> Counts:
    if not turns:
        return Counts.NO_TURN
    if not standing.is_forfeit:
        return Counts.IN_FULL
    player = match.players[standing.seat]
    if _lost_turns_by_being_put_out(match, player, turns, own_turns):
        return Counts.PUT_OUT
    if _was_outvoted_by_one(match, player, own_turns):
        return Counts.VOTED
    current = moves_of_the_current_trip(match.journal, player.user_id, len(match.cards.steps) if match.cards else 0)
    turns_at_home = _turns(match, {player.seat: {*trip_moves(match.journal, player.user_id), *current}})[0][player.seat]
    is_back_from_a_trip = player.presence is Presence.HERE and 2 * own_turns >= turns_at_home
    had_missed_most_turns = 2 * (turns_at_home - own_turns) > turns
    if had_missed_most_turns or (player.presence is not Presence.AWAY and not is_back_from_a_trip):
        return Counts.AS_LAST
    # A late trip must not be a way out of a lost match.
    return Counts.WITHOUT_GAIN if 2 * own_turns >= turns else Counts.TRIP


def _lost_turns_by_being_put_out(match: MatchSnapshot, player: Player, turns: int, own_turns: int) -> bool:
    """Someone who came back and played half of the turns has no excuse for leaving afterwards."""
    facts = (entry.fact for entry in match.journal.entries if entry.fact.user_id == player.user_id)
    theirs = [
        one for one in facts if isinstance(one, PutOut | CameBack) or (isinstance(one, Removed) and one.was_there)
    ]
    was_put_out = any(not isinstance(fact, CameBack) for fact in theirs)
    return was_put_out and (not isinstance(theirs[-1], CameBack) or 2 * own_turns < turns)


def _removals_that_mattered(match: MatchSnapshot, turns: Counter[Seat], own_turns: Counter[Seat]) -> list[TookOut]:
    """A removal is forgotten if the person came back after it, and played half of their turns."""
    has_played = {player.user_id for player in match.players if 2 * own_turns[player.seat] >= turns[player.seat]}
    found: list[TookOut] = []
    for fact in (entry.fact for entry in match.journal.entries):
        if isinstance(fact, TookOut):
            found.append(fact)
        elif isinstance(fact, CameBack) and fact.user_id in has_played:
            found = [one for one in found if one.whom != fact.user_id]
    return found


def _by_removals(player: Player, counts: Counts, removals: list[TookOut]) -> Counts:
    """A stand-in may lose a lead that its person would have kept, so the scores at the removal count too."""
    theirs = [fact for fact in removals if fact.user_id == player.user_id]
    if losing := [fact for fact in theirs if fact.was_behind]:
        return Counts.LOSING_REMOVER if any(fact.is_certain for fact in losing) else Counts.LOSING_SUSPECT
    if theirs and counts in (Counts.IN_FULL, Counts.WITHOUT_GAIN):
        return Counts.REMOVER if any(fact.is_certain for fact in theirs) else Counts.SUSPECT
    return counts


def _was_outvoted_by_one(match: MatchSnapshot, player: Player, own_turns: int) -> bool:
    """With two people a vote is the rival's wish alone, so it must not put someone who stayed in last place."""
    if not player.is_playing or sum(one.person is not None for one in match.players) != PAIR:
        return False
    voted = {move for move, agent in match.journal.agents().items() if agent is Agent.VOTE}
    turns, unvoted = (_turns(match, {player.seat: left_out})[0][player.seat] for left_out in (set(), voted))
    return unvoted <= 2 * own_turns < turns


def _turns(match: MatchSnapshot, left_out: dict[Seat, set[int]]) -> tuple[Counter[Seat], Counter[Seat]]:
    return count_turns(match.game, match.cards.steps if match.cards else (), match.journal.agents(), left_out)
