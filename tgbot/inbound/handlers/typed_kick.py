"""`/tirar`: works out who is meant. A lobby's seat is freed at once, and anything more is asked about first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storage.states import Status
from storage.tables import PersonRow
from tgbot.inbound.handlers import order
from tgbot.inbound.handlers.match_buttons import perform, show_outcome
from tgbot.inbound.incoming import Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import ForMatch, Kick, RemoveComputer, permissions
from tgbot.matches.match import Match
from tgbot.matches.opening.options import fold
from tgbot.matches.order import keeping_out, removing
from tgbot.matches.order.removing import Place
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.names import Sitter, names_of
from tgbot.screens.kit.order_commands import AskToRemove, ListPeople
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.pages import order as pages


class _Choice(NamedTuple):
    user_id: int | None  # It is None for a computer.
    names: tuple[str, str]  # These are the name at the table, and the account's.
    removal: ForMatch | AskToRemove


def on_typed_kick(command: Typed, update: UpdateContext) -> None:
    places = _places_here(update)
    if update.is_private and not places:
        raise Refusal(Why.KICK_ONLY_IN_LOBBY)
    playing = [choice for place in places for choice in _choices_in(update, place)]
    playing = playing if update.is_private else _one_for_each(playing)
    if not (meant := _named(playing, command)):
        _expect_to_remove_one(update, playing, places)
        meant = [] if update.is_private else _others_named(update, command)
    if len(meant) == 1:
        _carry_out(update, meant[0])
    elif choices := meant or playing:
        _expect_to_remove_one(update, choices, places)
        labelled = [(choice.names[0], choice.removal) for choice in choices]
        update.reply(pages.whom(update.words, labelled, private=update.is_private), lasts=QUESTION_LASTS)
    elif update.is_private:
        raise Refusal(Why.NOBODY_TO_KICK)
    else:
        order.on_pressed(ListPeople(), update)


def _places_here(update: UpdateContext) -> Sequence[Place]:
    if update.is_private:
        return update.ctx.matches_of(update.user_id, (Status.LOBBY,))
    places = removing.places_in(update.ctx, update.chat.id)
    return [place for place in places if place.address.shares_a_table_with(update.address)]


def _choices_in(update: UpdateContext, place: Place) -> Iterator[_Choice]:
    removable = [user_id for user_id in removing.people_in(update.ctx, place) if user_id != update.sender_id]
    if not isinstance(place, Match):
        people = filter(None, (update.ctx.tx.get(PersonRow, user_id) for user_id in removable))
        sitters = tuple(Sitter(person.name, user_id=person.id) for person in people)
        for one, name in zip(sitters, names_of(update.words, sitters).full, strict=True):
            yield _Choice(one.user_id, (name, one.name), AskToRemove(one.user_id))
        return
    for player, name in zip(place.snapshot().players, update.presenter(place).names.full, strict=True):
        if (person := player.person) and person.id in removable:
            removal = AskToRemove(person.id) if place.is_dealt else ForMatch(place.id, Kick(person.id))
            yield _Choice(person.id, (name, person.name), removal)
        elif person is None and not place.is_dealt:
            yield _Choice(None, (name, name), ForMatch(place.id, RemoveComputer(player.persona)))


def _one_for_each(choices: list[_Choice]) -> list[_Choice]:
    """Someone who has several places in the group is offered once, and the question then asks which is meant."""
    found: dict[object, _Choice] = {}
    for choice in choices:
        key = choice.user_id or choice
        found[key] = choice._replace(removal=AskToRemove(key)) if isinstance(key, int) and key in found else choice
    return list(found.values())


def _named(choices: list[_Choice], command: Typed) -> list[_Choice]:
    """What was typed may start at any word of a name. A whole name wins over a part of another."""
    if not command.arguments:
        return [choice for choice in choices if command.replied_to and choice.user_id == command.replied_to]
    typed = fold(" ".join(command.arguments)).removesuffix(".")
    whole = [choice for choice in choices if typed in map(fold, choice.names)]
    return whole or [choice for choice in choices if any(f" {typed}" in f" {fold(name)}" for name in choice.names)]


def _others_named(update: UpdateContext, command: Typed) -> list[_Choice]:
    """Finds someone who is playing nothing here. A reply reaches even a person whom the bot has never seen."""
    names = {command.replied_to: ""} if command.replied_to else {}
    if command.arguments:
        names = keeping_out.known_names(update.ctx, update.chat.id)
    others = [_Choice(one, (name, name), AskToRemove(one)) for one, name in names.items() if one != update.sender_id]
    return _named(others, command)


def _expect_to_remove_one(update: UpdateContext, choices: list[_Choice], places: Sequence[Place]) -> None:
    """Each button checks for itself, so it is enough that the sender may press one of them."""
    removals = (choice.removal for choice in choices if isinstance(choice.removal, ForMatch))
    in_lobbies = [(update.ctx.match(removal.match_id), removal.command) for removal in removals]
    if any(permissions.may(lobby.snapshot(), update.actor_in(lobby), command) for lobby, command in in_lobbies):
        return
    if not update.is_private:
        removing.expect_authority(update.actor_here, *places)
    elif in_lobbies:
        lobby, command = in_lobbies[0]
        permissions.check(lobby.snapshot(), update.actor_in(lobby), command)


def _carry_out(update: UpdateContext, choice: _Choice) -> None:
    if isinstance(choice.removal, AskToRemove):
        order.on_pressed(choice.removal, update)
        return
    match = update.ctx.match(choice.removal.match_id)
    perform(update, match, choice.removal.command)
    if choice.user_id and not update.is_private:
        update.reply(pages.seat_freed(update.words, choice.user_id), lasts=QUESTION_LASTS)
    show_outcome(update, match, choice.removal.command)
