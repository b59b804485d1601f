"""Playing seeded games at random, from what each turn offers."""

from random import Random

from cachito_rules import Bid, Move, current_turn, play, start_game
from tests.strategies import bid


def roll(state, random):
    return [random.choices(range(1, 7), k=count) for count in state.dice_counts]


def random_move(turn, cups, random):
    calls = [
        Move(call, seat, cups=cups)
        for call, seats in (("dudo", turn.dudo_seats), ("calza", turn.calza_seats))
        for seat in seats
    ]
    if turn.may_paso and random.random() < 0.3:
        return Move("paso", turn.seat)
    if calls and (not turn.raises or random.random() < 0.3):
        return random.choice(calls)
    offer = random.choice(turn.raises)
    quantity = min(offer.minimum_quantity + random.choice([0, 0, 1]), offer.maximum_quantity)
    return Move(
        "bid",
        turn.seat,
        Bid(quantity, offer.face),
        reverse=turn.may_reverse and random.random() < 0.5,
    )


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


CUPS = [[3, 3, 1, 5, 6], [3, 2, 2, 4, 4], [1, 6, 6, 5, 2]]


def script(moves, state=None, cups=CUPS, name="perudo", **house_rules):
    """Play moves such as "2x3r paso dudo@0", each by the seat on turn unless it names one.

    `r` reverses. The result is that of the last move, or of the first that is illegal.
    """
    result = play(state or start_game(len(cups), name, house_rules=house_rules), [])
    for word in moves.split():
        said, _, named = word.partition("@")
        seat = int(named) if named else result.turn.seat
        if said[0].isdigit():
            move = Move("bid", seat, bid(said.rstrip("r")), reverse=said.endswith("r"))
        else:
            move = Move(said, seat, cups=cups if said in ("dudo", "calza") else None)
        result = play(result.state, [move])
        if not result.valid:
            break
    return result
