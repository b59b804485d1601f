"""Playing seeded games at random, from what each turn offers."""

from collections import Counter
from dataclasses import replace
from random import Random

from cachito_rules import Bid, Move, current_turn, play, start_game
from cachito_rules.game.moves import LIFTS_THE_CUPS
from tests.support.strategies import bid


def roll(state, random):
    return [random.choices(range(1, 7), k=count) for count in state.dice_counts]


def offers_in(turn):
    return [(r, False) for r in turn.raises] + [(r, True) for r in turn.zhai_raises or ()]


def some_to_show(turn, cups, face, random):
    if not turn.may_show or random.random() < 0.4:
        return None
    hidden = Counter(cups[turn.seat]) - Counter(turn.shown[turn.seat])
    return [face] * min(hidden[face], hidden.total() - 1)


def digits(cups):
    return [list(map(int, cup.strip("-"))) for cup in cups.split()]


def random_move(turn, cups, random):
    calls = [
        Move(call, seat, cups=cups)
        for call, seats in (("dudo", turn.dudo_seats), ("calza", turn.calza_seats))
        for seat in seats
    ]
    calls += [Move("double", seat) for seat in turn.double_seats or ()]
    if (turn.stakes or 1) > 1:
        calls += [Move(answer, turn.seat, cups=cups) for answer in ("accept", "concede")]
    if turn.may_paso and random.random() < 0.3:
        return Move("paso", turn.seat)
    offers = offers_in(turn)
    if calls and (not offers or random.random() < 0.3):
        return random.choice(calls)
    offer, zhai = random.choice(offers)
    quantity = min(offer.minimum_quantity + random.choice([0, 0, 1]), offer.maximum_quantity)
    return Move(
        "bid",
        turn.seat,
        Bid(quantity, offer.face, zhai),
        show=some_to_show(turn, cups, offer.face, random),
        reverse=turn.may_reverse and random.random() < 0.5,
    )


def random_game(state, seed):
    """Yields the state before each move, the move and its result, until there is a winner."""
    random = Random(seed)
    cups = roll(state, random)
    while turn := current_turn(state):
        move = random_move(turn, cups, random)
        move = replace(move, cup_before=cups[move.seat]) if move.show else move
        result = play(state, [move])
        assert result.valid, (state, move, result.violation)
        yield state, move, result
        state = result.state
        if state.last_bid is None:
            cups = roll(state, random)
        elif move.show:
            shown, cups = result.turn.shown[move.seat], list(cups)
            cups[move.seat] = [*shown, *roll(state, random)[move.seat][len(shown) :]]


CUPS = [[3, 3, 1, 5, 6], [3, 2, 2, 4, 4], [1, 6, 6, 5, 2]]


def script(moves, state=None, cups=CUPS, name="perudo", **house_rules):
    """Play moves such as "2x3r paso dudo@0", each by the seat on turn unless it names one.

    `r` reverses, and `+33` shows two threes.
    The result is that of the last move, or of the first that is illegal.
    """
    result = play(state or start_game(len(cups), name, house_rules=house_rules), [])
    for word in moves.split():
        said, _, named = word.partition("@")
        seat = int(named) if named else result.turn.seat
        if said[0].isdigit():
            said, _, show = said.partition("+")
            move = Move(
                "bid", seat, bid(said.rstrip("r")), reverse=said.endswith("r"), show=map(int, show)
            )
        else:
            move = Move(said, seat, cups=cups if said in LIFTS_THE_CUPS else None)
        result = play(result.state, [move])
        if not result.valid:
            break
    return result
