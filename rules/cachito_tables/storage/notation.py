"""Moves and rounds as a few characters each. This is part of the stored format.

`8X0X15XXXYP1-33356_0b14_1b24s33C_0dT` is a round. Up to the Y is how it began: its number, its
starter, each seat's dice, the seats that have played with one die, each seat's place, and each
seat's lives. It was palifico (P), and ended with two cups. Seat 0 bids one four, seat 1 two fours
showing two threes, and seat 0 calls dudo. A computer made the second move (C), and a timeout the
third (T). An A marks a move for a seat that was away. `z` marks zhai, and `r` reversing. `x` is a
double, `a` accepts it, and `k` concedes. A round that is still on, or that a forfeit made void, has
no cups.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase, digits
from typing import Literal, NamedTuple

from cachito_rules import ACTIONS, MAX_HISTORY, Bid, GameState, Move, Record, Standing

Mover = Literal["person", "computer", "timeout", "away"]
Cups = Sequence[Sequence[int]]

# In the order of ACTIONS, which grows only at its end.
_LETTERS = dict(zip(ACTIONS, "bdcfpxak", strict=True))
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_MARKS: dict[Mover, str] = {"person": "", "computer": "C", "timeout": "T", "away": "A"}
_MOVERS = {mark: mover for mover, mark in _MARKS.items()}
_HEAD = re.compile(r"([0-9a-kX]{1,130})Y(P?)((?:[1-6]{0,10}-){1,19}[1-6]{0,10})?")
_MOVE = re.compile(
    r"([0-9]{1,2})([a-z])(?:([0-9]{1,3})([1-6])(z?)(r?)(?:s([1-6]{1,10}))?)?([CTA]?)"
)
BEFORE_A_MOVE = "_"


class LoggedMove(NamedTuple):
    move: Move
    mover: Mover = "person"


class LoggedRound(NamedTuple):
    start: str
    """For `read_start`."""
    palifico: bool
    moves: list[LoggedMove]
    """The last has any cups."""


def write_start(state: GameState) -> str:
    """A round before its first move."""
    assert state.record is not None
    places = {each.seat: each.place for each in state.record.standings}
    lists = (
        [state.starter],
        state.dice_counts,
        state.played_with_one_die,
        [places.get(seat, 0) for seat in range(len(state.dice_counts))] if places else (),
    )
    parts = [str(state.round), *map(write_numbers, lists), bytes(state.record.lives or ()).hex()]
    return "X".join(parts) + "Y" + "P" * state.palifico


def read_start(opening: GameState, start: str, palifico: bool, game_id: str) -> GameState:
    """The game's `opening` gives the rules."""
    number, *lists, lives = start.split("X")
    [starter], dice_counts, played, places = map(read_numbers, lists)
    if len(dice_counts) != len(opening.dice_counts):
        raise ValueError("this round is of another game")
    placed = sorted((place, seat) for seat, place in enumerate(places) if place)
    standings = tuple(Standing(seat, place) for place, seat in placed)
    return replace(
        opening,
        game_id=game_id,
        round=int(number),
        starter=starter,
        dice_counts=dice_counts,
        played_with_one_die=played,
        palifico=palifico,
        record=Record((), standings, tuple(bytes.fromhex(lives))),
    )


def with_cups(round_text: str, cups: Cups) -> str:
    head, before, moves = round_text.partition(BEFORE_A_MOVE)
    return head + "-".join(map(write_numbers, cups)) + before + moves


def read_round(text: str) -> LoggedRound:
    head, before, said = text.partition(BEFORE_A_MOVE)
    if not (found := _HEAD.fullmatch(head)):
        raise ValueError("this is not a round")
    moves = read_moves(before + said, MAX_HISTORY + 1)
    if found[3]:
        *claims, (call, mover) = moves
        cups = list(map(read_numbers, found[3].split("-")))
        moves = [*claims, LoggedMove(replace(call, cups=cups), mover)]
    return LoggedRound(found[1], bool(found[2]), moves)


def write_move(move: Move, mover: Mover = "person") -> str:
    text = f"{BEFORE_A_MOVE}{move.seat}{_LETTERS[move.action]}"
    if bid := move.bid:
        text += f"{bid.quantity}{bid.face}{'z' * bool(bid.zhai)}{'r' * bool(move.reverse)}"
    return (f"{text}s{write_numbers(move.show)}" if move.show else text) + _MARKS[mover]


def read_moves(text: str, most: int) -> list[LoggedMove]:
    if text.count(BEFORE_A_MOVE) > most:
        raise ValueError("these are too many moves")
    before, *moves = text.split(BEFORE_A_MOVE)
    if before:
        raise ValueError("this is not a move")
    return list(map(_read_move, moves))


def absences_in(round_text: str) -> Iterator[tuple[int, LoggedMove]]:
    """Each forfeit, timeout and move for a seat that was away, after how many moves follow it."""
    _, *moves = round_text.split(BEFORE_A_MOVE, MAX_HISTORY + 1)
    for later_moves, text in enumerate(reversed(moves)):
        if text.endswith(("f", "T", "A")):
            yield later_moves, _read_move(text)


def up_to_last_own_move(round_text: str, seat: int) -> re.Match[str] | None:
    """A move that a person made has no capital letter."""
    return re.match(rf".*_{seat}[a-z][0-9a-z]*(?=_|$)", round_text)


# Each call reads its round's moves again, and few different ones are ever made.
@lru_cache(maxsize=2048)
def _read_move(text: str) -> LoggedMove:
    found = _MOVE.fullmatch(text)
    if not found or found[2] not in _ACTIONS:
        raise ValueError("this is not a move")
    seat, letter, quantity, face, zhai, reverse, show, mark = found.groups()
    bid = Bid(int(quantity), int(face), True if zhai else None) if quantity else None
    shown = read_numbers(show) if show else None
    move = Move(_ACTIONS[letter], int(seat), bid, None, bool(reverse), show=shown)
    return LoggedMove(move, _MOVERS[mark])


def write_numbers(numbers: Iterable[int]) -> str:
    """A character each, in base 36."""
    return "".join([(digits + ascii_lowercase)[each] for each in numbers])


def read_numbers(text: str) -> tuple[int, ...]:
    return tuple([int(each, 36) for each in text])
