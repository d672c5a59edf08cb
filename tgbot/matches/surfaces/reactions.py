"""Turns a match's events into what its chats must do. An edit makes no sound, so news is a new message."""

from math import inf
from typing import assert_never

from storage.states import Presence, Status
from storage.tables import PersonRow
from tgbot.matches.match import Match, events
from tgbot.matches.match.seats import is_playing
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.surfaces.notices import Notice, Reminder, Result, RoundScores, SeatLost, TurnCall
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.matches.surfaces.requests import DELETABLE_FOR, TOO_FEW, Surfaces
from tgbot.matches.venues import Address

WATCHING_THE_GROUP_LASTS = 10 * MINUTE  # A person is assumed to be watching the group for this long after a move there.
# Talk may have buried their hand, and the bot cannot see talk. So if they do not tap within these seconds, or this
# share of their time, they are called.
CALL_AFTER, CALL_AFTER_SHARE = 15, 1 / 3
HAND_RENEWED_AFTER = DAY

Notices = list[tuple[Address, Notice]]


def follow_events(match: Match, surfaces: Surfaces, now: float) -> Notices:
    """Returns the one-off messages that are due."""
    notices: Notices = []
    for event in match.events:
        match event:
            case events.SeatTaken(user_id):
                _welcome(match, surfaces, user_id)
            case events.Called(user_id) | events.Hurried(user_id):
                surfaces.repost(Hand(user_id), rings=True)
            case events.Kicked(user_id, is_reachable):
                if address := match.venue.reminder_address(user_id, is_reachable=is_reachable):
                    notices.append((address, SeatLost(user_id)))
            case events.TooFewToDeal(by):
                surfaces.open_menu(TABLE if match.venue.has_table else Hand(by), TOO_FEW)
            case events.Dealt():
                surfaces.drop_ring(TABLE)  # The lobby's ring must not sound again if the group moves.
                surfaces.close_menu(TABLE)
                for user_id in match.seats.stayed():
                    surfaces.repost(Hand(user_id))
            case events.Asked():
                notices += _ask(match, surfaces, event, now)
                _renew_old_hands(match, surfaces, now)
            case events.Reminded(user_id) if surfaces.is_at_touch_table(Hand(user_id)):
                pass  # They can see their clock.
            case events.Reminded(user_id, seat, decision):
                if address := reminder_address(match, user_id):
                    notices.append((address, Reminder(decision, seat)))
                    if address.is_private and _plays_in_the_group(match, surfaces, user_id, now):
                        notices += _call_in_the_group(match, surfaces, user_id)
                _renew_old_hands(match, surfaces, now)
            case events.VoteOpened(user_id):
                _tell_of_a_vote(match, surfaces, user_id)
            case events.Left(user_id) if match.seats.of(user_id).presence is Presence.GONE:
                surfaces.repost(Hand(user_id))  # They may have been put out of the group.
            case events.Removed(user_id):
                surfaces.note_touch_table(user_id, is_open=False)
                surfaces.repost(Hand(user_id), rings=True)
                surfaces.repost(TABLE)
            case events.Decided(user_id) | events.Left(user_id):
                surfaces.close_menu(Hand(user_id))
            case events.DecidedFor(user_id):
                surfaces.repost(Hand(user_id), rings=match.pace.is_slow)
            case events.Robbed(user_id):
                _tell_of_a_loss(match, surfaces, user_id)
            case events.Stopped(by) | events.Reopened(by) | events.PaceProposed(by):
                _tell_everyone(match, surfaces, but=by)
            case events.Resumed(by):
                _tell_everyone(match, surfaces, but=by, rings=False)
            case events.PaceChanged():
                _uncover_hands(match, surfaces)
            case events.SlowedDown(by):
                _tell_everyone(match, surfaces, but=by)
                if by is None:
                    surfaces.repost(TABLE)
            case events.StillStopped():
                _tell_everyone(match, surfaces)
                if match.status is Status.LOBBY:
                    surfaces.repost(TABLE, rings=True)
            case events.WentBack():
                _post_everything_again(match, surfaces)
            case events.LeftThread():
                surfaces.repost(TABLE if match.venue.has_table else Hand(match.address.chat_id))
            case events.RoundEnded(turn):
                _uncover_hands(match, surfaces)
                for address in _result_addresses(match):
                    if surfaces.is_at_touch_table(Hand(address.chat_id)):
                        continue
                    notices.append((address, RoundScores(turn)))
                    # The new round goes below the old one's scores.
                    surfaces.repost(Hand(address.chat_id) if address.is_private else TABLE)
            case events.Finished():
                notices += [(address, Result()) for address in _result_addresses(match)]
            case _:
                assert_never(event)
    return notices


