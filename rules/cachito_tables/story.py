"""What a call has to tell, and the events in which each viewer hears it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from cachito_rules import Event, GameState, Narrator, Round, current_round, seats_in

from .seats import SeatChange
from .storage.log import Mover, PlayedMove
from .table import Table

Telling = Callable[[int | None], Event]
"""One event, as a viewer hears it."""


class Story(NamedTuple):
    moves: Sequence[PlayedMove] = ()
    changes: Sequence[SeatChange] = ()
    opening: GameState | None = None
    """The game's first round, to announce before the moves."""
    remarks: Callable[[int | None], Sequence[Event]] | None = None
    """What only one viewer hears, after the rest."""
    tells_each_roll: bool = True
    told_to: int | None = None


def answering(asker: int | None, *answers: Event) -> Story:
    """Only one view has these. An onlooker's is the public one."""
    return Story(remarks=lambda seat: answers if seat == asker else ())


def events_for_each(
    table: Table, story: Story, narrator: Narrator, viewers: Sequence[int | None]
) -> list[list[Event]]:
    """The viewers all speak the narrator's language."""
    told: list[list[Event]] = [[] for _ in viewers]

    def tell_each(number: int, say: Telling) -> None:
        for viewer, events in zip(viewers, told, strict=True):
            events.append(replace(say(viewer), move_number=number))

    def announce(number: int, how: Callable[[Narrator, Round], Event], round_: Round) -> None:
        tell_each(number, lambda viewer: how(narrator.to(viewer), round_))

    def tell_cups(number: int, round_: Round, rolled: Container[int], shows: int = 0) -> None:
        for seat, events in zip(viewers, told, strict=True):
            if seat is not None and seat in rolled and story.tells_each_roll:
                events.append(narrator.cup(table.cup_in(round_, seat, shows), seat, number))

    if story.opening:
        first = current_round(story.opening)
        announce(0, Narrator.round, first)
        tell_cups(0, first, seats_in(first))
    entries: list[PlayedMove | SeatChange] = [*story.moves, *story.changes]
    for entry in sorted(entries, key=_place_in_the_story):
        if isinstance(entry, SeatChange):
            tell_each(entry.after_move, tell_a_change(table, entry, narrator))
            continue
        number, step, mover, shows = entry
        if mover in ("timeout", "away"):
            tell_each(number, tell_a_timeout(step.move.seat, mover, narrator))
        for events, more in zip(told, narrator.step_for_each(step, number, viewers), strict=True):
            events += more
        if step.move.show:
            tell_cups(number, step.after, [step.move.seat], shows)
        elif step.after.last_bid is None and len(still_in := seats_in(step.after)) > 1:
            tell_cups(number, step.after, still_in)
        elif step.after.last_bid is None:
            announce(number, Narrator.standings, step.after)
    if remarks := story.remarks:
        for viewer, events in zip(viewers, told, strict=True):
            events += [
                replace(each, move_number=table.log.moves_played) for each in remarks(viewer)
            ]
    return told


def tell_a_change(table: Table, change: SeatChange, narrator: Narrator) -> Telling:
    """A new name is told as it was then, though the seat may have had another since."""
    former_name = None
    if change.names:
        formerly, narrator = (
            table.narrator(None, narrator.language, {change.seat: name}) for name in change.names
        )
        former_name = formerly.names[change.seat]
    what = change.seat, former_name, change.by_computer, change.away
    return lambda viewer: narrator.to(viewer).seat_change(*what)


def tell_a_timeout(seat: int, mover: Mover, narrator: Narrator) -> Telling:
    return lambda viewer: narrator.to(viewer).timeout(seat, mover == "away")


def _place_in_the_story(entry: PlayedMove | SeatChange) -> float:
    return entry.after_move + 0.5 if isinstance(entry, SeatChange) else entry.number
