"""One `Match` with no bot around it. Each command finds it loaded afresh, as a transaction would."""

from dataclasses import replace
from random import Random

from engine.ai import choose
from engine.registry import GAMES
from storage.states import OPEN, Presence, Status, VenueKind
from storage.tables import ChatRow, PersonRow
from tests.support.decks import ALL_PUDIM
from tests.support.fake_clock import MONDAY_NOON_IN_BRAZIL
from tgbot.matches.config import MatchConfig
from tgbot.matches.match import Match, Surroundings, new_match_row
from tgbot.matches.pace import PACES
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.reactions import follow_events
from tgbot.matches.surfaces.requests import Surfaces

ANA, BIA, CAIO, DAVI = 1, 2, 3, 4
COMPUTER_PAUSE = 2


class Sitting:
    def __init__(self, game="cafe", pace="live", *, deck=ALL_PUDIM, venue=VenueKind.GROUP, quiet=(0, 0), seed="0" * 32):
        self.now, self.outages = MONDAY_NOON_IN_BRAZIL, []
        self.arrives = True  # If it is False, the chat of whoever is asked refuses their question.
        self.people = {n: PersonRow(id=n, name=f"P{n}", app_language="en", reachable=True) for n in range(1, 9)}
        self.chat = ChatRow(id=-1, title="Group", language="en", quiet_from=quiet[0], quiet_until=quiet[1])
        config = MatchConfig(deck, COMPUTER_PAUSE, False, lambda: seed)
        self._around = Surroundings(self.now, config, self._outages_since, self.people.get)
        self.row = new_match_row(GAMES[game], venue, self.chat, None, self.people[ANA], PACES[pace], self.now)
        self._last = Match.open(self.row, self.people[ANA], self._around)
        self._notices = []

    @classmethod
    def dealt(cls, *arguments, people=3, computers=0, modes=(), **options):
        """Ana is on turn."""
        sitting = cls(*arguments, **options)
        for user_id in range(BIA, people + 1):
            sitting.match.lobby.seat_person(sitting.people[user_id])
        for _ in range(computers):
            sitting.match.lobby.add_computer("easy")
        for mode in modes:
            sitting.match.lobby.set_mode(mode, on=True)
        sitting.match.lobby.claim_first_turn(ANA)
        sitting.match.lobby.deal(ANA)
        return sitting

    def jump_to(self, position):
        """The match goes on from this position, as if its moves had been made here."""
        self.row.length = len(position.steps)
        self._last = Match(self.row, position, self._last.journal, replace(self._around, now=self.now))
        self._last.settle()

    @property
    def match(self):
        self._last, self._notices = self._load(), []
        return self._last

    @property
    def notices(self):
        """Of the latest command."""
        self._follow_events()
        return [notice for _, notice in self._notices]

    @property
    def snapshot(self):
        return self._load().snapshot()

    def snapshot_of(self, user_id):
        return self._load().snapshot(user_id)

    @property
    def display(self):
        return Display(self._load().snapshots(), Surfaces(self.row, self.now).all(), revision=0)

    @property
    def surfaces(self):
        self._follow_events()
        return Surfaces(self.row, self.now)

    @property
    def moves(self):
        return [(step.seat, step.move) for step in self._last.position.steps]

    @property
    def seconds_left(self):
        return self.snapshot.deadline - self.now

    def facts(self, kind):
        return list(self._last.journal.facts(kind))

    def play(self, *moves):
        """Each by the person being asked."""
        for move in moves:
            question = self.snapshot.question
            self.match.moves.play(question.person.id, question.decision, move)

    def play_well(self):
        position = self.match.position
        self.play(choose(position.game.id, "medium", position.view(position.waiting), position.steps, Random(0)))

    def pass_time(self, seconds):
        """Every timer on the way fires."""
        end = self.now + seconds
        while (wake_at := self.match.timer.wake_at) is not None and wake_at <= end:
            self.now = max(self.now, wake_at)
            if turn := self.match.timeouts.wake():
                self.match.timeouts.play_for_seat(turn, choose(turn.game, "easy", turn.view, turn.steps, Random(0)))
        self.now = end

    def finish(self):
        while self.match.status is Status.RUNNING:
            if self.snapshot.question:
                self.play_well()
            else:
                self.pass_time(COMPUTER_PAUSE)

    def _follow_events(self):
        if self._last.events:
            self._notices = follow_events(self._last, Surfaces(self.row, self.now), self.now)
            self._last.events.clear()

    def _load(self):
        self._follow_events()
        last, timer = self._last, self.row.timer
        if timer and timer.delivered_at is None:  # every question arrives at once
            timer.delivered_at, timer.seen = timer.counted_until, timer.seen or self.arrives
        return Match(
            self.row, last.position if last.is_dealt else None, last.journal, replace(self._around, now=self.now)
        )

    def _outages_since(self, moment):
        return [outage for outage in self.outages if outage.ended_at > moment]


def check_invariants(match):
    snapshot = match.snapshot()
    assert (match.timer.wake_at is not None) == (match.status in OPEN), "an open match has a timer, and no other has"
    assert [player.seat for player in snapshot.players] == list(range(len(snapshot.players)))
    people = [player.user_id for player in snapshot.players if player.person]
    assert len(people) == len(set(people))
    assert bool(snapshot.standings) == (match.status is Status.FINISHED)
    if match.status in OPEN:
        assert snapshot.player_of(snapshot.host_id).presence not in (Presence.LEFT, Presence.GONE)
    if match.status is Status.RUNNING:
        assert match.position.waiting is not None
        assert snapshot.paused or any(player.is_playing for player in snapshot.players), "computers never play alone"
    if snapshot.question:
        assert snapshot.question.player.is_playing
        assert snapshot.question.player.seat == match.position.waiting
        assert not snapshot.paused
