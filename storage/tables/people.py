"""People, chats, their decks and ratings."""

from typing import Any

from sqlalchemy import Double, Index, desc
from sqlmodel import Field, SQLModel

from storage.tables.columns import json_array, json_object, moment, own_telegram_id, telegram_id


class PersonRow(SQLModel, table=True):
    __tablename__ = "people"

    id: int = own_telegram_id()
    name: str
    erased: bool = False  # They erased their data, and have not sat down at a new table since.
    erased_at: float = moment(default=0)  # Matches that ended before this moment never show their name again.
    # If the bot does not speak their app's language, this is their first group's, and is empty until they have one.
    app_language: str
    language: str | None = None  # They chose this language, and it overrides their app's.
    seen_at: float = moment(default=0, index=True)  # They were last heard from then, or up to a day later.
    reachable: bool = False  # The bot can write to their private chat.
    # They used another bot, whose matches this one has taken over, and they have not opened this one yet.
    stranded: bool = False
    pictures: bool = True
    follow: bool = False
    reminders: bool = True
    losses: bool = True
    invitations: bool = True
    orders: dict[str, str] = json_object()
    solo_choices: dict[str, Any] = json_object()  # It holds how they last played each game alone.
    timezone: str | None = None  # None, here and in the quiet hours, means that each group's setting applies.
    quiet_from: int | None = None
    quiet_until: int | None = None
    digest_hour: int | None = None  # They get one message a day at this hour, if they have chosen to.
    digest_at: float | None = moment(default=None, index=True)  # Their next daily message is due then.
    away_until: float | None = moment(default=None, index=True)  # Their current trip ends then.
    away_waits: bool = False  # Their clocks wait for the trip to end, and no computer plays for them.
    # The key "waited" holds the start and end of each trip that clocks waited for.
    trips: dict[str, Any] = json_object()
    # The keys "live" and "slow" each hold how many answers are counted, and their mean time in seconds.
    waits: dict[str, Any] = json_object()


class ChatRow(SQLModel, table=True):
    __tablename__ = "chats"

    id: int = own_telegram_id()
    title: str
    language: str
    pace: str = "live"
    timezone: str = "America/Sao_Paulo"
    quiet_from: int = 23  # These are hours of the day. Equal values mean no quiet hours.
    quiet_until: int = 8
    quiet_weekends: bool = False
    pictures: bool = True
    usual_modes: dict[str, list[str]] = json_object()  # The keys are the ids of games.
    refused: bool = False  # The chat refused a message, which is still to be sent.
    photos_banned_until: float = moment(default=0)  # No picture is tried before this moment.
    champions_due_at: float | None = moment(default=None, index=True)  # The month's are announced then.
    moved_to: int | None = telegram_id(default=None, index=True)


class DeckRow(SQLModel, table=True):
    """A group's own Café deck, or a person's. It has a table of its own because every move loads the chat's row."""

    __tablename__ = "decks"

    chat_id: int = own_telegram_id()
    cards: list[dict[str, Any]] = json_array()  # An empty list, here and in `before`, is the built-in deck.
    before: list[dict[str, Any]] = json_array()
    version: str


class RatingRow(SQLModel, table=True):
    __tablename__ = "ratings"
    __table_args__ = (Index("ix_ratings_best", "chat_id", "game", desc("points"), desc("wins"), "user_id"),)

    chat_id: int = telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    mu: float = Field(sa_type=Double)
    sigma: float = Field(sa_type=Double)
    wins: int = 0
    matches: int = 0
    points: int = 0  # This is the rating that people see, which is stored so that a ranking can be read in its order.


class FeatRow(SQLModel, table=True):
    """A person's best feat of one kind, under the same key as their rating."""

    __tablename__ = "feats"
    __table_args__ = (Index("ix_feats_best", "chat_id", "game", "kind", desc("size"), "done_at", "move"),)

    chat_id: int = telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    kind: str = Field(primary_key=True)
    size: int
    done_at: float = moment()  # The end of its match, and then the number of its move, settle a tie.
    move: int
