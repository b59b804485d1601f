"""Training a network by self-play. cachito_bots/trained/network.py runs it in plain Python.

At each position a few moves are played out with the same cups, and each one's score moves toward
how much better it did than the rest. A reward for being unpredictable keeps the play mixed.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from .duels import Array, Duels, Referee

Weights = dict[str, Array]

WIDTH, LAST_WIDTH = 40, 24
POSITIONS = 512
FIRST_REWARD, LAST_REWARD = 0.07, 0.022
TABLE_RATE, DENSE_RATE = 0.006, 0.0015
# How often the positions go on by a move at random, so that odd bids get an answer too.
STRAYING = 0.15
# A line of play that is less likely than this is followed only now and then, and weighs more.
FAINTEST_LINE = 0.25


class Pass(NamedTuple):
    """One run of the network, with all that its gradient needs."""

    shares: Array
    least: Array
    rows: csr_array
    """For each kind of bid, which rows of weights describe it."""
    first: Array
    summary: Array
    second: Array
    third: Array


def run(referee: Referee, weights: Weights, duels: Duels) -> Pass:
    least, each, kinds = referee.least_raises(duels), np.arange(len(duels.kind)), referee.kinds
    described, size = referee.rows(duels, least)
    picked = described.reshape(len(described), -1).T
    starts = np.arange(0, picked.size + 1, picked.shape[1])
    ones = np.ones(picked.size, np.float32)
    rows = csr_array((ones, picked.ravel(), starts), (len(picked), size))
    sums = (rows @ weights["rows"]).reshape(len(each), kinds, 2 * WIDTH)
    first = np.maximum(sums[:, :, :WIDTH], 0)
    summary = np.hstack([np.einsum("rfw->rw", first), first[each, duels.kind]])
    second = np.maximum(sums[:, :, WIDTH:] + (summary @ weights["summary"].T)[:, None], 0)
    second = second.reshape(-1, WIDTH)
    third = np.maximum(second @ weights["hidden"].T, 0)
    by_kind = (third @ weights["scores"].T).reshape(-1, kinds, referee.slots + 1)
    raises = by_kind[:, :, :-1].reshape(-1, referee.dudo)
    scores = np.column_stack([raises, by_kind[each, duels.kind, -1]])
    scores[~referee.open_moves(duels, least)] = -np.inf
    shares = np.exp(scores - scores.max(1, keepdims=True))
    return Pass(shares / shares.sum(1, keepdims=True), least, rows, first, summary, second, third)


def gradient(weights: Weights, duels: Duels, done: Pass, pull: Array) -> Weights:
    """How each weight should move, for each move's score to rise by its `pull`."""
    each, kinds = np.arange(len(pull)), done.least.shape[1]
    by_kind = np.zeros((len(pull), kinds, len(weights["scores"])), np.float32)
    by_kind[:, :, :-1] = pull[:, :-1].reshape(len(pull), kinds, -1)
    by_kind[each, duels.kind, -1] = pull[:, -1]
    scores = by_kind.reshape(-1, len(weights["scores"]))
    third = scores @ weights["scores"] * (done.third > 0)
    second = (third @ weights["hidden"] * (done.second > 0)).reshape(-1, kinds, WIDTH)
    summary = second.sum(1) @ weights["summary"]
    first = np.repeat(summary[:, None, :WIDTH], kinds, 1)
    first[each, duels.kind] += summary[:, WIDTH:]
    sums = np.concatenate([first * (done.first > 0), second], 2).reshape(-1, 2 * WIDTH)
    return {
        "rows": done.rows.T @ sums,
        "summary": second.sum(1).T @ done.summary,
        "hidden": third.T @ done.second,
        "scores": scores.T @ done.third,
    }


def drawn(shares: Array, random: np.random.Generator) -> Array:
    totals = shares.cumsum(1)
    choices: Array = (totals > random.random((len(shares), 1)) * totals[:, -1:]).argmax(1)
    return choices


