from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.slow.calendar import Calendar


def moment(zone, text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


@pytest.mark.parametrize(
    ("calendar", "start", "end"),
    [
        (Calendar("America/Sao_Paulo", 23, 8), "2027-03-01 22:00", "2027-03-02 11:00"),
        (Calendar("America/Sao_Paulo", 23, 8), "2027-03-02 03:00", "2027-03-02 12:00"),
        (Calendar("America/Sao_Paulo", 23, 8, True), "2027-03-05 21:00", "2027-03-08 10:00"),
        (Calendar("America/New_York", 23, 8), "2027-03-13 22:00", "2027-03-14 11:00"),  # a short night
        (Calendar("America/New_York", 23, 8), "2027-11-06 22:00", "2027-11-07 11:00"),  # a long one
        (Calendar("Europe/Lisbon", 12, 14), "2027-03-28 00:00", "2027-03-28 05:00"),  # it changes as the clock runs
        (Calendar("America/Santiago", 0, 9), "2027-09-04 23:00", "2027-09-05 12:00"),  # a day with no midnight
    ],
)
def test_four_hours_on_the_clock(calendar, start, end):
    assert calendar.after(moment(calendar.timezone, start), 4 * HOUR) == moment(calendar.timezone, end)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.builds(
        Calendar,
        st.sampled_from(["America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]),
        st.integers(0, 23),
        st.integers(0, 23),
        st.booleans(),
        held_until=st.just(0),
    ),
    st.integers(1_800_000_000, 1_800_000_000 + 365 * DAY),
    st.integers(1, 14 * DAY),
)
def test_a_clock_runs_for_exactly_its_time_and_never_runs_out_in_the_quiet(calendar, start, seconds):
    end = calendar.after(start, seconds)
    assert calendar.between(start, end) == seconds
    assert not calendar.is_quiet(end - 0.5)
