"""One turn of a finished match: what was played, above the table as it then stood."""

from itertools import dropwhile

from engine.position import Position
from locales import Html
from tgbot.matches.history.replay import Replay
from tgbot.matches.journal import Agent, Dealt, Entry, MoveMadeFor
from tgbot.screens.kit.buttons import page
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.page_commands import ShowHistory
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button, Screen, lines, paragraphs
from tgbot.screens.match.table_parts import table_in_words, table_picture
from tgbot.screens.pages.history.summary import back_to_summary, heading
from tgbot.screens.story.facts import tell_fact
from tgbot.screens.story.news import round_in_words
from tgbot.screens.story.turns import blows, entry_of, turns_since

LEAP = 10
MOST_FACTS = 6  # Pauses and the like could otherwise stretch one turn past a message.


@also_in_words
def turn_page(match: MatchPresenter, replay: Replay, number: int, *, in_words: bool = False) -> Screen:
    words, last = match.words, len(replay.turns)
    number = min(number, last)
    moves = replay.turns[number - 1]
    before, after = replay.position_before(moves.start), replay.position_before(moves.stop)
    then, mover = match.at(after), before.waiting or 0
    title = heading(match, words("history-turn", number=number, last=last))
    story = lines(*_facts(match, moves), *_story(then, after), words("history-game-over") if number == last else None)
    picture = None if in_words else table_picture(then, after.view(mover))

    def opener(key: str, other: int, *, words_only: bool = in_words) -> Button:
        command = ShowHistory(match.snapshot.id, min(max(other, 1), last), words_only)
        return page(words.plain(key, count=LEAP), command)

    # No button comes or goes, so that a finger can stay on one.
    rows = [
        [opener("button-previous", number - 1), opener("button-next", number + 1)],
        [opener("button-leap-back", number - LEAP), opener("button-leap-on", number + LEAP)],
        [back_to_summary(match)],
    ]
    if picture and match.fits(text := paragraphs(title, story), picture):
        rows[-1].append(opener("button-all-hands", number, words_only=True))
        return Screen(text, rows, picture)
    if match.has_pictures and in_words:
        rows[-1].append(opener("button-the-picture", number, words_only=False))
    duel = [] if match.snapshot.game.public_moves else blows(then, turns_since(then, after.steps[-1].turn)[0])
    text = paragraphs(
        title,
        lines(words("history-hands-before"), *_open_hands(match, before)),
        lines(story, *(duel if len(duel) > 2 else ())),
        lines(words("history-table-after"), *table_in_words(then)),
    )
    return Screen(text, rows)


def _story(then: MatchPresenter, after: Position) -> list[Html | None]:
    [turn] = turns_since(then, after.steps[-1].turn)
    entry = entry_of(then, turn)
    stood_in = {step.seat for at, step in turn.moves.items() if then.agents.get(at) is Agent.STAND_IN} - {
        then.view.seat
    }
    return [
        entry.sentence,
        *(then.words("history-by-stand_in", name=then.names.full[seat]) for seat in sorted(stood_in)),
        round_in_words(then, entry.round_end) if entry.round_end else None,
    ]


def _facts(match: MatchPresenter, moves: range) -> list[Html]:
    """Returns what else happened during the turn, as far as this reader may know it."""
    entries = dropwhile(lambda entry: not isinstance(entry.fact, Dealt), match.journal.entries)
    during = (entry for entry in entries if entry.before_move in moves and not isinstance(entry.fact, MoveMadeFor))
    return [told for entry in during if (told := _fact(match, entry))][-MOST_FACTS:]


def _fact(match: MatchPresenter, entry: Entry) -> Html | None:
    if match.words.has(key := f"history-fact-{entry.fact.tag}"):
        return match.words(key, name=match.name_of(entry.fact.user_id))
    return tell_fact(match, entry.fact)


def _open_hands(match: MatchPresenter, position: Position) -> list[Html | None]:
    seats = [
        phrases_of(position.game.id, match.words, match.names, position.view(one.seat))
        for one in match.snapshot.players
    ]
    hands = [
        match.words("history-hand", name=match.names.full[seat], cards=one.hand()) for seat, one in enumerate(seats)
    ]
    return [*hands, seats[0].face_down(position)]
