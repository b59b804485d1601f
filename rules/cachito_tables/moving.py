"""Playing one move at a table, with the dice that the table itself rolled."""

from dataclasses import replace

from cachito_rules import (
    HISTORY_ACTIONS,
    Event,
    Move,
    Step,
    Violation,
    current_turn,
    describe,
    play,
)

from .presence import mark_away
from .replies import Result
from .seats import SeatChange
from .storage.encoding import reading_a_table
from .storage.log import Mover, PlayedMove
from .story import Story, answering
from .table import Table
from .timekeeping import with_a_new_turn, with_timeouts

_TOO_LATE = ("turn_has_changed", "seat_is_out", "game_over")


def play_move(table: Table, move: Move, mover: Mover = "person") -> Result:
    ends_the_round = move.action not in HISTORY_ACTIONS
    cups = list(map(table.cup, range(len(table.seats)))) if move.show or ends_the_round else None
    steps: list[Step] = []
    result = play(table.state, [move], cups, on_step=steps.append)
    if result.violation:
        return refusal(table, move.seat, result.violation, move)
    step = steps[0]
    if step.resolution and step.before.shown:
        # Hindsight needs the cups from before each show, which no state holds.
        start, earlier = table.log.round_so_far(table.roll)
        [resolution] = play(start, [*earlier, replace(move, cups=cups)]).resolutions
        step = step._replace(resolution=resolution)
    after = table.after(step, mover, result.state)
    shows = after.shows_by(move.seat) if move.show else 0
    played = PlayedMove(after.log.moves_played, step, mover, shows)
    after, changes = _counting_timeouts(after, move.seat, mover)
    after = with_a_new_turn(after, after_a_reveal=step.resolution is not None)
    return Result(after, Story([played], changes), "played")


def _counting_timeouts(table: Table, seat: int, mover: Mover) -> tuple[Table, list[SeatChange]]:
    if table.timer is None or mover == "away":
        return table, []
    limit = table.timer.timeouts_until_away
    timeouts = min(table.timer.timeouts[seat] + 1, limit) if mover == "timeout" else 0
    table = with_timeouts(table, seat, timeouts)
    return mark_away(table, seat, True) if timeouts == limit and table.turn else (table, [])


def refusal(table: Table, seat: int, violation: Violation, sent: Move | None = None) -> Result:
    if sent and violation.code in _TOO_LATE and _was_already_played(table, sent):
        answer = table.narrator(seat).already_played()
    else:
        message = describe(violation, table.language_at(seat), table.state.ruleset)
        answer = Event("answer", message, seat, private=violation.condition == "not_held" or None)
    return Result(table, answering(seat, answer), "refused", violation)


def _was_already_played(table: Table, sent: Move) -> bool:
    """Whether it repeats its seat's own last move, and was meant for the same turn."""
    with reading_a_table():
        if (number := table.log.last_own_move(sent.seat)) is None:
            return False
        [(_, step, *_)] = table.log.moves_after(number - 1, 1, table.roll)
    turn = current_turn(step.before)
    return turn is not None and sent.turn_id in (turn.id, None) and _said(sent) == _said(step.move)


def _said(move: Move) -> object:
    bid = move.bid and (move.bid.quantity, move.bid.face, bool(move.bid.zhai))
    return move.action, bid, move.reverse, sorted(move.show or ())
