"""How a match ends: with a result, or without one."""

from engine.registry import GAMES
from locales import Html, join
from storage.states import Ending, Presence, Status
from tgbot.matches import commands, journal
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.matches.results.standings import Standing, best_feats
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import general, pack
from tgbot.screens.kit.page_commands import ShowRanking
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Screen, dotted, lines, paragraphs
from tgbot.screens.layout import folded
from tgbot.screens.match import after_match, invitations
from tgbot.screens.match.table_parts import SEAL_DIGITS, name_in_the_standings, nameplates, winners
from tgbot.screens.measure import FOLDED_LINES, count_lines, fits_a_caption, room_for_lines
from tgbot.screens.pages import group_rankings, rankings
from tgbot.screens.pages.guide import opener, openers
from tgbot.screens.story.facts import tell_fact
from tgbot.screens.story.fitting import split

MEDALS = ("🥇", "🥈", "🥉")


def stopped(match: MatchPresenter) -> Screen:
    snapshot, words = match.snapshot, match.words
    title = match.title(match.place() if match.person else None)
    if snapshot.status is not Status.CANCELLED:
        return Screen(paragraphs(title, words("ending-set-aside", id=snapshot.id)))
    entry = match.journal.latest(journal.Cancelled)
    who = tell_fact(match, entry.fact) if entry and snapshot.ending is Ending.CANCELLED else None
    is_alone = not snapshot.venue.has_company and snapshot.ending is Ending.DESERTED
    why = who or words("ending-left-alone" if is_alone else f"ending-{snapshot.ending}")
    readers = [match.reader] if match.reader else snapshot.players
    if not any(player.person and player.presence is not Presence.GONE for player in readers):
        return Screen(paragraphs(title, why))
    until = times.moment(words, (snapshot.ended_at or 0) + REOPENING_LASTS, match.calendar, slow=True)
    text = paragraphs(title, lines(why, words("ending-reopen", when=until)))
    return Screen(text, [[match.button("undo", commands.Reopen())]])


def result(match: MatchPresenter) -> Screen:
    snapshot, words, game = match.snapshot, match.words, match.game
    standings, order = snapshot.standings, [standing.seat for standing in snapshot.standings]
    is_ordinary = snapshot.purpose.is_rated  # any other has its own news, which needs the room
    done = best_feats(standings) if is_ordinary else []
    feats = [rankings.feat(words, snapshot.game.id, f.kind, match.names.full[f.seat], f.size) for f in done]
    forfeits = [match.names.full[standing.seat] for standing in standings if standing.is_forfeit]
    head = lines(
        dotted(words("result", winners=winners(match), game=match.game_words("name")), match.number()), game.verdict()
    )
    places = lines(*(_place(match, standing) for standing in standings))
    forfeit = words("result-forfeits", names=words.listing(forfeits)) if forfeits else None
    tally, remarks = group_rankings.tally(match) or invitations.scores_against(match), after_match.remarks(match)
    parts = [dotted(match.names.marked(seat), told) for seat in order if (told := game.breakdown(seat))]
    seed, seal = match.cards.seed, match.cards.seal[:SEAL_DIGITS]
    proof = words("result-seed" if is_ordinary else "tutorial-seed", seed=seed, seal=seal) if seed else None
    picture = game.standings_picture(nameplates(match), order) if match.has_pictures and is_ordinary else None
    again = [match.button("rematch", commands.Rematch(), GREEN), general(words.plain("button-ranking"), ShowRanking())]
    rows = after_match.rows(match, [again], openers(words, private=match.person is not None))
    if room_for_lines(picture, rows) < FOLDED_LINES + count_lines(head):  # the rematch already opens this game
        others = (opener(words, one, private=match.person is not None) for one in GAMES if one != snapshot.game.id)
        rows = after_match.rows(match, [again], pack(others))
    room = room_for_lines(picture, rows) - FOLDED_LINES
    blocks = [block for block in (head, places, lines(*feats, forfeit), tally, remarks) if block]
    open_part, tucked = paragraphs(*blocks), list[Html | None]()
    if count_lines(*blocks) + len(blocks) - 1 > room:
        open_part = lines(*blocks)
    if picture and count_lines(*blocks) > room:  # the picture has the scores, and the winner must stay on the screen
        shown, rest = split([one for one in (forfeit, remarks, tally, *feats) if one], room - count_lines(head))
        open_part, tucked = lines(head, *shown), [*rest, places]
    text = lines(open_part, folded(*tucked, *parts, proof))
    if picture and not fits_a_caption(text):
        text = lines(open_part, folded(*tucked, proof))  # the picture has the parts
    return Screen(text, rows, picture)


def _place(match: MatchPresenter, standing: Standing) -> Html:
    """A medal has to be earned with something."""
    has_medal = standing.place <= len(MEDALS) and (standing.has_won or standing.score > 0)
    name = match.words("heading", text=name_in_the_standings(match, standing))
    return dotted(
        join(" ", (MEDALS[standing.place - 1] if has_medal else "▫️", name)),
        match.game.trophies(standing.seat),
        group_rankings.rating_change(match, match.snapshot.players[standing.seat].user_id),
    )
