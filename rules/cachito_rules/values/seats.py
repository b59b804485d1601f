"""Who is at the table. A seat that is out keeps its place, with no dice."""

from ..options.declarations import Rules
from .refusals import ContradictionError

DiceCounts = tuple[int, ...]


def seats_with_dice(counts: DiceCounts) -> tuple[int, ...]:
    return tuple(seat for seat, count in enumerate(counts) if count)


def players_left(counts: DiceCounts) -> int:
    return len(counts) - counts.count(0)


def next_seat(counts: DiceCounts, seat: int, step: int = 1) -> int:
    """The next seat that has dice, wrapping round. Some seat must have dice."""
    while True:
        seat = (seat + step) % len(counts)
        if counts[seat]:
            return seat


def starter_after(counts: DiceCounts, seat: int) -> int:
    """Who starts when it falls to `seat`: that seat, or the next if it is out."""
    return seat if counts[seat] else next_seat(counts, seat)


def winner_of(counts: DiceCounts) -> int | None:
    return counts.index(max(counts)) if players_left(counts) == 1 else None


def with_count(counts: DiceCounts, seat: int, count: int) -> DiceCounts:
    return (*counts[:seat], count, *counts[seat + 1 :])


def require_within_allowance(counts: DiceCounts, rules: Rules, argument: str) -> None:
    for seat, count in enumerate(counts):
        if count > rules.dice_per_player:
            detail = (
                f"Seat {seat} has {count} dice, but dice_per_player is {rules.dice_per_player}."
            )
            raise ContradictionError("too_many_dice", detail, (argument, seat))


def require_game_in_play(counts: DiceCounts, *path: str) -> None:
    if players_left(counts) < 2:
        detail = "The game is over: fewer than two seats have dice."
        raise ContradictionError("game_over", detail, path)


def require_seat(counts: DiceCounts, seat: int, *path: str | int) -> None:
    if seat >= len(counts):
        detail = f"There is no seat {seat}: this table's seats are 0 to {len(counts) - 1}."
        raise ContradictionError("no_such_seat", detail, path)


def require_seats(counts: DiceCounts, seats: tuple[int, ...], argument: str) -> None:
    for index, seat in enumerate(seats):
        require_seat(counts, seat, argument, index)


def require_dice(counts: DiceCounts, seat: int, *path: str) -> None:
    if not counts[seat]:
        raise ContradictionError("seat_is_out", f"Seat {seat} is out: it has no dice.", path)
