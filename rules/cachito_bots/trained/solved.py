"""The solved policies for two seats with few dice. training/ has their solvers.

A file gives, by the bids so far and then by cup, each move's probability and perhaps its chance of
being right. The probability that is left over is a dudo's.
"""

import json
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from cachito_rules import Bid, Round, seats_in

from .games import GAMES, plays_as
from .network import Play

Table = dict[str, dict[str, dict[str, list[float]]]]
SOLVED = ("cachito", "perudo", "dudo_chileno", "liars_dice")
_MOST_DICE = 4
# Less than this is only what rounding left over.
_RAREST_DUDO = 0.024


def table_name(round_: Round) -> str | None:
    """Which of the solved games this round is in, with the opener's dice and its rival's."""
    if round_.total_dice > _MOST_DICE or len(seats_in(round_)) != 2:
        return None
    games = [GAMES[name]._replace(palifico=round_.palifico) for name in SOLVED]
    # Two may play alike here, and then its own ruleset comes first.
    games.sort(key=lambda game: game.rules != round_.rules)
    opener = round_.dice_counts[round_.starter]
    kind = "-palifico" * round_.palifico + "-no-record" * (not round_.has_record)
    dice = f"{opener}-{round_.total_dice - opener}"
    return next((f"{game.name}-{dice}{kind}" for game in games if plays_as(game, round_)), None)


def history_key(steps: Sequence[Round]) -> str:
    """What a state shows of the round: all its bids, or only the last and who opened."""
    now = steps[-1]
    if now.has_record:
        return " ".join(bid_key(step.standing.bid) for step in steps[1:])
    role = "opener" if now.seat_to_move == now.starter else "second"
    return f"{role} {bid_key(now.last_bid.bid)}" if now.last_bid else ""


def bid_key(bid: Bid) -> str:
    return f"{bid.quantity}x{bid.face}"


def solved_policy(steps: Sequence[Round], cup: Sequence[int]) -> dict[Play, list[float]]:
    """Each move's probability, and any chance. Empty where no table reaches."""
    now, name, dice = steps[-1], table_name(steps[-1]), "".join(map(str, sorted(cup)))
    if not (name and (table := _table(name))):
        return {}

    def moves_at(turn: int) -> dict[str, list[float]]:
        return table.get(history_key(steps[: turn + 1]), {}).get(dice, {})

    last = len(steps) - 1
    own_bids = ((at, bid_key(steps[at + 1].standing.bid)) for at in range(last % 2, last, 2))
    if not (moves_at(last) or (now.has_record and all(b in moves_at(at) for at, b in own_bids))):
        return {}
    policy = {_play(key): numbers for key, numbers in moves_at(last).items()}
    if now.last_bid and (rest := 1 - sum(each[0] for each in policy.values())) > _RAREST_DUDO:
        policy[Play()] = [rest]
    return policy


def _play(key: str) -> Play:
    quantity, _, face = key.partition("x")
    return Play(Bid(int(quantity), int(face))) if face else Play()


@cache
def _table(name: str) -> Table:
    file = files(__package__).joinpath("policies", f"{name}.json.zlib")
    return json.loads(zlib.decompress(file.read_bytes())) if file.is_file() else {}
