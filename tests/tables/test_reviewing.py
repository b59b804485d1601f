"""A seat's review of a table: all that a screen needs, and nothing of a round being played."""

from itertools import islice
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_bots.coach import reviewing
from cachito_rules import Bid, ContradictionError
from cachito_tables import Seat, act, review_table
from tests.support.calling import post
from tests.support.sitting import (
    SECRET,
    bid,
    call,
    opened,
    other_cups_changed,
    replies_to_the_end,
    tap,
    view_at,
)
from tests.support.strategies import examples

RULES = [
    {"ruleset": "cachito", "calza_by": "any_player", "dice_per_player": 2},
    {"ruleset": "dudo_chileno", "paso": True},
    {"ruleset": "bluff", "dice_per_player": 3},
    {"ruleset": "dahua", "doubling": 2, "lives": 3},
]


def played(rules, seed, moves):
    replies = replies_to_the_end(opened(3, secret=f"{SECRET}{seed}", **rules), seed, absent=0.15)
    return list(islice(replies, moves))


@examples(40)
@given(st.sampled_from(RULES), st.integers(0, 999), st.integers(1, 30))
def test_one_reply_tells_each_finished_round_as_the_table_did(rules, seed, moves):
    replies = played(rules, seed, moves)
    review = review_table(replies[-1].table, 0)
    told = {each.round: each for reply in replies for each in reply.public.resolutions}
    rounds = {each.round: each for each in review.rounds}
    assert len(rounds) == len(review.winning_chances) - 1 and told.keys() <= rounds.keys()
    for number, each in rounds.items():
        assert (each.resolution is None) == (each.forfeited_by is not None) == (number not in told)
        if each.resolution:
            assert (each.resolution.cups, each.history) == (told[number].cups, told[number].history)

    held = {
        (view.state.round, len(view.state.record.history)): view.cup
        for view in (view_at(reply, 0) for reply in replies)
        if view.turn
    }
    for move in review.moves:
        history = rounds[move.round].history
        assert move.history_index not in rounds[move.round].stand_ins
        assert move.cup == held[move.round, move.history_index]
        if move.history_index < len(history):
            said = history[move.history_index]
            assert (said.seat, said.action, said.bid) == (0, move.move.action, move.move.bid)
        assert (move.choices is None) == (move.better is None)
        if move.choices:
            grades = {repr(each.move): each.grade for each in move.choices}
            assert 2 <= len(grades) == len(move.choices) <= 4
            assert (grades[repr(move.move)], grades[repr(move.better)]) == (move.grade, "good")


@pytest.mark.parametrize("ruleset", ["cachito", "bluff"])
def test_a_live_tables_review_is_the_same_whatever_the_others_now_hold(ruleset):
    reply = call(bid(opened(3, ruleset), 2, 3))
    finished = review_table(reply.table, 0)
    reply = bid(bid(bid(reply, 1, 2), 2, 2), 3, 2)
    with other_cups_changed(0, round_number=2, shift=1):
        assert review_table(reply.table, 0) == finished
    assert review_table(reply.table, 0) == finished and len(finished.rounds) == 1


def test_a_round_that_a_forfeit_voided_shows_no_cup_and_gets_no_grade():
    review = review_table(tap(bid(opened(), 2, 3), 2, "forfeit").table, 0)
    [voided] = review.rounds
    assert (voided.forfeited_by, voided.resolution, review.moves) == (2, None, ())
    assert [each.bid for each in voided.history] == [Bid(2, 3)]


def test_a_move_made_for_the_player_is_marked_and_has_no_grade():
    reply = opened(2)
    review = review_table(call(act(reply.table, 0, timeout=reply.public.turn.id)).table, 0)
    assert (review.rounds[0].stand_ins, review.moves) == ((0,), ())


def test_it_has_the_tables_names_however_long_and_the_seats_language():
    seats = [{"name": "N" * 40, "language": "fr"}, {"name": "N" * 40}, {"computer": "easy"}]
    reply = post("tables/open", seats=seats)
    review, view = post("tables/review", table=reply["table"], seat=0), reply["views"][0]
    for field in ("seat", "seats", "language", "terms"):
        assert review[field] == view[field]
    names = [each["name"] for each in view["seats"]]
    assert len(set(names)) == 3
    assert post("games/review", state=view["state"], moves=[], seat=0, names=names)["rounds"] == []


def test_a_seat_with_too_many_moves_gets_its_latest_rounds_and_is_told_so():
    reply = opened([Seat(), Seat()])
    for _ in range(4):
        reply = call(bid(reply, 2, 3))
    with patch.object(reviewing, "MAX_REVIEWED_MOVES", 2):
        review = review_table(reply.table, 0)
    assert [each.round for each in review.rounds] == [each.round for each in review.moves] == [3, 4]
    assert review.winning_chances == review_table(reply.table, 0).winning_chances[2:]
    assert "round 3" in review.summary


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(ContradictionError, match="seat"):
        review_table(opened(2).table, 2)
