"""Every clock against every pause."""

from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from games.play.clocks import vacation_allowance
from games.play.clocks.arithmetic import DAY, SHORTEST_TURN, Clock, deadline, time_used

MONDAY, HOUR = datetime(2027, 3, 1, tzinfo=UTC), timedelta(hours=1)

hours = lambda least, most: st.integers(least, most).map(lambda count: count * HOUR)
moments = hours(-200, 900).map(lambda offset: MONDAY + offset)
pauses = st.lists(
    st.tuples(moments, hours(0, 720)).map(lambda pause: (pause[0], pause[0] + pause[1])), max_size=6
)
clocks = st.builds(Clock, days_per_move=st.integers(1, 14), weekends_paused=st.booleans()) | st.builds(
    Clock,
    bank_days=st.integers(1, 14),
    increment_days=st.integers(0, 14),
    max_days=st.integers(14, 60),
    weekends_paused=st.booleans(),
)
thorough = settings(max_examples=250)


@thorough
@given(clocks, moments, hours(1, 500), pauses)
def test_the_deadline_is_where_counting_hour_by_hour_ends(clock, since, left, paused):
    moment, to_go = since, left
    while to_go:
        is_paused = any(start <= moment < end for start, end in paused) or (
            clock.weekends_paused and moment.weekday() > 4
        )
        moment, to_go = moment + HOUR, to_go - HOUR * (not is_paused)
    assert deadline(clock, since, left, paused) == moment
    assert time_used(clock, since, moment, paused) == left


@thorough
@given(clocks, moments, hours(1, 500), pauses, hours(0, 900), hours(0, 100))
def test_no_pause_refills_a_clock(clock, since, left, paused, later, more):
    used = [time_used(clock, since, since + passed, paused) for passed in (later, later + more)]
    assert timedelta() <= used[0] <= used[1] <= used[0] + more
    if used[0] < left:  # looking at the clock in mid-turn changes nothing
        assert deadline(clock, since + later, left - used[0], paused) == deadline(clock, since, left, paused)


@thorough
@given(clocks, moments, hours(1, 500), pauses)
def test_a_pause_only_ever_postpones_and_every_turn_ends(clock, since, left, paused):
    unpaused = deadline(clock, since, left, [])
    longest = (left + sum((end - start for start, end in paused), timedelta())) * 1.4 + 2 * DAY * (
        len(paused) + 1
    )
    assert since + left <= unpaused <= deadline(clock, since, left, paused) <= since + longest


@given(clocks, hours(-100, 14 * 24))
def test_a_move_leaves_time_to_be_told_and_never_more_than_the_cap(clock, left):
    assert SHORTEST_TURN <= clock.after_move(left) <= (clock.days_per_move or clock.max_days) * DAY


def test_the_allowance_grows_to_its_cap_and_a_begun_day_is_spent():
    assert [vacation_allowance.days_left(MONDAY, [], MONDAY + days * DAY) for days in (0, 7, 8, 80, 900)] == [
        20,
        20,
        21,
        30,
        30,
    ]
    vacation = (MONDAY + 800 * DAY, MONDAY + 804 * DAY + HOUR)
    assert [vacation_allowance.days_left(MONDAY, [vacation], MONDAY + days * DAY) for days in (801, 808)] == [
        25,
        26,
    ]
