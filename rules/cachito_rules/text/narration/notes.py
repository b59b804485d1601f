"""What to say beside a turn's buttons: why one is closed, or what it claims."""

from collections.abc import Iterator

from ...game.turns import Turn
from ...mechanics.calls import check_call
from ...mechanics.raising import judge_bid
from ...mechanics.rounds import Round
from ...values.bids import Bid
from ...values.limits import FACES
from ...values.violations import Violation


def closed_moves(round_: Round, turn: Turn) -> Iterator[tuple[str, Violation]]:
    """For the seat to move: why a face cannot be bid, and why a table's calza cannot be called."""
    open_faces = {each.face for each in (*turn.raises, *(turn.zhai_raises or ()))}
    for face in FACES if open_faces else ():
        if face not in open_faces and (violation := judge_bid(Bid(1, face), round_, round_.rules)):
            yield "faces", violation
            break
    violation = check_call(round_, "calza", turn.seat) if turn.dudo_seats else None
    if violation and round_.rules.calza_by != "nobody":
        yield "calza", violation
