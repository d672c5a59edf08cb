"""The unit of work: one transaction, one moment, and the matches that it has opened."""

import logging
import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from math import inf
from typing import NamedTuple

from engine.core import Game
from engine.registry import GAMES
from storage.errors import DatabaseDamaged
from storage.states import OPEN, Status, ThreadKind, VenueKind
from storage.tables import ChatRow, DeckRow, MatchRow, NoticeRow, PersonRow, TournamentRow
from storage.transaction import Transaction
from tgbot.matches import play_store
from tgbot.matches.coaching import tallies
from tgbot.matches.config import MatchConfig
from tgbot.matches.daily import scores
from tgbot.matches.journal import Journal
from tgbot.matches.match import Match, Surroundings, events, new_match_row
from tgbot.matches.match.askings import FindArrival
from tgbot.matches.pace import DAY, Pace
from tgbot.matches.people.askers import Asker
from tgbot.matches.play_store import PlayCache, PlaySoFar
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results import following, months
from tgbot.matches.results.progress import Progress
from tgbot.matches.surfaces import reactions
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.notices import Notice, QueuedNotice
from tgbot.matches.surfaces.requests import Surfaces
from tgbot.matches.tournaments import following as following_a_table
from tgbot.matches.tournaments.tournament import Tournament
from tgbot.matches.venues import Address, Thread

log = logging.getLogger(__name__)

# If a match ends while its chat is closed to the bot, its old buttons are removed if the chat opens within this time.
STALE_BUTTONS_MENDED_FOR = 30 * DAY
SURFACES_KEPT = 60 * DAY  # This long after a match has ended, the bot forgets which messages showed it.


@dataclass(slots=True)
class Changes:
    """What a commit leaves to be done outside the database."""

    displays: list[Display] = field(default_factory=list)
    notices: list[QueuedNotice] = field(default_factory=list)
    boards: dict[str, Address] = field(default_factory=dict)  # These tournaments have changed.
    withdrawn_notices: set[str] = field(default_factory=set)
    wake_at: float = inf
    people_wake_at: float = inf
    moves: int = 0
    needs_analysis: bool = False  # A review or a par has been asked for.
    erased: set[int] = field(default_factory=set)  # These people have erased their data.
    leavers: set[tuple[int, int]] = field(default_factory=set)  # Each is a group's id, and that of someone who left it.
    blocked: frozenset[int] | None = None  # The blocks have changed, and these are now all the blocked ids.
    announcing_until: float | None = None  # The announcements have changed, and the last one now expires then.
    has_opened_a_chat: bool = False  # Somebody's private chat can now be written to.
    heartbeat: float | None = None  # The stored heartbeat is now no older than this.
    asked_from: int | None = None  # This is the chat in which somebody typed or pressed what caused these changes.
    tapped_by: int | None = None
    asker: Asker | None = None


class _Opened(NamedTuple):
    match: Match
    row: MatchRow
    stored: PlaySoFar
    surfaces: Surfaces


