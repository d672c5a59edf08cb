"""Takes a match's snapshots. This is the one place that decides who may know what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import TYPE_CHECKING

from engine.core import Deck
from engine.position import Position
from locales import DEFAULT_LANGUAGE
from storage.states import Presence, Status, TimerKind, VenueKind
from storage.tables import MatchRow, PersonRow, SeatRow
from tgbot.matches.journal import Declined, HintTaken, Journal, Kicked, Rivalry, SeatKept, Tally
from tgbot.matches.match.calendars import person_calendar, unseated_calendar, venue_calendar
from tgbot.matches.match.part import Surroundings
from tgbot.matches.opening.estimate import Speed
from tgbot.matches.pace import DAY, REOPENING_LASTS
from tgbot.matches.results.seals import seal_of
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.snapshot import Cards, Length, Lengths, MatchSnapshot, Person, Player, Question, Reader
from tgbot.matches.venues import Venue

if TYPE_CHECKING:
    from tgbot.matches.match.match import Match

WORTH_SHORTENING_FROM = 10 * DAY


@dataclass(frozen=True, slots=True)
class Snapshots:
    """A match as a transaction left it, from which any reader's snapshot is made. It holds every secret."""

    public: MatchSnapshot
    readers: Mapping[int, Reader] = field(repr=False)  # It holds everyone whom the match knows.
    clock_calendar: Calendar  # The match's clock is running by these hours.
    position: Position | None = field(repr=False)
    _journal: Journal = field(repr=False)
    _link_token: str | None = field(repr=False)

    def of(self, user_id: int | None) -> MatchSnapshot:
        """Returns this person's snapshot. Someone whom the match does not know gets a bystander's."""
        public, reader = self.public, self.readers.get(user_id or 0)
        if reader is None:
            return public
        player, journal, cards = public.player_of(user_id), self._journal.seen_by(user_id), public.cards
        was_removed = player and player.presence is Presence.GONE and journal.has_removed(user_id)
        if player and cards and self.position and (not was_removed or public.status is Status.FINISHED):
            cards = cards._replace(view=self.position.view(player.seat))
        return public._replace(
            reader=reader,
            cards=cards,
            journal=journal,
            mentioned=_mentioned(public.status, journal, self.readers, public.players),
            link_token=self._link_token if player else None,
        )

    def differs_only_by_moves_from(self, earlier: "Snapshots") -> bool:
        """It is false while a vote is open, or while the match is paused or about to end."""
        now, then = self.public, earlier.public
        if not now.cards or not then.cards or len(now.cards.steps) <= len(then.cards.steps):
            return False
        if now.paused or now.expires_at or any(one.question and one.question.voters for one in (now, then)):
            return False
        return self._journal is earlier._journal and then._replace(cards=now.cards, question=now.question) == now

    def with_deadline(self, deadline: float) -> "Snapshots":
        assert self.public.question is not None
        return replace(self, public=self.public._replace(question=self.public.question._replace(deadline=deadline)))


def take_snapshots(match: "Match", row: MatchRow, around: Surroundings) -> Snapshots:
    is_lobby, is_finished, timer = row.status is Status.LOBBY, row.status is Status.FINISHED, row.timer
    readers = {seat.person.id: _seated_reader(match, row, around, seat) for seat in match.seats if seat.person}
    awaited = [user_id for user_id in match.journal.open_calls() if user_id not in readers] if is_lobby else []
    for user_id in (*awaited, *_named_in(row.status, match.journal)):
        if user_id not in readers and (person := around.find_person(user_id)):
            readers[user_id] = _reader(row, around, person, unseated_calendar(row.chat, person, is_slow=row.slow))
    players, journal = tuple(_player(row, seat, readers) for seat in match.seats), match.journal.seen_by(None)
    is_warned = timer and row.slow and timer.kind in (TimerKind.LOBBY, TimerKind.NO_CLOCK) and not timer.remind_at
    own_deck = match.lobby.own_deck() if is_lobby else ()
    public = MatchSnapshot(
        id=row.id,
        game=match.game,
        purpose=match.purpose,
        day=row.day,
        status=row.status,
        ending=row.ending,
        ended_at=row.ended_at,
        reopens_until=match.reopening_starts_at() + REOPENING_LASTS if row.status is Status.CANCELLED else None,
        venue=match.venue,
        number=row.number,
        modes=match.modes,
        pace=match.pace.current,
        proposed_pace=row.proposed_pace,
        lengths=_lengths(match, own_deck or around.config.deck) if is_lobby else None,
        has_own_deck=bool(own_deck) or row.has_own_deck,
        deck_owner_id=match.lobby.deck_owner_id if own_deck else None,
        players=players,
        called=tuple(readers[user_id].person for user_id in awaited if user_id in readers),
        mentioned=_mentioned(row.status, journal, readers, players),
        host_id=row.host_id,
        first_id=row.first_id,
        paused=row.paused,
        question=_question(match, row, players),
        expires_at=timer.due_at if timer and (is_warned or timer.kind is TimerKind.PAUSED) else None,
        cards=_public_cards(match) if match.is_dealt else None,
        hints_taken=sum(1 for _ in match.journal.facts(HintTaken)),
        standings=match.standings() if is_finished and match.is_dealt else (),
        progress=around.find_progress(row) if is_finished else None,
        journal=journal,
        is_for_two=row.is_for_two,
        table_size=row.table_size,
        kept_for=match.lobby.kept_for if is_lobby else None,
    )
    return Snapshots(public, readers, match.timer.calendar, match.moves.position, match.journal, row.link_token)


