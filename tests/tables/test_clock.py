"""A table that keeps the time. Every time here is made up."""

from functools import partial

import pytest

from cachito_rules import Bid, ContradictionError
from cachito_tables import (
    Clock,
    Seat,
    TableMove,
    TurnClock,
    act,
    change_seat,
    clock,
    open_table,
    view_table,
)
from tests.support.sitting import SECRET, opened

START = 1_800_000_000
PEOPLE = [Seat("North"), Seat("East"), Seat("South")]
RESUME, FORFEIT = TableMove("resume"), TableMove("forfeit")


def timed(seats=PEOPLE, house_rules=(), **limits):
    limits = Clock(**{"turn_seconds": 30} | limits)
    return open_table(seats, house_rules=dict(house_rules), secret=SECRET, clock=limits, now=START)


def at(seconds, reply, *seat, using=act, **sent):
    return using(reply.table, *seat, now=START + seconds, **sent)


reseat, look = partial(at, using=change_seat), partial(at, using=view_table)


def move(seconds, reply, action, *bid, seat=None):
    turn = reply.public.turn
    made = TableMove(action, Bid(*bid) if bid else None, turn_id=turn.id)
    return at(seconds, reply, turn.seat if seat is None else seat, move=made)


def kinds(view):
    return [event.kind for event in view.events]


def away(reply):
    return [seat for seat, each in enumerate(reply.public.seats) if each.away]


def test_a_turn_runs_out_at_its_deadline_and_not_before():
    first = timed()
    assert (first.wake_in, first.public.clock) == (30, TurnClock(30, 30))
    early = at(29.999, first)
    assert (early.outcome, early.table, early.wake_in) == ("waiting", first.table, 0.001)
    assert look(40, first).wake_in == look(40, first).views[1].clock.seconds_left == 0
    late = at(30, first)
    assert (late.outcome, kinds(late.public), late.wake_in) == ("played", ["timeout", "bid"], 30)


def test_a_host_that_was_down_for_an_hour_costs_one_timeout():
    woken = at(3600, timed())
    assert (woken.public.moves_played, at(3600, woken).outcome) == (1, "waiting")


def test_a_move_that_arrives_before_the_timeout_is_taken_however_late():
    assert kinds(move(500, timed(), "bid", 2, 3).public) == ["bid"]


def test_a_computer_moves_after_its_pause_and_with_no_limit_nothing_else_is_due():
    first = timed([Seat(computer="easy"), Seat()], turn_seconds=None)
    assert (first.wake_in, first.computer_to_move, first.public.clock) == (1.5, True, None)
    assert at(1.4, first).outcome == "waiting"
    moved = at(1.5, first)
    assert (kinds(moved.public), moved.wake_in, moved.public.clock) == (["bid"], None, None)
    assert (at(10**6, moved).outcome, moved.public.reveal_seconds) == ("waiting", 6)


def test_no_time_runs_during_a_reveal_even_if_somebody_moves_or_leaves_in_it():
    called = move(10, move(5, timed(), "bid", 2, 3), "dudo")
    assert called.public.clock == TurnClock(30, 36)
    assert move(12, called, "bid", 1, 2).wake_in == at(12, called, 2, move=FORFEIT).wake_in == 34
    assert at(20, called, 2, move=FORFEIT).wake_in == 30


def test_a_double_starts_a_turn():
    doubled = move(9, move(5, timed(house_rules={"doubling": 1}), "bid", 2, 3), "double")
    assert (doubled.wake_in, doubled.public.turn.seat) == (30, 0)


def test_a_time_from_before_the_last_change_counts_as_that_of_the_change():
    assert look(-100, move(20, timed(), "bid", 2, 3)).wake_in == 30
    assert look(0, reseat(20, timed(), 1, name="West")).wake_in == 10


def test_with_no_now_it_reads_the_time(monkeypatch):
    monkeypatch.setattr(clock.time, "time", lambda: START + 12.5)
    assert view_table(timed().table).wake_in == 17.5


def test_two_timeouts_with_no_move_between_make_a_player_away():
    reply = move(31, at(30, timed(PEOPLE[:2])), "bid", 4, 5)
    assert away(reply) == []
    gone = at(61, reply)
    assert (away(gone), gone.public.events[-1].text) == ([0], "North is away.")
    assert gone.views[0].actions[-1] == "resume" and "resume" not in gone.views[1].actions


def test_a_move_of_ones_own_wipes_out_a_timeout_and_only_coming_back_does_not():
    once = move(31, at(30, timed(PEOPLE[:2])), "bid", 3, 5)
    moved = move(33, move(32, once, "bid", 4, 5), "bid", 5, 5)
    assert away(at(63, moved)) == []
    returned = at(33, reseat(32, once, 0, away=True), 0, move=RESUME)
    assert away(at(61, returned)) == [0]
    newcomer = reseat(33, reseat(32, once, 0, computer="easy"), 0, computer="nobody")
    assert away(at(63, newcomer)) == []


def test_a_timeout_that_the_host_sends_counts_too():
    first = timed(timeouts_until_away=1)
    assert away(at(1, first, 0, timeout=first.public.turn.id)) == [0]


def test_a_seat_that_is_away_is_moved_for_as_a_stand_in():
    first = timed([Seat("North", away=True), Seat()])
    assert (first.wake_in, first.computer_to_move, first.public.clock) == (1.5, True, None)
    moved = at(1.5, first)
    assert moved.public.events[0].text == "North is away, so I’ll play for them."
    assert at(2, moved, 1, move=FORFEIT).replay.moves[0].stand_in


