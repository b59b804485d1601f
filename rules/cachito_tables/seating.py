"""Changing who sits in a seat."""

from dataclasses import replace

from cachito_rules import Event

from .replies import TableReply, reply_at
from .seats import Seat, require_seat
from .table import Table
from .views import Story

NOBODY = "nobody"


def change_seat(
    table: str,
    seat: int,
    *,
    name: str | None = None,
    language: str | None = None,
    computer: str | None = None,
) -> TableReply:
    """Change what is given, at any moment. No die, state or turn changes.

    `computer` is a level, or `nobody` for a person. An empty `language` is the table's.
    """
    before = Table.read(table)
    require_seat(before.seats, seat)
    was = before.seats[seat]
    now = Seat(
        was.name if name is None else name,
        was.language if language is None else language or None,
        was.computer if computer is None else None if computer == NOBODY else computer,
    )
    changes_hands = now.computer != was.computer
    after = replace(
        before,
        seats=(*before.seats[:seat], now, *before.seats[seat + 1 :]),
        held_by_people=before.held_by_people | ({seat} if not now.computer else set()),
        # Any change may be a new person, who was asked nothing.
        guesses=tuple(each for each in before.guesses if each.seat != seat),
    )
    # Only the name is the old one, so that a new language is not taken for a new name.
    formerly = replace(
        after, seats=(*after.seats[:seat], replace(now, name=was.name), *after.seats[seat + 1 :])
    )

    def remarks(viewer: int | None) -> list[Event]:
        narrator, events = after.narrator(viewer), []
        if changes_hands or now.name != was.name:
            former_name = formerly.narrator(viewer).names[seat] if now.name != was.name else None
            by_computer = bool(now.computer) if changes_hands else None
            events.append(narrator.seat_change(seat, former_name, by_computer))
        if viewer == seat and computer == NOBODY and after.turn and (cup := after.cup(seat)):
            events.append(narrator.cup(cup))
        return events

    return reply_at(after, Story(remarks=remarks), "changed")
