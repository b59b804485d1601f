"""A table's finished rounds. They stay as text until they are needed, so a bid never reads them."""

from dataclasses import dataclass
from typing import NamedTuple

from cachito_bots import MAX_EARLIER, EarlierRound
from cachito_rules import GameState, HistoryEntry, Move, Step, play

from .encoding import check_length, read_state, write_state
from .notation import BEFORE_A_MOVE, read_round, write_round

MAX_REMEMBERED_MOVES = 5_000
_AFTER_A_ROUND = "~"


@dataclass(frozen=True, slots=True)
class Replay:
    """A finished game, for `play` to audit: a state, and the moves from it with their cups."""

    state: GameState
    moves: tuple[Move, ...]


class Log(NamedTuple):
    """Its methods raise ValueError or TypeError on text that no table wrote."""

    game_id: str
    first_state: str
    """The state that began the oldest round that is remembered."""
    last_called_state: str = ""
    """The state that began the latest round to be ended by a call."""
    rounds: str = ""

    def check_size(self) -> None:
        check_length(self.first_state)
        check_length(self.last_called_state)
        if max(map(self.rounds.count, (BEFORE_A_MOVE, _AFTER_A_ROUND))) > MAX_REMEMBERED_MOVES:
            raise ValueError("this log is too long")

    def with_round(self, began: str, moves: str, ending: Step) -> "Log":
        """With one more round: the state that `began` it, and its `moves`, both as stored."""
        rounds = self.rounds + write_round(ending.before.palifico, ending.cups, moves)
        last_called = began if ending.cups else self.last_called_state
        log = Log(self.game_id, self.first_state, last_called, rounds + _AFTER_A_ROUND)
        while log.rounds.count(BEFORE_A_MOVE) > MAX_REMEMBERED_MOVES:
            oldest, _, rest = log.rounds.partition(_AFTER_A_ROUND)
            following = play(read_state(log.first_state, log.game_id), read_round(oldest)[1]).state
            log = log._replace(first_state=write_state(following), rounds=rest)
        return log

    def replay(self) -> Replay:
        moves = (move for text in self._each_round() for move in read_round(text)[1])
        return Replay(read_state(self.first_state, self.game_id), tuple(moves))

    def since_last_called(self) -> Replay:
        """From the start of the last round that was called, or else all that is remembered."""
        moves: list[Move] = []
        for text in reversed(self._each_round()):
            moves[:0] = ended = read_round(text)[1]
            if ended[-1].cups:
                return Replay(read_state(self.last_called_state, self.game_id), tuple(moves))
        return Replay(read_state(self.first_state, self.game_id), tuple(moves))

    def earlier_rounds(self) -> list[EarlierRound]:
        """The latest rounds whose cups were lifted, for a computer that learns."""
        earlier = []
        for text in self._each_round()[-MAX_EARLIER:]:
            palifico, (*claims, last) = read_round(text)
            if last.cups:
                earlier.append(EarlierRound(last.cups, list(map(_as_entry, claims)), palifico))
        return earlier

    def _each_round(self) -> list[str]:
        return self.rounds.split(_AFTER_A_ROUND)[:-1]


def _as_entry(move: Move) -> HistoryEntry:
    show = tuple(move.show) if move.show else None
    return HistoryEntry(move.action, move.seat, move.bid, move.reverse or None, show)  # type: ignore[arg-type]
