"""Putting somebody else in a seat, or marking that its player has gone or come."""

from dataclasses import replace

from .seats import Seat, SeatChange
from .table import Table
from .timekeeping import after_a_change_of_seat, with_timeouts


def reseat(before: Table, seat: int, now: Seat) -> tuple[Table, list[SeatChange]]:
    """With any change that everyone is to be told of."""
    was = before.seats[seat]
    if now == was:
        return before, []
    changes_hands = now.computer != was.computer
    change = SeatChange(
        before.log.moves_played,
        seat,
        names=(was.name, now.name) if now.name != was.name else None,
        by_computer=bool(now.computer) if changes_hands else None,
        away=now.away if now.away != was.away and not now.computer else None,
    )
    is_told = replace(now, language=was.language) != was
    after = replace(
        before,
        seats=(*before.seats[:seat], now, *before.seats[seat + 1 :]),
        held_by_people=before.held_by_people | ({seat} if not now.computer else set()),
        changes=before.changes.with_change(change if is_told else None),
    )
    after = with_timeouts(after, seat, 0) if changes_hands else after
    return after_a_change_of_seat(before, after), [change] * is_told


def mark_away(table: Table, seat: int, away: bool) -> tuple[Table, list[SeatChange]]:
    if table.seats[seat].away == away:
        return table, []
    return reseat(table, seat, replace(table.seats[seat], away=away))
