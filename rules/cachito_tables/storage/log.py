"""A table's moves. Each round says how it began, so reading one never replays those before it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from cachito_bots import MAX_EARLIER, EarlierRound
from cachito_rules import MAX_SEATS, GameState, HistoryEntry, Move, Step, play

from .encoding import read_state
from .notation import (
    BEFORE_A_MOVE,
    LoggedMove,
    LoggedRound,
    Mover,
    absences_in,
    read_round,
    read_start,
    up_to_last_own_move,
    with_cups,
    write_move,
    write_start,
)

__all__ = [
    "AFTER_A_ROUND",
    "MAX_REMEMBERED_MOVES",
    "Log",
    "LoggedMove",
    "Mover",
    "PlayedMove",
    "Replay",
    "check_size",
]

MAX_REMEMBERED_MOVES = 5_000
AFTER_A_ROUND = "~"


@dataclass(frozen=True, slots=True)
class Replay:
    """A finished game, for `play` to audit: a state, and the moves from it with their cups."""

    state: GameState
    moves: tuple[Move, ...]


Roll = Callable[[int, int, int, int], list[int]]
"""Hidden dice, by the round, the seat, its shows so far and how many they are."""


class PlayedMove(NamedTuple):
    number: int
    step: Step
    mover: Mover
    shows: int
    """With a `show`: how many times its seat has now shown dice in the round."""


class Log(NamedTuple):
    """Its methods raise ValueError or TypeError on text that no table wrote."""

    game_id: str
    opening: str
    """A state, which gives the rules."""
    moves_played: int
    forgotten: int
    """How many moves came before the oldest that is remembered."""
    finished: str
    current: str

    def state(self) -> GameState:
        logged = read_round(self.current)
        state, moves = self._start_of(logged), [each.move for each in logged.moves]
        state = play(state, moves).state if moves else state
        if state.record is None or len(state.record.history) != len(moves):
            raise ValueError("these are not the moves of one round")
        return state

    def with_move(self, step: Step, mover: Mover, state: GameState) -> "Log":
        """Once a legal move has led to `state`."""
        played, current = self.moves_played + 1, self.current + write_move(step.move, mover)
        forgotten, finished = self.forgotten, self.finished
        if step.after.last_bid is None:
            finished += with_cups(current, step.cups) + AFTER_A_ROUND
            current = write_start(state)
            while finished and played - forgotten > MAX_REMEMBERED_MOVES:
                oldest, _, finished = finished.partition(AFTER_A_ROUND)
                forgotten += oldest.count(BEFORE_A_MOVE)
        return Log(self.game_id, self.opening, played, forgotten, finished, current)

    def first_state(self) -> GameState:
        """The one that began the oldest round that is remembered."""
        return self._start_of(read_round(self.finished.partition(AFTER_A_ROUND)[0] or self.current))

    def round_so_far(self, roll: Roll) -> tuple[GameState, list[Move]]:
        """The state that began the current round, and its moves."""
        logged = read_round(self.current)
        return self._start_of(logged), self._with_cups_before(logged, roll)

    def moves_after(self, since: int, most: int, roll: Roll) -> list[PlayedMove]:
        rounds, number = [], self.moves_played
        for text in self._latest_first():
            if number <= since:
                break
            rounds.append(text)
            number -= text.count(BEFORE_A_MOVE)
        last, found = max(since, number) + most, []
        for logged in map(read_round, reversed(rounds)):
            steps: list[Step] = []
            wanted = logged.moves[: last - number]
            play(
                self._start_of(logged),
                self._with_cups_before(logged, roll)[: len(wanted)],
                on_step=steps.append,
            )
            shows = [0] * len(steps[0].before.dice_counts) if steps else []
            for step, (move, mover) in zip(steps, wanted, strict=True):
                number += 1
                shows[move.seat] += bool(move.show)
                if number > since:
                    found.append(PlayedMove(number, step, mover, shows[move.seat]))
            if number == last:
                break
        return found

    def last_call(self) -> int:
        """Its move's number, or 0 if none is remembered."""
        number = self.moves_played
        for text in self._latest_first():
            if "-" in text:
                return number
            number -= text.count(BEFORE_A_MOVE)
        return 0

    def ending_before_this_round(self) -> int | None:
        """The number of the call that ended the round before, unless a forfeit did."""
        earlier = next(islice(self._latest_first(), 1, None), "")
        return self.moves_played - self.current.count(BEFORE_A_MOVE) if "-" in earlier else None

    def absences_since_the_last_call(self) -> Iterator[tuple[int, LoggedMove]]:
        """Each forfeit, and each move for a person who made none, with its number. Latest first."""
        number = self.moves_played
        # Each round after that call was made void by a forfeit, but for the current one.
        for text in islice(self._latest_first(), MAX_SEATS):
            if "-" in text:
                return
            for later_moves, logged in absences_in(text):
                yield number - later_moves, logged
            number -= text.count(BEFORE_A_MOVE)

    def last_own_move(self, seat: int) -> int | None:
        """The number of the last one that a person made in this seat."""
        number = self.moves_played
        for text in self._latest_first():
            if found := up_to_last_own_move(text, seat):
                return number - text.count(BEFORE_A_MOVE, found.end())
            number -= text.count(BEFORE_A_MOVE)
        return None

    def replay(self, held_by_people: Collection[int], roll: Roll) -> Replay:
        check_size(self.finished)
        moves = []
        for logged in map(read_round, self.finished.split(AFTER_A_ROUND)[:-1]):
            for move, (_, by) in zip(
                self._with_cups_before(logged, roll), logged.moves, strict=True
            ):
                is_stand_in = by != "person" and move.seat in held_by_people
                moves.append(replace(move, stand_in=True) if is_stand_in else move)
        return Replay(self.first_state(), tuple(moves))

    def earlier_rounds(self) -> list[EarlierRound]:
        """The latest rounds whose cups were lifted, for a computer that learns."""
        earlier = []
        for _, palifico, logged in map(
            read_round, islice(self._latest_first(), 1, MAX_EARLIER + 1)
        ):
            *claims, last = (each.move for each in logged)
            if last.cups:
                earlier.append(EarlierRound(last.cups, list(map(_as_entry, claims)), palifico))
        return earlier[::-1]

    def _with_cups_before(self, logged: LoggedRound, roll: Roll) -> list[Move]:
        moves: list[Move] = []
        for move, _ in logged.moves:
            if move.show:
                start, seat = self._start_of(logged), move.seat
                earlier = [each.show for each in moves if each.show and each.seat == seat]
                shown = list(chain.from_iterable(earlier))
                hidden = sum(start.dice_counts[seat : seat + 1]) - len(shown)
                cup = shown + roll(start.round, seat, len(earlier), hidden)
                move = replace(move, cup_before=sorted(cup))
            moves.append(move)
        return moves

    def _latest_first(self) -> Iterator[str]:
        """Each round, found from the end, so that those before it cost nothing."""
        yield self.current
        end = len(self.finished) - 1
        for _ in range(MAX_REMEMBERED_MOVES):
            if end < 0:
                return
            start = self.finished.rfind(AFTER_A_ROUND, 0, end)
            yield self.finished[start + 1 : end]
            end = start

    def _start_of(self, logged: LoggedRound) -> GameState:
        return _start(self.game_id, self.opening, logged.start, logged.palifico)


def check_size(finished: str) -> None:
    """Before all of it is read."""
    if max(map(finished.count, (BEFORE_A_MOVE, AFTER_A_ROUND))) > MAX_REMEMBERED_MOVES:
        raise ValueError("this log is too long")


# Every move of a round reads it, and it holds no secret.
@lru_cache(maxsize=4096)
def _start(game_id: str, opening: str, start: str, palifico: bool) -> GameState:
    return read_start(read_state(opening), start, palifico, game_id)


def _as_entry(move: Move) -> HistoryEntry:
    show = tuple(move.show) if move.show else None
    return HistoryEntry(move.action, move.seat, move.bid, move.reverse or None, show)  # type: ignore[arg-type]
