"""How many connections each worker has, in memory that they share.

The kernel wakes every worker for a new connection, and the quickest could take them all.
"""

import mmap
from math import inf

from .shared_metrics import SLOTS


class ConnectionCounts:
    def __init__(self) -> None:
        """This must come before the workers are forked."""
        self._cells = memoryview(mmap.mmap(-1, 8 * (SLOTS + 1))).cast("d")
        self._slot = 0

    def use_slot(self, slot: int) -> None:
        self._slot = slot
        self.withdraw(slot)
        # The last cell holds how many slots have ever been used.
        self._cells[-1] = max(self._cells[-1], slot + 1)

    def withdraw(self, slot: int | None = None) -> None:
        """That worker, or this one, takes no connections now."""
        self._cells[self._slot if slot is None else slot] = inf

    def has_too_many(self, connections: int) -> bool:
        """Tell the others this worker's count, and say whether one of them has clearly fewer."""
        cells = self._cells
        cells[self._slot] = connections
        return connections > 3 and connections > 3 + 1.25 * min(cells[: int(cells[-1])])
