"""Computer players for any table's rules. Each sees its own cup, and never the others.

The names listed here are the public ones; the modules behind them may change.
"""

from cachito_rules.pickles import keep_pickles_opening

from .coach.reviewing import MAX_REVIEWED_MOVES, review
from .coach.values import Advice, Review, ReviewedChoice, ReviewedMove, ReviewedRound, SeatInView
from .levels import DEFAULT_LEVEL, LEVELS, LEVELS_THAT_LEARN
from .moves import SuggestedMove
from .player import MAX_SEED, Suggestion, suggest
from .reasoning.habits import MAX_EARLIER, EarlierRound

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "LEVELS_THAT_LEARN",
    "MAX_EARLIER",
    "MAX_REVIEWED_MOVES",
    "MAX_SEED",
    "Advice",
    "EarlierRound",
    "Review",
    "ReviewedChoice",
    "ReviewedMove",
    "ReviewedRound",
    "SeatInView",
    "SuggestedMove",
    "Suggestion",
    "review",
    "suggest",
]

keep_pickles_opening(__name__)
