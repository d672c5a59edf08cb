"""A finished match at a glance, its seal, and its record as a file."""

import json

from locales import Html
from tgbot.matches.coaching import reviews
from tgbot.matches.history.replay import Replay
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import general, page
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.page_commands import ListHistory, SendRecord, ShowHistory, ShowReview, ShowSeal
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.replies import Document
from tgbot.screens.kit.screen import BLUE, Button, Screen, dotted, lines, paragraphs
from tgbot.screens.match.results import places_in_words, podium
from tgbot.screens.match.table_parts import SEAL_DIGITS, winners


@also_in_words
def summary(match: MatchPresenter, replay: Replay) -> Screen:
    snapshot, words = match.snapshot, match.words
    # Not left to the phone's own zone, which the button that led here cannot follow.
    ended = times.moment_in_city(words, snapshot.ended_at or 0, match.calendar)
    hints = words("hints-taken", count=snapshot.hints_taken) if snapshot.hints_taken else None
    levels = dict.fromkeys(words(f"level-{player.level}") for player in snapshot.players if player.level)
    computers = (
        words("history-computers", levels=words.listing(levels)) if levels and snapshot.venue.has_company else None
    )
    picture = podium(match) if match.has_pictures else None
    text = paragraphs(
        lines(heading(match, match.place()), dotted(ended, match.modes()), computers, hints),
        lines(words("history-winners", winners=winners(match)), *(() if picture else places_in_words(match))),
    )
    can_review = reviews.is_offered(replay, match.person.id if match.person else None)
    review = [general(words.plain("button-review"), ShowReview(snapshot.id))] if can_review else []
    return Screen(
        text,
        [
            [page(words.plain("button-turn-by-turn"), ShowHistory(snapshot.id, 1), BLUE), *review],
            [
                page(words.plain("button-seal"), ShowSeal(snapshot.id)),
                general(words.plain("button-record-file"), SendRecord(snapshot.id)),
            ],
            [page(words.plain("button-past-matches"), ListHistory())],
        ],
        picture,
    )


def seal(match: MatchPresenter, replay: Replay) -> Screen:
    """A replay exists only if every move was legal on the deal that the seed gives."""
    words, seed = match.words, replay.record.setup.seed
    verdict = {True: "history-seal-holds", False: "history-seal-broken", None: "history-seal-not-kept"}
    text = paragraphs(
        words("history-seal", seal=match.cards.seal[:SEAL_DIGITS], seed=seed),
        lines(words(verdict[replay.seal_holds]), words("history-replays", count=len(replay.record.moves))),
        words("history-seal-limits", seed=seed),
    )
    return Screen(text, [[back_to_summary(match)]])


def record_file(match: MatchPresenter, replay: Replay) -> Document:
    name = f"carteado-{match.snapshot.game.id}-{match.snapshot.id}.json"
    content = json.dumps(replay.record.to_json(), ensure_ascii=False) + "\n"
    return Document(name, content, match.words("history-file", game=match.game_words("name")))


def heading(match: MatchPresenter, detail: str) -> Html:
    return match.words("history-heading", title=match.title(detail))


def back_to_summary(match: MatchPresenter) -> Button:
    return page(match.words.plain("button-summary"), ShowHistory(match.snapshot.id))
