"""A whole game with its dice, its computers and its words, kept in one string.

The names listed here are the public ones; the modules behind them may change.
"""

from cachito_rules.pickles import keep_pickles_opening

from .acting import TableMove, act, open_table
from .dice import MAX_SECRET, MIN_SECRET
from .replies import TableReply
from .resuming import MAX_TOLD_MOVES, view_table
from .seating import NOBODY, change_seat
from .seats import Seat
from .storage.log import MAX_REMEMBERED_MOVES, Replay
from .views import SeatInView, View

__all__ = [
    "MAX_REMEMBERED_MOVES",
    "MAX_SECRET",
    "MAX_TOLD_MOVES",
    "MIN_SECRET",
    "NOBODY",
    "Replay",
    "Seat",
    "SeatInView",
    "TableMove",
    "TableReply",
    "View",
    "act",
    "change_seat",
    "open_table",
    "view_table",
]

keep_pickles_opening(__name__)
