"""What a seat's moves have in common, as advice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cachito_rules import BidCount

from .judging import Judgement

_FEWEST_ROUNDS = 4
_A_HABIT = 0.75
# About what a round of being easy to read costs, in dice or lives.
_COST_OF_BEING_READ = 0.05


class Habit(NamedTuple):
    kind: str
    times: int
    out_of: int
    cost: float


def habits_in(judged: Sequence[Judgement], first_bids: Sequence[BidCount]) -> list[Habit]:
    """The costliest first. `first_bids` has the seat's first in each round."""
    losses = defaultdict(list)
    for each in judged:
        if each.grade != "good":
            losses[_fault(each)].append(each.loss)
    habits = [
        Habit(kind, len(each), len(judged), sum(each)) for kind, each in losses.items() if kind
    ]
    # Whoever has been faulted for a bid is not also told to bluff.
    may_bluff = all(each.grade == "good" for each in judged if each.made.move.action == "bid")
    habits += (each for each in _tells(first_bids) if may_bluff or each.kind != "bids_give_away")
    if judged and not habits and not losses:
        return [Habit("well_played", len(judged), len(judged), 0)]
    return sorted(habits, key=lambda each: -each.cost)


def _fault(judgement: Judgement) -> str | None:
    """The habit, if its advice would have mended this very move."""
    (move, chance, count), better = judgement.made, judgement.better_odds
    if {move.action, better and better.move.action} & {"double", "accept", "concede"}:
        return "misjudges_stakes"
    if count is None or (better and better.chance <= chance):
        return None
    if move.action in ("dudo", "calza"):
        kind = "doubts_too_soon" if move.action == "dudo" else "hopeful_calza"
        return kind if chance < 0.5 else None
    if better and better.move.bid and move.bid:
        is_too_high = move.bid.quantity > better.move.bid.quantity + 1
        is_same_face = move.bid.face == better.move.bid.face
        if is_too_high or (is_same_face and move.bid.quantity > better.move.bid.quantity):
            return "bids_too_high"
        return None if is_same_face else "risky_bids"
    return "doubts_too_late" if better and better.move.action == "dudo" else None


def _tells(first_bids: Sequence[BidCount]) -> Iterable[Habit]:
    # A cup that counts as a whole has no best face.
    plain = [(b.bid.face, b.known) for b in first_bids if not b.tally.special(b.known)]
    counts = {
        "bids_give_away": sum(cup.count(f) == max(map(cup.count, cup)) for f, cup in plain),
        "always_bluffs": sum(face not in cup for face, cup in plain),
    }
    for kind, times in counts.items():
        if len(first_bids) >= _FEWEST_ROUNDS and times >= _A_HABIT * len(first_bids):
            yield Habit(kind, times, len(first_bids), _COST_OF_BEING_READ * times)
