"""What a change of seat leaves as it was, and what it does to the time."""

from cachito_rules import Bid
from cachito_tables import Clock, Seat, TableMove, act, change_seat, open_table, review_table
from tests.support.sitting import SECRET, bid, call, opened, replies_to_the_end

WITH_A_COMPUTER = [Seat("North"), Seat("East", "es", "easy")]


def timed(seats, **limits):
    return open_table(seats, secret=SECRET, clock=Clock(turn_seconds=30, **limits), now=0)


def test_a_new_name_changes_nothing_else():
    renamed = change_seat(opened(WITH_A_COMPUTER).table, 1, name="West")
    assert renamed.public.seats[1].computer == "easy"
    assert change_seat(renamed.table, 1, computer="nobody").views[1].language == "es"
    *_, last = replies_to_the_end(renamed)
    assert not any(move.stand_in for move in last.replay.moves)


def test_nobody_is_told_that_a_seat_went_from_one_language_to_another():
    changed = change_seat(opened([Seat(language="es"), Seat()]).table, 0, language="fr")
    assert (changed.views[0].language, changed.public.events) == ("fr", ())


def test_a_computer_that_takes_a_seat_on_its_turn_has_a_whole_pause():
    taken = change_seat(timed([Seat(), Seat()]).table, 0, computer="easy", now=29.5)
    assert taken.wake_in == 1.5
    assert change_seat(taken.table, 0, name="West", now=30).wake_in == 1


def test_a_move_made_for_an_absent_player_does_not_wipe_out_their_timeout():
    reply = act(timed([Seat(), Seat()]).table, now=30)
    reply = change_seat(reply.table, 0, away=True, now=30)
    for _ in range(2):
        turn = reply.public.turn
        offer = turn.raises[-1]
        move = TableMove("bid", Bid(offer.minimum_quantity, offer.face), turn_id=turn.id)
        reply = act(reply.table, 1, move=move, now=reply.public.moves_played + 30)
        if reply.computer_to_move:
            reply = act(act(reply.table, now=33).table, 0, move=TableMove("resume"), now=33)
    assert (reply.public.turn.seat, reply.public.seats[0].away) == (0, None)
    assert act(reply.table, now=100).public.seats[0].away


def test_a_question_about_leaving_outlasts_the_move_that_gives_its_seat_the_turn():
    asked = act(opened().table, 1, text="I quit?")
    assert asked.outcome == "unclear"
    assert act(bid(asked, 2, 3).table, 1, text="yes").public.state.dice_counts[1] == 0


def test_a_review_knows_the_cup_from_before_a_show():
    first = opened(2, "bluff")
    cup = first.views[0].cup
    [move] = review_table(call(bid(first, 2, 3, show=cup[:1])).table, 0).moves
    assert move.cup == cup
