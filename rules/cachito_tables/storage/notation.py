"""Moves and finished rounds as a few characters each. This is part of the stored format.

`P1-33356_0b14_1b24s33_0d` is a palifico round (P) with two cups. Seat 0 bids one four, seat 1 two
fours showing two threes, and seat 0 calls dudo. `z` marks zhai, and `r` reversing. A round that a
forfeit made void has no cups. `x` is a double, `a` accepts it, and `k` concedes.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cachito_rules import ACTIONS, MAX_HISTORY, Bid, Move

# In the order of ACTIONS, which grows only at its end.
_LETTERS = dict(zip(ACTIONS, "bdcfpxak", strict=True))
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_HEAD = re.compile(r"(P?)((?:[1-6]{0,10}-){1,19}[1-6]{0,10})?")
_MOVE = re.compile(r"([0-9]{1,2})([a-z])(?:([0-9]{1,3})([1-6])(z?)(r?)(?:s([1-6]{1,10}))?)?")
BEFORE_A_MOVE = "_"

Cups = Sequence[Sequence[int]]


def write_moves(moves: Iterable[Move]) -> str:
    return "".join(BEFORE_A_MOVE + _write_move(move) for move in moves)


def read_moves(text: str, most: int = MAX_HISTORY) -> list[Move]:
    if text.count(BEFORE_A_MOVE) > most:
        raise ValueError("these are too many moves")
    before, *moves = text.split(BEFORE_A_MOVE)
    if before:
        raise ValueError("this is not a move")
    return list(map(_known_move, moves))


def write_round(palifico: bool, cups: Cups, moves: str) -> str:
    return "P" * palifico + "-".join(map(_digits, cups)) + moves


def read_round(text: str) -> tuple[bool, list[Move]]:
    """Whether it was palifico, and its moves. The last of them has any cups."""
    head, *claims, last = text.split(BEFORE_A_MOVE)
    if not (found := _HEAD.fullmatch(head)):
        raise ValueError("these are not cups")
    cups = list(map(_dice, found[2].split("-"))) if found[2] else None
    return bool(found[1]), [*map(_known_move, claims), _read_move(last, cups)]


def _write_move(move: Move) -> str:
    text = f"{move.seat}{_LETTERS[move.action]}"
    if bid := move.bid:
        text += f"{bid.quantity}{bid.face}{'z' * bool(bid.zhai)}{'r' * bool(move.reverse)}"
    return f"{text}s{_digits(move.show)}" if move.show else text


def _read_move(text: str, cups: Cups | None = None) -> Move:
    found = _MOVE.fullmatch(text)
    if not found or found[2] not in _ACTIONS:
        raise ValueError("this is not a move")
    seat, letter, quantity, face, zhai, reverse, show = found.groups()
    bid = Bid(int(quantity), int(face), True if zhai else None) if quantity else None
    shown = _dice(show) if show else None
    return Move(_ACTIONS[letter], int(seat), bid, cups, bool(reverse), show=shown)


# Each call reads its round's moves again, and few different ones are ever made.
_known_move = lru_cache(maxsize=2048)(_read_move)


def _digits(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def _dice(digits: str) -> list[int]:
    return list(map(int, digits))