def follow_up(match: Match, surfaces: Surfaces, now: float) -> Notices:
    """Does what has come due by the passing of time alone."""
    if surfaces.of(TABLE).menu_closes_at <= now:
        surfaces.close_menu(TABLE)
    notices: Notices = []
    for owner, request in surfaces.all().items():
        if isinstance(owner, Hand) and 0 < request.call_at <= now:
            surfaces.drop_call(owner.user_id)
            if (asked := match.asked()) and asked.user_id == owner.user_id:
                notices += _call(match, surfaces, owner.user_id)
    return notices


def reminder_address(match: Match, user_id: int) -> Address | None:
    person = _person(match, user_id)
    return match.venue.reminder_address(user_id, is_reachable=person.reachable) if person.reminders else None


def ring_if_asked(match: Match, surfaces: Surfaces, user_id: int) -> None:
    """Rings for a question that was sent silently, now that the reason for the silence has gone."""
    if (asked := match.asked()) and asked.user_id == user_id:
        surfaces.repost(Hand(user_id), rings=True)
        if not _person(match, user_id).reachable and match.venue.has_table:
            surfaces.repost(TABLE, rings=True)


def digest_comes_in_time(match: Match, user_id: int, now: float) -> bool:
    """Says whether this person's daily message will tell of their question before its reminder is due."""
    digest_at, reminder_at = _person(match, user_id).digest_at, match.timer.reminder_due_at
    if not digest_at or not reminder_at or not match.pace.is_slow:
        return False
    return now < digest_at <= reminder_at and not match.snapshots().readers[user_id].calendar.is_quiet(digest_at)


def _result_addresses(match: Match) -> list[Address]:
    return list(match.venue.result_addresses(seat.user_id for seat in match.seats if seat.user_id))


def _welcome(match: Match, surfaces: Surfaces, user_id: int | None) -> None:
    host_id = match.snapshot().host_id if match.venue.has_link else None
    if user_id and host_id and user_id != host_id:
        surfaces.repost(Hand(user_id))
        surfaces.repost(Hand(host_id), rings=True)  # The host is rung, since they may have sent the link hours ago.
    seat = match.seats.find(user_id)
    if seat and seat.is_new and seat.person and seat.person.reachable and match.venue.has_table:
        surfaces.repost(Hand(seat.person.id))  # It tells a newcomer the game's aim, and offers the tutorial.
    for owner, request in surfaces.all().items():
        if request.menu == TOO_FEW and len(match.seats) >= match.seats.sizes[0]:
            surfaces.close_menu(owner)


def _ask(match: Match, surfaces: Surfaces, event: events.Asked, now: float) -> Notices:
    """Sends the question as a new message, unless the person has just tapped or plays alone, and so is watching."""
    user_id, seat, hand = event.user_id, match.seats.of(event.user_id), Hand(event.user_id)
    surfaces.close_menu(hand)
    if user_id == surfaces.watcher or not match.venue.has_company or match.asked() is not seat:
        return []
    if surfaces.is_at_touch_table(hand):
        return []
    if not _plays_in_the_group(match, surfaces, user_id, now):
        surfaces.repost(hand, rings=not (event.is_new_decision and digest_comes_in_time(match, user_id, now)))
        if not _person(match, user_id).reachable and match.venue.has_table:
            surfaces.repost(TABLE, rings=True)
    elif seat.missed_turns or not _has_just_played_in_the_group(surfaces, user_id, now):
        return _call(match, surfaces, user_id)
    else:
        surfaces.call_later(user_id, min(CALL_AFTER, (match.timeouts.allowance() or inf) * CALL_AFTER_SHARE))
    return []


