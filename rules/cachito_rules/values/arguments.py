"""Checks on what a caller passes in: TypeError for the wrong type, ValueError for a bad value."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from .limits import ACES, MAX_CUP_DICE, MAX_LIVES, MAX_SEATS, MIN_SEATS, SIXES

Item = TypeVar("Item")


class DerivedInt(int):
    """A number that was worked out or left to its default, and not given by the caller."""

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)


def check_integer(name: str, value: object, least: int, most: int) -> None:
    # Not isinstance: True is an int, and is never meant as one.
    if type(value) is not int and type(value) is not DerivedInt:
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")


def check_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    check_type(name, value, str)
    if value not in choices:
        close = get_close_matches(str(value).lower(), choices, n=1)
        hint = f"; did you mean {close[0]!r}?" if close else ""
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}{hint}")


def check_seat(name: str, value: object) -> None:
    check_integer(name, value, 0, MAX_SEATS - 1)


def as_tuple(name: str, values: Iterable[Item]) -> tuple[Item, ...]:
    if not isinstance(values, (list, tuple)) and (
        isinstance(values, (str, bytes, Mapping)) or not isinstance(values, Iterable)
    ):
        raise TypeError(f"{name} must be a list or the like, not {type(values).__name__}")
    return tuple(values)


def as_instances(name: str, values: Iterable[Item], kind: type) -> tuple[Item, ...]:
    instances, each_name = as_tuple(name, values), f"each of {name}"
    for each in instances:
        check_type(each_name, each, kind)
    return instances


def as_integers(name: str, values: Iterable[int], least: int, most: int) -> tuple[int, ...]:
    integers, each_name = as_tuple(name, values), f"each of {name}"
    for value in integers:
        check_integer(each_name, value, least, most)
    return integers


def as_seats(name: str, values: Iterable[int]) -> tuple[int, ...]:
    return as_integers(name, values, 0, MAX_SEATS - 1)


def as_dice_counts(values: Iterable[int]) -> tuple[int, ...]:
    counts = as_integers("dice_counts", values, 0, MAX_CUP_DICE)
    check_integer("the number of dice_counts", len(counts), MIN_SEATS, MAX_SEATS)
    return counts


def as_faces(name: str, values: Iterable[int]) -> tuple[int, ...]:
    return as_integers(name, values, ACES, SIXES)


def as_shown(values: Iterable[int] | None) -> tuple[int, ...] | None:
    """Dice that are laid open, in order. None at all is None."""
    shown = tuple(sorted(as_faces("show", () if values is None else values)))
    check_integer("the number of dice in show", len(shown), 0, MAX_CUP_DICE)
    return shown or None


def as_lives(values: Iterable[int] | None) -> tuple[int, ...]:
    lives = as_integers("lives", () if values is None else values, 0, MAX_LIVES)
    check_integer("the number of lives", len(lives), 0, MAX_SEATS)
    return lives


def as_cups(values: Iterable[Iterable[int]], fewest: int) -> tuple[tuple[int, ...], ...]:
    cups = tuple(as_faces("a cup's dice", cup) for cup in as_tuple("cups", values))
    check_integer("the number of cups", len(cups), fewest, MAX_SEATS)
    check_integer("the number of dice in a cup", max(map(len, cups)), 0, MAX_CUP_DICE)
    return cups
