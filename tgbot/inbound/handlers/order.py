"""The buttons that remove somebody, keep them out of a group's tables, and let them back in."""

from typing import assert_never

from locales import Words
from storage.tables import PersonRow
from tgbot.inbound.incoming import Answer
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.match import Match
from tgbot.matches.match.calendars import unseated_calendar
from tgbot.matches.order import keeping_out, removing
from tgbot.matches.order.removing import Place
from tgbot.matches.pace import DAY
from tgbot.matches.people import profiles
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.venues import Address
from tgbot.screens.kit import order_commands as asks
from tgbot.screens.kit.replies import QUESTION_LASTS, Dismissal, Reply
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages import order as pages
from tgbot.screens.pages.order import PlaceKind


def on_pressed(command: asks.OrderCommand, update: UpdateContext) -> Answer | None:
    if update.is_private:
        raise Refusal(Why.ONLY_IN_A_GROUP)
    ctx, chat_id, actor = update.ctx, update.chat.id, update.actor_here
    match command:
        case asks.ListPeople(page):
            removing.expect_authority(actor)
            names = {one: name for one, name in keeping_out.known_names(ctx, chat_id).items() if one != actor.user_id}
            update.reply(pages.people(update.words, names, page), lasts=QUESTION_LASTS)
        case asks.AskToRemove(user_id):
            _ask(update, user_id)
        case asks.Remove():
            return _remove(update, command)
        case asks.DropRemoval(user_id):
            removing.expect_authority(actor, *removing.places_of(ctx, chat_id, user_id))
            if (tap := update.incoming.tap) and tap.replaces:
                ctx.notify(update.incoming.address, Dismissal(tap.replaces))
        case asks.ShowKeptOut(page):
            _show_kept_out(update, page)
        case asks.LetBackIn(user_id):
            if not actor.is_admin:
                raise NeedsAdmin(Why.ADMIN_ONLY)
            if keeping_out.let_back_in(ctx, chat_id, user_id):
                _tell(update, user_id, "told-let-back-in")
            _show_kept_out(update, 0)
            return update.toast("let-back-in")
        case _:
            assert_never(command)
    return None


def _ask(update: UpdateContext, user_id: int) -> None:
    ctx, chat_id = update.ctx, update.chat.id
    places = removing.places_of(ctx, chat_id, user_id)
    _expect_authority_over(update, user_id, *places)
    keeping_out.expect_not_kept_out(ctx, chat_id, user_id)
    cost = keeping_out.cost_of(ctx, chat_id, user_id, update.sender_id)
    command = asks.Remove(user_id, "", (update.sender_id or 0) if cost else 0, int(cost))
    question = pages.for_sure(update.words, _name(update, user_id, places), list(map(_shown, places)), command)
    update.reply(question, lasts=QUESTION_LASTS)


def _remove(update: UpdateContext, command: asks.Remove) -> Answer | None:
    """A tap always says who made it, so an anonymous admin is known by now, and is warned like any other."""
    ctx, chat_id, user_id, by = update.ctx, update.chat.id, command.user_id, update.user_id
    places = removing.places_of(ctx, chat_id, user_id)
    place = next((one for one in places if one.id == command.place_id), None)
    if command.place_id and place is None:
        raise Refusal(Why.NOBODY_TO_KICK)
    _expect_authority_over(update, user_id, *filter(None, [place]))
    cost = removing.cost_of(ctx, place, user_id, by) if place else keeping_out.cost_of(ctx, chat_id, user_id, by)
    if cost and (command.warned_id != by or int(cost) & ~command.cost):
        _ask(update, user_id)
        return update.toast("read-the-cost")._replace(alert=True)
    name, kind = _name(update, user_id, places), _shown(place).kind if place else None
    if place is None:
        if keeping_out.known_name(ctx, chat_id, user_id) is not None:
            _tell(update, user_id, "told-kept-out")
        keeping_out.keep_out(ctx, chat_id, user_id, by)
    else:
        removing.remove(ctx, place, user_id, by)
    if kind is PlaceKind.TOURNAMENT:
        _tell(update, user_id, "told-out-of-the-tournament")
    done = "kept-out" if kind is None else "out-of-the-tournament" if kind is PlaceKind.TOURNAMENT else "off-the-table"
    update.reply(Screen(update.words(f"order-{done}", name=name)), lasts=QUESTION_LASTS)
    return None


def _expect_authority_over(update: UpdateContext, user_id: int, *places: Place) -> None:
    removing.expect_authority(update.actor_here, *places)
    if user_id == update.sender_id:
        raise Refusal(Why.KICK_YOURSELF)


def _show_kept_out(update: UpdateContext, page: int) -> None:
    update.reply(pages.kept_out(update.words, update.ctx.tx.admissions.kept_out_names(update.chat.id), page))


def _name(update: UpdateContext, user_id: int, places: list[Place]) -> str:
    """A table tells two people of one name apart, so its name for them comes first."""
    if table := next((place for place in places if isinstance(place, Match)), None):
        return update.presenter(table).name_of(user_id)
    name = keeping_out.known_name(update.ctx, update.chat.id, user_id)
    return pages.listed_name(update.words, user_id, name) if name else update.words.plain("that-person")


def _shown(place: Place) -> pages.Place:
    if isinstance(place, Match):
        return pages.Place(place.id, PlaceKind.MATCH if place.is_dealt else PlaceKind.LOBBY, place.snapshot().number)
    return pages.Place(place.id, PlaceKind.TOURNAMENT)


def _tell(update: UpdateContext, user_id: int, key: str) -> None:
    ctx, person = update.ctx, update.ctx.tx.get(PersonRow, user_id)
    if person and person.reachable:
        screen = Screen(Words(profiles.language_of(person))(key, group=update.chat.title))
        is_night = unseated_calendar(update.chat, person, is_slow=True).is_quiet(ctx.now)
        ctx.notify(Address(user_id), Reply(screen.to_json(), worth_sending_for=DAY, is_silent=is_night))
