"""Whom a group keeps out, and whom a private bot lets in."""

from sqlmodel import SQLModel

from storage.tables.columns import moment, telegram_id


class KeptOutRow(SQLModel, table=True):
    """Someone whom an admin keeps out of a group's tables and lists. An erasure leaves only the ids."""

    __tablename__ = "kept_out"

    chat_id: int = telegram_id(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    is_named: bool = False  # The group knew them. Otherwise a forged button could reveal anybody's name.
    is_member: bool = False  # They will be in the group's lists again once they are let back in.


class MemberPassRow(SQLModel, table=True):
    """Someone who was lately in one of a private bot's groups."""

    __tablename__ = "member_passes"

    chat_id: int = telegram_id(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    seen_at: float = moment(index=True)
