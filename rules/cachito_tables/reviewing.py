"""The coach's review of one seat's game at a table."""

from dataclasses import replace

from cachito_bots import Review, review

from .seats import require_seat
from .storage.encoding import reading_a_table
from .table import Table
from .views import seat_in_view


def review_table(table: str, seat: int) -> Review:
    """Review the rounds that have ended, with the table's names and in the seat's language.

    It is for that seat alone. A very long game is reviewed from its latest rounds.
    """
    at = Table.read(table)
    require_seat(at.seats, seat)
    names, language = [each.name for each in at.seats], at.language_at(seat)
    with reading_a_table():
        game = at.log.replay(at.held_by_people, at.roll)
        reviewed = review(
            game.state, game.moves, seat, names=names, language=language, only_the_latest=True
        )
    told = (each.name for each in reviewed.seats)
    return replace(reviewed, seats=tuple(map(seat_in_view, told, at.seats)))