def payoffs(
    referee: Referee, players: Sequence[Weights], duels: Duels, random: np.random.Generator
) -> Array:
    """What each round comes to for the seat to move, which the first of `players` plays.

    Each dudo on the way is weighed exactly, and raises are drawn.
    """
    gains, lines = np.zeros(len(duels.kind)), np.arange(len(duels.kind))
    weight, sign, turns = np.ones(len(lines)), 1, cycle(players)
    # The last few lines are not worth a run of their own.
    while len(lines) > 30:
        done = run(referee, next(turns), duels)
        gains[lines] += sign * weight * done.shares[:, -1] * referee.gain_of_doubting(duels)
        weight = weight * done.shares[:, :-1].sum(1)
        going = np.flatnonzero(weight > FAINTEST_LINE * random.random(len(weight)))
        raises = drawn(done.shares[going, :-1], random)
        duels = referee.after(duels.only(going), done.least[going], raises, random)
        lines, weight, sign = lines[going], np.maximum(weight[going], FAINTEST_LINE), -sign
    return gains


def first_weights(referee: Referee, random: np.random.Generator) -> Weights:
    one = referee.deal(1, random)
    shapes = {
        "rows": ((referee.rows(one, referee.least_raises(one))[1], 2 * WIDTH), 0.06),
        "summary": ((WIDTH, 2 * WIDTH), 0.04),
        "hidden": ((LAST_WIDTH, WIDTH), 0.2),
        "scores": ((referee.slots + 1, LAST_WIDTH), 0.2),
    }
    return {
        k: random.normal(0, size, shape).astype(np.float32) for k, (shape, size) in shapes.items()
    }


def train(referee: Referee, steps: int, seed: int, rival: Weights | None = None) -> Weights:
    """Against itself or, for a best response, against a `rival` that does not change."""
    random = np.random.default_rng(seed)
    weights, duels = first_weights(referee, random), referee.deal(POSITIONS, random)
    last_reward = LAST_REWARD / 4 if rival else LAST_REWARD
    if rival:
        weights = {name: each.copy() for name, each in rival.items()}
    means = {name: np.zeros_like(each) for name, each in weights.items()}
    squares = {name: np.zeros_like(each) for name, each in weights.items()}

    def moved_on(duels: Duels, done: Pass, shares: Array) -> Duels:
        moves = drawn(shares, random)
        going = np.flatnonzero(moves < referee.dudo)
        return referee.after(duels.only(going), done.least[going], moves[going], random)

    for step in range(1, steps + 1):
        reward = FIRST_REWARD * (last_reward / FIRST_REWARD) ** (step / steps)
        done = run(referee, weights, duels)
        tried = random.random(done.shares.shape) < 1.5 * np.sqrt(done.shares)
        tried[:, -1] = done.shares[:, -1] > 1e-4
        value = np.zeros(tried.shape)
        value[:, -1] = referee.gain_of_doubting(duels)
        which, raises = np.nonzero(tried[:, :-1])
        raised = referee.after(duels.only(which), done.least[which], raises, random)
        value[which, raises] = -payoffs(referee, (rival or weights, weights), raised, random)
        value = tried * (value - reward * np.log(done.shares + 1e-30))
        usual = value.sum(1, keepdims=True) / np.maximum(tried.sum(1, keepdims=True), 1)

        # Adam, warming up and then dying away.
        pace = min(step / 100, 1 - step / (steps + 1))
        for name, slope in gradient(weights, duels, done, tried * (value - usual)).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            rate = pace * (TABLE_RATE if name == "rows" else DENSE_RATE)
            weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-3)

        strays = random.random((POSITIONS, 1)) < STRAYING
        duels = moved_on(duels, done, np.where(strays, done.shares**0.15, done.shares))
        if rival:
            duels = duels.joined(referee.deal((POSITIONS - len(duels.kind)) // 2, random))
            done = run(referee, rival, duels)
            duels = moved_on(duels, done, done.shares)
        duels = duels.joined(referee.deal(POSITIONS - len(duels.kind), random))
    # A row that this game never uses holds only its random start, which would not compress.
    weights["rows"][~squares["rows"].any(1)] *= bool(rival)
    return weights
