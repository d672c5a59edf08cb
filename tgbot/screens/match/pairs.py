"""What only a table of two people says: their score, and the rematch that waits for one of them."""

from locales import Html
from tgbot.matches import journal
from tgbot.screens.kit.presenter import MatchPresenter


def score(match: MatchPresenter) -> Html | None:
    """The reader comes first, and in a group the leader does."""
    fact = next(match.journal.facts(journal.PairScore), None)
    if fact is None:
        return None
    sides = [(fact.user_id, fact.ahead), (fact.rival, fact.behind)]
    me = match.person.id if match.person else None
    sides.sort(key=lambda side: (side[0] != me, -side[1]))
    one, other = (match.words("you-object") if user_id == me else match.name_of(user_id) for user_id, _ in sides)
    key = "pair-score" if fact.has_moved else "pair-score-stays"
    return match.words(key, one=one, ahead=sides[0][1], behind=sides[1][1], other=other)


def awaited_rival(match: MatchPresenter) -> Html | None:
    snapshot = match.snapshot
    if snapshot.kept_for is None:
        return None
    first = (
        match.words("you-object")
        if match.person and match.person.id == snapshot.first_id
        else match.name_of(snapshot.first_id)
    )
    return match.words("lobby-rematch-waits", name=match.name_of(snapshot.kept_for), first=first)
