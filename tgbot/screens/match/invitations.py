"""Asking people to a match, by a link or by a call in their private chat."""

from urllib.parse import quote, urlencode

from engine.core import PAIR
from engine.registry import GAMES
from locales import Html, Words
from tgbot.matches import commands, journal
from tgbot.matches.journal import CallReason
from tgbot.screens.kit.buttons import fit, game_label, page, private_link
from tgbot.screens.kit.page_commands import OpenInvitation
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, GREEN, Button, Screen, lines, paragraphs, units
from tgbot.screens.match import menus, newcomers
from tgbot.screens.match.lobby_terms import what_is_played, who_is_seated

LINK_SUBJECT = "j"
RIVALS = "rivals"  # This menu lists everyone whom the host can call.
RIVALS_IN_VIEW = 2
LONGEST_COPY = 256  # Telegram lets a button copy this many characters.


def which_game(words: Words) -> Screen:
    rows = [[page(game_label(words, g), OpenInvitation(g), BLUE)] for g in GAMES]
    return Screen(words("invite-which"), rows)


def only_in_private(words: Words, username: str) -> Screen:
    return Screen(
        words("invite-in-private"), [[Button(words.plain("button-invite"), url=private_link(username, "invite"))]]
    )


def has_room(match: MatchPresenter) -> bool:
    """A table for two has none once its other seat is a person's, or is kept for one."""
    snapshot = match.snapshot
    people = sum(player.person is not None for player in snapshot.players)
    return not snapshot.is_for_two or (people < PAIR and snapshot.kept_for is None)


def greeting(match: MatchPresenter) -> Html | None:
    """The host gets the link. A guest is told whose table they have come to."""
    if not is_host(match):
        return match.words("invite-joined", name=match.name_of(match.snapshot.host_id))
    if not has_room(match):
        return None
    link, key = _link(match), "invite-link-for-two" if match.snapshot.is_for_two else "invite-link"
    return match.words(key, link=Html(link)) if link else match.words("invite-link-withdrawn")


def share_button(match: MatchPresenter) -> list[Button]:
    if link := _link(match):
        share = f"https://t.me/share/url?{urlencode({'url': link, 'text': _pitch(match)}, quote_via=quote)}"
        return [Button(match.words.plain("button-share"), url=share, style=BLUE)]
    return [match.button("new-link", commands.IssueLink(), BLUE)] if is_host(match) else []


def copy_button(match: MatchPresenter) -> list[Button]:
    if not (link := _link(match)):
        return []
    invitation = f"{_pitch(match)}\n{link}"
    return [Button(match.words.plain("button-copy"), copy=invitation if units(invitation) <= LONGEST_COPY else link)]


def rival_rows(match: MatchPresenter) -> list[list[Button]]:
    buttons = rivals(match)
    return [[menus.opener(match, RIVALS)]] if buttons[RIVALS_IN_VIEW:] else [[button] for button in buttons]


def withdraw_button(match: MatchPresenter) -> list[Button]:
    return [match.button("withdraw-link", commands.WithdrawLink())] if is_host(match) and _link(match) else []


def call(match: MatchPresenter) -> Screen | None:
    """In private, for someone who is not seated in the lobby."""
    assert match.person is not None
    words, me = match.words, match.person.id
    title = match.title(words("for-two") if match.snapshot.is_for_two else None, match.place())
    if match.person not in match.snapshot.called:
        return None
    reason = next(fact.reason for fact in match.journal.facts(journal.Called) if fact.user_id == me)
    calling = words(f"call-{reason}", name=match.name_of(match.snapshot.host_id))
    deals = words("call-deals", starts=int(match.snapshot.first_id == me)) if match.snapshot.kept_for == me else None
    text = paragraphs(calling, lines(title, who_is_seated(match), what_is_played(match)), deals)
    answers = [match.button("accept-call", commands.Join(), GREEN), match.button("decline-call", commands.Decline())]
    never = [] if reason == CallReason.ASKED else [match.button("refuse-calls", commands.Decline(for_good=True))]
    return Screen(text, [answers, never])


def scores_against(match: MatchPresenter) -> Html | None:
    """It is for the result, so it reads only what was written since the deal."""
    rivalries = match.journal.since(len(match.cards.steps)).facts(journal.Rivalry)
    told = [
        match.words("rivalry", name=match.name_of(one.rival), ahead=one.ahead, behind=one.behind) for one in rivalries
    ]
    return lines(*told) or None


def _link(match: MatchPresenter) -> str | None:
    token = match.snapshot.link_token
    return private_link(match.username, f"{LINK_SUBJECT}_{token}") if token else None


def is_host(match: MatchPresenter) -> bool:
    return match.person is not None and match.person.id == match.snapshot.host_id


def rivals(match: MatchPresenter) -> list[Button]:
    """Returns a button for each person whom the host has played this way, and can still call."""
    asked = {fact.user_id for fact in match.journal.facts(journal.Called)}
    free = [
        one
        for one in match.journal.facts(journal.Rivalry)
        if one.rival not in asked and not match.snapshot.player_of(one.rival)
    ]
    labels = [
        match.words.plain("button-call-rival", name=match.name_of(one.rival), ahead=one.ahead, behind=one.behind)
        for one in free
    ]
    return [match.labelled(fit(label), commands.CallRival(one.rival)) for label, one in zip(labels, free, strict=True)]


def _pitch(match: MatchPresenter) -> str:
    return match.words.plain("invite-pitch", game=match.game_words("name"), pitch=newcomers.pitch_of(match))
