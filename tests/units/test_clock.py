import asyncio

from tgbot.scheduler.system_clock import SystemClock


async def test_an_alarm_that_is_long_overdue_still_rings_and_a_cancelled_one_does_not():
    clock, cancelled, overdue = SystemClock(), asyncio.Event(), asyncio.Event()
    clock.set_alarm(clock.now() - 120, cancelled)()
    cancel = clock.set_alarm(clock.now() - 60, overdue)

    await asyncio.wait_for(overdue.wait(), 60)

    cancel()
    assert not cancelled.is_set()
