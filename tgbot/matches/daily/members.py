"""Who is known to belong to which group. Telegram gives a bot no list."""

from engine.registry import GAMES
from storage.states import Presence
from storage.tables import MemberRow, PersonRow
from storage.transaction import Transaction
from tgbot.matches.snapshot import MatchSnapshot


def note(tx: Transaction, chat_id: int, user_id: int) -> None:
    person = tx.get(PersonRow, user_id)
    if not (person and person.erased) and not include(tx, chat_id, user_id):
        tx.add(MemberRow(chat_id=chat_id, user_id=user_id))


def include(tx: Transaction, chat_id: int, user_id: int) -> bool:
    return tx.get(MemberRow, (chat_id, user_id)) is not None


def note_players(tx: Transaction, match: MatchSnapshot) -> None:
    for player in match.players if match.venue.has_table else ():
        if player.person and player.presence in (Presence.HERE, Presence.AWAY):
            note(tx, match.venue.address.chat_id, player.person.id)


def forget(tx: Transaction, chat_id: int, user_id: int) -> None:
    if row := tx.get(MemberRow, (chat_id, user_id)):
        tx.delete(row)


def note_return(tx: Transaction, chat_id: int, user_id: int) -> None:
    """Gives someone who had left their place in the group's lists again. Nothing is stored of a stranger."""
    if not include(tx, chat_id, user_id) and tx.ratings.has_any(chat_id, user_id, GAMES):
        note(tx, chat_id, user_id)
