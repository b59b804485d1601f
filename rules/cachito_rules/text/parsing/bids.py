"""Which bids some numbers may mean, in the round as it stands."""

from collections.abc import Set
from dataclasses import replace

from ...mechanics.raising import judge_bid, raises_in
from ...mechanics.rounds import Round
from ...values.bids import Bid
from ...values.limits import FACES, MAX_DICE

_ADDING = {"more", "another", "more_or_not", "raises"}


def bids_meant(
    quantity: int | None, face: int | None, meanings: Set[str], round_: Round
) -> tuple[list[Bid], bool]:
    """The likeliest first, and whether it is sure. `meanings` are those of the words around."""
    if {"zhai", "wild"} <= meanings:
        return [], False
    last = round_.previous
    zhai = "zhai" in meanings or ("wild" not in meanings and bool(last and last.zhai))
    if quantity is not None and face is not None:
        options, is_sure = _with_both(quantity, face, meanings, zhai, round_)
    else:
        options, is_sure = _with_one(quantity, face, meanings, zhai, round_)
    bids = [Bid(*each, zhai) for each in options if _is_a_bid(*each)]
    if not bids or (bids[0].quantity, bids[0].face) != options[0]:
        return bids, False
    if is_sure and zhai and "zhai" not in meanings:
        # After zhai, a raise with no mark stays zhai. Ask where it could have been a wild one.
        is_always_zhai = bids[0].face in round_.rules.wild_faces
        is_sure = is_always_zhai or not _is_legal(replace(bids[0], zhai=None), round_)
    return bids, is_sure


def _with_one(
    quantity: int | None, face: int | None, meanings: Set[str], zhai: bool, round_: Round
) -> tuple[list[tuple[int, int]], bool]:
    last = round_.previous
    # Dictation runs "four fives" together as "45s".
    run_together = [divmod(n, 10) for n in (quantity, face) if n and n > 10]
    if last is None or (run_together and meanings.isdisjoint(_ADDING)):
        return run_together, False
    if "another" in meanings:
        # "Another four" is one more four, or four more.
        is_one_more = quantity in (None, last.face) and face in (None, last.face)
        return [(last.quantity + 1, last.face)] * is_one_more, is_one_more and face is not None
    added = (last.quantity + (quantity or 1), face or last.face)
    if "more" in meanings:
        return [added], bool(quantity) and face is None
    if face is not None:
        if "same" in meanings:
            return [(last.quantity, face)], True
        offers = raises_in(round_, round_.rules, zhai or None)
        return [(each.minimum_quantity, face) for each in offers if each.face == face], False
    if meanings & _ADDING:
        if quantity and quantity > max(last.quantity, 2):
            return [(quantity, last.face), added], False
        return [added], bool(quantity)
    is_likely = "hints" in meanings or quantity == last.quantity + 1
    return [(quantity, last.face)] if quantity and is_likely else [], False


def _with_both(
    quantity: int, face: int, meanings: Set[str], zhai: bool, round_: Round
) -> tuple[list[tuple[int, int]], bool]:
    last, outright = round_.previous, (quantity, face)
    if meanings.isdisjoint(_ADDING):
        return [outright], True
    if last is None:
        return [outright], "raises" in meanings
    added = (last.quantity + quantity, face)
    is_legal = _is_a_bid(*outright) and _is_legal(Bid(*outright, zhai), round_)
    if "more" in meanings:
        if is_legal and quantity > 2:
            return [outright, added], False
        return [added, outright], face == last.face and quantity > 0
    return [outright, added], "raises" in meanings and (is_legal or face != last.face)


def _is_a_bid(quantity: int, face: int) -> bool:
    return 1 <= quantity <= MAX_DICE and face in FACES


def _is_legal(bid: Bid, round_: Round) -> bool:
    return judge_bid(bid, round_, round_.rules) is None
