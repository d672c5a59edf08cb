"""How often a four-seat Café match waits for a person, with computer players standing in for people."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from engine.ai import choose
from engine.cafe.game import CAFE
from storage.states import Status, VenueKind
from storage.tables import ChatRow, PersonRow
from tgbot.matches.config import MatchConfig
from tgbot.matches.match import Match, Surroundings, new_match_row
from tgbot.matches.pace import PACES
from tgbot.runtime.files import read_deck

MATCHES, SEATS = 300, 4
# Each habit says whether people decide ahead, and gives everyone's orders.
HABITS: dict[str, tuple[bool, Mapping[str, str]]] = {
    "answer everything when asked": (False, {}),
    "decide ahead when it is offered": (True, {}),
    "have the order “sweets only”": (False, CAFE.order_sets["sweets"]),
    "have the order “with anything”": (False, CAFE.order_sets["anything"]),
}


def measure() -> list[str]:
    rows = ["| people who | turns | answers | waits |", "|---|---|---|---|"]
    for name, (decides_ahead, orders) in HABITS.items():
        counts = sum((_count(str(seed), decides_ahead, orders) for seed in range(MATCHES)), Counter[str]())
        means = (f"{count / MATCHES:.1f}" for count in (counts["turn"], counts["answer"], counts["wait"]))
        rows.append(f"| {name} | {' | '.join(means)} |")
    return rows


def _count(seed: str, decides_ahead: bool, orders: Mapping[str, str]) -> Counter[str]:
    """Counts the questions that the real `Match` asks. One for the person who has just tapped is not a wait."""
    match, rng, counts, tapped = _deal(seed, orders), Random(seed), Counter[str](), None
    while match.status is Status.RUNNING and (seat := match.position.waiting) is not None:
        before = match.position
        counts["answer" if before.view(None).answering else "turn"] += 1
        counts["wait"] += seat != tapped
        tapped = seat
        move = choose(CAFE.id, "medium", before.view(seat), before.steps, rng)
        match.moves.play(seat + 1, before.decision, move)
        if decides_ahead and (offered := match.moves.next_answers(match.seats[seat])):
            match.moves.plan_answer(seat + 1, match.position.decision, offered[0])
    return counts


def _deal(seed: str, orders: Mapping[str, str]) -> Match:
    host, *guests = (PersonRow(id=seat + 1, name="", app_language="en", orders=dict(orders)) for seat in range(SEATS))
    row = new_match_row(CAFE, VenueKind.GROUP, ChatRow(id=-1, title="", language="en"), None, host, PACES["live"], 0)
    match = Match.open(row, host, Surroundings(0, MatchConfig(read_deck(), 0, False, lambda: seed)))
    for guest in guests:
        match.lobby.seat_person(guest)
    match.lobby.deal(host.id)
    return match
