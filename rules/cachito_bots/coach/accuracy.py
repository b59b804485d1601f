"""One score for a whole game."""

from collections.abc import Sequence
from math import exp
from statistics import fmean, harmonic_mean

from .judging import Judgement

# A move that loses a quarter of a round scores about a half.
_SCORE_FALLS_BY = 3
_LEAST_SCORE = 0.04
# Even a sure move counts for this much of one that is sure to be wrong.
_LEAST_RISK = 0.1


def accuracy_of(judged: Sequence[Judgement], worths: Sequence[float]) -> int:
    """`worths` has, for each move, how much of the game's chances its round decided.

    A plain mean would let a run of trivial bids hide the blunders that lost the game.
    """
    if not judged:
        return 100
    scores = [max(_LEAST_SCORE, exp(-_SCORE_FALLS_BY * each.loss)) for each in judged]
    risks = (_LEAST_RISK + max(1 - each.made.chance, min(1, each.loss)) for each in judged)
    at_stake = [worth * risk for worth, risk in zip(worths, risks, strict=True)]
    return round(50 * (fmean(scores, at_stake) + harmonic_mean(scores)))
