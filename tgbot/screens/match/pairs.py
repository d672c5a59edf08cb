"""What only a table of two people says: their score, and the rematch that waits for one of them."""

from collections.abc import Sequence

from locales import Html
from tgbot.matches import journal
from tgbot.pictures.lettering import legible
from tgbot.pictures.spec import Nameplate
from tgbot.screens.kit.presenter import MatchPresenter


def score(match: MatchPresenter) -> Html | None:
    if (fact := next(match.journal.facts(journal.PairScore), None)) is None:
        return None
    names = [match.whom(player.seat) for player in match.snapshot.players]
    return match.words("pair-score" if fact.has_moved else "pair-score-stays", **_sides(match, fact, names))


def score_as_a_heading(match: MatchPresenter, plates: Sequence[Nameplate]) -> str | None:
    """A long result scrolls its first line out of view, so the picture has the score too."""
    if (fact := next(match.journal.facts(journal.PairScore), None)) is None:
        return None
    names = [legible(plate.name, plate.fallback) for plate in plates]
    return match.words.plain("podium-pair-score", **_sides(match, fact, names))


def awaited_rival(match: MatchPresenter) -> Html | None:
    """The rival is mentioned only if there is no other way to reach them."""
    snapshot, words = match.snapshot, match.words
    if snapshot.kept_for is None or (rival := snapshot.person(snapshot.kept_for)) is None:
        return None
    name = match.mention(rival) if rival in snapshot.called and not rival.reachable else match.name_of(rival.id)
    is_the_reader_first = match.person is not None and match.person.id == snapshot.first_id
    first = words("you-object") if is_the_reader_first else match.name_of(snapshot.first_id)
    return words("lobby-rematch-waits", name=name, first=first)


def _sides(match: MatchPresenter, fact: journal.PairScore, names: Sequence[str]) -> dict[str, str | int]:
    """The reader comes first, and in a group the leader does."""
    points = [fact.ahead if player.user_id == fact.user_id else fact.behind for player in match.snapshot.players]
    one, other = sorted(range(len(points)), key=lambda seat: (seat != match.view.seat, -points[seat]))
    return {"one": names[one], "ahead": points[one], "behind": points[other], "other": names[other]}
