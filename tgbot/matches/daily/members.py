"""Who is known to belong to which group. Telegram gives a bot no list."""

from engine.registry import GAMES
from storage.states import Presence
from storage.tables import CallRequestRow, KeptOutRow, MemberPassRow, MemberRow, PersonRow
from storage.transaction import Transaction
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.snapshot import MatchSnapshot


def note(tx: Transaction, chat_id: int, user_id: int) -> None:
    person = tx.get(PersonRow, user_id)
    if (person and person.erased) or include(tx, chat_id, user_id):
        return
    if kept_out := tx.get(KeptOutRow, (chat_id, user_id)):
        kept_out.is_member = True
    else:
        tx.add(MemberRow(chat_id=chat_id, user_id=user_id))


def include(tx: Transaction, chat_id: int, user_id: int) -> bool:
    return tx.get(MemberRow, (chat_id, user_id)) is not None


def is_kept_out(tx: Transaction, chat_id: int, user_id: int) -> bool:
    return tx.get(KeptOutRow, (chat_id, user_id)) is not None


def expect_welcome(tx: Transaction, chat_id: int, user_id: int) -> None:
    if is_kept_out(tx, chat_id, user_id):
        raise Refusal(Why.KEPT_OUT)


def note_players(tx: Transaction, match: MatchSnapshot) -> None:
    for player in match.players if match.venue.has_table else ():
        if player.person and player.presence in (Presence.HERE, Presence.AWAY):
            note(tx, match.venue.address.chat_id, player.person.id)


def forget(tx: Transaction, chat_id: int, user_id: int) -> None:
    for table in (CallRequestRow, MemberPassRow, MemberRow):
        if row := tx.get(table, (chat_id, user_id)):
            tx.delete(row)
    if kept_out := tx.get(KeptOutRow, (chat_id, user_id)):
        kept_out.is_member = False


def note_return(tx: Transaction, chat_id: int, user_id: int) -> None:
    """Gives someone who had left their place in the group's lists again. Nothing is stored of a stranger."""
    if not include(tx, chat_id, user_id) and tx.ratings.has_any(chat_id, user_id, GAMES):
        note(tx, chat_id, user_id)
