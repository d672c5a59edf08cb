"""A tournament, who has signed up, and where each has sat."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from storage.states import Ending, Stage, ThreadKind
from storage.tables.columns import match_key, moment, one_of, telegram_id


class TournamentRow(SQLModel, table=True):
    __tablename__ = "tournaments"
    __table_args__ = (Index("ix_tournaments_chat", "chat_id", "stage"),)

    id: str = Field(primary_key=True)
    chat_id: int = telegram_id(foreign_key="chats.id")
    thread_id: int | None = telegram_id(default=None)
    thread_kind: ThreadKind = one_of(ThreadKind, default=ThreadKind.TOPIC)
    host_id: int = telegram_id()
    game: str
    modes: str = ""
    turn_seconds: int | None = None
    answer_seconds: int | None = None
    is_clock_typed: bool = False
    seats: int
    rounds: int  # The final comes after these.
    round: int = 0  # This is the latest round that was dealt.
    stage: Stage = one_of(Stage, default=Stage.SIGN_UP)
    stage_began_at: float = moment()
    ending: Ending = one_of(Ending, default=Ending.NONE)
    deals_itself: bool = False
    # Then a tournament that deals itself deals its next round, any other is closed, and an ended one is tidied.
    due_at: float | None = moment(default=None, index=True)
    champion_id: int | None = telegram_id(default=None, index=True)
    # The rest is about its board, the one message that it keeps in the group.
    revision: int = 0
    dirty: bool = Field(default=False, index=True)  # The board may not show this revision yet.
    reposts: int = 0  # The board has been asked for as a new message this many times.
    rings_at: int = 0  # This is the number of the latest repost that should make a sound.
    reposted_at: float = moment(default=0)


class BoardRow(SQLModel, table=True):
    """The message that shows a tournament."""

    __tablename__ = "boards"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    chat_id: int = telegram_id()
    message_id: int = telegram_id()
    is_photo: bool
    digest: str
    repost: int  # This many reposts had been asked for when the message was sent.
    posted_at: float = moment()


class EntrantRow(SQLModel, table=True):
    __tablename__ = "entrants"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    user_id: int = telegram_id(primary_key=True, index=True)
    number: int  # This is the order of signing up.
    lot: int  # It is drawn on signing up, and breaks a tie that nothing else does.
    is_in: bool = True  # If it is false, they keep their points and are dealt no more rounds.
    was_removed: bool = False
    gave_up_title: bool = False  # They removed a rival who stood between them and the title.
    is_only_suspected: bool = False  # They gave up the title as an admin, when Telegram did not say who did it.


class SittingRow(SQLModel, table=True):
    """One entrant at one table."""

    __tablename__ = "sittings"

    match_id: str = match_key()
    user_id: int = telegram_id(primary_key=True)
    tournament_id: str = Field(foreign_key="tournaments.id", index=True)
    round: int
    table_number: int
    went_first: bool
    points: int | None = None  # It is None while the table is playing.
    place: int | None = None  # It stays None if the person did not earn the seat's place.
    was_cut_short: bool = False
