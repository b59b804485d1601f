"""A whole game with its dice, its computers and its words, kept in one string.

The names listed here are the public ones; the modules behind them may change.
"""

from cachito_bots import SeatInView
from cachito_rules.pickles import keep_pickles_opening

from .acting import TABLE_ACTIONS, TableMove, act, open_table
from .clock import MAX_NOW, MAX_PAUSE_SECONDS, MAX_TIMEOUTS_UNTIL_AWAY, MAX_TURN_SECONDS, Clock
from .dice import MAX_SECRET, MIN_SECRET
from .recap import LastRound
from .replies import TableReply
from .resuming import MAX_TOLD_MOVES, view_table
from .reviewing import review_table
from .seating import NOBODY, change_seat
from .seats import Seat
from .storage.log import MAX_REMEMBERED_MOVES, Replay
from .views import TurnClock, View

__all__ = [
    "MAX_NOW",
    "MAX_PAUSE_SECONDS",
    "MAX_REMEMBERED_MOVES",
    "MAX_SECRET",
    "MAX_TIMEOUTS_UNTIL_AWAY",
    "MAX_TOLD_MOVES",
    "MAX_TURN_SECONDS",
    "MIN_SECRET",
    "NOBODY",
    "TABLE_ACTIONS",
    "Clock",
    "LastRound",
    "Replay",
    "Seat",
    "SeatInView",
    "TableMove",
    "TableReply",
    "TurnClock",
    "View",
    "act",
    "change_seat",
    "open_table",
    "review_table",
    "view_table",
]

keep_pickles_opening(__name__)
