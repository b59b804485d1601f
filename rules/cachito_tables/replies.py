"""What the host gets back from each call."""

from dataclasses import dataclass, field

from cachito_rules import Event, Violation

from .storage.encoding import reading_a_table
from .storage.log import Replay
from .table import Table
from .views import Story, View, views_of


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
    """From `act`: `played`, `refused`, `unclear`, `answered` or `ignored`. From
    `change_seat`: `changed`."""
    violation: Violation | None = None
    replay: Replay | None = None
    """Once the game is over."""


def reply_at(
    table: Table,
    story: Story,
    outcome: str | None = None,
    violation: Violation | None = None,
    only: int | None = None,
) -> TableReply:
    """With `only`, no other seat gets a view."""
    turn, replay = table.turn, None
    people = (seat for seat, each in enumerate(table.seats) if not each.computer)
    *views, public = views_of(table, story, [*(people if only is None else [only]), None])
    if turn is None:
        with reading_a_table():
            replay = table.log.replay(table.held_by_people, table.roll)
    return TableReply(
        table=table.write(),
        views=tuple(views),
        public=public,
        computer_to_move=bool(turn and table.seats[turn.seat].computer),
        outcome=outcome,
        violation=violation,
        replay=replay,
    )


def answering(asker: int | None, *answers: Event) -> Story:
    """Only one view has these. An onlooker's is the public one."""
    return Story(remarks=lambda seat: answers if seat == asker else ())
