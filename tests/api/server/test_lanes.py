"""A worker's queue, on a clock that the test moves."""

from collections import Counter, deque

import pytest

from cachito_api.server.connection_counts import ConnectionCounts
from cachito_api.server.lanes import INLINE_THRESHOLD, PATIENT_SECONDS, SUSTAINED_SECONDS, Lanes

COST = 0.01


def serve(arrivals, again_until=0):
    """Each of (time, route, cost) as (route, time, wait, whether it was answered).

    Until `again_until`, a client sends another as soon as it has its reply.
    """
    lanes, coming, now, outcomes = Lanes(), deque(sorted(arrivals)), 0.0, []
    while True:
        while coming and coming[0][0] <= now:
            _, route, cost = coming.popleft()
            lanes.add(lanes.of(route, 100), (route, cost), now)
        outcomes += [(route, at, now - at, False) for at, (route, _) in lanes.overdue(now)]
        if lane := lanes.next_lane():
            at, (route, cost) = lane.take(now)
            outcomes.append((route, at, now - at, True))
            lane.spent += cost
            now += cost
            if now < again_until and route == "replay":
                coming.appendleft((now, route, cost))
        elif coming:
            now = coming[0][0]
        else:
            return outcomes


def steady(times_capacity, seconds, start=0):
    gap = COST / times_capacity
    return [(start + n * gap, "suggest", COST) for n in range(int(seconds / gap))]


@pytest.mark.parametrize("load", [1.1, 1.5, 3])
def test_past_capacity_it_answers_all_that_it_can_in_time_and_refuses_the_rest(load):
    outcomes = serve(steady(load, 20))
    assert sum(answered and wait < 1 for *_, wait, answered in outcomes) > 0.95 * 20 / COST
    settled = [each for each in outcomes if each[1] > SUSTAINED_SECONDS + 1]
    assert max(wait for *_, wait, _ in settled) < 0.15
    assert not all(answered for *_, answered in settled)


@pytest.mark.parametrize("arrivals", [[(0, "suggest", COST)] * 800, steady(3, 3), steady(0.9, 30)])
def test_a_burst_is_all_answered(arrivals):
    assert [answered for *_, answered in serve(arrivals)] == [True] * len(arrivals)


def test_it_is_patient_again_after_an_overload():
    outcomes = serve(steady(3, 10) + [(15, "suggest", COST)] * 300)
    assert [answered for _, at, _, answered in outcomes if at >= 15] == [True] * 300


def test_nothing_waits_for_ever():
    outcomes = serve([(0, "suggest", COST)] * 3000)
    assert max(wait for *_, wait, _ in outcomes) < PATIENT_SECONDS + 2 * COST
    assert Counter(answered for *_, answered in outcomes)[True] == pytest.approx(1000, abs=2)


def test_costly_requests_delay_only_their_own_kind_and_take_fair_turns():
    checks = [(0.05 + n / 3, "health", 0.0002) for n in range(60)]
    outcomes = serve([(0, "replay", 0.08)] * 50 + checks, again_until=20)
    assert all(answered for *_, answered in outcomes)
    assert max(wait for route, _, wait, _ in outcomes if route == "health") <= 0.08
    assert max(wait for route, _, wait, _ in outcomes if route == "replay") < 5.1


def test_one_overloaded_route_costs_another_nothing():
    others = [(n / 10, "play", 0.001) for n in range(100)]
    played = [each for each in serve(steady(3, 10) + others) if each[0] == "play"]
    assert all(answered and wait <= COST for *_, wait, answered in played)


def test_a_lane_is_answered_inline_only_while_its_requests_really_are():
    lanes = Lanes()
    lane = lanes.of("odds", 100)
    assert lane is lanes.of("odds", 2000) is not lanes.of("odds", 3000)
    lane.note_cost(0.00003)
    assert lane.usual_cost < INLINE_THRESHOLD
    lane.note_cost(0.004)
    assert lane.usual_cost > INLINE_THRESHOLD


def test_a_worker_has_too_many_only_beside_one_that_takes_connections():
    counts = ConnectionCounts()
    counts.use_slot(0)
    assert not counts.has_too_many(8)
    counts.use_slot(1)
    assert [counts.has_too_many(count) for count in (13, 14)] == [False, True]
    counts.withdraw(0)
    assert not counts.has_too_many(1000)


def test_under_a_sustained_overload_the_newest_goes_first():
    outcomes = serve(steady(3, 20))
    waits = [wait for _, at, wait, answered in outcomes if answered and 6 < at < 19]
    assert waits and max(waits) <= COST


def test_a_lane_leaves_the_side_thread_only_after_a_cheap_request_and_a_long_time():
    lane = Lanes().of("review", 100)
    lane.charge(0.5, now=0)
    lane.charge(0.001, now=49)
    assert lane.is_costly
    lane.charge(0.001, now=51)
    assert not lane.is_costly


def test_each_route_has_one_job_on_the_side_and_waits_for_another_only_for_memory():
    lanes, running = Lanes(), set()

    def starts(route, body_bytes):
        lanes.add(lanes.of(route, body_bytes), "a job", 0)
        if lane := lanes.next_lane(running):
            lane.take(0)
            running.add(lane)
        return lane is not None

    assert starts("review", 1_000_000) and not starts("review", 3000)
    assert starts("batch", 100_000) and not starts("play", 400_000)
    assert starts("act", 3000)
