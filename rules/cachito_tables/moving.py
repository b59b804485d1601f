"""Playing one move at a table, with the dice that the table itself rolled."""

from cachito_rules import HISTORY_ACTIONS, Event, Move, Step, Violation, describe, play

from .replies import TableReply, answering, reply_at
from .storage.log import Mover, PlayedMove
from .table import Table
from .views import Story


def play_move(table: Table, move: Move, mover: Mover = "person") -> TableReply:
    needs_dice = move.show or move.action not in HISTORY_ACTIONS
    cups = map(table.cup, range(len(table.seats))) if needs_dice else None
    steps: list[Step] = []
    result = play(table.state, [move], cups, on_step=steps.append)
    if result.violation:
        return refusal(table, move.seat, result.violation)
    after = table.after(steps[0], mover, result.state)
    shows = after.shows_by(move.seat) if move.show else 0
    played = PlayedMove(after.log.moves_played, steps[0], mover, shows)
    return reply_at(after, Story([played]), "played")


def refusal(table: Table, seat: int, violation: Violation) -> TableReply:
    message = describe(violation, table.language_at(seat), table.state.ruleset)
    answer = Event("answer", message, seat, private=violation.condition == "not_held" or None)
    return reply_at(table, answering(seat, answer), "refused", violation)
