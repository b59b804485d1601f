"""The rules of Cachito, Perudo and their kin, as pure functions over frozen values.

The names listed here are the public ones; the modules behind them may change.
"""

from .chapters.aces import from_aces, to_aces
from .chapters.calls import Call
from .chapters.odds import Odds, bid_odds
from .chapters.palifico import Restrictions, palifico_restrictions
from .chapters.paso import paso_hand
from .chapters.raising import Raise, check_bid
from .chapters.rounds import Round
from .chapters.stakes import Stakes, call_stakes, counted_faces, paso_stakes
from .game.moves import ACTIONS, Move
from .game.odds import GameOdds, game_odds
from .game.playing import PlayResult, play, start_game
from .game.record import HISTORY_ACTIONS, HistoryEntry, Record, Standing
from .game.resolution import NextRound, Resolution
from .game.state import GameState, current_round, current_turn, legal_raises, round_so_far
from .game.state_json import state_from_json, state_to_json
from .game.turns import Turn
from .old_names import keep_pickles_opening
from .options.declarations import OPTIONS, HouseRules, Option, OptionValue, Rules
from .options.rulesets import DEFAULT_RULESET, RULESETS, Ruleset, ruleset
from .questions.calls import resolve
from .values.bids import Bid, BidContext, LastBid
from .values.limits import (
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
from .values.refusals import ContradictionError, Violation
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
    "HouseRules",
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

keep_pickles_opening({name: globals()[name] for name in __all__})
