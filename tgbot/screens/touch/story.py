"""The story as numbered entries, each with the frames that show it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.core import Seat
from locales import join
from tgbot.matches.journal import Entry
from tgbot.pictures.spec import Act
from tgbot.screens.game import RoundEnd
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.story.facts import tell_fact
from tgbot.screens.story.turns import entry_of, turns_since
from tgbot.screens.touch.game import Json


def moves_between(moments: Sequence[MatchPresenter]) -> list[Json]:
    """The moments are one move apart. The table of the last is left out, since whoever sends these sends it too."""
    return [_move(before, after, is_last=after is moments[-1]) for before, after in pairwise(moments)]


def facts(match: MatchPresenter, entries: Iterable[Entry]) -> list[Json]:
    told = (tell_fact(match, entry.fact) for entry in entries)
    return [{"number": len(match.cards.steps), "text": text, "frames": []} for text in told if text]


def acts(done: Iterable[tuple[Seat, Act]]) -> list[Json]:
    return [{"seat": seat, "text": act.text, "tone": act.tone.name.lower()} for seat, act in done]


def _move(before: MatchPresenter, after: MatchPresenter, *, is_last: bool) -> Json:
    step, game = after.cards.steps[-1], after.touch
    frames = [
        {"cue": frame.cue, "table": frame.table or (None if is_last else game.earlier_table())}
        for frame in game.frames(before.touch, step)
    ]
    move: Json = {"number": len(after.cards.steps), "seat": step.seat, "turn": step.turn, "frames": frames}
    if step.move in after.snapshot.game.free_moves:
        return move
    entry = entry_of(after, turns_since(after, step.turn)[0])
    text = join(" ", (entry.sentence, game.aside(before.touch, step)))
    move |= {"text": text, "acts": acts(entry.acts), "touches": entry.must_be_seen}
    return move | ({"round": _round(after, entry.round_end)} if entry.round_end else {})


def _round(match: MatchPresenter, end: RoundEnd) -> Json:
    say = match.words.plain
    places = [
        {
            "seat": seat,
            "rank": 1 + sum(other > total for other in end.totals),
            "figure": say("podium-points", points=total),
            "note": say("podium-this-round", points=end.points[seat]) if end.number > 1 else "",
        }
        for seat, total in sorted(enumerate(end.totals), key=lambda one: -one[1])
    ]
    return {"heading": say("round-over", number=end.number), "places": places}
