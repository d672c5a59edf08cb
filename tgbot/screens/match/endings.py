"""A match that has stopped without a result."""

from storage.states import Ending, Presence, Status
from tgbot.matches import commands, journal
from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen, lines, paragraphs
from tgbot.screens.match import in_a_tournament, menus
from tgbot.screens.story.facts import tell_fact


def stopped(match: MatchPresenter) -> Screen:
    snapshot, words = match.snapshot, match.words
    title = match.title(match.place() if match.person else None)
    if snapshot.status is not Status.CANCELLED:
        return Screen(paragraphs(title, words("ending-set-aside", id=snapshot.id)))
    entry = match.journal.latest(journal.Cancelled)
    who = tell_fact(match, entry.fact) if entry and snapshot.ending is Ending.CANCELLED else None
    is_alone = not snapshot.venue.has_company and snapshot.ending is Ending.DESERTED
    why = who or words("ending-left-alone" if is_alone else f"ending-{snapshot.ending}")
    if not snapshot.purpose.stands_alone:
        outcome = lines(words("ending-played-out"), in_a_tournament.points_won(match))
        onward = in_a_tournament.what_comes_next(match) if match.person else None
        return Screen(paragraphs(title, outcome, onward), [in_a_tournament.standings_button(match)])
    readers = [match.reader] if match.reader else snapshot.players
    if not any(player.person and player.presence is not Presence.GONE for player in readers):
        return Screen(paragraphs(title, why))
    until = times.moment(words, snapshot.reopens_until or 0, match.calendar)
    text = paragraphs(title, lines(why, words("ending-reopen", when=until)))
    return Screen(text, [menus.another_match(match), [match.button("undo", commands.Reopen())]])
