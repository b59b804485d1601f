"""The edges of what a table string may hold."""

import pytest

from cachito_rules import MAX_HISTORY, ContradictionError
from cachito_tables import Clock, Seat, TableMove, act, open_table, view_table
from cachito_tables.storage import log
from cachito_tables.storage.encoding import write_text
from cachito_tables.storage.notation import absences_in, read_round
from tests.support.forging import forged, parts_of
from tests.support.sitting import SECRET, bid, call, opened

START = "1X0X555XXXY"
TIMED = open_table([Seat()] * 3, secret=SECRET, clock=Clock(), now=0).table
COUNTS, ROUNDS, CHANGES, CLOCK, SEATS = 1, 3, 4, 5, 6


def opens_with(part, text):
    parts = parts_of(TIMED)
    parts[part] = text
    try:
        view_table(forged(parts), since=0 if part == ROUNDS else None, now=0)
    except ContradictionError as error:
        assert error.code == "impossible_table"
        return False
    return True


def seats(count=3, secret=SECRET):
    return write_text("\n".join(["en\t\t012", *["\t\t"] * count, secret]))


@pytest.mark.parametrize(
    ("part", "allowed", "refused"),
    [
        (COUNTS, f"{2**30 - 1}-{2**30 - 1}", f"{2**30}-{2**30}"),
        (CHANGES, str(2**30 - 1), str(2**30)),
        (CLOCK, f"0-0-0-1-0-0-{2 * 10**14 - 1}-000000", f"0-0-0-1-0-0-{2 * 10**14}-000000"),
        (ROUNDS, f"{START}_2f~{START}", f"{START}_3f~{START}"),
        (SEATS, seats(secret="s" * 32), seats(secret="s" * 31)),
        (SEATS, seats(3), seats(2)),
    ],
    ids=["moves", "changes", "deadline", "seat that left", "secret", "seats"],
)
def test_one_step_past_a_limit_is_refused(part, allowed, refused):
    assert (opens_with(part, allowed), opens_with(part, refused)) == (True, False)


def test_a_round_holds_a_full_history_and_the_move_that_ends_it():
    longest = START + "_0pT" * MAX_HISTORY + "_1f"
    assert len(read_round(longest).moves) == len(list(absences_in(longest))) == MAX_HISTORY + 1
    with pytest.raises(ValueError, match="too many moves"):
        read_round(longest + "_1f")


def test_a_number_takes_one_character_and_no_places_take_none():
    reply = opened(2, dice_per_player=10)
    assert parts_of(reply.table)[ROUNDS] == "1X0XaaXXXY"
    assert view_table(reply.table).public.state.dice_counts == (10, 10)


def test_no_more_rounds_are_forgotten_than_must_be(monkeypatch):
    monkeypatch.setattr(log, "MAX_REMEMBERED_MOVES", 5)
    reply = opened(2)
    for _ in range(3):
        reply = call(bid(reply, 2, 3))
    replay = act(reply.table, 0, move=TableMove("forfeit")).replay
    assert (replay.state.round, len(replay.moves)) == (2, 5)
