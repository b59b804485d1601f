"""A game's record: what has been said in this round, and who has gone out."""

from dataclasses import dataclass

from ..values.arguments import as_instances, check_integer
from ..values.history import HistoryEntry
from ..values.limits import MAX_HISTORY
from ..values.seats import Standing


@dataclass(frozen=True, slots=True)
class Record:
    history: tuple[HistoryEntry, ...] = ()
    standings: tuple[Standing, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", as_instances("history", self.history, HistoryEntry))
        object.__setattr__(self, "standings", as_instances("standings", self.standings, Standing))
        check_integer("the length of history", len(self.history), 0, MAX_HISTORY)
