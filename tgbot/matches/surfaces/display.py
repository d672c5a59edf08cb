"""What delivery is handed after a commit: a match, and what has been asked of each of its messages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from storage.states import Status
from tgbot.matches.match import Snapshots
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces.owners import TABLE, Hand, Owner
from tgbot.matches.surfaces.requests import SurfaceRequest
from tgbot.matches.venues import Address

_NOTHING_ASKED = SurfaceRequest()


@dataclass(frozen=True, slots=True)
class Display:
    snapshots: Snapshots
    requests: Mapping[Owner, SurfaceRequest] = field(repr=False)
    revision: int
    has_surfaces: bool = True  # A match that ended long ago has none, or they would be posted anew.

    @property
    def public(self) -> MatchSnapshot:
        return self.snapshots.public

    @property
    def follow_up_at(self) -> float:
        """Returns when `reactions.follow_up` next has something to do, which may be never."""
        table, calls = self.request(TABLE), (one.call_at for one in self.requests.values() if one.call_at)
        return min([table.menu_closes_at if table.menu else inf, *calls])

    def request(self, owner: Owner) -> SurfaceRequest:
        return self.requests.get(owner, _NOTHING_ASKED)

    def in_the_group(self) -> dict[int, float]:
        """Returns when each person who has ever played from the group last did, or 0 if they have stopped."""
        hands = ((owner, request.in_group_at) for owner, request in self.requests.items())
        return {owner.user_id: moment for owner, moment in hands if isinstance(owner, Hand) and moment is not None}

    def is_at_touch_table(self, owner: Owner) -> bool:
        return self.public.status is Status.RUNNING and self.request(owner).is_at_touch_table

    @property
    def is_all_at_touch_table(self) -> bool:
        """Says whether nobody who plays needs a chat to follow the match."""
        playing = [Hand(player.user_id or 0) for player in self.public.players if player.is_playing]
        return bool(playing) and all(map(self.is_at_touch_table, playing))

    def is_called_in_the_group(self, user_id: int) -> bool:
        return not self.public.pace.is_slow and bool(self.request(Hand(user_id)).in_group_at)

    def address_of(self, owner: Owner) -> Address:
        venue = self.public.venue.address
        return Address(owner.user_id) if isinstance(owner, Hand) and owner.user_id != venue.chat_id else venue

    def owners(self) -> list[Owner]:
        """Returns the owners of the surfaces that the match has or once had. The person being asked comes first."""
        if not self.has_surfaces:
            return []
        match = self.public
        asked: list[Owner] = [Hand(match.question.person.id)] if match.question else []
        seated = [Hand(player.person.id) for player in match.players if player.person and match.shows_a_hand]
        table = [TABLE] if match.venue.has_table else []
        return list(dict.fromkeys([*asked, *seated, *table, *(owner for owner in self.requests if owner != TABLE)]))
