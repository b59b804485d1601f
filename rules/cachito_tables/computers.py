"""A computer's choice at a table: for its own seat, for one whose time ran out, or as a hint."""

from dataclasses import replace

from cachito_bots import LEVELS_THAT_LEARN, Suggestion, suggest
from cachito_rules import ContradictionError, Move, current_round

from .dice import seed_for
from .storage.encoding import impossible_table, reading_a_table
from .table import Table

# Good enough not to throw the game, and not so good that waiting for it pays.
_TIMEOUT_LEVEL = "normal"


def suggestion_at(table: Table, level: str) -> Suggestion:
    """For the seat to move, from its cup alone."""
    round_ = current_round(table.state)
    seed = seed_for(table.secret, f"{round_.number}/{len(table.history)}")
    with reading_a_table():
        earlier = table.log.earlier_rounds() if level in LEVELS_THAT_LEARN else ()
    try:
        return suggest(table.state, table.cup(round_.seat_to_move), level, seed, earlier=earlier)
    except ContradictionError:
        raise impossible_table("remembers rounds of another game") from None


def computers_move(table: Table, level: str) -> Move:
    return suggestion_at(table, level).move.with_cups(())


def timeout_move(table: Table) -> Move:
    """It never doubles: nobody who is away would thank it for raising their stakes."""
    move = computers_move(table, _TIMEOUT_LEVEL)
    if move.action != "double":
        return move
    return replace(move, action="accept" if current_round(table.state).doubles else "dudo")
