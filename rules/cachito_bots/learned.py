"""The expert's balanced play for two seats: solved tables for the fewest dice, else a network."""

import json
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from cachito_rules import RULESETS, Bid, Round, seats_in

from .endgame import bid_in, bid_key
from .features import GAMES, MOST_DICE
from .network import Network

WEIGHTS_FILE = "expert.weights"
# The weights are stored as whole numbers of this part of one.
SCALE = 100
# Past this many bids the general player takes over, which makes sure that a round ends.
_MOST_BIDS = 30

Mix = dict[Bid | None, float]
"""The share of each raise, and under None of a dudo."""


def table_key(name: str, round_: Round) -> str:
    """With the opener's dice first."""
    opener = round_.dice_counts[round_.starter]
    return f"{name} {opener} {round_.total_dice - opener}"


def balanced_mix(steps: Sequence[Round], cup: Sequence[int]) -> Mix | None:
    """None at a table that it has not learned."""
    now = steps[-1]
    name = next((name for name in GAMES if RULESETS[name].rules == now.rules), None)
    is_learned = len(seats_in(now)) == 2 and max(now.dice_counts) <= MOST_DICE
    if not (name and is_learned and now.has_record and now.bids_made < _MOST_BIDS):
        return None
    said = [step.standing.bid for step in steps[1:]]
    table = None if now.palifico else _learned()["tables"].get(table_key(name, now))
    if table and (mix := _solved_mix(table, said, "".join(map(str, sorted(cup))))):
        return mix
    return _network().mix(len(GAMES) if now.palifico else GAMES.index(name), now, said, cup)


def _solved_mix(table: dict[str, Any], said: Sequence[Bid], cup: str) -> Mix | None:
    """None if this seat's bids so far are not ones that the table would have made."""
    heard = list(map(bid_key, said))

    def raises_after(bids: int) -> dict[str, int]:
        raises: dict[str, int] = table.get(" ".join(heard[:bids]), {}).get(cup, {})
        return raises

    if any(heard[at] not in raises_after(at) for at in range(len(heard) % 2, len(heard), 2)):
        return None
    mix: Mix = {bid_in(key): share / 100 for key, share in raises_after(len(heard)).items()}
    # Less than the rarest move is only what rounding left over.
    if said and (dudo := 1 - sum(mix.values())) > 0.024:
        mix[None] = dudo
    return mix


@cache
def _learned() -> Any:
    return json.loads(zlib.decompress(files(__package__).joinpath(WEIGHTS_FILE).read_bytes()))


@cache
def _network() -> Network:
    return Network(_learned().pop("network"), SCALE)
