"""Playing one move at a table, with the dice that the table itself rolled."""

from dataclasses import replace

from cachito_rules import HISTORY_ACTIONS, Event, Move, Step, Violation, describe, play

from .replies import TableReply, answering, reply_at
from .storage.log import Mover, PlayedMove
from .table import Table
from .views import Story


def play_move(table: Table, move: Move, mover: Mover = "person") -> TableReply:
    ends_the_round = move.action not in HISTORY_ACTIONS
    cups = list(map(table.cup, range(len(table.seats)))) if move.show or ends_the_round else None
    steps: list[Step] = []
    result = play(table.state, [move], cups, on_step=steps.append)
    if result.violation:
        return refusal(table, move.seat, result.violation)
    step = steps[0]
    if step.resolution and step.before.shown:
        # Hindsight needs the cups from before each show, which no state holds.
        start, earlier = table.log.round_so_far(table.roll)
        [resolution] = play(start, [*earlier, replace(move, cups=cups)]).resolutions
        step = step._replace(resolution=resolution)
    after = table.after(step, mover, result.state)
    shows = after.shows_by(move.seat) if move.show else 0
    played = PlayedMove(after.log.moves_played, step, mover, shows)
    return reply_at(after, Story([played]), "played")


def refusal(table: Table, seat: int, violation: Violation) -> TableReply:
    message = describe(violation, table.language_at(seat), table.state.ruleset)
    answer = Event("answer", message, seat, private=violation.condition == "not_held" or None)
    return reply_at(table, answering(seat, answer), "refused", violation)
