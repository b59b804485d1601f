"""Telling a game again, for a player who comes back."""

from cachito_rules import ContradictionError, Event

from .replies import TableReply, reply_at
from .seats import require_person
from .storage.encoding import reading_a_table
from .table import Table
from .views import Story

MAX_TOLD_MOVES = 200


def view_table(table: str, seat: int | None = None, *, since: int | None = None) -> TableReply:
    """Tell the moves after the number `since`, as `act` told them, and with 0 the opening too.

    It tells `MAX_TOLD_MOVES` at most, so ask again while `told_to` is under `moves_played`. With no
    `since`, it tells the last call and what came after. With a `seat`, only that one has a view.
    """
    at = Table.read(table)
    if seat is not None:
        require_person(at.seats, seat)
    played = at.log.moves_played
    if since is not None:
        _require_played(since, played)
    with reading_a_table():
        start = max(at.log.last_call() - 1, played - MAX_TOLD_MOVES, 0) if since is None else since
        moves = at.log.moves_after(start, MAX_TOLD_MOVES, at.roll)
        opening = None if start or at.log.forgotten else at.log.first_state()
    story = Story(moves, opening, told_to=moves[-1].number if moves else played)

    def present_cup(viewer: int | None) -> list[Event]:
        has_dice = viewer is not None and at.turn and at.state.dice_counts[viewer]
        return [at.narrator(viewer).cup(at.cup(viewer))] if viewer is not None and has_dice else []

    if since is None:
        story = story._replace(remarks=present_cup, tells_each_roll=False)
    return reply_at(at, story, only=seat)


def _require_played(since: int, played: int) -> None:
    if type(since) is not int:
        raise TypeError(f"since must be of type int, not {type(since).__name__}")
    if not 0 <= since <= played:
        detail = f"since must be from 0 to moves_played, which is {played}."
        raise ContradictionError("no_such_move", detail, ("since",))
