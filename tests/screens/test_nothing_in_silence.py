"""Over seeded matches in which people are late, absent and plan ahead."""

import random
from collections import Counter

import pytest

from engine.cafe import events
from tests.screens.phone import as_text
from tests.support.people import button_data
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.wording import says, words
from tgbot.matches.journal import Agent

STEPS = 70
SIGNS = {
    Agent.CLOCK: ["made-by-clock"],
    Agent.VOTE: ["made-by-vote"],
    Agent.STAND_IN: ["made-by-stand_in"],
    Agent.ORDER: ["answered-by-order"],
    Agent.PLAN: ["made-by-plan", "answered-by-plan"],
}


def was_worth(worth):
    return words("cafe-tail-was-worth", points=words("cafe-points", count=worth, number=str(worth)))


def losses(step, seat):
    """Yields the words that the seat has to read."""
    for event in step.events:
        match event:
            case events.Settled(loser=loser, stolen=True) if loser == seat and event.worth_before:
                yield was_worth(event.worth_before)
            case events.Hit(target=target) if target == seat and event.worth:
                yield was_worth(event.worth)
            case events.Spoiled(target=target) if target == seat:
                yield "Bolo Podre"


async def meddle(table, rng):
    """One step of an evening at which nobody is quite paying attention."""
    evening, snapshot = table.evening, await stored_snapshot(table)
    person, other, roll = table.waited, rng.choice(table.people), rng.random()
    if back := button_data(table.hand(other), f"a:{table.id}:join"):
        await other.press(table.hand(other), back[0])
    elif snapshot.paused:
        await table.say(other, "/continuar")
    elif snapshot.question is None:
        await evening.advance(evening.app.config.computer_pause)
    elif roll < 0.15 and snapshot.deadline:
        await evening.advance(snapshot.deadline - evening.clock.now() + 0.01)
    elif roll < 0.15:
        await evening.advance(days=2)
        for voter in table.people:
            await voter.press(table.message, f"a:{table.id}:vote:{snapshot.cards.decision}")
    elif roll < 0.2 and all(player.is_playing for player in snapshot.players):
        await table.say(person, "/sair")
        await evening.advance(evening.app.config.computer_pause)
    elif roll < 0.35 and (opener := button_data(table.hand(other), f"a:{table.id}:mine:plan")):
        await other.press(table.hand(other), opener[0])
        plans = button_data(table.hand(other), "r:") or [f"a:{table.id}:mine:"]
        await other.press(table.hand(other), rng.choice(plans))
    else:
        await table.move()


@pytest.mark.parametrize(
    ("seed", "command", "seats", "expected"),
    [
        (1, "/cafe", 3, {Agent.CLOCK, Agent.ORDER, Agent.PLAN, "loss"}),
        (2, "/cafe familia", 4, {Agent.VOTE, Agent.ORDER, "loss"}),
        (3, "/cafe", 6, {Agent.CLOCK, Agent.STAND_IN, "loss"}),
        (4, "/trio", 4, {Agent.CLOCK, Agent.STAND_IN}),
    ],
)
async def test_every_move_made_for_me_and_every_loss_is_on_my_next_question(unstarted, seed, command, seats, expected):
    await unstarted.start(pictures=seats == 6)
    table, rng = await unstarted.deal(command, seats), random.Random(seed)
    for person in table.people[::2]:
        await person.press(person.last, "g:order:defend:sweets")
    read_up_to, checked = Counter(), set()

    for _ in range(STEPS):
        snapshot = await stored_snapshot(table)
        if not snapshot.is_open:
            break
        if snapshot.asked:
            seat, steps = snapshot.asked.seat, snapshot.cards.steps
            agents = (await stored_snapshot(table, table.person_at(seat))).journal.agents()
            hand = table.hand(table.person_at(seat))
            for number in range(read_up_to[seat], len(steps)):
                if steps[number].seat == seat and agents.get(number) in SIGNS:
                    is_summed_up = agents[number] is Agent.STAND_IN and says(hand, "made-earlier")
                    assert is_summed_up or says(hand, *SIGNS[agents[number]]), as_text(hand)
                    checked.add(agents[number])
                for loss in losses(steps[number], seat):
                    assert loss in hand.text, as_text(hand)
                    checked.add("loss")
            read_up_to[seat] = len(steps)
        await meddle(table, rng)

    assert checked >= expected


def is_about(step, seat):
    seats = [getattr(e, role, None) for e in step.events for role in ("defender", "winner", "loser", "target")]
    is_for_all = any(isinstance(event, events.Hit | events.RoundEnded) for event in step.events)
    return is_for_all or seat in (step.seat, *seats)


@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_a_waiting_hand_is_never_stale_and_changes_only_for_what_touches_it(evening, command):
    table, spared = await evening.deal(command, 5), 0
    while table.waited:
        before, shown = table.position, [as_text(table.hand(person)) for person in table.people]
        await table.move()
        after = table.position
        if after.waiting is None:
            break
        turn = [step for step in after.steps if step.turn >= before.view(None).turn]
        for person, was in zip(table.people, shown, strict=True):
            seat = table.stored().user_ids.index(person.id)
            held = (before.view(seat).hand, after.view(seat).hand)
            is_lost = command == "/trio" and before.view(None).trios != after.view(None).trios
            is_touched = any(is_about(step, seat) for step in turn) or (command != "/trio" and held[0] != held[1])
            if seat != after.waiting and not is_touched and not is_lost:
                assert as_text(table.hand(person)) == was
                spared += 1
        assert await stale_chats(table) == []
    assert spared > 50
