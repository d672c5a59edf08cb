"""What a match says of the tournament that dealt it. It knows only what its journal holds."""

from locales import Html, join
from tgbot.matches import journal
from tgbot.screens.kit.buttons import general
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button
from tgbot.screens.kit.tournament_commands import ShowBoard


def round_name(match: MatchPresenter) -> Html | None:
    if (dealt := _round(match)) is None:
        return None
    return match.words("table-final" if dealt.number > dealt.rounds else "table-round", number=dealt.number)


def points_won(match: MatchPresenter) -> Html | None:
    scored = [
        match.words("scored", name=match.whom(player.seat), points=fact.points)
        for fact in match.journal.facts(journal.Scored)
        if (player := match.snapshot.player_of(fact.user_id))
    ]
    if not scored:
        is_the_final = (dealt := _round(match)) and dealt.number > dealt.rounds
        return match.words("result-of-the-final") if is_the_final else None
    has_a_forfeit = any(one.is_forfeit for one in match.snapshot.standings)
    why = match.words("scored-for-a-stand-in") if has_a_forfeit else None
    return join(" ", (match.words("scored-in-the-tournament", points=match.words.listing(scored)), why))


def what_comes_next(match: MatchPresenter) -> Html | None:
    """The result is in the group, so a hand that has ended says where the tournament goes on."""
    if (dealt := _round(match)) is None:
        return None
    return match.words(
        "after-the-final" if dealt.number > dealt.rounds else "after-a-round", last=int(dealt.number == dealt.rounds)
    )


def standings_button(match: MatchPresenter) -> list[Button]:
    """After the final, the champion's message follows by itself."""
    dealt = _round(match)
    is_offered = dealt and dealt.number <= dealt.rounds and match.person is None
    return [general(match.words.plain("button-standings"), ShowBoard(), BLUE)] if is_offered else []


def _round(match: MatchPresenter) -> journal.TournamentRound | None:
    return None if match.snapshot.purpose.stands_alone else next(match.journal.facts(journal.TournamentRound), None)
