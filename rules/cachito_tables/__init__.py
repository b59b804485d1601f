"""A whole game with its dice, its computers and its words, kept in one string.

The names listed here are the public ones; the modules behind them may change.
"""

from cachito_rules.pickles import keep_pickles_opening

from .acting import TableMove, act, open_table, view_table
from .dice import MAX_SECRET, MIN_SECRET
from .replies import TableReply
from .seats import Seat
from .storage.log import MAX_REMEMBERED_MOVES, Replay
from .views import View

__all__ = [
    "MAX_REMEMBERED_MOVES",
    "MAX_SECRET",
    "MIN_SECRET",
    "Replay",
    "Seat",
    "TableMove",
    "TableReply",
    "View",
    "act",
    "open_table",
    "view_table",
]

keep_pickles_opening(__name__)
