"""Each refusal of an argument names its cause, and points at the argument."""

from functools import partial

import pytest

from cachito_rules import Bid, ContradictionError
from cachito_tables import Clock, Seat, TableMove, act, change_seat, open_table, view_table
from tests.support.sitting import opened

TABLE = opened().table
opening, acting = partial(open_table, [Seat()] * 2), partial(act, TABLE, 0)
UNUSABLE_SECRET = "The secret {}. Leave it out, and the table gets a fresh one."


@pytest.mark.parametrize(
    ("use", "detail"),
    [
        (partial(opening, hints="yes"), "hints must be of type bool, not str"),
        (partial(opening, clock=30), "clock must be of type Clock, not int"),
        (partial(acting, text="dudo", turn_id=7), "turn_id must be of type str, not int"),
        (partial(view_table, TABLE, since="1"), "since must be of type int, not str"),
        (partial(Seat, away=1), "away must be of type bool, not int"),
        (partial(change_seat, TABLE, "1"), "seat must be of type int, not str"),
    ],
)
def test_a_wrong_type_is_named(use, detail):
    with pytest.raises(TypeError) as raised:
        use()
    assert str(raised.value) == detail


@pytest.mark.parametrize(
    ("use", "code", "path", "detail"),
    [
        (
            partial(acting, move=TableMove("forfeit"), turn_id="abc"),
            "malformed_move",
            ("turn_id",),
            "turn_id goes beside text. A move has its own, as move.turn_id.",
        ),
        (
            partial(acting, move=TableMove("resume", Bid(2, 3))),
            "malformed_move",
            ("move", "bid"),
            "A resume move does not take the field bid.",
        ),
        (
            partial(acting, move=TableMove("bid", Bid(2, 3))),
            "invalid_request",
            ("move", "turn_id"),
            "A move needs turn_id. Send the id of the turn that the player saw.",
        ),
        (
            partial(change_seat, TABLE, 0, away=True),
            "table_has_no_clock",
            ("away",),
            "Only a table that was opened with a clock has seats that are away.",
        ),
        (
            partial(open_table, [Seat(), Seat(computer="easy", away=True)], clock=Clock()),
            "seat_is_a_computer",
            ("seats", 1, "away"),
            "Only a person can be away, and this seat is a computer's.",
        ),
        (
            partial(opening, now=1_800_000_000_000),
            "invalid_request",
            ("now",),
            "now must be Unix time in seconds, from 0 to 100000000000. "
            "It looks like milliseconds: divide it by 1000.",
        ),
        (
            partial(opening, secret="leave-the-secret-out-of-a-real-game"),
            "invalid_request",
            ("secret",),
            UNUSABLE_SECRET.format("was printed in the spec, so anyone can know its dice"),
        ),
        (
            partial(opening, secret="s" * 32 + "\ud800"),
            "invalid_request",
            ("secret",),
            UNUSABLE_SECRET.format("must be whole characters, but holds half of a surrogate pair"),
        ),
    ],
)
def test_a_contradiction_has_its_code_its_path_and_its_cause(use, code, path, detail):
    with pytest.raises(ContradictionError) as raised:
        use()
    assert (raised.value.code, raised.value.path, raised.value.detail) == (code, path, detail)
