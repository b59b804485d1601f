"""Training the expert's network by self-play. cachito_bots/network.py is the same in Python.

At each position a few moves are played out with the same cups, and each one's score moves toward
how much better it did than the rest. A reward for being unpredictable keeps the play mixed.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from cachito_bots.features import RAISES_OF_A_FACE, Side, View, rows_of

from .duels import DUDO, SIDES, Array, Duels, deal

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
    """For each face, which rows of weights describe it."""
    first: Array
    summary: Array
    second: Array
    third: Array


def run(weights: Weights, duels: Duels) -> Pass:
    least, each = duels.least(), np.arange(len(duels.game))
    picked = duels.rows(least).reshape(-1, SIDES * len(each)).T
    starts = np.arange(0, picked.size + 1, picked.shape[1])
    shape = len(picked), len(weights["rows"])
    rows = csr_array((np.ones(picked.size, np.float32), picked.ravel(), starts), shape)
    sums = (rows @ weights["rows"]).reshape(len(each), SIDES, -1)
    first = np.maximum(sums[:, :, :WIDTH], 0)
    summary = np.hstack([np.einsum("rfw->rw", first), first[each, duels.face]])
    second = np.maximum(sums[:, :, WIDTH:] + (summary @ weights["summary"].T)[:, None], 0)
    second = second.reshape(-1, WIDTH)
    third = np.maximum(second @ weights["hidden"].T, 0)
    by_face = (third @ weights["scores"].T).reshape(-1, SIDES, RAISES_OF_A_FACE + 1)
    scores = np.column_stack([by_face[:, :, :-1].reshape(-1, DUDO), by_face[each, duels.face, -1]])
    scores[~duels.open_moves(least)] = -np.inf
    shares = np.exp(scores - scores.max(1, keepdims=True))
    return Pass(shares / shares.sum(1, keepdims=True), least, rows, first, summary, second, third)


def gradient(weights: Weights, duels: Duels, done: Pass, pull: Array) -> Weights:
    """How each weight should move, for each move's score to rise by its `pull`."""
    each = np.arange(len(pull))
    by_face = np.zeros((len(pull), SIDES, RAISES_OF_A_FACE + 1), np.float32)
    by_face[:, :, :-1] = pull[:, :DUDO].reshape(-1, SIDES, RAISES_OF_A_FACE)
    by_face[each, duels.face, -1] = pull[:, DUDO]
    scores = by_face.reshape(-1, RAISES_OF_A_FACE + 1)
    third = scores @ weights["scores"] * (done.third > 0)
    second = (third @ weights["hidden"] * (done.second > 0)).reshape(-1, SIDES, WIDTH)
    summary = second.sum(1) @ weights["summary"]
    first = np.repeat(summary[:, None, :WIDTH], SIDES, 1)
    first[each, duels.face] += summary[:, WIDTH:]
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


def worth_of_raising(weights: Weights, raised: Duels, random: np.random.Generator) -> Array:
    """The raiser's chance of winning.

    Each dudo on the way is weighed exactly, and raises are drawn.
    """
    lead, lines = np.zeros(len(raised.game)), np.arange(len(raised.game))
    weight, sign = np.ones(len(lines)), -1
    while len(lines) > 30:
        done = run(weights, raised)
        lead[lines] += sign * weight * done.shares[:, DUDO] * (raised.is_bid_false() - 0.5)
        weight = weight * done.shares[:, :DUDO].sum(1)
        going = np.flatnonzero(weight > FAINTEST_LINE * random.random(len(weight)))
        raised = raised.only(going).after(
            done.least[going], drawn(done.shares[going, :DUDO], random)
        )
        lines, weight, sign = lines[going], np.maximum(weight[going], FAINTEST_LINE), -sign
    return 0.5 + lead


def first_weights(random: np.random.Generator) -> Weights:
    _, rows = rows_of(View._make([0] * 8 + [Side(0, 0, 0, 0)] * 2), lambda value, _: value)
    shapes = {
        "rows": ((rows, 2 * WIDTH), 0.06),
        "summary": ((WIDTH, 2 * WIDTH), 0.04),
        "hidden": ((LAST_WIDTH, WIDTH), 0.2),
        "scores": ((RAISES_OF_A_FACE + 1, LAST_WIDTH), 0.2),
    }
    return {
        k: random.normal(0, size, shape).astype(np.float32) for k, (shape, size) in shapes.items()
    }


def train(steps: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    weights, duels = first_weights(random), deal(POSITIONS, random)
    means = {name: np.zeros_like(each) for name, each in weights.items()}
    squares = {name: np.zeros_like(each) for name, each in weights.items()}
    for step in range(1, steps + 1):
        reward = FIRST_REWARD * (LAST_REWARD / FIRST_REWARD) ** (step / steps)
        done = run(weights, duels)
        tried = random.random(done.shares.shape) < 1.5 * np.sqrt(done.shares)
        tried[:, DUDO] = done.shares[:, DUDO] > 1e-4
        worth = np.zeros(tried.shape)
        worth[:, DUDO] = duels.is_bid_false()
        which, raises = np.nonzero(tried[:, :DUDO])
        raised = duels.only(which).after(done.least[which], raises)
        worth[which, raises] = worth_of_raising(weights, raised, random)
        worth = tried * (worth - reward * np.log(done.shares + 1e-30))
        usual = worth.sum(1, keepdims=True) / np.maximum(tried.sum(1, keepdims=True), 1)

        # Adam, warming up and then dying away.
        pace = min(step / 100, 1 - step / (steps + 1))
        for name, slope in gradient(weights, duels, done, tried * (worth - usual)).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            rate = pace * (TABLE_RATE if name == "rows" else DENSE_RATE)
            weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-3)

        strays = random.random((POSITIONS, 1)) < STRAYING
        moves = drawn(np.where(strays, done.shares**0.15, done.shares), random)
        going = np.flatnonzero(moves < DUDO)
        kept = duels.only(going).after(done.least[going], moves[going])
        duels = Duels(
            *map(np.concatenate, zip(kept, deal(POSITIONS - len(going), random), strict=True))
        )
    return weights
