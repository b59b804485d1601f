"""What the host gets back from each call."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cachito_rules import Violation

from .storage.encoding import reading_a_table
from .storage.log import Replay
from .story import Story
from .table import Table
from .timekeeping import is_a_computers_turn, time_until_due
from .views import View, views_of


@dataclass(frozen=True, slots=True)
class TableReply:
    """The table to keep, and what to show to whom."""

    table: str = field(repr=False)
    """For the host alone, as it holds every cup. Send it with the next call."""
    views: tuple[View, ...] = field(repr=False)
    """One for each person, in seat order."""
    public: View
    """For a spectator or a group chat."""
    computer_to_move: bool
    outcome: str | None = None
    """From `act`: `played`, `refused`, `unclear`, `answered`, `ignored`, `waiting` or `changed`.
    From `change_seat`: `changed`."""
    violation: Violation | None = None
    replay: Replay | None = None
    """Once the game is over."""
    wake_in: float | None = None
    """At a table with a clock: the seconds until `act` with only the table has something to do."""


class Result(NamedTuple):
    """What a call did, before it is put into words."""

    table: Table
    story: Story
    outcome: str | None = None
    violation: Violation | None = None


def reply_of(result: Result, only: int | None = None) -> TableReply:
    """With `only`, no other seat gets a view."""
    table, replay = result.table, None
    people = (seat for seat, each in enumerate(table.seats) if not each.computer)
    *views, public = views_of(table, result.story, [*(people if only is None else [only]), None])
    if table.turn is None:
        with reading_a_table():
            replay = table.log.replay(table.held_by_people, table.roll)
    due = time_until_due(table)
    return TableReply(
        table=table.write(),
        views=tuple(views),
        public=public,
        computer_to_move=is_a_computers_turn(table),
        outcome=result.outcome,
        violation=result.violation,
        replay=replay,
        wake_in=None if due is None else due / 1000,
    )
