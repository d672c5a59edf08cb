"""What has been asked of each of a match's messages: the table, and each person's hand."""

from collections.abc import Mapping
from typing import NamedTuple

from storage.tables import MatchRow

TABLE = 0  # a surface's owner, in place of a person's id
TOO_FEW = "fill"  # the lobby's menu that offers computers


class SurfaceRequest(NamedTuple):
    menu: str = ""  # the one that is open
    reposts: int = 0  # how many times it has been asked for as a new message
    rings_at: int = 0  # the latest of those that should make a sound
    summoned_at: float = 0
    in_group_at: float | None = None  # when its owner last played from the group; 0 once they have stopped


NOTHING_ASKED = SurfaceRequest()


class SurfaceRequests:
    def __init__(self, row: MatchRow) -> None:
        self._row = row

    def all(self) -> Mapping[int, SurfaceRequest]:
        return {int(owner): SurfaceRequest(**fields) for owner, fields in self._row.surface_requests.items()}

    def of(self, owner: int) -> SurfaceRequest:
        return SurfaceRequest(**self._row.surface_requests.get(str(owner), {}))

    def open_menu(self, owner: int, menu: str) -> None:
        if self.of(owner).menu != menu:
            self._set(owner, menu=menu)

    def repost(self, owner: int, *, rings: bool = False) -> None:
        count = self.of(owner).reposts + 1
        self._set(owner, reposts=count, **({"rings_at": count} if rings else {}))

    def summon(self, owner: int, now: float) -> None:
        self.repost(owner)
        self._set(owner, summoned_at=now)

    def note_where_playing(self, owner: int, in_group_at: float) -> None:
        if in_group_at or self.of(owner).in_group_at:
            self._set(owner, in_group_at=in_group_at)

    def _set(self, owner: int, **fields: object) -> None:
        stored = self._row.surface_requests
        self._row.surface_requests = stored | {str(owner): stored.get(str(owner), {}) | fields}
