"""Matches among people who share no group."""

from storage.states import Status
from storage.tables import PersonRow
from tgbot.matches import journal
from tgbot.matches.context import Context
from tgbot.matches.journal import CallReason
from tgbot.matches.match import Match
from tgbot.matches.refusal import Refusal, Why

RIVALS_OFFERED = 6


def prepare(ctx: Context, lobby: Match, host_id: int) -> None:
    """Gives the lobby a link, and offers the host their usual rivals to call."""
    lobby.lobby.issue_link()
    ctx.surfaces(lobby).show_hand(host_id)
    for rival in ctx.tx.results.rivals(host_id)[:RIVALS_OFFERED]:
        lobby.note(journal.Rivalry(host_id, rival.user_id, rival.ahead, rival.behind), private=True)


def behind_link(ctx: Context, token: str) -> Match | None:
    match_id = ctx.tx.matches.with_link(token) if token.isascii() and token.isprintable() else None
    return ctx.find_match(match_id) if match_id else None


def lobby_behind_link(ctx: Context, token: str, user_id: int) -> Match:
    """After the deal, the link works only for those who are seated."""
    match = behind_link(ctx, token)
    if match is None or not match.snapshot().is_open:
        raise Refusal(Why.LINK_WITHDRAWN)
    if match.status is not Status.LOBBY and not match.snapshot().player_of(user_id):
        raise Refusal(Why.ALREADY_STARTED)
    return match


def call_rival(ctx: Context, lobby: Match, by: int, user_id: int) -> None:
    """A host may call a person once for each lobby, and only if they have played each other by invitation."""
    if all((fact.user_id, fact.rival) != (by, user_id) for fact in lobby.journal.facts(journal.Rivalry)):
        raise Refusal(Why.UNKNOWN_BUTTON)
    if lobby.snapshot().player_of(user_id) or any(
        fact.user_id == user_id for fact in lobby.journal.facts(journal.Called)
    ):
        raise Refusal(Why.CALLED_ALREADY)
    person = ctx.tx.get(PersonRow, user_id)
    if not (person and person.invitations and person.reachable and not person.erased) or ctx.tx.blocks.has(user_id):
        raise Refusal(Why.CANNOT_CALL)
    if any(other.venue.has_link for other in lobbies_calling(ctx, by, user_id)):  # More lobbies must not pester them.
        raise Refusal(Why.CALLED_ALREADY)
    if any(other.venue.has_link and other.game is lobby.game for other in lobbies_calling(ctx, user_id, by)):
        raise Refusal(Why.CALLED_BY_THEM)
    lobby.lobby.call(user_id, CallReason.INVITATION)


def lobbies_calling(ctx: Context, seated_id: int, called_id: int) -> list[Match]:
    """Returns the first person's lobbies that still wait for the second to answer a call."""
    lobbies = ctx.matches_of(seated_id, (Status.LOBBY,))
    return [lobby for lobby in lobbies if any(person.id == called_id for person in lobby.snapshot().called)]
