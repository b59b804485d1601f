"""What has just happened, so that the latest view alone is enough to draw a screen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from cachito_rules import Event, Narrator, Resolution, describe, seats_in

from .seats import SeatChange
from .storage.log import LoggedMove, PlayedMove
from .story import (
    Story,
    Telling,
    events_for_each,
    tell_a_change,
    tell_a_timeout,
)
from .table import Table

MAX_NOTICES = 20
_BESIDE_A_MOVE = ("cup", "seat")
Notice = tuple[float, SeatChange | LoggedMove]
"""Its place in the story, and what happened."""


@dataclass(frozen=True, slots=True)
class LastRound:
    """The round that ended last."""

    resolution: Resolution
    events: tuple[Event, ...]
    """Those of the move that ended it, but for the new cup."""


def call_still_on_show(table: Table, story: Story) -> PlayedMove | None:
    """Until the new round has had one move for each seat still in."""
    if table.turn and len(table.history) >= len(seats_in(table.state)):
        return None
    if (number := table.log.ending_before_this_round()) is None:
        return None
    if story.moves and story.moves[-1].number == number:
        return story.moves[-1]
    [call] = table.log.moves_after(number - 1, 1, table.roll)
    return call


def last_round_for_each(
    table: Table, call: PlayedMove, narrator: Narrator, viewers: Sequence[int | None]
) -> list[LastRound]:
    if call.step.resolution is None:
        raise ValueError("cups were lifted with no call")
    resolution = as_told(call.step.resolution, narrator.language, table.state.ruleset)
    told = events_for_each(table, Story([call], tells_each_roll=False), narrator, viewers)
    return [LastRound(resolution, tuple(events)) for events in told]


def of_a_call_just_told(resolution: Resolution, told: Iterable[Sequence[Event]]) -> list[LastRound]:
    """The same, from the events of a story that has no other move."""
    return [
        LastRound(resolution, tuple([each for each in events if each.kind not in _BESIDE_A_MOVE]))
        for events in told
    ]


def as_told(resolution: Resolution, language: str, ruleset: str) -> Resolution:
    """With its sentence, and as `act` gave it even if it is part of a round that is told again."""
    message = describe(resolution, language, ruleset)
    values: dict[str, Any] = vars(resolution) | {"move_index": 0, "message": message}
    return Resolution(**values)


def latest_notices(table: Table) -> list[Notice]:
    """The timeouts, forfeits and changes of seat since cups were last lifted."""
    notices: list[Notice] = list(islice(table.log.absences_since_the_last_call(), MAX_NOTICES))
    if table.changes.remembered:
        changes = table.changes.since(table.log.last_call(), len(table.seats))
        notices += [(each.after_move + 0.5, each) for each in changes]
    return sorted(notices, key=lambda notice: notice[0])[-MAX_NOTICES:]


def notices_for_each(
    table: Table, notices: Sequence[Notice], narrator: Narrator, viewers: Sequence[int | None]
) -> list[tuple[Event, ...]]:
    if not notices:
        return [()] * len(viewers)
    tellings = [(int(place), _telling(table, what, narrator)) for place, what in notices]
    return [
        tuple([replace(say(viewer), move_number=number) for number, say in tellings])
        for viewer in viewers
    ]


def _telling(table: Table, what: SeatChange | LoggedMove, narrator: Narrator) -> Telling:
    if isinstance(what, SeatChange):
        return tell_a_change(table, what, narrator)
    if what.move.seat >= len(table.seats):
        raise ValueError("this move is of another game")
    if what.move.action == "forfeit":
        return lambda viewer: narrator.to(viewer).forfeit(what.move.seat)
    return tell_a_timeout(what.move.seat, what.mover, narrator)
