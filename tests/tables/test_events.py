"""Whom each event is about, which move it belongs to, and in what words each seat hears it."""

import pytest

from cachito_rules import Bid, describe
from cachito_tables import Clock, Seat, TableMove, act, change_seat, open_table, view_table
from tests.support.sitting import SECRET, bid, call, numbered, opened, tap

PEOPLE = [Seat("North"), Seat("East", "es"), Seat("South")]


def showing_one_die(reply, quantity):
    view = reply.views[reply.public.turn.seat]
    hidden = list(view.cup)
    for die in view.turn.shown[view.seat]:
        hidden.remove(die)
    return bid(reply, quantity, 2, show=hidden[:1])


def test_after_each_show_a_seat_is_told_the_cup_that_it_now_holds_and_is_told_so_again():
    reply, told = opened(2, "bluff"), [[], []]
    for number in range(1, 6):
        seat, reply = reply.public.turn.seat, showing_one_die(reply, number)
        event = reply.views[seat].events[-1]
        assert (event.kind, event.move_number) == ("cup", number)
        assert event.text == act(reply.table, seat, text="my dice").views[seat].events[0].text
        told[seat].append(event)
    for view in view_table(reply.table, since=0).views:
        assert [each for each in view.events if each.kind == "cup"][1:] == told[view.seat]


def test_a_new_cup_and_the_standings_belong_to_the_call():
    assert numbered(call(bid(opened(), 2, 3)).views[0].events)[-1] == (2, "cup")
    over = call(bid(opened(2, dice_per_player=1), 2, 3))
    assert numbered(over.public.events)[-1] == (2, "standings")


def test_a_resolution_is_worded_for_its_view_and_its_game():
    called = call(bid(opened(PEOPLE, "liars_dice"), 2, 3))
    for view in called.views:
        [ended] = view.resolutions
        assert (ended.message, ended.move_index) == (
            describe(ended, view.language, "liars_dice"),
            0,
        )


@pytest.mark.parametrize("text", ["two threes?", "dudo", "my dice", "help"])
def test_an_answer_is_about_the_seat_that_asked(text):
    [event] = act(opened().table, 0, text=text).views[0].events
    assert (event.kind, event.seat) == ("answer", 0)


def test_a_seat_is_answered_in_its_own_language():
    first = bid(opened(PEOPLE), 2, 3)
    again = tap(bid(first, 3, 3), 1, "bid", Bid(3, 3), turn_id=first.public.turn.id)
    [event] = again.views[1].events
    assert (event.seat, event.text) == (1, "Esa jugada ya se hizo.")
    [cup] = change_seat(first.table, 1, computer="nobody").views[1].events
    assert (cup.seat, cup.text) == (1, opened(PEOPLE).views[1].events[-1].text)


def test_help_offers_hints_only_where_there_are_some():
    for hints in True, False:
        [event] = act(opened(hints=hints).table, 0, text="help").views[0].events
        assert ("hint" in event.text) == hints


def test_a_notice_calls_its_own_seat_you():
    first = opened(PEOPLE)
    missed = act(first.table, 0, timeout=first.public.turn.id)
    left = act(missed.table, 2, move=TableMove("forfeit"))
    for seat, (at, then) in {0: (0, missed), 2: (1, left)}.items():
        notice = left.views[seat].notices[at]
        assert notice == then.views[seat].events[0] and "you" in notice.text.lower()


def test_a_move_for_a_seat_that_is_away_stays_as_a_notice():
    first = open_table([Seat("North", away=True), Seat()], secret=SECRET, clock=Clock(), now=0)
    [notice] = act(first.table, now=2).public.notices
    assert notice.text == "North is away, so I’ll play for them."


@pytest.mark.parametrize(
    "change", [{"name": "West"}, {"computer": "easy"}, {"away": True}], ids=str
)
def test_a_change_of_seat_and_its_undoing_are_told_again_in_the_same_words(change):
    first = open_table([Seat(), Seat()], secret=SECRET, clock=Clock(), now=0)
    changed = change_seat(first.table, 1, now=0, **change)
    undone = change_seat(changed.table, 1, now=0, computer="nobody", away=False)
    assert undone.public.notices == changed.public.events + undone.public.events
