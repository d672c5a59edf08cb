"""One turn of a finished match: who or what played, and the table afterwards."""

from collections.abc import Iterator
from itertools import groupby

from engine.core import View
from locales import Html
from tgbot.matches.history.replay import Replay
from tgbot.matches.journal import Agent, Dealt, Entry, MoveMadeFor
from tgbot.screens.game import GameScreens, screens_of
from tgbot.screens.kit.buttons import page
from tgbot.screens.kit.page_commands import ShowHistory
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen, dotted, lines, paragraphs
from tgbot.screens.pages.history.summary import back_to_summary, heading, open_hands
from tgbot.screens.story.facts import tell_fact

LEAP = 10  # turns
MOST_LINES = 24  # of one turn's story, which pauses and the like could stretch past a message


def turn_page(match: MatchPresenter, replay: Replay, number: int) -> Screen:
    snapshot, words, last = match.snapshot, match.words, len(replay.turns)
    number = min(number, last)
    moves = replay.turns[number - 1]
    before, after = replay.position_before(moves.start), replay.position_before(moves.stop)
    game = screens_of(snapshot.game.id)(words, match.names, after.view(match.view.seat))
    mover = before.waiting or 0
    held = phrases_of(snapshot.game.id, words, match.names, before.view(mover)).hand()
    standings = [
        dotted(words("heading", text=match.names.full[p.seat]), game.standing(p.seat)) for p in snapshot.players
    ]
    blocks = (
        lines(
            heading(match, words("history-turn", number=number, last=last)),
            words(
                "history-held", name=words("you") if mover == match.view.seat else match.names.full[mover], cards=held
            ),
        ),
        lines(*_story(match, game, moves), words("history-game-over") if number == last else None),
        lines(words("history-table-after"), game.board(), *standings),
    )
    # None comes or goes, so that a finger can stay on one.
    steps = {f"⏪ \N{MINUS SIGN}{LEAP}": -LEAP, "◀️": -1, "▶️": 1, f"+{LEAP} ⏩": LEAP}
    onward = [page(label, ShowHistory(snapshot.id, min(max(number + by, 1), last))) for label, by in steps.items()]
    rows = [onward, [back_to_summary(match)]]
    return Screen(paragraphs(*blocks, lines(words("history-hands-after"), *open_hands(match, after))), rows)


def _story(match: MatchPresenter, game: GameScreens[View], moves: range) -> list[Html]:
    """The moves, and between them the rest of the journal, as far as this reader may know it."""
    steps, agents = match.cards.steps, match.journal.agents()
    told: list[tuple[int, bool, Html | None]] = [
        (entry.before_move, False, _fact(match, entry)) for entry in _entries(match, moves)
    ]
    for (seat, agent), run in groupby(moves, key=lambda number: (steps[number].seat, agents.get(number))):
        numbers = list(run)
        remark = _remark(match, agent, seat) if agent else None
        told.append(
            (
                numbers[0],
                True,
                lines(*(game.tell(event) for number in numbers for event in steps[number].events), remark),
            )
        )
    story = [one for one in sorted(told, key=lambda one: one[:2]) if one[2]]
    while len(story) > MOST_LINES and (aside := next((one for one in story if not one[1]), None)):
        story.remove(aside)
    return [line for _, _, line in story if line]


def _entries(match: MatchPresenter, moves: range) -> Iterator[Entry]:
    is_dealt = False
    for entry in match.journal.entries:
        is_dealt = is_dealt or isinstance(entry.fact, Dealt)
        if is_dealt and entry.before_move in moves and not isinstance(entry.fact, MoveMadeFor):
            yield entry


def _fact(match: MatchPresenter, entry: Entry) -> Html | None:
    if match.words.has(key := f"history-fact-{entry.fact.tag}"):
        return match.words(key, name=match.name_of(entry.fact.user_id))
    return tell_fact(match, entry.fact)


def _remark(match: MatchPresenter, agent: Agent, seat: int) -> Html:
    return match.words(f"history-by-{agent}", name=match.names.full[seat])
