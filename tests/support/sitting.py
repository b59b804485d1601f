"""Playing seeded games at tables, from what each view offers."""

import hmac
import json
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from cachito_rules import Bid
from cachito_tables import Seat, TableMove, act, dice, open_table
from tests.support.games import offers_in

SECRET = "a secret for tests, of 32 or more characters"


def opened(seats=3, ruleset="cachito", secret=SECRET, hints=None, **house_rules):
    seats = [Seat()] * seats if isinstance(seats, int) else seats
    return open_table(seats, ruleset, house_rules=house_rules, secret=secret, hints=hints)


def tap(reply, seat, action, *details, **more):
    """A move with the id of this turn, unless it is given another."""
    turn = reply.public.turn
    move = TableMove(action, *details, **{"turn_id": turn.id if turn else "over"} | more)
    return act(reply.table, seat, move=move)


def bid(reply, quantity, face, **more):
    return tap(reply, reply.public.turn.seat, "bid", Bid(quantity, face), **more)


def call(reply, action="dudo"):
    return tap(reply, reply.public.turn.seat, action)


def some_move(view, random, calling=0.3):
    turn, others = view.turn, [each for each in view.actions if each not in ("bid", "forfeit")]
    if others and ("bid" not in view.actions or random.random() < calling):
        return TableMove(random.choice(others), turn_id=turn.id)
    offer, zhai = random.choice(offers_in(turn))
    show = None
    if turn.may_show and random.random() < 0.5:
        hidden = Counter(view.cup) - Counter(turn.shown[view.seat])
        show = [offer.face] * min(hidden[offer.face], hidden.total() - 1)
    reverse = turn.may_reverse and random.random() < 0.5
    return TableMove("bid", Bid(offer.minimum_quantity, offer.face, zhai), show, reverse, turn.id)


def view_at(reply, seat):
    [view] = (each for each in reply.views if each.seat == seat)
    return view


def numbered(events):
    return [(event.move_number, event.kind) for event in events]


def stored_table(release, name):
    path = Path(__file__).parent.parent / "tables/stored" / release / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))["table"]


def replies_to_the_end(reply, seed=0, calling=0.3, absent=0):
    """`absent` is how often a person times out or leaves."""
    random, times = Random(seed), count(2 * 10**9, 200)
    yield reply
    while turn := reply.public.turn:
        if reply.computer_to_move:
            reply = act(reply.table, now=next(times))
        elif absent and random.random() < absent:
            sent = {"move": TableMove("forfeit")} if random.random() < 0.1 else {"timeout": turn.id}
            reply = act(reply.table, turn.seat, **sent)
        else:
            move = some_move(view_at(reply, turn.seat), random, calling)
            reply = act(reply.table, turn.seat, move=move)
        assert reply.outcome == "played", reply.violation
        yield reply


def rolled(secret, round_number, seat, shows, hidden):
    """The dice as the manual defines them, worked out apart from the product."""
    drawn = hmac.digest(secret.encode(), f"{round_number}/{seat}/{shows}".encode(), "sha256")
    return [byte % 6 + 1 for byte in drawn if byte < 252][:hidden]


@contextmanager
def other_cups_changed(seat, round_number, shift):
    """The same table, but every hidden die of the other seats shows another face."""

    real_roll = dice.roll

    def roll(secret, number, rolling, shows, hidden):
        real = real_roll(secret, number, rolling, shows, hidden)
        is_kept = rolling == seat or number != round_number
        return real if is_kept else [(die + shift - 1) % 6 + 1 for die in real]

    with patch.object(dice, "roll", roll):
        yield
