"""Hosts and players who do anything at any time, under random rules."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from cachito_tables import Clock, Seat, TableMove, act, change_seat, open_table, view_table
from tests.support import strategies
from tests.support.sitting import SECRET, other_cups_changed, some_move, view_at

START, CALLS = 1_800_000_000, 60
clocks = st.builds(
    Clock,
    st.sampled_from([1, 7.5, 30]),
    st.sampled_from([0, 6]),
    st.sampled_from([0, 1.5, 60]),
    st.sampled_from([1, 2, 100]),
)


@st.composite
def tables(draw):
    people = [Seat("North"), Seat(language="zh", away=draw(st.booleans())), Seat()]
    seats = draw(st.permutations([*people, Seat(computer="easy")]))
    house_rules = draw(strategies.house_rules) | {"dice_per_player": draw(st.integers(1, 3))}
    rules = {"ruleset": draw(strategies.ruleset_names), "house_rules": house_rules}
    return open_table(seats, **rules, secret=SECRET, clock=draw(clocks), now=START)


class Moment(NamedTuple):
    now: float
    reply: object

    @property
    def due(self):
        return self.reply.wake_in is not None and self.now + self.reply.wake_in


def what_a_player_can_send(reply, seat, random):
    view = view_at(reply, seat)
    yield from ({"text": text} for text in ("hello", "help", "quit", "no", "3 4 or so"))
    yield {"move": TableMove("resume")}
    yield {"move": TableMove("dudo", turn_id="stale")}
    if view.turn and view.turn.seat == seat:
        yield from [{"move": some_move(view, random)}] * 8


def moments(reply, seed):
    """Wake-ups on time and not, players' messages, and sockets that open and close."""
    random, now = Random(seed), START
    while reply.public.turn:
        yield Moment(now, reply)
        now += random.choice([0, 0.25, 3, reply.wake_in or 0, reply.wake_in or 0, 500])
        seat, dice = random.choice(reply.views).seat, random.random()
        if dice < 0.45:
            reply = act(reply.table, now=now)
        elif dice < 0.6:
            reply = change_seat(reply.table, seat, away=random.random() < 0.6, now=now)
        elif dice < 0.62:
            reply = act(reply.table, seat, move=TableMove("forfeit"), now=now)
        else:
            sent = random.choice(list(what_a_player_can_send(reply, seat, random)))
            reply = act(reply.table, seat, now=now, **sent)
    yield Moment(now, reply)


def some_moments(reply, seed):
    return list(islice(moments(reply, seed), CALLS))


def seat_to_move(reply):
    return reply.public.seats[reply.public.turn.seat]


def is_paused(reply):
    return reply.public.turn is not None and reply.wake_in is None


@strategies.examples(60)
@given(tables(), st.integers(0, 999))
def test_a_host_that_follows_wake_in_ends_the_game_or_pauses_with_everyone_away(reply, seed):
    now, reply = some_moments(reply, seed)[: 1 + seed % 9][-1]
    while reply.wake_in is not None:
        now += reply.wake_in
        reply = act(reply.table, now=now)
        assert reply.outcome == "played" and reply.public.moves_played < 3000
    assert reply.public.turn is None or all(s.away or s.computer for s in reply.public.seats)


@strategies.examples(40)
@given(tables(), st.integers(0, 999))
def test_an_early_late_or_repeated_call_costs_nobody_a_turn_that_they_still_had(reply, seed):
    for now, before in some_moments(reply, seed):
        if not (clock := before.public.clock):
            continue
        if clock.seconds_left:
            assert act(before.table, now=now + clock.seconds_left - 0.001).table == before.table
        late = act(before.table, now=now + 10_000)
        assert late.public.moves_played == before.public.moves_played + 1
        if left := late.public.clock:
            assert left.seconds_left >= left.turn_seconds
            assert act(late.table, now=now + 10_000).table == late.table


def whole(view):
    return replace(view, events=(), resolutions=(), told_to=None)


@strategies.examples(60)
@given(tables(), st.integers(0, 999))
def test_looking_again_gives_the_same_whole_view(reply, seed):
    seen = some_moments(reply, seed)
    for now, last in seen:
        again = view_table(last.table, now=now)
        assert again.wake_in == last.wake_in
        views = zip((*again.views, again.public), (*last.views, last.public), strict=True)
        assert all(whole(one) == whole(other) for one, other in views)
    for (_, before), (_, after) in pairwise(seen):
        one, other = ((each.public.state, each.public.seats) for each in (before, after))
        assert (after.public.revision > before.public.revision) == (one != other)
    story = [e for _, each in seen for e in each.views[0].events if e.kind != "answer"]
    assert list(view_table(seen[-1].reply.table, since=0).views[0].events) == story


@strategies.examples(60)
@given(tables(), st.integers(0, 999))
def test_nothing_that_a_player_does_moves_a_deadline(reply, seed):
    deadline = None
    for before, after in pairwise(some_moments(reply, seed)):
        if before.reply.public.clock and before.reply.wake_in:
            deadline = deadline or before.due
        if after.reply.outcome == "played" or is_paused(after.reply):
            deadline = None
        elif deadline and after.reply.wake_in:
            assert after.due == deadline if after.reply.public.clock else after.due <= deadline
        elif before.due and seat_to_move(before.reply) == seat_to_move(after.reply):
            assert after.due == max(before.due, after.now)


@strategies.examples(40)
@given(tables(), st.integers(0, 999), st.integers(1, 5))
def test_no_view_depends_on_another_seats_hidden_dice(reply, seed, shift):
    for now, last in some_moments(reply, seed)[::4]:
        if last.public.turn:
            seat = last.views[seed % 3].seat
            real = view_table(last.table, seat, since=0, now=now)
            with other_cups_changed(seat, last.public.state.round, shift):
                assert view_table(last.table, seat, since=0, now=now) == real
