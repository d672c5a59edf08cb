"""A person's own ratings, and the parts that every ranking shares."""

from collections.abc import Mapping, Sequence

from engine.registry import GAMES
from locales import Html, Words
from storage.states import VenueKind
from tgbot.matches.results.progress import LevelTally
from tgbot.matches.results.ratings import Rating
from tgbot.screens.kit.buttons import clip, game_label
from tgbot.screens.kit.names import isolated, usual_name
from tgbot.screens.kit.screen import Screen, dotted, lines, paragraphs
from tgbot.screens.pages.guide import openers
from tgbot.screens.pages.levels import by_level

SHOWN_FOR_EACH_GAME = 12
TITLE_ROOM = 24


def own_ratings(
    words: Words,
    name: str,
    ratings: Sequence[Rating],
    levels: Mapping[str, Sequence[LevelTally]],
    feats: Mapping[str, Mapping[str, int]],
) -> Screen:
    if not ratings:
        return Screen(words("record-empty"), openers(words, private=True))

    def section(game_id: str, some: list[Rating]) -> Html:
        busiest = sorted(some, key=lambda one: -one.matches)[:SHOWN_FOR_EACH_GAME]
        places = [dotted(words("bullet", text=_label(words, one)), figures(words, one)) for one in busiest]
        held = [
            feat(words, game_id, kind, shown(words, name), size)
            for kind, size in sorted(feats.get(game_id, {}).items())
        ]
        return lines(
            words("heading", text=game_label(words, game_id)), *places, by_level(words, levels.get(game_id, ())), *held
        )

    return Screen(paragraphs(words("record"), *(section(*group) for group in _by_game(ratings))))


def ratings_in_brief(words: Words, ratings: Sequence[Rating]) -> Html:
    briefs = [dotted(game_label(words, game_id), figures(words, some[0])) for game_id, some in _by_game(ratings)]
    return lines(*briefs) or words("record-empty")


def feat(words: Words, game_id: str, kind: str, name: str, size: int) -> Html:
    return words(f"{game_id}-feat-{kind}", name=name, size=size)


def _by_game(ratings: Sequence[Rating]) -> list[tuple[str, list[Rating]]]:
    return [(game_id, some) for game_id in GAMES if (some := [one for one in ratings if one.game == game_id])]


def _label(words: Words, rating: Rating) -> str:
    if rating.venue is VenueKind.GROUP:
        return isolated(clip(rating.label, TITLE_ROOM))
    return words("solo-place" if rating.venue is VenueKind.SOLO else "invite-record")


def shown(words: Words, name: str) -> str:
    return isolated(usual_name(name)) or words("anonymous")


def figures(words: Words, rating: Rating) -> Html:
    tally = words("ranking-tally", wins=rating.wins, matches=rating.matches)
    return dotted(None if rating.venue is VenueKind.SOLO else words("ranking-rating", rating=str(rating.points)), tally)
