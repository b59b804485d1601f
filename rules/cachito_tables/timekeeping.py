"""What is due at a table with a clock, and when."""

from .clock import Timer
from .table import Table


def is_paused(table: Table) -> bool:
    """While some person is still in, and every person, in or out, is away."""
    people = [seat for seat, each in enumerate(table.seats) if not each.computer]
    is_deserted = all(table.seats[seat].away for seat in people)
    return is_deserted and any(table.state.dice_counts[seat] for seat in people)


def is_a_computers_turn(table: Table) -> bool:
    """For a seat of its own, or for one that is away."""
    if table.turn is None:
        return False
    seat = table.seats[table.turn.seat]
    return bool(seat.computer or seat.away) and not is_paused(table)


def time_until_due(table: Table) -> int | None:
    """In milliseconds. None if nothing will be."""
    timer = table.timer
    if timer is None or table.turn is None or is_paused(table):
        return None
    times = [timer.deadline] if timer.deadline else []
    if is_a_computers_turn(table):
        # An earlier deadline still holds, so that going away gains no time.
        times.append(timer.turn_starts + timer.computer)
    return max(0, min(times) - table.now) if times else None


def with_a_new_turn(table: Table, after_a_reveal: bool) -> Table:
    if (timer := table.timer) is None:
        return table
    starts = max(timer.turn_starts, table.now + timer.reveal * after_a_reveal)
    return _running(table, timer._replace(turn_starts=starts, deadline=0))


def with_timeouts(table: Table, seat: int, timeouts: int) -> Table:
    if (timer := table.timer) is None or timer.timeouts[seat] == timeouts:
        return table
    counts = (*timer.timeouts[:seat], timeouts, *timer.timeouts[seat + 1 :])
    return table.with_timer(timer._replace(timeouts=counts))


def after_a_change_of_seat(before: Table, after: Table) -> Table:
    if (timer := after.timer) is None:
        return after
    if after.turn:
        was, now = before.seats[after.turn.seat], after.seats[after.turn.seat]
        changes_hands = bool(was.computer) != bool(now.computer)
        starts_afresh = changes_hands or (is_paused(before) and not is_paused(after))
        if starts_afresh or was.away != now.away:
            timer = timer._replace(turn_starts=max(timer.turn_starts, after.now))
        if starts_afresh:
            timer = timer._replace(deadline=0)
    return _running(after, timer)


def _running(table: Table, timer: Timer) -> Table:
    """A turn gets its deadline once, when a person who is present first has it."""
    seat = table.turn and table.seats[table.turn.seat]
    if timer.turn and not timer.deadline and seat and not (seat.computer or seat.away):
        timer = timer._replace(deadline=timer.turn_starts + timer.turn)
    return table.with_timer(timer._replace(changed_at=table.now))
