"""The controls of a match, which the table and the hand both offer."""

from locales import Html, Words
from tgbot.matches import commands
from tgbot.matches.commands import MatchCommand, permissions
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.pace import PACES
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import chosen, fit, general, pack
from tgbot.screens.kit.page_commands import SetUpSolo, ShowLeaderboard, ShowOrders, ShowRules
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, RED, Button, Rows, lines

OPTIONS, PACE, HELP, DETAILS, STORY = "options", "pace", "cards", "details", "story"
_LATEST_MESSAGE = 999_999_999  # A link past a chat's last message opens it at the end.
_SUPERGROUP_IDS_BELOW = -(10**12)


def opens(match: MatchPresenter, menu: str) -> MatchCommand:
    return commands.OpenHandMenu(menu) if match.person else commands.OpenTableMenu(menu)


def opener(match: MatchPresenter, menu: str) -> Button:
    return match.button(menu, opens(match, menu))


def back(match: MatchPresenter) -> Button:
    return match.button("back" if match.person else "close", opens(match, ""))


def rules(match: MatchPresenter) -> Button:
    """From the group it opens the private chat, where the pages bother nobody."""
    snapshot = match.snapshot
    if match.person:
        return general(match.words.plain("button-rules"), ShowRules(snapshot.game.id, 1, snapshot.id))
    return rules_link(match)


def rules_link(match: MatchPresenter) -> Button:
    return match.link("rules", f"rules_{match.snapshot.game.id}-{match.snapshot.id}")


def another_match(match: MatchPresenter) -> list[Button]:
    """Someone who is playing computers may want other ones, which takes a new match."""
    snapshot = match.snapshot
    if snapshot.venue.has_company or not snapshot.purpose.is_rated:
        return []
    key = "button-change-computers" if snapshot.is_open else "button-new-match"
    return [general(match.words.plain(key), SetUpSolo(snapshot.game.id), None if snapshot.is_open else GREEN)]


def pace_hints(words: Words, *, with_answers: bool) -> Html:
    hints = (times.pace_in_full(words, pace, with_answers=with_answers) for pace in PACES.values())
    return lines(*(words("bullet", text=hint) for hint in hints))


def paces(match: MatchPresenter) -> Rows:
    def button(name: str) -> Button:
        label = chosen(match.words, match.words(f"pace-{name}"), on=PACES[name] == match.snapshot.pace)
        return match.labelled(label, commands.ChangePace(name))

    return pack(map(button, PACES), most=2)


def resume(match: MatchPresenter) -> list[Button]:
    return [match.button("resume", commands.Resume(), GREEN)] if match.snapshot.paused else []


def proposal(match: MatchPresenter) -> Html | None:
    snapshot, words = match.snapshot, match.words
    if not snapshot.proposed_pace:
        return None
    missing = [match.names.full[player.seat] for player in snapshot.players if player.is_playing and not player.agreed]
    pace = times.pace_in_full(words, PACES[snapshot.proposed_pace], with_answers=bool(snapshot.game.concession))
    names = words.listing(missing or [match.name_of(snapshot.host_id)])
    if agreed := [match.names.full[player.seat] for player in snapshot.players if player.agreed]:
        return words("pace-proposal", count=len(agreed), name=agreed[0], pace=pace, names=names)
    return words("pace-offer", pace=pace, names=names)


def proposal_answers(match: MatchPresenter) -> list[Button]:
    name = match.snapshot.proposed_pace
    if not name or (match.reader and match.reader.agreed):
        return []
    return [match.button("agree", commands.ChangePace(name), GREEN), match.button("disagree", commands.KeepPace())]


def vote(match: MatchPresenter) -> list[Button]:
    question = match.snapshot.question
    if not question or not question.voters or (match.reader and match.reader.seat not in question.voters):
        return []
    label = fit(match.words.plain("button-vote", name=match.names.short[question.player.seat]))
    return [match.labelled(label, commands.Vote(question.decision))]


def opened(match: MatchPresenter, menu: str) -> Rows:
    """The rows of an open menu; none if `menu` is not one of these."""
    snapshot = match.snapshot
    if menu == PACE:
        return pack([*(button for row in paces(match) for button in row), back(match)], most=2)
    if menu != OPTIONS:
        return []
    controls = [] if snapshot.paused or not snapshot.venue.has_company else [match.button("pause", commands.Pause())]
    if snapshot.venue.has_company and snapshot.purpose.stands_alone:
        controls.append(match.button("pace", opens(match, PACE)))
    if not match.person:
        controls.append(rules(match))
    if not match.person and snapshot.game.public_moves:
        controls.append(match.link("in-private", f"hand_{snapshot.id}"))
    if snapshot.day:
        controls.append(general(match.words.plain("button-daily-board"), ShowLeaderboard()))
    if match.person and snapshot.game.orders:
        controls.append(general(match.words.plain("button-standing-orders"), ShowOrders()))
    leave = match.button("leave-match", commands.Leave(), RED)
    return [
        more_time(match),
        *pack([*controls, *another_match(match), *to_the_group(match)], most=2),
        [leave, back(match)],
    ]


def more_time(match: MatchPresenter) -> list[Button]:
    question = match.snapshot.question
    if not question or not question.deadline:
        return []
    command = commands.GiveTime(int(question.deadline))
    if match.person and not permissions.may(match.snapshot, Actor(match.person.id), command):
        return []
    if match.is_asked:
        return [match.button("more-time-for-me", command)]
    return [
        match.labelled(
            fit(match.words.plain("button-more-time", name=match.names.short[question.player.seat])), command
        )
    ]


def to_the_group(match: MatchPresenter) -> list[Button]:
    address = match.snapshot.venue.address
    if not match.person or address.chat_id > _SUPERGROUP_IDS_BELOW:  # Only a supergroup has links.
        return []
    url = f"https://t.me/c/{_SUPERGROUP_IDS_BELOW - address.chat_id}/{address.topic or _LATEST_MESSAGE}"
    return [Button(match.words.plain("button-group"), url=url)]
