"""Where a long retelling is cut."""

from itertools import islice

import msgspec
import pytest

from cachito_tables import Seat, change_seat, resuming, view_table
from tests.support.sitting import bid, call, opened, replies_to_the_end

ROOM = 60_000


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list | tuple) else value


def bytes_told(reply):
    told = [(view.events, view.resolutions) for view in (*reply.views, reply.public)]
    return len(msgspec.json.encode(without_nulls(msgspec.to_builtins(told))))


def played(seats, moves, **how):
    return next(islice(replies_to_the_end(opened(seats), **how), moves, None)).table


def with_new_names(after_each_move):
    reply = opened(2)
    for quantity, changes in enumerate(after_each_move, 1):
        reply = bid(reply, quantity, 2)
        for number in range(changes):
            reply = change_seat(reply.table, 0, name=f"{number:🎲<40}")
    return reply.table


TABLES = {
    "short rounds": lambda: played([Seat()] * 12, 70, calling=1),
    "long rounds": lambda: played([Seat()] * 5, 120, calling=0.02),
    "long names": lambda: played([Seat("🎲" * 40, "fr")] * 5, 50),
    "new names": lambda: with_new_names([19] * 10),
}


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("kind", TABLES)
def test_a_page_fits_its_room_and_uses_a_good_part_of_it(monkeypatch, kind, seat):
    monkeypatch.setattr(resuming, "_ROOM", ROOM)
    page = view_table(TABLES[kind](), seat, since=1)
    assert page.public.told_to < page.public.moves_played
    assert ROOM / 5 < bytes_told(page) < ROOM


def test_a_page_ends_before_more_changes_of_seat_than_it_has_room_for(monkeypatch):
    monkeypatch.setattr(resuming, "_ROOM", ROOM)
    assert view_table(with_new_names([0, 0, 50, 0, 0]), since=0).public.told_to == 3


def test_with_no_room_at_all_each_page_has_one_move_and_the_changes_before_it(monkeypatch):
    monkeypatch.setattr(resuming, "_ROOM", 0)
    renamed = change_seat(bid(opened(), 2, 3).table, 0, name="West")
    table = bid(bid(renamed, 3, 3), 4, 3).table
    pages = [view_table(table, since=since).public.events for since in range(3)]
    kinds = [[event.kind for event in page] for page in pages]
    assert kinds == [["round", "bid"], ["seat", "bid"], ["bid"]]


def test_a_page_can_end_in_the_middle_of_a_later_round(monkeypatch):
    monkeypatch.setattr(resuming, "MAX_TOLD_MOVES", 2)
    reply = call(bid(opened(), 2, 3))
    for quantity in range(1, 6):
        reply = bid(reply, quantity, 2)
    assert [view_table(reply.table, since=since).public.told_to for since in (1, 2)] == [3, 4]
