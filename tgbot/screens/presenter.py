"""A snapshot as one reader sees it: the parts that tables, hands and notices share."""

from collections.abc import Sequence
from functools import cached_property

from engine.core import Move, Seat, View
from engine.position import Step
from locales import Html, Words, escape, join
from tgbot.matches.snapshot import MatchSnapshot, Play, Player, Presence
from tgbot.screens import times
from tgbot.screens.buttons import Prefix, carrying, clip, private_link
from tgbot.screens.game import GameScreens, Offer, screens_of
from tgbot.screens.names import isolated, names_of
from tgbot.screens.screen import Button, dotted, lines

STORY_ROOM = 2000  # characters, which leaves half a message for the rest
TITLE_ROOM = 40
_TURNS_LOOKED_BACK = 8


class MatchPresenter:
    def __init__(self, snapshot: MatchSnapshot, username: str, reader: Player | None = None) -> None:
        """With no `reader`, it is the group that reads."""
        self.snapshot, self.username, self.reader = snapshot, username, reader
        self.words = Words(reader.language if reader else snapshot.room.language)
        self.names = names_of(self.words, tuple((player.name, player.persona) for player in snapshot.players))

    @property
    def play(self) -> Play:
        assert self.snapshot.play is not None
        return self.snapshot.play

    @cached_property
    def view(self) -> View:
        return self.play.view(self.reader.seat if self.reader else None)

    @cached_property
    def game(self) -> GameScreens[View]:
        return screens_of(self.snapshot.game.id)(self.words, self.names, self.view)

    def game_words(self, key: str) -> Html:
        return self.words(f"{self.snapshot.game.id}-{key}")

    def place(self) -> str:
        room = self.snapshot.room
        return self.words("solo-place") if self.snapshot.is_solo else isolated(clip(room.title, TITLE_ROOM))

    def title(self, *details: str | None) -> Html:
        return dotted(self.words("title", emoji=self.game_words("emoji"), game=self.game_words("name")), *details)

    def modes(self) -> Html:
        return join(", ", [self.game_words(f"mode-{mode}") for mode in self.snapshot.modes])

    def mention(self, player: Player) -> Html:
        name = escape(self.names.full[player.seat])
        return Html(f'<a href="tg://user?id={player.user_id}">{name}</a>') if player.user_id else name

    def standings(self) -> Html:
        return lines(*map(self._standing, self.snapshot.players))

    def story(self) -> Html:
        """The latest turns, as many as the game recalls and a message holds."""
        turns = self.game.recalled(
            _latest_turns(self.play.steps), slow=self.snapshot.pace.is_slow and not self.snapshot.is_solo
        )
        told = [self.game.tell_turn(turn) for turn in turns]
        while sum(map(len, told)) > STORY_ROOM:
            del told[0]
        return lines(*told)

    def deadline(self) -> Html | None:
        snapshot = self.snapshot
        if snapshot.deadline is None:
            return None
        return times.deadline(self.words, snapshot.deadline, snapshot.calendar, slow=snapshot.pace.is_slow)

    def winners(self) -> Html:
        winners: Sequence[Seat] = self.view.winners
        return self.words("winners", count=len(winners), names=self.words.listing(self.names.full[s] for s in winners))

    def button(self, key: str, verb: str, *arguments: str | int, style: str | None = None) -> Button:
        return self.labelled(self.words.plain(f"button-{key}"), verb, *arguments, style=style)

    def labelled(self, label: str, verb: str, *arguments: str | int, style: str | None = None) -> Button:
        return carrying(label, Prefix.MATCH, self.snapshot.id, verb, *arguments, style=style)

    def link(self, key: str, payload: str) -> Button:
        return Button(self.words.plain(f"button-{key}"), url=private_link(self.username, payload))

    def offer(self) -> Offer:
        def move(label: str, move: Move) -> Button:
            # A free move ignores the number, and a constant one spares an edit at every decision.
            decision = 0 if move in self.snapshot.game.free_moves else self.play.decision
            return carrying(label, Prefix.MOVE, self.snapshot.id, decision, move)

        return Offer(
            move, lambda label, menu: carrying(label, Prefix.MOVE_MENU, self.snapshot.id, self.play.decision, menu)
        )

    def _standing(self, player: Player) -> Html:
        marker = "▶️" if player.seat == self.view.waiting else "▫️"
        name = self.words("seat-name", marker=marker, name=self.names.full[player.seat])
        return dotted(join(" ", (name, _badge(player))), self.game.standing(player.seat))


def _badge(player: Player) -> str | None:
    if player.user_id is None or player.presence != Presence.HERE:
        return "🤖"
    return "⏰" if player.missed_turns else None


def _latest_turns(steps: Sequence[Step]) -> list[list[Step]]:
    """Read from the end, so that a long match costs no more than a short one."""
    turns: dict[int, list[Step]] = {}
    for step in reversed(steps):
        if step.turn not in turns and len(turns) == _TURNS_LOOKED_BACK:
            break
        turns.setdefault(step.turn, []).insert(0, step)
    return list(reversed(turns.values()))
