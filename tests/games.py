"""Playing seeded games at random, from what each turn offers."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from random import Random

from cachito_rules import Bid, Move, current_turn, play


def as_json(value):
    """A record of the library's as the API would have it."""
    if is_dataclass(value):
        value = {each.name: getattr(value, each.name) for each in fields(value)}
    if isinstance(value, Mapping):
        return {name: as_json(each) for name, each in value.items() if each is not None}
    return list(map(as_json, value)) if isinstance(value, (tuple, list)) else value


def roll(state, random):
    return [random.choices(range(1, 7), k=count) for count in state.dice_counts]


def random_move(turn, cups, random):
    calls = [
        Move(call, seat, cups=cups)
        for call, seats in (("dudo", turn.dudo_seats), ("calza", turn.calza_seats))
        for seat in seats
    ]
    if calls and (not turn.raises or random.random() < 0.3):
        return random.choice(calls)
    offer = random.choice(turn.raises)
    quantity = min(offer.minimum_quantity + random.choice([0, 0, 1]), offer.maximum_quantity)
    return Move("bid", turn.seat, Bid(quantity, offer.face))


def random_game(state, seed):
    """Yields the state before each move, the move and its result, until there is a winner."""
    random = Random(seed)
    cups = roll(state, random)
    while turn := current_turn(state):
        move = random_move(turn, cups, random)
        result = play(state, [move])
        assert result.valid, (state, move, result.violation)
        yield state, move, result
        state = result.state
        if state.last_bid is None:
            cups = roll(state, random)
