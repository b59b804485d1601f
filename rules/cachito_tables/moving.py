"""Playing one move at a table, with the dice that the table itself rolled."""

from cachito_rules import (
    HISTORY_ACTIONS,
    Event,
    Move,
    Step,
    Violation,
    describe,
    play,
)

from .replies import TableReply, reply_at
from .table import Table
from .views import News


def play_move(table: Table, move: Move, timed_out: bool = False) -> TableReply:
    needs_dice = move.show or move.action not in HISTORY_ACTIONS
    cups = map(table.cup, range(len(table.seats))) if needs_dice else None
    steps: list[Step] = []
    result = play(table.state, [move], cups, on_step=steps.append)
    if result.violation:
        return refusal(table, move.seat, result.violation)
    news = News(steps, timed_out=move.seat if timed_out else None)
    return reply_at(table.after(steps[0], result.state), news, "played")


def refusal(table: Table, seat: int, violation: Violation) -> TableReply:
    message = describe(violation, table.language_at(seat), table.state.ruleset)
    answer = Event("answer", message, seat, private=violation.condition == "not_held" or None)
    return reply_at(table, News(), "refused", [answer], violation)
