"""The rules of Cachito, Perudo and their kin, as pure functions over frozen values.

The names listed here are the public ones; the modules behind them may change.
"""

from .game.moves import ACTIONS, CALL_ACTIONS, Action, Move
from .game.odds import GameOdds, game_odds
from .game.playing import PlayResult, Step, play, start_game
from .game.record import Record
from .game.state import GameState, checked_cup, current_round, round_so_far, seats_in
from .game.state_json import state_from_json, state_to_json
from .game.turn_ids import MAX_TURN_ID, TURN_ID_CHARACTERS
from .game.turns import Turn, current_turn, legal_actions
from .mechanics.calls import Call
from .mechanics.counting import Tally
from .mechanics.hindsight import Hindsight
from .mechanics.odds import Odds
from .mechanics.paso import paso_hand
from .mechanics.raising import Raise
from .mechanics.resolution import NextRound, Resolution, SpecialCup
from .mechanics.rounds import Round
from .mechanics.stakes import Stakes
from .options.declarations import OPTIONS, Option, Rules
from .options.house_rules import HouseRules
from .options.needs import OptionValue
from .options.rulesets import DEFAULT_RULESET, RULESETS, Ruleset, ruleset
from .pickles import keep_pickles_opening
from .questions.aces import from_aces, to_aces
from .questions.bids import check_bid, legal_raises
from .questions.calls import resolve
from .questions.counts import BidCount, Counted, count_bid, dice_in_sight
from .questions.odds import bid_odds
from .questions.palifico import Restrictions, palifico_restrictions
from .questions.what_if import (
    call_stakes,
    call_tally,
    concession_stakes,
    counted_faces,
    next_tallies,
    paso_stakes,
)
from .text.help.coaching import MoveOdds
from .text.help.explanation import Change, Explanation, Section, explain
from .text.help.labels import Introduction, LabelledValue, OptionInPlay, Terms, introduce
from .text.locales.catalogue import DEFAULT_LANGUAGE, LANGUAGES, language_of
from .text.narration.names import MAX_NAME, NAME_CHARACTERS, check_name
from .text.narration.sentences import describe
from .text.narrator import Event, Narration, Narrator, narrate
from .text.parsing.reading import MAX_TEXT, Reading, parse_move, read_chat, says_yes
from .values.bids import Bid, BidContext, LastBid
from .values.contradictions import ContradictionError
from .values.history import HISTORY_ACTIONS, HistoryEntry
from .values.limits import (
    ACES,
    FACES,
    MAX_BIDS,
    MAX_CUP_DICE,
    MAX_DICE,
    MAX_DOUBLES,
    MAX_HISTORY,
    MAX_LIVES,
    MAX_ROUND,
    MAX_SEATS,
    MIN_SEATS,
    SIXES,
)
from .values.seats import Standing
from .values.violations import Violation

__all__ = [
    "ACES",
    "ACTIONS",
    "CALL_ACTIONS",
    "DEFAULT_LANGUAGE",
    "DEFAULT_RULESET",
    "FACES",
    "HISTORY_ACTIONS",
    "LANGUAGES",
    "MAX_BIDS",
    "MAX_CUP_DICE",
    "MAX_DICE",
    "MAX_DOUBLES",
    "MAX_HISTORY",
    "MAX_LIVES",
    "MAX_NAME",
    "MAX_ROUND",
    "MAX_SEATS",
    "MAX_TEXT",
    "MAX_TURN_ID",
    "MIN_SEATS",
    "NAME_CHARACTERS",
    "OPTIONS",
    "RULESETS",
    "SIXES",
    "TURN_ID_CHARACTERS",
    "Action",
    "Bid",
    "BidContext",
    "BidCount",
    "Call",
    "Change",
    "ContradictionError",
    "Counted",
    "Event",
    "Explanation",
    "GameOdds",
    "GameState",
    "Hindsight",
    "HistoryEntry",
    "HouseRules",
    "Introduction",
    "LabelledValue",
    "LastBid",
    "Move",
    "MoveOdds",
    "Narration",
    "Narrator",
    "NextRound",
    "Odds",
    "Option",
    "OptionInPlay",
    "OptionValue",
    "PlayResult",
    "Raise",
    "Reading",
    "Record",
    "Resolution",
    "Restrictions",
    "Round",
    "Rules",
    "Ruleset",
    "Section",
    "SpecialCup",
    "Stakes",
    "Standing",
    "Step",
    "Tally",
    "Terms",
    "Turn",
    "Violation",
    "bid_odds",
    "call_stakes",
    "call_tally",
    "check_bid",
    "check_name",
    "checked_cup",
    "concession_stakes",
    "count_bid",
    "counted_faces",
    "current_round",
    "current_turn",
    "describe",
    "dice_in_sight",
    "explain",
    "from_aces",
    "game_odds",
    "introduce",
    "language_of",
    "legal_actions",
    "legal_raises",
    "narrate",
    "next_tallies",
    "palifico_restrictions",
    "parse_move",
    "paso_hand",
    "paso_stakes",
    "play",
    "read_chat",
    "resolve",
    "round_so_far",
    "ruleset",
    "says_yes",
    "seats_in",
    "start_game",
    "state_from_json",
    "state_to_json",
    "to_aces",
]

keep_pickles_opening(__name__)