class Context:
    def __init__(
        self,
        tx: Transaction,
        now: float,
        config: MatchConfig,
        play_cache: PlayCache,
        find_arrival: FindArrival = lambda *_: None,
    ) -> None:
        self.tx, self.now, self.config = tx, now, config
        self.changes = Changes()
        self.newly_seated: set[int] = set()  # These people chose to sit down at a table in this transaction.
        self.left_out: Collection[str] = ()  # These matches are damaged, and are treated as if they did not exist.
        self.last_touched: str | None = (
            None  # Damage to the database is blamed on the match that was last opened or stored.
        )
        self._rewritten: set[str] = set()
        self._opened: dict[str, _Opened] = {}
        self._tournaments: dict[str, Tournament] = {}
        self._play_cache = play_cache
        self._around = Surroundings(
            now,
            config,
            tx.timers.outages_since,
            lambda user_id: tx.get(PersonRow, user_id),
            self._progress,
            tx.matches.has_played,
            tx.matches.first_with_company,
            lambda chat_id: tx.get(DeckRow, chat_id),
            find_arrival,
        )

    def new_match(
        self, game: Game, venue: VenueKind, chat: ChatRow, thread: Thread | None, host: PersonRow, pace: Pace
    ) -> Match:
        row = new_match_row(game, venue, chat, thread, host, pace, self.now)
        match = Match.open(row, host, self._around)
        self.tx.add_parent(row)
        self._opened[row.id] = _Opened(match, row, PlaySoFar(None, Journal()), Surfaces(row, self.now))
        return match

    def find_match(self, match_id: str) -> Match | None:
        if match_id in self.left_out:
            return None
        if match_id not in self._opened:
            self._touch(match_id)
            row = self.tx.matches.load(match_id)
            if row is None or row.game not in GAMES:
                return None
            self._opened[match_id] = self._open(row)
        return self._opened[match_id].match

    def open_together(self, match_ids: Collection[str]) -> None:
        """Loads the matches at once, before any is changed. Live ones then stay loaded for their next move."""
        for row in self.tx.matches.load_and_keep(match_ids):
            if row.game in GAMES and row.id not in self._opened:
                self._opened[row.id] = self._open(row)

    def match(self, match_id: str) -> Match:
        match = self.find_match(match_id)
        if match is None:
            raise DatabaseDamaged("the match is damaged") if match_id in self.left_out else Refusal(Why.MATCH_OVER)
        return match

    def surfaces(self, match: Match) -> Surfaces:
        return self._opened[match.id].surfaces

    def display(self, match: Match) -> Display:
        _, row, _, surfaces = self._opened[match.id]
        if row.ended_at and row.ended_at < self.now - SURFACES_KEPT:
            return Display(match.snapshots(), {}, row.revision, has_surfaces=False)
        return Display(match.snapshots(), surfaces.all(), row.revision)

    def matches_in(self, chat_id: int) -> list[Match]:
        return self._open_with_status(OPEN, self.tx.matches.in_chat(chat_id, OPEN))

    def matches_at(self, address: Address) -> list[Match]:
        return [match for match in self.matches_in(address.chat_id) if match.address.shares_a_table_with(address)]

    def cancelled_in(self, chat_id: int, within: float) -> list[Match]:
        return self._open_with_status((Status.CANCELLED,), self.tx.matches.cancelled_in(chat_id, self.now - within))

    def cancelled_for(self, user_id: int, within: float) -> list[Match]:
        """The time is counted from the end of the person's trip, for a match that was cancelled during one."""
        matches, since = self.tx.matches, self.now - within
        found = dict.fromkeys(
            [*matches.cancelled_for(user_id, since), *matches.cancelled_during_a_trip(user_id, since)]
        )
        return self._open_with_status((Status.CANCELLED,), found)

    def matches_of(self, user_id: int, statuses: Collection[Status] = OPEN) -> list[Match]:
        return self._open_with_status(statuses, self.tx.matches.open_to(user_id))

    def lobbies_that_may_name(self, user_id: int) -> list[Match]:
        return self._open_with_status((Status.LOBBY,), self.tx.matches.lobbies_that_may_name(user_id))

    def find_tournament(self, tournament_id: str) -> Tournament | None:
        if tournament_id not in self._tournaments:
            row = self.tx.get(TournamentRow, tournament_id)
            if row is None or row.game not in GAMES:
                return None
            self._tournaments[tournament_id] = Tournament(self.tx, row, self.now)
        return self._tournaments[tournament_id]

    def tournament(self, tournament_id: str) -> Tournament:
        if (tournament := self.find_tournament(tournament_id)) is None:
            raise Refusal(Why.TOURNAMENT_OVER)
        return tournament

    def tournaments(self, tournament_ids: Collection[str]) -> list[Tournament]:
        """Leaves out those of a game that this bot no longer has."""
        return list(filter(None, map(self.find_tournament, tournament_ids)))

    def tournaments_in(self, chat_id: int) -> list[Tournament]:
        return self.tournaments(self.tx.tournaments.open_in(chat_id))

    def redraw_boards_in(self, chat_id: int) -> None:
        for tournament in self.tournaments_in(chat_id):
            tournament.redraw()

    def tournaments_to_show_in(self, chat_id: int) -> list[Tournament]:
        """An ended tournament counts until its board has shown the end."""
        found = dict.fromkeys([*self.tx.tournaments.open_in(chat_id), *self.tx.tournaments.dirty(chat_id)])
        return self.tournaments(found)

    def tournament_at(self, address: Address) -> Tournament | None:
        """Returns the open tournament. A group, or each of its topics, has one at a time."""
        here = self.tournaments_in(address.chat_id)
        return next((one for one in here if one.address.shares_a_table_with(address)), None)

    def tournaments_of(self, user_id: int) -> list[Tournament]:
        return self.tournaments(self.tx.tournaments.open_to(user_id))

    def forget_play(self, match_ids: Collection[str]) -> None:
        """Drops these matches from the cache, now and after the commit, because their journals were rewritten."""
        self._rewritten.update(match_ids)
        for match_id in match_ids:
            self._play_cache.drop(match_id)

    def opened_matches(self) -> list[Match]:
        return [opened.match for opened in self._opened.values()]

    def wake_people_by(self, moment: float) -> None:
        self.changes.people_wake_at = min(self.changes.people_wake_at, moment)

    def notify(self, address: Address, notice: Notice, match: Match | None = None) -> None:
        row = NoticeRow(
            id=secrets.token_hex(8),
            kind=notice.tag,
            chat_id=address.chat_id,
            thread_id=address.thread.id if address.thread else None,
            thread_kind=address.thread.kind if address.thread else ThreadKind.TOPIC,
            match_id=match.id if match else None,
            details=asdict(notice),
            created_at=self.now,
        )
        self.resend(self.tx.add(row))

    def resend(self, row: NoticeRow) -> None:
        if row.claimed:
            return
        if row.match_id:
            if (match := self.find_match(row.match_id)) is None:
                return
            self.surfaces(match).redraw()  # The notice is worded from the match's snapshot, so delivery needs one.
        self.changes.notices.append(QueuedNotice.of(row))

    def save(self) -> None:
        """Follows each match's events, and stores what its row does not hold. It runs just before the commit."""
        for match, row, stored, surfaces in list(self._opened.values()):
            if not match.is_changed and not surfaces.is_changed:
                continue
            self.last_touched = match.id
            self._tell_its_tournament(match)
            following.follow_events(self.tx, match, self.now)
            if events.Finished() in match.events and match.venue.has_table:
                self.wake_people_by(months.plan_announcement(row.chat, self.now))
            for address, notice in reactions.follow_events(match, surfaces, self.now):
                self.notify(address, notice, match)
            play_store.store(self.tx, row, stored, latest := _play_of(match), match.moves.timings, self.now)
            if match.must_be_shown or surfaces.is_changed:
                row.revision, row.dirty = row.revision + 1, True
                self.changes.displays.append(self.display(match))
            self.changes.wake_at = min(self.changes.wake_at, match.timer.wake_at or inf)
            self.changes.moves += latest.length - stored.length
        for tournament in (one for one in self._tournaments.values() if one.is_changed):
            tournament.row.revision, tournament.row.dirty = tournament.row.revision + 1, True
            self.changes.boards[tournament.id] = tournament.address
            self.wake_people_by(tournament.row.due_at or inf)

    def cache_play(self) -> None:
        """Caches the position and journal of each opened match. Call it only after the commit."""
        for opened in self._opened.values():
            self._play_cache.keep(opened.match.id, _play_of(opened.match), is_open=opened.match.status in OPEN)
        for match_id in self._rewritten:
            self._play_cache.drop(match_id)

    def _tell_its_tournament(self, match: Match) -> None:
        has_news = not match.purpose.stands_alone and following_a_table.has_news(match)
        if has_news and (tournament_id := self.tx.tournaments.of_match(match.id)):
            following_a_table.follow_events(self.tournament(tournament_id), match)

    def _touch(self, match_id: str) -> None:
        self.tx.flush()  # The previous match's changes are written first, so that any damage is blamed on that match.
        self.last_touched = match_id

    def _open(self, row: MatchRow) -> _Opened:
        play, fault = PlaySoFar(None, Journal()), None
        try:
            play = self._play_cache.of(self.tx, row)
        except (ValueError, TypeError) as error:
            fault = type(error).__name__
        match = Match(row, *play, self._around)
        if fault and row.status is Status.RUNNING:
            log.error("match %s does not replay, and is set aside: %s", row.id, fault)
            match.set_aside()
        return _Opened(match, row, play, Surfaces(row, self.now))

    def _progress(self, row: MatchRow) -> Progress | None:
        return scores.of_match(self.tx, row) if row.day else tallies.of_match(self.tx, self._opened[row.id].match)

    def _open_with_status(self, statuses: Collection[Status], match_ids: Collection[str]) -> list[Match]:
        """Opens the matches and only then checks their statuses, because opening a match may set it aside."""
        return [match for match in map(self.find_match, match_ids) if match and match.status in statuses]


def _play_of(match: Match) -> PlaySoFar:
    return PlaySoFar(match.position if match.is_dealt else None, match.journal)
