"""One deal a day for each game, and one try at it for each person."""

from engine.ai.par import Result, par
from engine.core import BadInput, Game, Setup, shuffled
from engine.position import Position
from engine.record import Record
from engine.registry import GAMES
from storage.states import Purpose, Status
from storage.tables import DailyDealRow, PersonRow
from tgbot.matches.context import Context
from tgbot.matches.daily import days
from tgbot.matches.opening import solo
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address

LEVEL = "medium"
BRIEF_MODE = "short"  # A game that has this mode is dealt in it, so that the match takes only a few minutes.
UNFINISHED = (Status.RUNNING, Status.CANCELLED)


def game_due(ctx: Context, user_id: int) -> Game | None:
    """Picks a game whose deal the person has not finished today: one they have begun, or else their latest game."""
    today, played = days.day_of(ctx.now), [game for _, game in ctx.tx.daily.played(user_id)]
    tries = ctx.tx.daily.tries(user_id, today)
    due = [game for game in GAMES if game not in tries or tries[game].status in UNFINISHED]
    due.sort(key=lambda game: (game not in tries, played.index(game) if game in played else len(played)))
    return GAMES[due[0]] if due else None


def play(ctx: Context, address: Address, person: PersonRow, game: Game) -> bool:
    """Starts or resumes the person's try at today's deal. Returns False if they have already finished it."""
    today = days.day_of(ctx.now)
    begun = ctx.tx.daily.tries(person.id, today).get(game.id)
    if begun is None:
        _drop_old_tries(ctx, address, today)
        deal = ctx.tx.get(DailyDealRow, (today, game.id)) or _shuffle(ctx, today, game)
        modes = tuple(deal.modes.split())
        solo.deal_fixed(ctx, address, person, _setup_of(deal), LEVEL, purpose=Purpose.DAILY, day=today, modes=modes)
        return True
    match = ctx.find_match(begun.match_id) if begun.status in UNFINISHED else None
    if match is None or match.status not in UNFINISHED:  # Opening a match may set it aside.
        return False
    if match.status is Status.CANCELLED:
        match.reopen(person.id)
    ctx.surfaces(match).show_hand(person.id)
    return True


def work_out_par(deal: DailyDealRow) -> Result:
    """Has a computer play the whole deal, which is too slow to run on the event loop."""
    setup = _setup_of(deal)
    return par(setup, solo.SEAT, [LEVEL] * setup.players)


def _setup_of(deal: DailyDealRow) -> Setup:
    return Record.from_json({**deal.head, "moves": []}).setup


def _shuffle(ctx: Context, day: str, game: Game) -> DailyDealRow:
    """Stores the whole setup, so that not even a new deck file changes the deal during its day."""
    seed, players = ctx.config.new_seed(), game.seats[0]
    first = shuffled(range(players), f"{seed}:first", 0)[0]
    for modes in ([BRIEF_MODE] if BRIEF_MODE in game.modes else [], []):
        setup = Setup(game.id, players, first, seed, *game.arrange(modes, ctx.config.deck))
        try:
            Position.start(setup)
        except BadInput:
            continue
        ctx.changes.needs_analysis = True
        head = {key: value for key, value in Record(setup).to_json().items() if key != "moves"}
        return ctx.tx.add(DailyDealRow(day=day, game=game.id, head=head, modes=" ".join(modes)))
    raise Refusal(Why.DECK_TOO_SMALL)


def _drop_old_tries(ctx: Context, address: Address, today: str) -> None:
    """Ends old tries so that they do not pile up. Yesterday's is kept, for whoever was playing it at midnight."""
    for match in ctx.matches_at(address):
        if "" < match.snapshot().day < days.day_before(today):
            match.expire()