@pytest.mark.parametrize(
    ("sent", "outcome"),
    [
        ({"move": RESUME}, "changed"),
        ({"text": "hello all"}, "ignored"),
        ({"text": "help"}, "answered"),
        ({"move": TableMove("dudo", turn_id="stale")}, "refused"),
        ({"text": "two threes"}, "played"),
    ],
)
def test_whatever_a_player_sends_brings_them_back(sent, outcome):
    back = at(1, timed([Seat("North", away=True), Seat()]), 0, **sent)
    assert (back.outcome, away(back), back.wake_in) == (outcome, [], 30)
    assert back.views[1].events[0].text == "North is at the table."
    assert back.views[0].events[0].text == "You’re at the table."


def test_resume_from_a_player_who_is_there_is_ignored():
    for first in timed(), opened():
        again = at(5, first, 0, move=RESUME)
        assert (again.outcome, again.table) == ("ignored", first.table)


def test_going_away_leaves_a_moment_to_come_back_but_never_moves_the_deadline():
    gone = reseat(10, timed(), 0, away=True)
    assert (gone.wake_in, at(11, gone, 0, move=RESUME).wake_in) == (1.5, 19)
    assert reseat(29.5, timed(), 0, away=True).wake_in == 0.5


def test_the_table_pauses_while_everyone_is_away_and_then_starts_the_turn_afresh():
    first = timed([Seat(), Seat(away=True), Seat(computer="easy")])
    paused = reseat(20, first, 0, away=True)
    assert (paused.wake_in, paused.computer_to_move, paused.public.clock) == (None, False, None)
    assert at(999, paused).outcome == "waiting"
    assert at(1000, paused, 0, move=RESUME).wake_in == 30
    assert at(1000, paused, 1, move=RESUME).wake_in == 1.5


def test_a_person_who_is_out_keeps_the_table_going_and_computers_alone_play_on():
    first = timed([Seat(), Seat(away=True), *[Seat(computer="easy")] * 2])
    watching = at(1, first, 0, move=FORFEIT)
    assert (watching.wake_in, reseat(2, watching, 0, away=True).wake_in) == (1.5, None)
    nobody_in = at(3, watching, 1, move=FORFEIT)
    assert reseat(3, reseat(3, nobody_in, 0, away=True), 1, away=True).wake_in == 1.5


def test_a_person_who_is_given_a_computers_seat_has_a_whole_turn():
    handed = reseat(20, reseat(19, timed(), 0, away=True), 0, computer="easy")
    assert (handed.wake_in, away(handed)) == (1.5, [])
    assert handed.public.events[0].text == "A computer now plays for North."
    assert reseat(21, handed, 0, computer="nobody").wake_in == 30
    assert reseat(21, timed(), 0, computer="nobody").wake_in == 9


def test_a_finished_game_has_nothing_due():
    over = at(1, timed(PEOPLE[:2]), 0, move=FORFEIT)
    assert (over.wake_in, at(99, over).outcome, over.public.clock) == (None, "waiting", None)


def test_a_table_with_no_clock_takes_no_notice_of_the_time():
    first = opened()
    assert (first.wake_in, first.public.clock, first.public.reveal_seconds) == (None, None, None)
    assert move(1, first, "bid", 2, 3) == move(999, first, "bid", 2, 3)


@pytest.mark.parametrize(
    ("call", "code", "path"),
    [
        (lambda: opened([Seat(), Seat(away=True)]), "table_has_no_clock", ("seats", 1, "away")),
        (lambda: reseat(0, opened(), 0, away=True), "table_has_no_clock", ("away",)),
        (
            lambda: reseat(0, timed(), 0, computer="easy", away=True),
            "seat_is_a_computer",
            ("away",),
        ),
        (
            lambda: at(0, timed(), 0, move=TableMove("resume", Bid(1, 2))),
            "malformed_move",
            ("move", "bid"),
        ),
        (lambda: act(timed().table, now=-1), "invalid_request", ("now",)),
        (lambda: act(timed().table, now=float("nan")), "invalid_request", ("now",)),
    ],
)
def test_a_contradiction_names_its_field(call, code, path):
    with pytest.raises(ContradictionError) as raised:
        call()
    assert (raised.value.code, raised.value.path) == (code, path)


def test_a_now_in_milliseconds_is_called_that():
    with pytest.raises(ContradictionError, match="looks like milliseconds"):
        act(opened().table, now=START * 1000)
    assert view_table(timed().table, now=0).wake_in == 30
    assert view_table(timed().table, now=10**11).wake_in == 0


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("turn_seconds", 1, 604_800),
        ("reveal_seconds", 0, 60),
        ("computer_seconds", 0, 60),
        ("timeouts_until_away", 1, 100),
    ],
)
def test_each_limit_has_its_range(name, least, most):
    for value in least, most:
        assert look(0, timed(**{name: value})).public.turn
    for value in least - 1, most + 1:
        with pytest.raises(ValueError, match=f"^{name} must be from {least} to {most}, not "):
            Clock(**{name: value})
    with pytest.raises(TypeError, match=f"^{name} must be a number, not bool$"):
        Clock(**{name: True})


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: Clock(timeouts_until_away=1.5), "timeouts_until_away"),
        (lambda: open_table(PEOPLE, clock={"turn_seconds": 30}), "clock"),
        (lambda: open_table(PEOPLE, now="today"), "now"),
        (lambda: Seat(away="yes"), "away"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, name):
    with pytest.raises(TypeError, match=f"^{name} must be "):
        call()
