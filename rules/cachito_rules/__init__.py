"""The rules of Cachito, Perudo and their kin, as pure functions over frozen values.

The names listed here are the public ones; the modules behind them may change.
"""

from .aces import from_aces, to_aces
from .bids import Bid, BidContext
from .calls import Call
from .game import PlayResult, play, start_game
from .limits import ACES, FACES, MAX_CUP_DICE, MAX_DICE, MAX_ROUND, MAX_SEATS, MIN_SEATS, SIXES
from .moves import ACTIONS, Move
from .odds import Odds, bid_odds
from .options import OPTIONS, Option, OptionValue, Rules
from .palifico import Restrictions, palifico_restrictions
from .raising import Raise, check_bid, legal_raises
from .refusals import ContradictionError, Violation
from .resolution import NextRound, Resolution, resolve
from .rulesets import DEFAULT_RULESET, RULESETS, Ruleset, ruleset
from .state import GameState, LastBid
from .turns import Turn, current_turn

__all__ = [
    "ACES",
    "ACTIONS",
    "DEFAULT_RULESET",
    "FACES",
    "MAX_CUP_DICE",
    "MAX_DICE",
    "MAX_ROUND",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPTIONS",
    "RULESETS",
    "SIXES",
    "Bid",
    "BidContext",
    "Call",
    "ContradictionError",
    "GameState",
    "LastBid",
    "Move",
    "NextRound",
    "Odds",
    "Option",
    "OptionValue",
    "PlayResult",
    "Raise",
    "Resolution",
    "Restrictions",
    "Rules",
    "Ruleset",
    "Turn",
    "Violation",
    "bid_odds",
    "check_bid",
    "current_turn",
    "from_aces",
    "legal_raises",
    "palifico_restrictions",
    "play",
    "resolve",
    "ruleset",
    "start_game",
    "to_aces",
]
