"""Telling a game again, for a player who comes back."""

from collections import Counter
from collections.abc import Sequence

from cachito_rules import ContradictionError, Event

from .replies import Result, TableReply, reply_of
from .seats import SeatChange, require_person
from .storage.encoding import reading_a_table
from .storage.log import PlayedMove
from .story import Story
from .table import Table

MAX_TOLD_MOVES = 200
# What the retelling may add to a reply, in bytes of JSON, and the most that its parts can take.
_ROOM = 1_400_000
_EVENT, _RESOLUTION, _SEAT_IN_A_RESOLUTION, _MOVE_IN_A_RESOLUTION = 160, 700, 70, 150


def view_table(
    table: str, seat: int | None = None, *, since: int | None = None, now: float | None = None
) -> TableReply:
    """Tell the moves after the number `since`, as `act` told them, and with 0 the opening too.

    It tells `MAX_TOLD_MOVES` at most, and fewer at a large table, so ask again while `told_to` is
    under `moves_played`. With no `since`, it tells the last call and what came after. With a
    `seat`, only that one has a view.
    """
    at = Table.read_at(table, now)
    if seat is not None:
        require_person(at.seats, seat)
    played = at.log.moves_played
    if since is not None:
        _require_played(since, played)
    with reading_a_table():
        start = max(at.log.last_call() - 1, played - MAX_TOLD_MOVES, 0) if since is None else since
        moves = at.log.moves_after(start, MAX_TOLD_MOVES, at.roll)
        opening = None if start or at.log.forgotten else at.log.first_state()
        # Whoever has heard every move may be polling, and must not hear a change again each time.
        is_past_start = start and (since is None or since == played)
        changes = at.changes.since(start + bool(is_past_start), len(at.seats))
    views = 1 + (sum(not each.computer for each in at.seats) if seat is None else 1)
    moves = _as_many_as_fit(at, moves, changes, _ROOM // views)
    told_to = moves[-1].number if moves else played
    changes = [each for each in changes if each.after_move < told_to or told_to == played]
    story = Story(moves, changes, opening, told_to=told_to)

    def present_cup(viewer: int | None) -> list[Event]:
        has_dice = viewer is not None and at.turn and at.state.dice_counts[viewer]
        return [at.narrator(viewer).cup(at.cup(viewer))] if viewer is not None and has_dice else []

    if since is None:
        story = story._replace(remarks=present_cup, tells_each_roll=False)
    return reply_of(Result(at, story), only=seat)


def _as_many_as_fit(
    table: Table, moves: list[PlayedMove], changes: Sequence[SeatChange], room: int
) -> list[PlayedMove]:
    """The first is always told, so that asking again gets further."""
    seats = len(table.seats)
    event = _EVENT + max(len((each.name or "").encode()) for each in table.seats)
    changes_after = Counter(each.after_move for each in changes)
    for at, (number, step, mover, _) in enumerate(moves):
        events = 2 + (mover != "person") + 2 * changes_after[number - 1] + (not step.after.last_bid)
        if ended := step.resolution:
            events += seats + 2 * sum(map(bool, ended.life_changes or ended.dice_changes)) + 2
            room -= _RESOLUTION + seats * _SEAT_IN_A_RESOLUTION
            room -= len(ended.history or ()) * _MOVE_IN_A_RESOLUTION
        if (room := room - events * event) < 0:
            return moves[: at or 1]
    return moves


def _require_played(since: int, played: int) -> None:
    if type(since) is not int:
        raise TypeError(f"since must be of type int, not {type(since).__name__}")
    if not 0 <= since <= played:
        detail = f"since must be from 0 to moves_played, which is {played}."
        raise ContradictionError("no_such_move", detail, ("since",))
