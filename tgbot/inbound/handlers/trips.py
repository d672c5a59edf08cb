"""`/viagem` and `/voltei`, with their buttons, and what anyone is told on taking a seat back."""

from storage.states import Presence
from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.pace import DAY
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow import comebacks, nights, trips
from tgbot.matches.venues import Address
from tgbot.screens.kit.page_commands import BeginTrip, EndTrip, ShowTrips
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages import comeback
from tgbot.screens.pages import trips as pages


def on_typed_away(command: Typed, update: UpdateContext) -> None:
    if command.arguments:
        seconds, waits = trips.read(command.arguments)
        trips.begin(update.ctx, update.person, seconds, waits=waits)
    on_show(ShowTrips(), update)


def on_begin(command: BeginTrip, update: UpdateContext) -> None:
    trips.begin(update.ctx, update.person, command.days * DAY, waits=command.waits)
    on_show(ShowTrips(), update)


def on_show(_: ShowTrips, update: UpdateContext) -> None:
    ctx, person = update.ctx, update.person
    if not person.away_until:
        update.reply(pages.choices(update.words, trips.waiting_left(person, ctx.now), private=update.is_private))
        return
    matches = [match.snapshot() for match in ctx.matches_of(person.id)]
    seats = [match.player_of(person.id) for match in matches if match.venue.has_company]
    away = [seat for seat in seats if seat and seat.away_until]
    not_waiting = sum(person.away_waits and seat.presence is Presence.AWAY for seat in away)
    trip = pages.Trip(person.away_until, person.away_waits, nights.home_calendar(ctx, person), len(away), not_waiting)
    screen = pages.under_way(
        update.words, trip, trips.waiting_left(person, person.away_until), private=update.is_private
    )
    update.reply(screen, lasts=person.away_until - ctx.now)


def on_typed_back(_: Typed, update: UpdateContext) -> None:
    on_end(EndTrip(), update)


def on_end(_: EndTrip, update: UpdateContext) -> None:
    """Ends the trip, and also gives back the seats that the person lost by missing turns."""
    ctx, person = update.ctx, update.person
    seats = [(match, match.snapshot().player_of(person.id)) for match in ctx.matches_of(person.id)]
    lost = [match for match, player in seats if player and player.presence is Presence.IDLE]
    if not person.away_until and not lost:
        raise Refusal(Why.NOT_AWAY)
    finished = comebacks.finished_during_the_trip(ctx, person)
    trips.end(ctx, person)
    for match in lost:
        match.absences.come_back(person.id)
    if not update.is_private:
        update.reply(Screen(update.words("welcome-back")))
    if person.reachable:
        recaps = comebacks.after_a_trip(ctx, person.id)
        screen = comeback.page(update.own_words, recaps, update.username, asked_for=True, finished=finished)
        update.reply_in_private(screen, worth_sending_for=comebacks.WORTH_TELLING_FOR)


def tell_of_a_comeback(update: UpdateContext) -> None:
    """Sends a recap to someone who took a seat back by its button, by a move, or by resuming or reopening a match."""
    command, user_id = update.incoming.command, update.sender_id
    is_told = isinstance(command, EndTrip) or (isinstance(command, Typed) and command.verb is Verb.BACK)
    if is_told or not user_id:
        return
    if (recaps := comebacks.after_an_absence(update.ctx, user_id)) and update.person.reachable:
        screen = comeback.page(update.own_words, recaps, update.username, asked_for=True)
        update.ctx.notify(Address(user_id), Reply(screen.to_json(), worth_sending_for=comebacks.WORTH_TELLING_FOR))