def _plays_in_the_group(match: Match, surfaces: Surfaces, user_id: int, now: float) -> bool:
    """Nobody waits in the group for hours, so in a slow match it holds only just after a move there."""
    if match.pace.is_slow:
        return _has_just_played_in_the_group(surfaces, user_id, now)
    return bool(surfaces.of(Hand(user_id)).in_group_at)


def _has_just_played_in_the_group(surfaces: Surfaces, user_id: int, now: float) -> bool:
    return now - (surfaces.of(Hand(user_id)).in_group_at or 0) < WATCHING_THE_GROUP_LASTS


def _call(match: Match, surfaces: Surfaces, user_id: int) -> Notices:
    """The private chat rings, because a sound in the group would be a sound for everyone."""
    surfaces.repost(Hand(user_id), rings=True)
    return _call_in_the_group(match, surfaces, user_id)


def _call_in_the_group(match: Match, surfaces: Surfaces, user_id: int) -> Notices:
    """A new table would push every hand off the screen, so it is the call only where the moves are on it."""
    if match.venue.shows_hands:
        return [(match.address, TurnCall(match.position.decision, match.seats.of(user_id).number))]
    surfaces.repost(TABLE, rings=not _person(match, user_id).reachable)
    return []


def _tell_of_a_loss(match: Match, surfaces: Surfaces, user_id: int) -> None:
    surfaces.uncover(Hand(user_id))
    wants_to_know = is_playing(match.seats.of(user_id)) and _person(match, user_id).losses
    if match.pace.is_slow and match.venue.has_company and wants_to_know and user_id != surfaces.watcher:
        surfaces.repost(Hand(user_id))


def _tell_of_a_vote(match: Match, surfaces: Surfaces, late_id: int) -> None:
    """Nobody has to vote, so no phone rings. The late player's reminder tells them, if they get one."""
    voters = [person for number in match.votes.voters() if (person := match.seats[number].person)]
    for voter in voters:
        surfaces.repost(Hand(voter.id))
    if match.venue.has_table and not all(voter.reachable for voter in voters):
        surfaces.repost(TABLE)
    surfaces.uncover(Hand(late_id))
    if not (reminder_address(match, late_id) and any(isinstance(one, events.Reminded) for one in match.events)):
        surfaces.repost(Hand(late_id))


def _renew_old_hands(match: Match, surfaces: Surfaces, now: float) -> None:
    """Replaces a hand silently while the old one can still be deleted, so that a long lap leaves none behind."""
    for seat in match.seats.playing() if match.pace.is_slow and match.venue.has_company else ():
        hand = Hand(seat.user_id or 0)
        if not seat.away_until and HAND_RENEWED_AFTER < now - surfaces.of(hand).reposted_at < DELETABLE_FOR:
            surfaces.repost(hand)


def _post_everything_again(match: Match, surfaces: Surfaces) -> None:
    """An edit would be hidden above the messages that were sent after the backup, such as a result."""
    if match.venue.has_table:
        surfaces.repost(TABLE)
    for user_id in match.seats.stayed() if match.snapshot().shows_a_hand else ():
        surfaces.repost(Hand(user_id))


def _uncover_hands(match: Match, surfaces: Surfaces) -> None:
    for seat in match.seats:
        if seat.user_id:
            surfaces.uncover(Hand(seat.user_id))


def _tell_everyone(match: Match, surfaces: Surfaces, but: int | None = None, *, rings: bool = True) -> None:
    """In a slow match nobody is watching the table, so each person gets their hand again, with the news."""
    _uncover_hands(match, surfaces)
    for user_id in match.seats.stayed() if match.pace.is_slow else ():
        if user_id != but:
            surfaces.repost(Hand(user_id), rings=rings)


def _person(match: Match, user_id: int) -> PersonRow:
    person = match.seats.of(user_id).person
    assert person is not None
    return person
