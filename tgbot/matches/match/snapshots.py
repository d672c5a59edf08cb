"""How a match takes its snapshot."""

from math import inf

from engine.position import Position
from locales import DEFAULT_LANGUAGE
from storage.states import Purpose, Status, TimerKind, VenueKind
from storage.tables import PersonRow, SeatRow
from tgbot.matches.journal import Declined, Kicked, Rivalry, Tally
from tgbot.matches.match import habits
from tgbot.matches.match.calendars import person_calendar, venue_calendar
from tgbot.matches.match.state import MatchState
from tgbot.matches.seals import seal_of
from tgbot.matches.snapshot import Cards, MatchSnapshot, Person, Player, Question
from tgbot.matches.venues import Venue


class SnapshotTaking(MatchState):
    def snapshot(self) -> MatchSnapshot:
        self._snapshot = self._snapshot or self._take_snapshot()
        return self._snapshot

    def _take_snapshot(self) -> MatchSnapshot:
        row, timer = self._row, self._row.timer
        players = tuple(map(self._player, self._seats))
        is_warned = timer and row.slow and timer.kind in (TimerKind.LOBBY, TimerKind.NO_CLOCK) and not timer.remind_at
        return MatchSnapshot(
            id=row.id,
            revision=row.revision,
            game=self.game,
            purpose=row.purpose,
            day=row.day,
            status=row.status,
            ending=row.ending,
            ended_at=row.ended_at,
            venue=self._venue(players),
            number=row.number,
            link_token=row.link_token,
            modes=self.modes,
            pace=self.pace,
            proposed_pace=row.proposed_pace,
            calendar=self._timer.calendar,
            habits=habits.of_lobby(row, self.game, self._around.config) if row.status is Status.LOBBY else None,
            players=players,
            called=self._called(),
            mentioned=self._mentioned(),
            host_id=row.host_id,
            first_id=row.first_id,
            paused=row.paused,
            question=self._question(players),
            expires_at=timer.due_at if timer and (is_warned or timer.kind is TimerKind.PAUSED) else None,
            cards=self._cards(self._position) if self._position else None,
            standings=self.standings() if row.status is Status.FINISHED and self._position else (),
            progress=self._around.find_progress(row) if row.status is Status.FINISHED else None,
            journal=self._journal,
            requests=self._surfaces.all(),
        )

    def _venue(self, players: tuple[Player, ...]) -> Venue:
        chat = self._row.chat
        bans_photos = self._around.now < chat.photos_banned_until
        language, pictures = chat.language, chat.pictures and self._around.config.pictures and not bans_photos
        host = next((player.person for player in players if player.user_id == self._row.host_id), None)
        if host and self._row.venue is not VenueKind.GROUP:
            language, pictures = host.language, host.pictures
        is_played_by_hand = self._row.venue is VenueKind.GROUP and not self.game.public_moves
        shows_hands = is_played_by_hand and self._around.config.hand_in_group
        return Venue(
            self._row.venue,
            self.address,
            chat.title,
            language,
            pictures,
            venue_calendar(self._row),
            shows_hands,
            bans_photos,
        )

    def _person(self, row: PersonRow, away_until: float | None = None) -> Person:
        pictures = row.pictures and self._around.config.pictures
        language = row.language or row.app_language or DEFAULT_LANGUAGE
        calendar = person_calendar(self._row, row, away_until)
        is_erased = row.erased or row.erased_at >= (self._row.ended_at or inf)
        name = "" if is_erased else row.name
        return Person(row.id, name, language, row.reachable, pictures, row.follow, calendar, is_erased)

    def _player(self, seat: SeatRow) -> Player:
        return Player(
            seat=seat.number,
            person=self._person(seat.person, seat.away_until) if seat.person else None,
            level=seat.level,
            persona=seat.persona,
            presence=seat.presence,
            missed_turns=seat.missed_turns,
            plan=seat.plan,
            voted=seat.voted,
            agreed=seat.agreed,
            away_until=seat.away_until if self.status is Status.RUNNING else None,
            next_answers=self._next_answers(seat),
            ready_answer=seat.ready_answer,
        )

    def _called(self) -> tuple[Person, ...]:
        if self.status is not Status.LOBBY:
            return ()
        awaited = [user_id for user_id in self._journal.open_calls() if not self._seats.find(user_id)]
        return tuple(self._person(row) for row in map(self._around.find_person, awaited) if row)

    def _mentioned(self) -> tuple[Person, ...]:
        if self.status not in (Status.LOBBY, Status.FINISHED):
            return ()
        named = {fact.user_id for kind in (Kicked, Declined, Tally) for fact in self._journal.facts(kind)}
        named |= {fact.rival for fact in self._journal.facts(Rivalry)}
        rows = (self._around.find_person(user_id) for user_id in named if user_id and not self._seats.find(user_id))
        return tuple(self._person(row) for row in rows if row)

    def _question(self, players: tuple[Player, ...]) -> Question | None:
        asked, timer = self._asked(), self._row.timer
        if not asked or not timer or not (person := players[asked.number].person):
            return None
        return Question(
            player=players[asked.number],
            person=person,
            decision=self.position.decision,
            deadline=timer.shown_due_at if timer.kind is TimerKind.DEADLINE else None,
            reminded=timer.reminded,
            voters=self._voters(),
            is_out_of_reach=self._is_out_of_reach(asked),
            first_due_at=timer.first_due_at,
            held_since=timer.counted_until if timer.delivered_at is None else None,
        )

    def _cards(self, position: Position) -> Cards:
        seed = position.setup.seed
        shown = seed if self.status is Status.FINISHED and self._row.purpose is not Purpose.DAILY else None
        return Cards(position.view, position.steps, position.decision, seal_of(seed), shown)
