"""A game's record: what has been said in this round, who has a place, and any lives."""

from dataclasses import dataclass

from ..values.arguments import as_instances, as_lives, check_integer
from ..values.history import HistoryEntry
from ..values.limits import MAX_HISTORY
from ..values.seats import Standing


@dataclass(frozen=True, slots=True)
class Record:
    """What a game remembers: this round's moves, the seats with a place, and any lives."""

    history: tuple[HistoryEntry, ...] = ()
    standings: tuple[Standing, ...] = ()
    lives: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", as_instances("history", self.history, HistoryEntry))
        object.__setattr__(self, "standings", as_instances("standings", self.standings, Standing))
        check_integer("the length of history", len(self.history), 0, MAX_HISTORY)
        if self.lives is not None:
            object.__setattr__(self, "lives", as_lives(self.lives) or None)
