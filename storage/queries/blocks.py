"""The people and groups that the operator has blocked."""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import BlockRow, ChatRow


class Blocks(Queries[Session]):
    def all(self) -> Sequence[BlockRow]:
        return self._session.exec(select(BlockRow).order_by(col(BlockRow.blocked_at))).all()

    def ids(self) -> frozenset[int]:
        return frozenset(one for row in self.all() for one in (row.id, row.former_id) if one)

    def has(self, user_id: int) -> bool:
        return self._session.get(BlockRow, user_id) is not None

    def current_id(self, chat_id: int) -> int:
        """Returns the id of the supergroup that this chat became, or else its own."""
        chat = self._session.get(ChatRow, chat_id)
        followed = self._session.exec(select(BlockRow.id).where(BlockRow.former_id == chat_id)).first()
        return (chat.moved_to if chat else None) or followed or chat_id

    def former_id(self, chat_id: int) -> int | None:
        return self._session.exec(select(ChatRow.id).where(ChatRow.moved_to == chat_id)).first()
