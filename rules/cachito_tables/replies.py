"""What the host gets back from each call."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cachito_rules import Event, Violation

from .storage.encoding import reading_a_table
from .storage.log import Replay
from .storage.strings import write_table
from .table import Table
from .views import News, View, view_of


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
    """From `act`: `played`, `refused`, `unclear`, `answered` or `ignored`."""
    violation: Violation | None = None
    replay: Replay | None = None
    """Once the game is over."""


def reply_at(
    table: Table,
    news: News,
    outcome: str | None = None,
    answers: Sequence[Event] = (),
    violation: Violation | None = None,
) -> TableReply:
    """Each of `answers` goes only to its own seat."""
    turn = table.turn()
    views = tuple(
        view_of(table, turn, seat, news, [event for event in answers if event.seat == seat])
        for seat, each in enumerate(table.seats)
        if not each.computer
    )
    replay = None
    if turn is None:
        with reading_a_table():
            replay = table.log.replay()
    public = view_of(table, turn, None, news)
    computer_to_move = bool(turn and table.seats[turn.seat].computer)
    return TableReply(
        write_table(table), views, public, computer_to_move, outcome, violation, replay
    )
