"""What a person is told, in a pop-up, of the button that they have just pressed."""

from locales import Html, strip_markup
from storage.states import Status
from tgbot.matches import commands
from tgbot.matches.commands import MatchCommand
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import lines
from tgbot.screens.story.news import outcome_of_last_move


def answer_to(match: MatchPresenter, command: MatchCommand) -> str:
    """It is empty where the button's own message is about to show it."""
    return strip_markup(_answer(match, command) or "")


def done(match: MatchPresenter, command: MatchCommand) -> Html:
    """Answers a command typed in private, about a match that has no message there."""
    return lines(match.title(), _answer(match, command) or match.words("toast-done"))


def _answer(match: MatchPresenter, command: MatchCommand) -> Html | None:
    snapshot, words = match.snapshot, match.words
    match command:
        case commands.PlayMove():
            return outcome_of_last_move(match)
        case commands.PlanAnswer(decision, move):
            if match.cards.decision != decision:
                return outcome_of_last_move(match)
            return words("toast-answer-ready" if move else "toast-answer-later")
        case commands.GiveOrders():
            return words("toast-order-kept")
        case commands.Peek():
            return match.game.cards()
        case commands.Join() if match.journal.kept_seat() and snapshot.cards and not snapshot.cards.decision:
            return words("toast-joined")
        case commands.Join():
            return words("toast-joined" if snapshot.status is Status.LOBBY else "toast-back")
        case commands.Rematch():
            if not snapshot.venue.has_company:
                return None
            return words("toast-rematch-in-group" if snapshot.venue.has_table else "toast-joined")
        case commands.Cancel() if snapshot.status is Status.FINISHED:
            return words("result-played-out")
        case commands.Decline(for_good=True):
            return words("toast-decline-for-good")
        case commands.Vote():
            voters = snapshot.question.voters if snapshot.question else ()
            votes = sum(snapshot.players[seat].voted for seat in voters)
            return words("toast-voted", missing=max(0, len(voters) // 2 + 1 - votes))
        case commands.ChangePace():
            if not snapshot.proposed_pace:
                return words("toast-pace")
            missing = [match.names.full[one.seat] for one in snapshot.players if one.is_playing and not one.agreed]
            return words("toast-pace-proposed", count=len(missing), name=words.listing(missing[:1]))
    return words(key) if words.has(key := f"toast-{command.tag}") else None
