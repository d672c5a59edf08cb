"""What has been asked of each of a match's messages. Asking is no change to the match itself."""

from collections.abc import Mapping
from typing import NamedTuple

from storage.states import Status
from storage.tables import MatchRow
from tgbot.matches.pace import HOUR, MINUTE
from tgbot.matches.surfaces.owners import TABLE, Hand, Owner, stored_id

TOO_FEW = "fill"  # This is the lobby's menu that offers to fill the seats with computers.
SUMMONS_APART = 20  # The table is sent again on request at most once in this many seconds.
TABLE_MENU_LASTS = 2 * MINUTE  # One person opens it, and the whole group must look at it.
DELETABLE_FOR = 47 * HOUR  # Telegram lets a bot delete a message for 48 hours, by its own clock.


class SurfaceRequest(NamedTuple):
    menu: str = ""
    reposts: int = 0  # The surface has been asked for as a new message this many times.
    rings_at: int = 0  # This is the number of the latest repost that should make a sound.
    summoned_at: float = 0
    in_group_at: float | None = None  # This is when the owner last played from the group, or 0 once they have stopped.
    reposted_at: float = 0
    menu_closes_at: float = 0  # Only the table's menu closes by itself.
    call_at: float = 0  # The owner is to be called to their turn then, unless they tap first.
    is_at_touch_table: bool = False  # The owner has the touch table open, or had a moment ago.
    given_back_for: int = -1  # The owner got back, in this decision, the time that a dead socket had cost them.
    departed_in: int = -1  # The owner last left the touch table, while being asked, in this decision.


class Surfaces:
    def __init__(self, row: MatchRow, now: float) -> None:
        self.is_changed = False
        self.watcher: int | None = None  # This person has just tapped, and so needs no new message.
        self._row, self._now = row, now

    def all(self) -> Mapping[Owner, SurfaceRequest]:
        stored = self._row.surface_requests.items()
        return {Hand(int(key)) if int(key) else TABLE: SurfaceRequest(**fields) for key, fields in stored}

    def of(self, owner: Owner) -> SurfaceRequest:
        return SurfaceRequest(**self._row.surface_requests.get(str(stored_id(owner)), {}))

    def redraw(self) -> None:
        """Has every surface checked against the match, and edited where it differs."""
        self.is_changed = True

    def open_menu(self, owner: Owner, menu: str) -> None:
        self.redraw()
        if self.of(owner).menu != menu:
            self._set(owner, menu=menu)
        if owner == TABLE:
            self.keep_table_menu_open()

    def keep_table_menu_open(self) -> None:
        if self.of(TABLE).menu:
            self._set(TABLE, menu_closes_at=self._now + TABLE_MENU_LASTS)

    def uncover(self, owner: Owner) -> None:
        """Closes a menu that would hide the news. A lobby's menu hides none."""
        if self._row.status is not Status.LOBBY:
            self.close_menu(owner)

    def close_menu(self, owner: Owner) -> None:
        self.open_menu(owner, "")

    def is_at_touch_table(self, owner: Owner) -> bool:
        return self._row.status is Status.RUNNING and self.of(owner).is_at_touch_table

    def note_touch_table(self, user_id: int, *, is_open: bool) -> None:
        self.note_where_playing(user_id, in_the_group=False)
        self._set(Hand(user_id), is_at_touch_table=is_open, menu="", rings_at=0)

    def note_time_given_back(self, user_id: int, decision: int) -> None:
        self._set(Hand(user_id), given_back_for=decision)

    def note_departure(self, user_id: int, decision: int) -> None:
        self._set(Hand(user_id), departed_in=decision)

    def repost(self, owner: Owner, *, rings: bool = False) -> None:
        """Whoever is at the touch table sees the news there."""
        if not self.is_at_touch_table(owner):
            self._post_again(owner, rings=rings)

    def drop_ring(self, owner: Owner) -> None:
        if self.of(owner).rings_at:
            self._set(owner, rings_at=0)

    def show_hand(self, user_id: int) -> None:
        self._post_again(Hand(user_id))

    def summon_table(self) -> None:
        """Anybody may ask for the table, so it is not sent again too often."""
        if not 0 <= self._now - self.of(TABLE).summoned_at < SUMMONS_APART:
            self.repost(TABLE)
            self._set(TABLE, summoned_at=self._now)

    def note_where_playing(self, user_id: int, *, in_the_group: bool) -> None:
        self.redraw()
        if in_the_group or self.of(Hand(user_id)).in_group_at:
            self._set(Hand(user_id), in_group_at=self._now if in_the_group else 0)
        self.drop_call(user_id)

    def call_later(self, user_id: int, after: float) -> None:
        self._set(Hand(user_id), call_at=self._now + after)

    def drop_call(self, user_id: int) -> None:
        if self.of(Hand(user_id)).call_at:
            self._set(Hand(user_id), call_at=0)

    def _post_again(self, owner: Owner, *, rings: bool = False) -> None:
        self.uncover(owner)
        count = self.of(owner).reposts + 1
        self._set(owner, reposts=count, reposted_at=self._now, **({"rings_at": count} if rings else {}))

    def _set(self, owner: Owner, **fields: object) -> None:
        stored, key = self._row.surface_requests, str(stored_id(owner))
        self._row.surface_requests = stored | {key: stored.get(key, {}) | fields}
        self.redraw()
