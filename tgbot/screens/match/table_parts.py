"""What the group's table and a person's hand both say of a match in play."""

from engine.core import View
from locales import Html
from storage.states import PauseReason
from tgbot.matches import journal
from tgbot.matches.results.standings import Standing
from tgbot.matches.snapshot import Player
from tgbot.pictures.spec import Drawing, Nameplate
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import lines
from tgbot.screens.story.facts import tell_fact
from tgbot.screens.story.news import last_acts

SEAL_DIGITS = 16


def table_picture(match: MatchPresenter, view: View | None = None) -> Drawing | None:
    """A history gives the `view` of whoever moved, so that their hand is shown in place of the reader's."""
    if not match.has_pictures:
        return None
    acts, game = last_acts(match), match.screens_for(view) if view else match.game
    return game.table_picture([plate._replace(act=acts.get(at)) for at, plate in enumerate(nameplates(match))])


def nameplates(match: MatchPresenter) -> list[Nameplate]:
    def nameplate(player: Player) -> Nameplate:
        is_reader, say = player is match.reader, match.words.plain
        name = say("you") if is_reader else match.names.short[player.seat]
        return Nameplate(name, say("unnamed", number=player.seat + 1), not player.is_playing, is_reader)

    return list(map(nameplate, match.snapshot.players))


def table_in_words(match: MatchPresenter) -> list[Html]:
    return [*(_standing(match, player) for player in match.snapshot.players), match.game.board()]


def seal(match: MatchPresenter) -> Html:
    return match.words("seal", hash=match.cards.seal[:SEAL_DIGITS])


def host_and_pace(match: MatchPresenter) -> Html | None:
    snapshot, words = match.snapshot, match.words
    pace = times.pace_in_full(words, snapshot.pace, with_answers=bool(snapshot.game.concession))
    return (
        words("host-and-pace", name=match.name_of(snapshot.host_id), pace=pace) if snapshot.venue.has_company else None
    )


def has_the_reader_won(match: MatchPresenter) -> bool:
    won = [(one.seat, one.is_forfeit) for one in match.snapshot.standings if one.has_won]
    return won == [(match.view.seat, False)]


def waiting_for(match: MatchPresenter) -> Html:
    snapshot, words, waiting = match.snapshot, match.words, match.view.waiting
    if waiting is None:
        return words("game-over-won") if has_the_reader_won(match) else words("game-over", winners=winners(match))
    if snapshot.paused:
        return _pause(match)
    if (question := snapshot.question) is None:
        return words("wait-computer", name=match.names.full[waiting])
    name = match.names.full[waiting] if match.person else match.mention(question.person)
    votes = sum(player.voted for player in snapshot.players)
    return lines(
        timed(match, words("wait-answer" if match.view.answering else "wait-turn", name=name)),
        words("wait-stranded", name=name) if question.is_out_of_reach else None,
        vote_notice(match),
        words("votes", count=votes) if votes else None,
        ending_soon(match),
    )


def vote_notice(match: MatchPresenter) -> Html | None:
    if not (question := match.snapshot.question) or not question.voters:
        return None
    if match.is_asked:
        return match.words("vote-open-on-you", count=len(question.voters), name=match.names.full[question.voters[0]])
    return match.words("vote-open", count=len(question.voters), name=match.names.full[question.player.seat])


def winners(match: MatchPresenter) -> Html:
    won = [standing for standing in match.snapshot.standings if standing.has_won]
    others = [one for one in won if one.seat != match.view.seat or one.is_forfeit or len(won) == 1]
    names = [name_in_the_standings(match, one) for one in others]
    names += [match.words.plain("you-object")] * (len(won) - len(others))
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
    name = match.words("you") if player is match.reader else match.names.full[player.seat]
    key = "seat-in-words" if player.is_playing else "seat-of-a-computer"
    return match.words(key, name=name, standing=match.game.standing(player.seat))
