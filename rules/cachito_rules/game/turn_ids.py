"""The id of a turn, by which a late or repeated move is refused."""

import re
from hashlib import blake2b
from itertools import chain

from ..mechanics.rounds import Round
from ..values.arguments import check_type

MAX_TURN_ID = 32
TURN_ID_CHARACTERS = "[A-Za-z0-9_-]"
_TURN_ID = re.compile(f"{TURN_ID_CHARACTERS}{{1,{MAX_TURN_ID}}}")


def id_of_turn(round_: Round) -> str:
    """Hosts keep these across replicas and releases, so what is digested here must never change."""
    numbers = [round_.starter, round_.palifico, len(round_.dice_counts), *round_.dice_counts]
    numbers += (len(round_.played_with_one_die), *round_.played_with_one_die)
    if last := round_.last_bid:
        numbers += (last.seat, last.bid.quantity, last.bid.face, *[1] * bool(last.bid.zhai))
    numbers += chain(round_.lives, *round_.shown)
    # Each entry of the history adds to this, so no two turns of a round with a record are alike.
    said = round_.bids_made + len(round_.passed + round_.doubles) if round_.has_record else 0
    moment = b"%d %d %b" % (round_.number, said, bytes(numbers))
    return blake2b(moment, digest_size=8, key=(round_.game_id or "").encode()).hexdigest()


def check_id(name: str, value: str) -> None:
    check_type(name, value, str)
    if not _TURN_ID.fullmatch(value):
        raise ValueError(f"{name} must be 1 to {MAX_TURN_ID} of A-Z, a-z, 0-9, - and _")
