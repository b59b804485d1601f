"""Which moves a run of known words may mean, in the round as it stands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...game.moves import Action, Move
from ...mechanics.raising import judge_bid, raises_in
from ...mechanics.rounds import Round
from ...values.bids import Bid
from ...values.limits import FACES, MAX_CUP_DICE, MAX_DICE
from .lexicon import Token

WORD_MOVES: tuple[Action, ...] = ("dudo", "calza", "paso", "double", "accept", "concede")
NUMBERS, _FACES = ("digits", "numbers"), ("faces", "die")
NUMERALS = (*NUMBERS, *_FACES, "no_face")
RELATIVE = {"more", "another", "more_or_not", "raises", "same", "switch"}
_PARTS_OF_A_BID = (*NUMERALS, "times", "quantity_label", "face_label", "face_suffix")


class Meant(NamedTuple):
    moves: Sequence[Move] = ()
    """The likeliest first."""
    is_sure: bool = False
    is_distinctive: bool = False
    """Whether hardly anything but a move is worded so, even among unknown words."""


class _Numbers(NamedTuple):
    quantity: int | None = None
    face: int | None = None
    is_marked: bool = False
    """Whether more than their order says which is which."""


def moves_meant(tokens: Sequence[Token], round_: Round, seat: int) -> Meant:
    meanings = {each.meaning for each in tokens}
    called = [action for action in WORD_MOVES if {action, f"almost.{action}"} & meanings]
    if called or "calls" in meanings:
        return _call(tokens, called, round_, seat)
    return _bid(tokens, round_, seat)


def _call(tokens: Sequence[Token], called: list[Action], round_: Round, seat: int) -> Meant:
    meanings = {each.meaning for each in tokens}
    if len(called) > 1:
        return Meant()
    action = called[0] if called else "dudo"
    if round_.doubles and seat == round_.seat_to_move and action == "dudo":
        # To a double, "call" and 开 ask for the cups to be lifted.
        is_sure = not meanings.isdisjoint(("dudo", "calls")) and meanings.isdisjoint(NUMERALS)
        return Meant([Move("accept", seat)], is_sure, True)
    is_distinctive = any(each.meaning == action and not each.is_everyday for each in tokens)
    if not meanings.isdisjoint((*NUMERALS, *RELATIVE)):
        # Either the standing bid is being called, or "call" is a word for bidding.
        bids = _bid(tokens, round_, seat).moves
        if any(each.bid == round_.previous for each in bids):
            return Meant([Move(action, seat)], False, True)
        return Meant(bids if action not in meanings else ())
    is_only_call = round_.rules.calza_by == "nobody" and round_.last_bid is not None
    is_sure = action in meanings or ("calls" in meanings and not called and is_only_call)
    return Meant([Move(action, seat)], is_sure, is_distinctive)


def _bid(tokens: Sequence[Token], round_: Round, seat: int) -> Meant:
    meanings = {each.meaning for each in tokens}
    said, shown = list(tokens), None
    if "show" in meanings:
        at = next(at for at, each in enumerate(tokens) if each.meaning == "show")
        # With one number before it, as in "4 dice showing 5", the face follows.
        if sum(each.meaning in NUMERALS for each in tokens[:at]) != 1 or "dice" not in meanings:
            said, shown = said[:at], _shown(tokens[at + 1 :])
            if not shown:
                return Meant()
    if {"zhai", "wild"} <= meanings or (numbers := _numbers_in(said)) is None:
        return Meant()
    is_led = not meanings.isdisjoint(("hints", "zhai", "wild", "dice", *RELATIVE))
    if not (is_led or numbers.is_marked or _is_bare(said)):
        return Meant()

    last = round_.previous
    zhai = "zhai" in meanings or ("wild" not in meanings and bool(last and last.zhai))
    options, is_sure = _quantities_and_faces(numbers, meanings, zhai, round_)
    bids = [Bid(n, face, zhai) for n, face in options if 1 <= n <= MAX_DICE and face in FACES]
    if is_sure and bids and zhai and "zhai" not in meanings:
        # After zhai, a raise with no mark stays zhai. Ask where it could have been a wild one.
        is_always_zhai = bids[0].face in round_.rules.wild_faces
        is_sure = is_always_zhai or not _is_legal(replace(bids[0], zhai=None), round_)
    if "of" in meanings and not (is_led or numbers.is_marked):
        is_sure = False
    moves = [Move("bid", seat, bid, reverse="reverse" in meanings, show=shown) for bid in bids]
    is_whole = numbers.quantity is not None and numbers.face is not None
    return Meant(moves, is_sure and bool(moves), is_whole and (is_led or numbers.is_marked))


def _is_bare(tokens: Sequence[Token]) -> bool:
    """Whether unmarked numbers stand as a bid's would. "3 to 2" and "it's 3-2" are scores."""
    meanings = [each.meaning for each in tokens if each.meaning not in ("pause", "hedges")]
    places = [at for at, meaning in enumerate(meanings) if meaning in NUMERALS]
    if len(places) != 2 or "dash" in meanings:
        return set(meanings) <= {*NUMERALS, "dash", "face_suffix"}
    return set(meanings[places[0] + 1 : places[1]]) <= {"of"}


