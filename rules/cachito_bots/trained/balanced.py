"""The expert's balanced play for two seats: solved tables for the fewest dice, else a network."""

import json
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp
from typing import Any

from cachito_rules import Round, Turn

from .games import Game, nearest_game
from .network import Network, Play
from .solved import solved_policy

# The weights are stored as whole numbers of this part of one.
SCALE = 50
# Training rewards being unpredictable. Play takes some of that back, which wins more from bluffers.
SHARPNESS = 1.7
# These have a network that learned five dice each and nothing else. It is played as it was trained.
FULL_CUP_GAMES = ("cachito", "perudo", "dahua")
# Past this many bids the general player takes over, which makes sure that a round ends.
_MOST_BIDS = 30


def balanced_policy(steps: Sequence[Round], turn: Turn, cup: tuple[int, ...]) -> dict[Play, float]:
    """Each move's probability. Empty in a round that is like none that it has learned."""
    now = steps[-1]
    if not now.has_record or now.passed or now.doubles or now.bids_made >= _MOST_BIDS:
        return {}
    if solved := solved_policy(steps, cup):
        return {move: probability for move, (probability, *_) in solved.items()}
    if (game := nearest_game(now)) is None:
        return {}
    name, sharpness = weights_for(game, now.total_dice == sum(game.deals()[-1]))
    scores = _network(game, name).scores(now, turn, [step.standing.bid for step in steps[1:]], cup)
    best = max(scores.values())
    weights = {move: exp(sharpness * (score - best)) for move, score in scores.items()}
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


def weights_for(game: Game, are_cups_full: bool) -> tuple[str, float]:
    """The name of a network's file, and how sharply it is played."""
    if are_cups_full and game.name in FULL_CUP_GAMES:
        return f"{game.name}-full-cups", 1.0
    return game.name, SHARPNESS


def stored_weights(name: str) -> Any:
    packed = files(__package__).joinpath("weights", f"{name}.json.zlib").read_bytes()
    return json.loads(zlib.decompress(packed))


@cache
def _network(game: Game, name: str) -> Network:
    return Network(game, stored_weights(name), SCALE)
