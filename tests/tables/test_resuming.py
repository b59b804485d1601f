"""Telling a game again."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ContradictionError
from cachito_tables import Seat, TableMove, act, change_seat, resuming, view_table
from tests.support import strategies
from tests.support.sitting import bid, call, numbered, opened, replies_to_the_end


def kinds(view):
    return [event.kind for event in view.events]


@strategies.examples(60)
@given(strategies.ruleset_names, strategies.house_rules, st.integers(0, 99), st.data())
def test_the_story_from_any_move_on_is_the_one_that_act_told(name, house_rules, seed, data):
    house_rules = house_rules | {"dice_per_player": min(house_rules.get("dice_per_player", 2), 5)}
    seats = [Seat("North"), Seat(language="zh"), Seat(), Seat(computer="easy")]
    replies = list(replies_to_the_end(opened(seats, name, **house_rules), seed, absent=0.15))
    assert [each.public.moves_played for each in replies] == list(range(len(replies)))
    now = data.draw(st.integers(0, min(len(replies) - 1, 200)))
    for since in {0, now, data.draw(st.integers(0, now))}:
        again = view_table(replies[now].table, since=since)
        told = [(*each.views, each.public) for each in replies[since + bool(since) : now + 1]]
        for at, view in enumerate((*again.views, again.public)):
            assert view.events == tuple(event for views in told for event in views[at].events)
            assert view.resolutions == tuple(r for views in told for r in views[at].resolutions)
            assert view.told_to == now


def test_events_have_the_number_of_their_move():
    first = opened()
    assert numbered(first.views[0].events) == [(0, "round"), (0, "cup")]
    late = act(bid(first, 2, 3).table, 1, timeout=bid(first, 2, 3).public.turn.id)
    assert numbered(late.public.events)[0] == (2, "timeout")
    assert numbered(act(late.table, 0, text="help").views[0].events) == [(2, "answer")]


def test_with_no_since_it_tells_the_last_call_and_all_after_it_and_then_the_cup():
    assert kinds(view_table(bid(opened(), 2, 3).table).views[1]) == ["round", "bid", "cup"]
    called = call(bid(call(bid(opened(4), 2, 3)), 3, 3))
    said = bid(called, 2, 2)
    left = act(said.table, 3, move=TableMove("forfeit"))
    latest = bid(left, 2, 4)
    back = view_table(latest.table)
    assert back.public.events == sum(
        (each.public.events for each in (called, said, left, latest)), ()
    )
    assert back.public.resolutions == called.public.resolutions
    assert kinds(back.views[0]).count("cup") == 1 and "cup" not in kinds(back.views[3])
    assert back.views[0].events[-1] == replace(left.views[0].events[-1], move_number=7)


def test_one_call_tells_only_so_many_moves(monkeypatch):
    monkeypatch.setattr(resuming, "MAX_TOLD_MOVES", 3)
    reply = opened(2)
    for quantity in range(1, 9):
        reply = bid(reply, quantity, 2)
    pages = [view_table(reply.table, since=since).public for since in (0, 3, 6, 8)]
    assert [each.told_to for each in pages] == [3, 6, 8, 8]
    assert [event.move_number for each in pages for event in each.events] == list(range(9))
    assert numbered(view_table(reply.table).public.events) == [(6, "bid"), (7, "bid"), (8, "bid")]


def test_it_is_told_in_the_seats_present_language_and_to_that_seat_alone():
    table = change_seat(bid(opened(), 2, 3).table, 1, language="es").table
    [view] = view_table(table, 1, since=0).views
    assert (view.seat, view.events[-1].text) == (1, "Jugador 1 dice dos trenes.")


@pytest.mark.parametrize("since", [-1, 2])
def test_a_move_that_has_not_been_played_is_refused(since):
    with pytest.raises(
        ContradictionError, match=r"^since must be from 0 to moves_played, which is 1\.$"
    ) as raised:
        view_table(bid(opened(), 2, 3).table, since=since)
    assert (raised.value.code, raised.value.path) == ("no_such_move", ("since",))


@pytest.mark.parametrize("wrong", [{"since": "1"}, {"seat": True}])
def test_an_argument_of_the_wrong_type_is_named(wrong):
    with pytest.raises(TypeError, match=f"^{next(iter(wrong))} must be of type int, not "):
        view_table(opened().table, **wrong)
