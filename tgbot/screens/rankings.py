"""A group's ranking, and a person's own ratings."""

from collections.abc import Callable, Sequence

from engine.registry import GAMES
from locales import Html, Words
from tgbot.matches.ranking import Rating, record_holder
from tgbot.screens.buttons import clip, general
from tgbot.screens.guide import game_label, openers
from tgbot.screens.names import isolated
from tgbot.screens.page_commands import ShowOwnRatings
from tgbot.screens.screen import Screen, dotted, lines, paragraphs

SHOWN_FOR_EACH_GAME = 12
NAME_ROOM = 24


def group_ranking(words: Words, ratings: Sequence[Rating]) -> Screen:
    if not ratings:
        return Screen(words("ranking-empty"), openers(words, private=False))

    def section(game_id: str, some: list[Rating]) -> Html:
        places = [
            dotted(words("ranking-place", number=number, name=_label(words, one)), _figures(words, one))
            for number, one in enumerate(some[:SHOWN_FOR_EACH_GAME], 1)
        ]
        records = _records(words, game_id, some, lambda holder: _label(words, holder))
        return lines(words("heading", text=game_label(words, game_id)), *places, *records)

    text = paragraphs(words("ranking"), *(section(*group) for group in _by_game(ratings)), words("ranking-note"))
    return Screen(text, [[general(words.plain("button-my-record"), ShowOwnRatings())]])


def own_ratings(words: Words, name: str, ratings: Sequence[Rating]) -> Screen:
    if not ratings:
        return Screen(words("record-empty"), openers(words, private=True))

    def section(game_id: str, some: list[Rating]) -> Html:
        busiest = sorted(some, key=lambda one: -one.matches)[:SHOWN_FOR_EACH_GAME]
        places = [dotted(words("bullet", text=_label(words, one)), _figures(words, one)) for one in busiest]
        records = _records(words, game_id, some, lambda _: _shown(words, name))
        return lines(words("heading", text=game_label(words, game_id)), *places, *records)

    return Screen(paragraphs(words("record"), *(section(*group) for group in _by_game(ratings))))


def ratings_in_brief(words: Words, ratings: Sequence[Rating]) -> Html:
    briefs = [dotted(game_label(words, game_id), _figures(words, some[0])) for game_id, some in _by_game(ratings)]
    return lines(*briefs) or words("record-empty")


def feat(words: Words, game_id: str, kind: str, name: str, size: int) -> Html:
    return words(f"{game_id}-feat-{kind}", name=name, size=size)


def _by_game(ratings: Sequence[Rating]) -> list[tuple[str, list[Rating]]]:
    return [(game_id, some) for game_id in GAMES if (some := [one for one in ratings if one.game == game_id])]


def _label(words: Words, rating: Rating) -> str:
    return words("solo-place") if rating.is_solo else _shown(words, rating.label)


def _shown(words: Words, name: str) -> str:
    return isolated(clip(name, NAME_ROOM)) or words("anonymous")


def _figures(words: Words, rating: Rating) -> Html:
    tally = words("ranking-tally", wins=rating.wins, matches=rating.matches)
    return dotted(None if rating.is_solo else words("ranking-rating", rating=str(rating.points)), tally)


def _records(words: Words, game_id: str, ratings: list[Rating], name: Callable[[Rating], str]) -> list[Html]:
    holders = {kind: record_holder(ratings, kind) for rating in ratings for kind in rating.feats}
    return [feat(words, game_id, kind, name(holder), holder.feats[kind]) for kind, holder in sorted(holders.items())]
