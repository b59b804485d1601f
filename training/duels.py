"""Thousands of two-seat rounds at once, as arrays.

What is legal, what counts and what it costs all come from the rules.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cachito_bots.probability.cups import all_cups
from cachito_bots.trained.features import MOST_DICE, RAISES_OF_A_KIND, Dice, Side, View, rows_of
from cachito_bots.trained.games import Game, gain_of_doubting, kinds_of_bid
from cachito_rules import FACES, Bid, Round, legal_raises, next_tallies

Array = NDArray[Any]
SIDES = len(FACES)
# Special cups can count two more than their dice.
QUANTITIES = 2 * (MOST_DICE + 2) + 1
# A cup's number of each face, read as the digits of one number.
DIGITS = (MOST_DICE + 1) ** np.arange(SIDES)


class Duels(NamedTuple):
    """The first axis is the round. Where there are two seats, the one to move comes first."""

    dice: Array
    hidden: Array
    """By seat and face, as is `shown`."""
    shown: Array
    bids_made: Array
    quantity: Array
    kind: Array
    said: Array
    """By seat, then by each field of a `Side`, then by face."""

    def only(self, which: Array) -> "Duels":
        return Duels(*(column[which] for column in self))

    def joined(self, other: "Duels") -> "Duels":
        return Duels(*map(np.concatenate, zip(self, other, strict=True)))


class Referee:
    """One game's rules as arrays. A move is a kind of bid and one of its `slots`, or `dudo`."""

    def __init__(self, game: Game) -> None:
        self.deals = np.array(game.deals(), np.int16)
        fullest = game.opening(game.deals()[-1])
        kinds = kinds_of_bid(fullest)
        tallies = [next_tallies(fullest)[kind] for kind in kinds]
        self.shows = game.rules.show_dice != "never"
        self.kinds, self.slots = len(kinds), RAISES_OF_A_KIND * (1 + self.shows)
        self.dudo = self.kinds * self.slots
        self.faces = np.array([face - 1 for face, _ in kinds], np.int16)
        self.zhai = np.array([bool(zhai) for _, zhai in kinds], np.int16)
        self.matching = np.array([np.isin(FACES, each.faces) for each in tallies], np.int16)
        self.counts = np.zeros((DIGITS[-1] * (MOST_DICE + 1), self.kinds), np.int16)
        for cup in (cup for dice in range(1, MOST_DICE + 1) for cup in all_cups(dice)):
            number = int(DIGITS @ list(map(cup.count, FACES)))
            self.counts[number] = [each.of(cup) for each in tallies]

        # By the dice of the seat to move and of its rival, and then by the standing bid.
        by_bid = (MOST_DICE + 1, MOST_DICE + 1, QUANTITIES)
        self.least = np.zeros((*by_bid, self.kinds, self.kinds), np.int16)
        self.greatest = np.zeros(by_bid[:2], np.int16)
        self.gains = np.zeros((*by_bid, QUANTITIES), np.float32)

        def note_raises(now: Round, at: tuple[int, ...]) -> None:
            for zhai in None, True:
                for offer in legal_raises(now, zhai=bool(zhai)):
                    self.least[*at, kinds.index((offer.face, zhai))] = offer.minimum_quantity
                    self.greatest[at[:2]] = offer.maximum_quantity

        for dice in {*game.deals(), *((rival, own) for own, rival in game.deals())}:
            note_raises(game.opening(dice), (*dice, 0, 0))
            for quantity, kind in product(range(1, QUANTITIES), range(self.kinds)):
                now = game.opening(dice)._replace(starter=1).after_bid(Bid(quantity, *kinds[kind]))
                note_raises(now, (*dice, quantity, kind))
                if kind == 0:
                    gains = [gain_of_doubting(now, count) for count in range(QUANTITIES)]
                    self.gains[*dice, quantity] = np.array(gains) / 2

    def deal(self, rounds: int, random: np.random.Generator) -> Duels:
        dice = self.deals[random.integers(len(self.deals), size=rounds)]
        cups = random.multinomial(dice, [1 / SIDES] * SIDES).astype(np.int16)
        nothing = np.zeros(rounds, np.int16)
        said = np.zeros((rounds, 2, len(Side._fields), SIDES), np.int16)
        return Duels(dice, cups, np.zeros_like(cups), nothing, nothing, nothing, said)

    def least_raises(self, duels: Duels) -> Array:
        """By kind. No quantity of a face comes twice, so every round ends."""
        legal = self.least[*duels.dice.T, duels.quantity, duels.kind]
        fresh = np.maximum(legal, duels.said[:, :, 1].max(1)[:, self.faces] + 1)
        return np.where((legal > 0) & (fresh <= self.greatest[*duels.dice.T][:, None]), fresh, 0)

    def open_moves(self, duels: Duels, least: Array) -> Array:
        quantities = least[:, :, None] + np.arange(RAISES_OF_A_KIND)
        greatest = self.greatest[*duels.dice.T][:, None, None]
        raises = (least[:, :, None] > 0) & (quantities <= greatest)
        if self.shows:
            hidden = duels.hidden[:, 0].sum(1, keepdims=True)
            may_show = np.maximum(duels.hidden[:, 0] @ self.matching.T, 1) < hidden
            raises = np.concatenate([raises, raises & may_show[:, :, None]], 2)
        return np.column_stack([raises.reshape(-1, self.dudo), duels.bids_made > 0])

    def rows(self, duels: Duels, least: Array) -> tuple[Array, int]:
        """By feature, round and kind; and how many rows there are in all."""
        dice = [Dice(each[:, None], each[:, None], 0) for each in duels.dice.T]
        if self.shows:
            hidden, shown = duels.hidden.sum(2, dtype=np.int16), duels.shown @ self.matching.T
            dice = [Dice(dice[s].total, hidden[:, s, None], shown[:, s]) for s in (0, 1)]
        own, rival = (Side(*each) for each in duels.said[..., self.faces].transpose(1, 2, 0, 3))
        held = self.counts[(duels.hidden[:, 0] + duels.shown[:, 0]) @ DIGITS]
        kinds = np.arange(self.kinds, dtype=np.int16), self.matching.sum(1, dtype=np.int16) - 1
        view = View(duels.bids_made[:, None], *kinds, held, least, dice[0], dice[1], own, rival)
        rows, size = rows_of(view, self.shows, lambda n, most: np.maximum(np.minimum(n, most), 0))
        return np.stack(np.broadcast_arrays(*rows)), size

    def gain_of_doubting(self, duels: Duels) -> Array:
        """For the seat to move: a half for each die or life by which a dudo puts it ahead."""
        count = self.counts[(duels.hidden + duels.shown) @ DIGITS, duels.kind[:, None]].sum(1)
        gains: Array = self.gains[*duels.dice.T, duels.quantity, count]
        return gains

    def after(self, duels: Duels, least: Array, moves: Array, random: np.random.Generator) -> Duels:
        each, kind = np.arange(len(moves)), (moves // self.slots).astype(np.int16)
        quantity = (least[each, kind] + moves % RAISES_OF_A_KIND).astype(np.int16)
        said, face = duels.said[:, ::-1].copy(), self.faces[kind]
        times, quantities, age, led, zhai = said[:, 1].transpose(1, 0, 2)
        age += age > 0
        times[each, face] += 1
        quantities[each, face], age[each, face], zhai[each, face] = quantity, 1, self.zhai[kind]
        led[each, face] |= duels.bids_made < 2

        hidden, shown = duels.hidden[:, ::-1].copy(), duels.shown[:, ::-1].copy()
        if len(showing := np.flatnonzero(moves % self.slots >= RAISES_OF_A_KIND)):
            cups = hidden[showing, 1]
            opened = cups * self.matching[kind[showing]]
            # With no die that counts, it shows its highest.
            lacks = np.flatnonzero(~opened.any(1))
            opened[lacks, SIDES - 1 - (cups[lacks, ::-1] > 0).argmax(1)] = 1
            shown[showing, 1] += opened
            hidden[showing, 1] = random.multinomial((cups - opened).sum(1), [1 / SIDES] * SIDES)
        return Duels(duels.dice[:, ::-1], hidden, shown, duels.bids_made + 1, quantity, kind, said)
