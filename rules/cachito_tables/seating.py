"""Changing who sits in a seat."""

from dataclasses import replace

from cachito_rules import Event

from .presence import reseat
from .replies import Result, TableReply, reply_of
from .seats import Seat, check_away, require_seat
from .story import Story
from .table import Table

NOBODY = "nobody"


def change_seat(
    table: str,
    seat: int,
    *,
    name: str | None = None,
    language: str | None = None,
    computer: str | None = None,
    away: bool | None = None,
    now: float | None = None,
) -> TableReply:
    """Change what is given, at any moment. No die, state or turn changes.

    `computer` is a level, or `nobody` for a person. An empty `language` is the table's. `away`
    needs a table with a clock.
    """
    before = Table.read_at(table, now)
    require_seat(before.seats, seat)
    was = before.seats[seat]
    level = was.computer if computer is None else None if computer == NOBODY else computer
    changed = Seat(
        was.name if name is None else name,
        was.language if language is None else language or None,
        level,
        was.away and not level if away is None else away,
    )
    check_away(changed, before.timer is not None)
    # Any change may be a new person, who was asked nothing.
    unasked = replace(before, guesses=tuple(each for each in before.guesses if each.seat != seat))
    after, changes = reseat(unasked, seat, changed)

    def own_cup(viewer: int | None) -> list[Event]:
        if viewer == seat and computer == NOBODY and after.turn and (cup := after.cup(seat)):
            return [after.narrator(viewer).cup(cup)]
        return []

    return reply_of(Result(after, Story(changes=changes, remarks=own_cup), "changed"))
