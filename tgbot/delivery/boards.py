"""What delivery remembers of a match: its latest scene, and the messages that show it."""

import asyncio
from collections import OrderedDict

from tgbot.delivery.ledger import Ledger, Post
from tgbot.matches.scene import Scene

KEPT = 1000


class Board:
    def __init__(self, scene: Scene, ledger: Ledger) -> None:
        self.scene = scene
        self.holds = 0  # jobs still to be done
        self._ledger = ledger
        self._posts: dict[int, Post] | None = None
        self._loading = asyncio.Lock()

    def release(self) -> None:
        self.holds -= 1
        if not self.holds:
            self._ledger.shown(self.scene.id, self.scene.revision)

    async def post(self, owner_id: int, chat_id: int) -> Post:
        if self._posts is None:
            async with self._loading:
                if self._posts is None:
                    self._posts = await self._ledger.posts_of(self.scene.id)
        post = self._posts.get(owner_id)
        if post is None or post.chat_id != chat_id:  # messages do not follow a group that moves
            post = self._posts[owner_id] = Post(self.scene.id, owner_id, chat_id)
        return post

    def save(self, post: Post) -> None:
        """Not if its group moved while the request was on its way."""
        if self._posts and self._posts[post.owner_id] is post:
            self._ledger.posted(post)


class Boards:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._recent: OrderedDict[str, Board] = OrderedDict()

    def update(self, scene: Scene) -> Board:
        if (board := self._recent.get(scene.id)) is None:
            self._make_room()
            board = self._recent[scene.id] = Board(scene, self._ledger)
        if scene.revision >= board.scene.revision:
            board.scene = scene
        self._recent.move_to_end(scene.id)
        return board

    def _make_room(self) -> None:
        while len(self._recent) >= KEPT:
            idle = next((match_id for match_id, board in self._recent.items() if not board.holds), None)
            if idle is None:
                return
            del self._recent[idle]
