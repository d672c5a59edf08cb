"""The result of a match, and the scores at the end of a round."""

from engine.registry import GAMES
from locales import Html, join, strip_markup
from tgbot.matches import commands, journal
from tgbot.matches.results import counting
from tgbot.matches.results.counting import Counts
from tgbot.matches.results.standings import Standing, best_feats
from tgbot.pictures.spec import Place, Podium
from tgbot.screens.kit.buttons import general, pack
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.page_commands import ShowRanking
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Screen, dotted, lines, paragraphs
from tgbot.screens.match import after_match, invitations, pairs
from tgbot.screens.match.table_parts import has_the_reader_won, name_in_the_standings, nameplates, winners
from tgbot.screens.pages import rankings
from tgbot.screens.pages.guide import opener
from tgbot.screens.story.news import round_in_words
from tgbot.screens.story.turns import entry_of, turns_since


@also_in_words
def result(match: MatchPresenter) -> Screen:
    snapshot, words, game = match.snapshot, match.words, match.game_words("name")
    score = pairs.score(match)
    key = "result-under-score" if score else "result"
    if has_the_reader_won(match):
        won = words(f"{key}-yours", game=game)
    else:
        won = words(key, winners=winners(match), game=game)
    feats = best_feats(snapshot.standings) if snapshot.purpose.is_rated else []
    seed = match.cards.seed
    rest = paragraphs(
        lines(*(rankings.feat(words, snapshot.game.id, one.kind, match.whom(one.seat), one.size) for one in feats)),
        lines(ranking_news(match), _tally(match) or invitations.scores_against(match)),
        after_match.remarks(match),
        words("result-seed" if snapshot.purpose.is_rated else "tutorial-seed", seed=seed) if seed else None,
    )
    head = lines(score, dotted(won, match.number()), match.game.verdict())
    others = (opener(words, one, private=match.person is not None) for one in GAMES if one != snapshot.game.id)
    rows = after_match.rows(
        match,
        again=[[match.button("rematch", commands.Rematch(), GREEN)]],
        others=pack(
            [general(words.plain("button-ranking"), ShowRanking()), *(one._replace(style=None) for one in others)]
        ),
    )
    picture = podium(match) if match.has_pictures else None
    if picture and match.fits(text := paragraphs(head, rest), picture):
        return Screen(text, rows, picture)
    return Screen(paragraphs(head, lines(*places_in_words(match)), rest), rows)


def podium(match: MatchPresenter) -> Podium:
    plates = nameplates(match)

    def place(standing: Standing) -> Place:
        plate = plates[standing.seat]
        note = match.words.plain("podium-stand-in") if standing.is_forfeit else ""
        figure = strip_markup(match.game.trophies(standing.seat))
        return Place(standing.place, plate, figure, note, match.game.best_cards(standing.seat))

    places = tuple(map(place, match.snapshot.standings))
    heading = pairs.score_as_a_heading(match, plates) or match.words.plain(f"{match.snapshot.game.id}-name")
    return Podium(heading, places, in_a_group=match.person is None, celebrates=True)


def places_in_words(match: MatchPresenter) -> list[Html]:
    return [
        match.words(
            "result-place",
            place=match.words("ordinal", place=standing.place),
            name=name_in_the_standings(match, standing),
            trophies=match.game.trophies(standing.seat),
        )
        for standing in match.snapshot.standings
    ]


@also_in_words
def round_end(match: MatchPresenter, turn: int) -> Screen:
    """Gives the scores of the round that ended with this turn."""
    words, end, plates = match.words, entry_of(match, turns_since(match, turn)[0]).round_end, nameplates(match)
    assert end is not None

    def place(seat: int) -> Place:
        rank = 1 + sum(total > end.totals[seat] for total in end.totals)
        note = words.plain("podium-this-round", points=end.points[seat]) if end.number > 1 else ""
        return Place(rank, plates[seat], words.plain("podium-points", points=end.totals[seat]), note)

    places = tuple(sorted(map(place, range(len(end.totals))), key=lambda one: one.rank))
    picture = Podium(words.plain("podium-round", number=end.number), places, in_a_group=match.person is None)
    if match.has_pictures:
        return Screen(dotted(words("round-over", number=end.number), match.number()), picture=picture)
    return Screen(dotted(round_in_words(match, end), match.number()))


def ranking_news(match: MatchPresenter) -> Html:
    played_out = match.words("result-played-out") if match.journal.latest(journal.PlayedOut) else None
    return lines(played_out, _whom_it_counts_for(match), _ratings(match))


def _whom_it_counts_for(match: MatchPresenter) -> Html | None:
    """Says in one sentence for whom the match does not count in full. The ratings' line names everybody else."""
    words, counts = match.words, counting.of_match(match.snapshot) if match.snapshot.venue.has_company else {}
    if Counts.FOR_NOBODY in counts.values():
        return words("counts-for-nobody")
    if Counts.WENT_BACK in counts.values():
        return words("counts-went-back")
    # An erasure takes a person's trips with it, so the rule can no longer tell how the match counted for them.
    erased = {player.seat for player in match.snapshot.players if player.person and player.person.is_erased}
    counts = {seat: kind for seat, kind in counts.items() if seat not in erased}
    clauses = [
        words(f"counts-{kind}", names=words.listing(names), count=len(names))
        for kind in Counts
        if kind is not Counts.IN_FULL and (names := [match.names.full[seat] for seat in counts if counts[seat] is kind])
    ]
    return words("counts", clauses=join("; ", clauses)) if clauses else None


def _ratings(match: MatchPresenter) -> Html | None:
    changes = [
        match.words(
            "rating-rose" if fact.change > 0 else "rating-fell" if fact.change else "rating-held",
            name=match.words("you-object")
            if match.person and match.person.id == fact.user_id
            else match.name_of(fact.user_id),
            change=abs(fact.change),
        )
        for fact in match.journal.facts(journal.Rated)
    ]
    return match.words("ratings-changed", changes=match.words.listing(changes)) if changes else None


def _tally(match: MatchPresenter) -> Html | None:
    """After the day's first match it would only repeat who won."""
    tallies = list(match.journal.facts(journal.Tally))
    wins = [match.words("tally-entry", name=match.name_of(fact.user_id), wins=fact.wins) for fact in tallies]
    return match.words("tally", wins=join(", ", wins)) if sum(fact.wins for fact in tallies) > 1 else None