def venue_of(match: "Match", row: MatchRow, around: Surroundings) -> Venue:
    """A match that is not in a group uses its host's language and choice of pictures."""
    chat, config, is_group = row.chat, around.config, row.venue is VenueKind.GROUP
    bans_photos = around.now < chat.photos_banned_until
    language, pictures = chat.language, chat.pictures and not bans_photos
    if not is_group and (host := match.seats.find(row.host_id)) and host.person:
        language, pictures = _language_of(host.person), host.person.pictures
    return Venue(
        kind=row.venue,
        address=match.address,
        title=chat.title,
        language=language,
        pictures=pictures and config.pictures,
        calendar=venue_calendar(row),
        shows_hands=is_group and not match.game.public_moves and config.hand_in_group,
        bans_photos=bans_photos,
        touch_address=config.touch_address,
    )


def _language_of(person: PersonRow) -> str:
    return person.language or person.app_language or DEFAULT_LANGUAGE


def person_in(row: MatchRow, person: PersonRow) -> Person:
    """A match that ended before someone erased their data never names them again."""
    is_erased = person.erased or person.erased_at >= (row.ended_at or inf)
    return Person(person.id, "" if is_erased else person.name, person.reachable, is_erased)


def _reader(row: MatchRow, around: Surroundings, person: PersonRow, calendar: Calendar) -> Reader:
    return Reader(
        person_in(row, person),
        _language_of(person),
        person.pictures and around.config.pictures,
        person.follow,
        calendar,
    )


def _seated_reader(match: "Match", row: MatchRow, around: Surroundings, seat: SeatRow) -> Reader:
    assert seat.person is not None
    reader = _reader(row, around, seat.person, person_calendar(row, seat.person, seat.away_until))
    next_answers = match.moves.next_answers(seat)
    if seat.is_new:
        reader = reader._replace(is_new=True)
    if match.purpose.follows_a_script:
        reader = reader._replace(first_match_id=around.find_first_match(seat.person.id, row.game))
    if not (seat.plan or next_answers):
        return reader
    return reader._replace(plan=seat.plan, next_answers=next_answers, ready_answer=seat.ready_answer)


def _player(row: MatchRow, seat: SeatRow, readers: Mapping[int, Reader]) -> Player:
    return Player(
        seat=seat.number,
        person=readers[seat.person.id].person if seat.person else None,
        level=seat.level,
        persona=seat.persona,
        presence=seat.presence,
        missed_turns=seat.missed_turns,
        voted=seat.voted,
        agreed=seat.agreed,
        away_until=seat.away_until if row.status is Status.RUNNING else None,
        is_new=seat.is_new,
    )


def _named_in(status: Status, journal: Journal) -> list[int]:
    """Only a lobby and a result name people who have no seat."""
    if status not in (Status.LOBBY, Status.FINISHED):
        return []
    named = [
        fact.user_id for kind in (Kicked, Declined, Tally, SeatKept) for fact in journal.facts(kind) if fact.user_id
    ]
    return list(dict.fromkeys([*named, *(fact.rival for fact in journal.facts(Rivalry))]))


def _mentioned(
    status: Status, journal: Journal, readers: Mapping[int, Reader], players: Iterable[Player]
) -> tuple[Person, ...]:
    named = _named_in(status, journal)
    seated = {player.user_id for player in players} if named else set()
    return tuple(readers[user_id].person for user_id in named if user_id in readers and user_id not in seated)


def _lengths(match: "Match", deck: Deck) -> Lengths:
    def length(*more_modes: str) -> Length:
        return Length(*sorted(match.lobby.length(*more_modes, strangers_are=speed, deck=deck) for speed in Speed))

    mode, as_chosen = match.game.shorter_mode, length()
    is_long = mode not in match.modes and as_chosen.most > WORTH_SHORTENING_FROM
    return Lengths(as_chosen, length(mode) if mode and is_long else None)


def _question(match: "Match", row: MatchRow, players: tuple[Player, ...]) -> Question | None:
    asked, timer = match.asked(), row.timer
    if not asked or not timer or not (person := players[asked.number].person):
        return None
    return Question(
        player=players[asked.number],
        person=person,
        decision=match.position.decision,
        deadline=timer.shown_due_at if timer.kind is TimerKind.DEADLINE else None,
        reminded=timer.reminded,
        voters=match.votes.voters(),
        is_out_of_reach=match.timeouts.is_out_of_reach,
        first_due_at=timer.first_due_at,
        held_since=timer.counted_until if timer.delivered_at is None else None,
    )


def _public_cards(match: "Match") -> Cards:
    position, asked = match.position, match.asked()
    open_moves = position.view(asked.number).legal if asked and match.game.public_moves else ()
    seed = position.setup.seed
    shown_seed = seed if match.status is Status.FINISHED and match.purpose.shows_seed else None
    return Cards(position.view(None), position.steps, open_moves, position.decision, seal_of(seed), shown_seed)
