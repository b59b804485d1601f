"""What a view says of the recent past, and changes of seat as part of the story."""

import pytest

from cachito_rules import Bid
from cachito_tables import Seat, TableMove, act, change_seat, view_table
from tests.support.sitting import bid, call, numbered, opened, tap

PEOPLE = [Seat("North"), Seat("East", "es"), Seat("South")]
FORFEIT = TableMove("forfeit")


def timeout(reply):
    return act(reply.table, reply.public.turn.seat, timeout=reply.public.turn.id)


def test_the_last_round_stays_until_each_seat_has_had_a_move():
    called = timeout(bid(opened(PEOPLE), 14, 3))
    for view in (*called.views, called.public):
        assert view.last_round.resolution == view.resolutions[0]
        assert view.last_round.events == tuple(each for each in view.events if not each.private)
    events = called.public.last_round.events
    assert (events[0].kind, events[-1].kind, called.public.notices) == ("timeout", "round", ())
    two_moves = bid(bid(called, 1, 2), 2, 2)
    assert [v.last_round for v in two_moves.views] == [v.last_round for v in called.views]
    assert bid(two_moves, 3, 2).public.last_round is None
    assert opened().public.last_round is None


def test_a_forfeit_takes_it_away_and_the_games_last_call_stays():
    called = call(bid(opened(2, dice_per_player=2), 4, 3))
    assert act(called.table, 0, move=FORFEIT).public.last_round is None
    over = call(bid(opened(2, dice_per_player=1), 2, 3))
    events = view_table(over.table, since=2).public.last_round.events
    assert [event.kind for event in events[-2:]] == ["winner", "standings"]


def test_notices_last_until_cups_are_lifted():
    reply = change_seat(timeout(opened([*PEOPLE, Seat()])).table, 2, name="West")
    left = act(reply.table, 3, move=FORFEIT)
    later = bid(left, 1, 2)
    assert numbered(later.public.notices) == [(1, "timeout"), (1, "seat"), (2, "forfeit")]
    assert later.views[1].notices[1:] == (reply.views[1].events[0], left.views[1].events[0])
    called = call(later)
    assert called.public.notices == ()
    renamed = change_seat(called.table, 0, name="Up")
    assert numbered(renamed.public.notices) == [(4, "seat")]


def test_only_the_latest_notices_and_changes_are_kept():
    reply = opened()
    for number in range(205):
        reply = change_seat(reply.table, 0, name=f"N{number}")
    texts = [event.text for event in reply.public.notices]
    assert texts == [f"N{number} is now called N{number + 1}." for number in range(184, 204)]
    told = view_table(reply.table, since=0).public.events
    assert (len(told), told[1].text, reply.public.revision) == (201, "N4 is now called N5.", 205)


def test_the_revision_grows_with_moves_and_changes_of_seat_alone():
    moved = bid(opened(PEOPLE), 2, 3)
    in_french = change_seat(moved.table, 0, language="fr")
    assert (moved.public.revision, in_french.public.revision) == (1, 2)
    assert in_french.public.events == in_french.public.notices == ()
    for same in change_seat(moved.table, 0, name="North"), act(moved.table, 1, text="3 4 or so"):
        assert same.public.revision == 1


def test_changes_of_seat_are_told_again_in_their_place_but_not_to_a_poll():
    reply = change_seat(bid(opened(PEOPLE), 2, 3).table, 2, computer="easy")
    reply = change_seat(bid(reply, 3, 3).table, 2, computer="nobody")
    story = [(1, "bid"), (1, "seat"), (2, "bid"), (2, "seat")]
    told = [numbered(view_table(reply.table, since=since).public.events) for since in range(3)]
    assert told == [[(0, "round"), *story], story[1:], []]
    called = call(reply)
    assert view_table(called.table).public.events == called.public.events


@pytest.mark.parametrize("typed", [False, True])
def test_a_move_that_arrives_twice_is_said_to_have_been_played(typed):
    first = opened(PEOPLE)
    turn_id = first.public.turn.id

    def send(reply, quantity, seat=0):
        if typed:
            return act(reply.table, seat, text=f"{quantity} threes", turn_id=turn_id)
        return tap(reply, seat, "bid", Bid(quantity, 3), turn_id=turn_id)

    played = send(first, 2)
    for later in played, bid(played, 3, 3), call(played):
        again = send(later, 2)
        assert (again.outcome, again.violation.code) == ("refused", "turn_has_changed")
        [event] = again.views[0].events
        assert (event.already_played, event.text) == (True, "That move has already been played.")
    assert send(played, 3).views[0].events[0].already_played is None
    assert send(played, 2, seat=1).views[1].events[0].already_played is None


def test_a_move_that_a_timeout_made_or_for_another_turn_is_no_repeat():
    first = opened()
    missed = timeout(first)
    same_bid = missed.public.state.last_bid.bid
    late = tap(missed, 0, "bid", same_bid, turn_id=first.public.turn.id)
    other_turn = tap(bid(first, 2, 3), 0, "bid", Bid(2, 3), turn_id="other")
    assert [each.views[0].events[0].already_played for each in (late, other_turn)] == [None] * 2


def test_so_is_the_move_that_ended_a_players_game():
    before = bid(opened(2, dice_per_player=1), 2, 3)
    again = tap(call(before), 1, "dudo", turn_id=before.public.turn.id)
    assert (again.violation.code, again.views[1].events[0].already_played) == ("game_over", True)
    left = act(opened().table, 2, move=FORFEIT)
    assert act(left.table, 2, move=FORFEIT).views[2].events[0].already_played
