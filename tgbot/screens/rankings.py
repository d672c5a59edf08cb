"""A group's ranking, and a person's own record."""

from collections.abc import Sequence

from engine.registry import GAMES
from locales import Html, Words
from tgbot.matches.ranking import Standing
from tgbot.screens.buttons import Prefix, carrying, clip
from tgbot.screens.endings import moment
from tgbot.screens.guide import game_label, openers
from tgbot.screens.names import IN_TEXT, isolated
from tgbot.screens.screen import Screen, dotted, lines, paragraphs

SHOWN_FOR_EACH_GAME = 12


def group_ranking(words: Words, standings: Sequence[Standing]) -> Screen:
    if not standings:
        return Screen(words("ranking-empty"), openers(words))

    def section(game_id: str, some: list[Standing]) -> Html:
        places = [
            dotted(words("lobby-seat", number=number, name=_label(words, one)), _figures(words, one))
            for number, one in enumerate(some[:SHOWN_FOR_EACH_GAME], 1)
        ]
        return lines(words("heading", text=game_label(words, game_id)), *places, *_records(words, game_id, some))

    text = paragraphs(words("ranking"), *(section(*group) for group in _by_game(standings)), words("ranking-note"))
    return Screen(text, [[carrying(words.plain("button-my-record"), Prefix.GENERAL, "record")]])


def own_record(words: Words, standings: Sequence[Standing]) -> Screen:
    if not standings:
        return Screen(words("record-empty"), openers(words))

    def section(game_id: str, some: list[Standing]) -> Html:
        busiest = sorted(some, key=lambda one: -one.matches)[:SHOWN_FOR_EACH_GAME]
        places = [dotted(words("bullet", text=_label(words, one)), _figures(words, one)) for one in busiest]
        return lines(words("heading", text=game_label(words, game_id)), *places, *_records(words, game_id, some))

    return Screen(paragraphs(words("record"), *(section(*group) for group in _by_game(standings))))


def record_in_brief(words: Words, standings: Sequence[Standing]) -> Html:
    briefs = [dotted(game_label(words, game_id), _figures(words, some[0])) for game_id, some in _by_game(standings)]
    return lines(*briefs) or words("record-empty")


def _by_game(standings: Sequence[Standing]) -> list[tuple[str, list[Standing]]]:
    return [(game_id, some) for game_id in GAMES if (some := [one for one in standings if one.game == game_id])]


def _label(words: Words, standing: Standing) -> str:
    return words("solo-place") if standing.is_solo else isolated(clip(standing.label, IN_TEXT)) or words("anonymous")


def _figures(words: Words, standing: Standing) -> Html:
    tally = words("ranking-tally", wins=standing.wins, matches=standing.matches)
    return dotted(None if standing.is_solo else words("ranking-rating", rating=str(standing.rating)), tally)


def _records(words: Words, game_id: str, standings: Sequence[Standing]) -> list[Html]:
    kinds = sorted({kind for standing in standings for kind in standing.feats})
    holders = [(kind, max(standings, key=lambda one: one.feats.get(kind, 0))) for kind in kinds]
    return [moment(words, game_id, kind, _label(words, holder), holder.feats[kind]) for kind, holder in holders]
