"""The rules of Cachito, Perudo and their kin, as pure functions over frozen values.

The names listed here are the public ones; the modules behind them may change.
"""

from .aces import from_aces, to_aces
from .bids import Bid, BidContext, LastBid
from .calls import Call
from .game import PlayResult, play, start_game
from .limits import (
    ACES,
    FACES,
    MAX_BIDS,
    MAX_CUP_DICE,
    MAX_DICE,
    MAX_HISTORY,
    MAX_ROUND,
    MAX_SEATS,
    MIN_SEATS,
    SIXES,
)
from .moves import ACTIONS, Move
from .odds import Odds, bid_odds
from .options import OPTIONS, Option, OptionValue, Rules
from .palifico import Restrictions, palifico_restrictions
from .paso import paso_hand
from .raising import Raise, check_bid
from .record import HISTORY_ACTIONS, HistoryEntry, Record, Standing
from .refusals import ContradictionError, Violation
from .resolution import NextRound, Resolution
from .resolving import resolve
from .rounds import Round
from .rulesets import DEFAULT_RULESET, RULESETS, Ruleset, ruleset
from .stakes import Stakes, call_stakes, counted_faces, paso_stakes
from .state import GameState, current_round, current_turn, legal_raises, round_so_far
from .state_json import state_from_json, state_to_json
from .state_odds import GameOdds, game_odds
from .turns import Turn
from .words import (
    DEFAULT_LANGUAGE,
    LANGUAGES,
    Change,
    Explanation,
    OptionInPlay,
    Section,
    describe,
    explain,
)

__all__ = [
    "ACES",
    "ACTIONS",
    "DEFAULT_LANGUAGE",
    "DEFAULT_RULESET",
    "FACES",
    "HISTORY_ACTIONS",
    "LANGUAGES",
    "MAX_BIDS",
    "MAX_CUP_DICE",
    "MAX_DICE",
    "MAX_HISTORY",
    "MAX_ROUND",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPTIONS",
    "RULESETS",
    "SIXES",
    "Bid",
    "BidContext",
    "Call",
    "Change",
    "ContradictionError",
    "Explanation",
    "GameOdds",
    "GameState",
    "HistoryEntry",
    "LastBid",
    "Move",
    "NextRound",
    "Odds",
    "Option",
    "OptionInPlay",
    "OptionValue",
    "PlayResult",
    "Raise",
    "Record",
    "Resolution",
    "Restrictions",
    "Round",
    "Rules",
    "Ruleset",
    "Section",
    "Stakes",
    "Standing",
    "Turn",
    "Violation",
    "bid_odds",
    "call_stakes",
    "check_bid",
    "counted_faces",
    "current_round",
    "current_turn",
    "describe",
    "explain",
    "from_aces",
    "game_odds",
    "legal_raises",
    "palifico_restrictions",
    "paso_hand",
    "paso_stakes",
    "play",
    "resolve",
    "round_so_far",
    "ruleset",
    "start_game",
    "state_from_json",
    "state_to_json",
    "to_aces",
]
