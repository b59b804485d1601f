"""Thousands of two-seat rounds at once, as arrays.

What is legal and what counts come from the rules.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cachito_bots.features import GAMES, MOST_DICE, RAISES_OF_A_FACE, Side, View, rows_of
from cachito_rules import FACES, Bid, Round, counted_faces, legal_raises, ruleset

Array = NDArray[Any]
SIDES = len(FACES)
DUDO = SIDES * RAISES_OF_A_FACE


def _from_the_rules() -> tuple[Array, Array]:
    """By game: each face's least raise after each bid (0 if closed), and what counts for it."""
    least = np.zeros((len(GAMES) + 1, 2 * MOST_DICE + 1, SIDES, SIDES), np.int16)
    counts = np.zeros((len(GAMES) + 1, SIDES, SIDES), np.int16)
    for game, name in enumerate((*GAMES, GAMES[0])):
        opening = Round(ruleset(name), (MOST_DICE, MOST_DICE), 0, palifico=game == len(GAMES))
        for quantity, face in product(range(2 * MOST_DICE + 1), FACES):
            now = opening.after_bid(Bid(quantity, face)) if quantity else opening
            for offer in legal_raises(now):
                least[game, quantity, face - 1, offer.face - 1] = offer.minimum_quantity
            if quantity:
                counts[game, face - 1] = np.isin(FACES, counted_faces(now, "dudo"))
    return least, counts


LEAST, COUNTS = _from_the_rules()


class Duels(NamedTuple):
    """The first axis is the round. Where there are two seats, the one to move comes first."""

    game: Array
    dice: Array
    held: Array
    """By seat and face."""
    bids_made: Array
    quantity: Array
    face: Array
    said: Array
    """By seat, then by each field of a `Side`, then by face."""

    def only(self, which: Array) -> "Duels":
        return Duels(*(column[which] for column in self))

    def least(self) -> Array:
        """By face. No quantity comes twice, so every round ends."""
        legal = LEAST[self.game, self.quantity, self.face]
        fresh = np.maximum(legal, self.said[:, :, 1].max(1) + 1)
        return np.where((legal > 0) & (fresh <= self.dice.sum(1, keepdims=True)), fresh, 0)

    def open_moves(self, least: Array) -> Array:
        quantities = least[:, :, None] + np.arange(RAISES_OF_A_FACE)
        raises = (least[:, :, None] > 0) & (quantities <= self.dice.sum(1)[:, None, None])
        return np.column_stack([raises.reshape(-1, DUDO), self.bids_made > 0])

    def rows(self, least: Array) -> Array:
        """By feature, round and face."""
        game, dice, said = (
            self.game[:, None],
            self.dice.T[:, :, None],
            self.said.transpose(1, 2, 0, 3),
        )
        wilds, faces = COUNTS.sum(2, dtype=np.int16)[self.game] - 1, np.array(FACES, np.int16)
        table = game, dice[0], dice[1], self.bids_made[:, None]
        view = View(*table, faces, wilds, self.held[:, 0], least, Side(*said[0]), Side(*said[1]))
        rows, _ = rows_of(view, lambda value, most: np.maximum(np.minimum(value, most), 0))
        return np.stack(np.broadcast_arrays(*rows))

    def is_bid_false(self) -> Array:
        is_false: Array = self.held[np.arange(len(self.game)), :, self.face].sum(1) < self.quantity
        return is_false

    def after(self, least: Array, raises: Array) -> "Duels":
        each, face = np.arange(len(raises)), (raises // RAISES_OF_A_FACE).astype(np.int16)
        quantity = (least[each, face] + raises % RAISES_OF_A_FACE).astype(np.int16)
        said = self.said[:, ::-1].copy()
        times, quantities, age, led = said[:, 1].transpose(1, 0, 2)
        age += age > 0
        times[each, face] += 1
        quantities[each, face], age[each, face] = quantity, 1
        led[each, face] |= self.bids_made < 2
        turned = self.dice[:, ::-1], self.held[:, ::-1]
        return Duels(self.game, *turned, self.bids_made + 1, quantity, face, said)


def deal(rounds: int, random: np.random.Generator) -> Duels:
    game = random.choice(len(GAMES) + 1, rounds, p=[0.38, 0.29, 0.29, 0.04]).astype(np.int16)
    dice = random.integers(1, MOST_DICE + 1, (rounds, 2), np.int16)
    dice[game == len(GAMES), 0] = 1
    cups = random.multinomial(dice, [1 / SIDES] * SIDES)
    held = (cups @ COUNTS[game].transpose(0, 2, 1)).astype(np.int16)
    nothing = np.zeros(rounds, np.int16)
    said = np.zeros((rounds, 2, len(Side._fields), SIDES), np.int16)
    return Duels(game, dice, held, nothing, nothing, nothing, said)