def _numbers_in(tokens: Sequence[Token]) -> _Numbers | None:
    """None where they are not those of one bid."""
    parts = [each for each in tokens if each.meaning in _PARTS_OF_A_BID]
    is_marked = any(each.meaning not in NUMBERS for each in parts)
    numerals: list[Token] = []
    edge = Token("")
    for before, each, after in zip([edge, *parts], parts, [*parts[1:], edge], strict=False):
        is_an_article = before.meaning == "times" and each == Token("numbers", 1)
        if each.meaning in NUMBERS and (
            before.meaning == "face_label" or after.meaning == "face_suffix"
        ):
            numerals.append(Token("faces", each.value))
        elif each.meaning in NUMERALS and not (is_an_article and after.meaning in NUMERALS):
            numerals.append(each)
    meanings = [each.meaning for each in parts]
    if "no_face" in meanings or len(numerals) > 2:
        return None
    if len(numerals) < 2:
        if numerals and numerals[0].meaning in _FACES:
            return _Numbers(None, numerals[0].value)
        return _Numbers(numerals[0].value if numerals else None)
    quantity, face = numerals
    if quantity.meaning in _FACES and {"times", "quantity_label"} & {*meanings}:
        quantity, face = face, quantity
    elif meanings[-1] == "times":
        return None
    # "Thirty four" could be one number.
    is_tens = quantity.value in (20, 30) and meanings == ["numbers", "numbers"]
    if quantity.meaning in _FACES or is_tens:
        return None
    return _Numbers(quantity.value, face.value, is_marked)


def _quantities_and_faces(
    numbers: _Numbers, meanings: set[str], zhai: bool, round_: Round
) -> tuple[list[tuple[int, int]], bool]:
    """The bids that may be meant, and whether the first is sure."""
    (quantity, face, _), last = numbers, round_.previous
    if quantity is not None and face is not None:
        return _with_both(quantity, face, meanings, zhai, round_)
    # Dictation runs "four fives" together as "45s".
    run_together = [divmod(n, 10) for n in (quantity, face) if n and n > 10]
    if last is None or (run_together and meanings.isdisjoint(RELATIVE)):
        return run_together, False
    if "another" in meanings:
        # "Another four" is one more four, or four more.
        is_one_more = quantity in (None, last.face) and face in (None, last.face)
        return [(last.quantity + 1, last.face)] * is_one_more, is_one_more and face is not None
    if "more" in meanings:
        added = (last.quantity + (quantity or 1), face or last.face)
        return [added], bool(quantity) and face is None
    if face is None and quantity is not None and meanings & {"same", "switch"}:
        quantity, face = None, quantity
    if face is not None:
        if "same" in meanings:
            return [(last.quantity, face)], True
        offers = raises_in(round_, round_.rules, zhai or None)
        return [(each.minimum_quantity, face) for each in offers if each.face == face], False
    if meanings & {"raises", "more_or_not"}:
        added = (last.quantity + (quantity or 1), last.face)
        if quantity and quantity > max(last.quantity, 2):
            return [(quantity, last.face), added], False
        return [added], quantity is not None
    is_likely = "hints" in meanings or quantity == last.quantity + 1
    return [(quantity, last.face)] if quantity and is_likely else [], False


def _with_both(
    quantity: int, face: int, meanings: set[str], zhai: bool, round_: Round
) -> tuple[list[tuple[int, int]], bool]:
    last, outright = round_.previous, (quantity, face)
    if meanings.isdisjoint(("more", "another", "more_or_not", "raises")):
        return [outright], True
    if last is None:
        return [outright], "raises" in meanings
    added = (last.quantity + quantity, face)
    is_a_bid = 1 <= quantity <= MAX_DICE and face in FACES
    is_legal = is_a_bid and _is_legal(Bid(quantity, face, zhai), round_)
    if "more" in meanings:
        if is_legal and quantity > 2:
            return [outright, added], False
        return [added, outright], face == last.face
    return [outright, added], "raises" in meanings and (is_legal or face != last.face)


def _is_legal(bid: Bid, round_: Round) -> bool:
    return judge_bid(bid, round_, round_.rules) is None


def _shown(tokens: Sequence[Token]) -> list[int] | None:
    """A list of dice, or so many of one face. "2 dice" says how many, but not which."""
    parts = [each for each in tokens if each.meaning in (*NUMERALS, "times", "dice")]
    meanings = [each.meaning for each in parts]
    if set(meanings) <= {"digits", "die"}:
        faces = [int(digit) for each in parts for digit in str(each.value)]
    elif any(a in NUMBERS and (b == "faces" or b == "times") for a, b in pairwise(meanings)) and (
        said := _numbers_in(parts)
    ):
        faces = [said.face or 0] * min(said.quantity or 0, MAX_CUP_DICE + 1)
    else:
        return None
    return faces if len(faces) <= MAX_CUP_DICE and set(faces) <= set(FACES) else None
