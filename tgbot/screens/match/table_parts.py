"""What the group's table and a person's hand both say of a match in play."""

from locales import Html, join
from storage.states import PauseReason
from tgbot.matches import journal
from tgbot.matches.results.standings import Standing
from tgbot.matches.snapshot import Player
from tgbot.pictures.spec import Drawing, Nameplate
from tgbot.screens import layout
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen, dotted, lines
from tgbot.screens.layout import Page
from tgbot.screens.story.facts import tell_fact

SEAL_DIGITS = 16


def with_the_table(match: MatchPresenter, page: Page) -> Screen:
    if not match.has_pictures:
        return layout.in_words(page)
    if picture := table_picture(match):
        return layout.beside(picture, page)
    return layout.in_words(page, match.game.hand_picture() if match.reader else None)


def table_picture(match: MatchPresenter) -> Drawing | None:
    return match.game.table_picture(nameplates(match))


def nameplates(match: MatchPresenter) -> list[Nameplate]:
    return [
        Nameplate(name, match.words.plain("unnamed", number=player.seat + 1), computer=not player.is_playing)
        for name, player in zip(match.names.full, match.snapshot.players, strict=True)
    ]


def table_in_words(match: MatchPresenter) -> list[Html]:
    return [match.game.board(), *(_standing(match, player) for player in match.snapshot.players)]


def terms(match: MatchPresenter) -> list[Html]:
    """The host, the pace and the seal: seldom needed, so they go at the end of the fold."""
    snapshot, words = match.snapshot, match.words
    seal = words("seal", hash=match.cards.seal[:SEAL_DIGITS])
    if not snapshot.venue.has_company:
        return [seal]
    return [
        words("host-and-pace", name=match.name_of(snapshot.host_id), pace=times.pace_name(words, snapshot.pace)),
        seal,
    ]


def waiting_for(match: MatchPresenter) -> Html:
    snapshot, words, waiting = match.snapshot, match.words, match.view.waiting
    if waiting is None:
        won = [standing for standing in snapshot.standings if standing.has_won]
        is_the_reader = [(one.seat, one.is_forfeit) for one in won] == [(match.view.seat, False)]
        return words("game-over-won") if is_the_reader else words("game-over", winners=winners(match))
    if snapshot.paused:
        return _pause(match)
    if (question := snapshot.question) is None:
        return words("wait-computer", name=match.names.full[waiting])
    name = match.names.full[waiting] if match.person else match.mention(question.person)
    votes = sum(player.voted for player in snapshot.players)
    return lines(
        timed(match, words("wait-answer" if match.view.answering else "wait-turn", name=name)),
        words("wait-stranded", name=name) if question.is_out_of_reach else None,
        words("votes", count=votes) if votes else None,
        ending_soon(match),
    )


def winners(match: MatchPresenter) -> Html:
    names = [name_in_the_standings(match, standing) for standing in match.snapshot.standings if standing.has_won]
    return match.words("winners", count=len(names), names=match.words.listing(names))


def name_in_the_standings(match: MatchPresenter, standing: Standing) -> str:
    name = match.names.full[standing.seat]
    return match.words("stand-in-of", name=name) if standing.is_forfeit else name


def timed(match: MatchPresenter, asked: Html) -> Html:
    deadline = match.snapshot.deadline
    return asked if deadline is None else match.words("with-deadline", text=asked, when=match.when(deadline))


def ending_soon(match: MatchPresenter) -> Html | None:
    moment = match.snapshot.expires_at
    return match.words("ending-soon", when=match.when(moment)) if moment else None


def _pause(match: MatchPresenter) -> Html:
    entry, words = match.journal.latest(journal.Paused), match.words
    why = words("paused-asked" if match.snapshot.paused is PauseReason.ASKED else "paused-unattended")
    who = tell_fact(match, entry.fact) if entry and entry.fact.user_id else None
    return lines(who or why, ending_soon(match))


def _standing(match: MatchPresenter, player: Player) -> Html:
    name = match.words("heading", text=match.names.marked(player.seat))
    you = match.words("seat-is-yours") if player is match.reader else None
    return dotted(join(" ", (name, you, None if player.is_playing else "🤖")), match.game.standing(player.seat))
