"""The chance that a bid is true, over the dice that one cannot see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain

from ..values.arguments import as_faces
from ..values.bids import Bid, shared_bid
from ..values.contradictions import ContradictionError
from ..values.limits import ACES, FACES
from .counting import Tally, tally_for
from .raising import greatest_quantity
from .rounds import Round
from .showing import can_be_its_cup
from .sight import CupInSight, cups_in_sight

# For each count from none upward: the chances of at least that, and of exactly that.
_Table = Sequence[tuple[float, float]]
_MOST_DICE_REMEMBERED = 30


@dataclass(frozen=True, slots=True)
class Odds:
    """The chances that the count reaches the bid (it survives dudo), and equals it (calza)."""

    bid: Bid
    at_least: float
    exactly: float


class Chances:
    """The chances of any bid at one table, given the dice in sight.

    Where it matters which cup holds what, `known_dice` are one whole cup: that of `seat`, if given.
    """

    def __init__(self, table: Round, known_dice: Iterable[int], seat: int | None = None) -> None:
        known = as_faces("known_dice", known_dice)
        self._cups: list[CupInSight] = []
        if table.shown or table.rules.has_special_cups:
            self._cups = cups_in_sight(table, _holder(table, known, seat) if known else None, known)
            known = tuple(chain.from_iterable(cup.seen for cup in self._cups))
        self._known, self._unseen = known, table.total_dice - len(known)
        self._greatest = greatest_quantity(table, table.rules)
        self._tables: dict[Tally, _Table] = {}
        if self._unseen < 0:
            detail = f"{len(known)} dice are known, but total_dice is {table.total_dice}."
            raise ContradictionError("too_many_dice", detail, ("known_dice",))

    def of(self, made: Round) -> Sequence[Odds]:
        """The odds of the kind of bid that was just `made`, from one up to the greatest."""
        bid, greatest = made.standing.bid, self._greatest
        in_dudo, in_calza = tally_for(made, "dudo"), tally_for(made, "calza")
        if in_dudo.special_cups or in_calza.special_cups or greatest > _MOST_DICE_REMEMBERED:
            return _odds(bid.face, bid.zhai, greatest, self._table(in_dudo), self._table(in_calza))
        plain = [(tally.of(self._known), len(tally.faces)) for tally in (in_dudo, in_calza)]
        return _plain_odds(bid.face, bid.zhai, greatest, self._unseen, *plain)

    def _table(self, tally: Tally) -> _Table:
        if tally not in self._tables:
            if tally.special_cups:
                table = _chances(tally.rolls_of_cups(self._cups))
            else:
                table = _plain_table(self._unseen, tally.of(self._known), len(tally.faces))
            self._tables[tally] = table
        return self._tables[tally]


def _holder(table: Round, cup: tuple[int, ...], seat: int | None) -> int:
    for each in range(len(table.dice_counts)) if seat is None else (seat,):
        if can_be_its_cup(table, each, cup):
            return each
    whose = "one whole cup" if seat is None else f"all of seat {seat}'s cup, with its shown dice"
    detail = f"At this table known_dice must be empty, or {whose}."
    raise ContradictionError("cups_do_not_match", detail, ("known_dice",))


def _odds(
    face: int, zhai: bool | None, greatest: int, in_dudo: _Table, in_calza: _Table
) -> tuple[Odds, ...]:
    return tuple(
        Odds(
            shared_bid(quantity, face, zhai),
            in_dudo[quantity][0] if quantity < len(in_dudo) else 0.0,
            in_calza[quantity][1] if quantity < len(in_calza) else 0.0,
        )
        for quantity in range(1, greatest + 1)
    )


@lru_cache(maxsize=2048)
def _plain_odds(
    face: int, zhai: bool | None, greatest: int, unseen: int, *in_each_call: tuple[int, int]
) -> tuple[Odds, ...]:
    """For each call: how many of the known dice count, and how many sides of a die do."""
    in_dudo, in_calza = (_plain_table(unseen, *each) for each in in_each_call)
    return _odds(face, zhai, greatest, in_dudo, in_calza)


def _plain_table(unseen: int, held: int, counting_sides: int) -> list[tuple[float, float]]:
    return [(1.0, 0.0)] * held + _plain_chances(unseen, counting_sides)


@lru_cache(maxsize=64)
def _plain_chances(dice: int, counting_sides: int) -> list[tuple[float, float]]:
    return _chances(Tally(ACES, tuple(FACES[:counting_sides])).rolls(dice))


def _chances(rolls_by_count: list[int]) -> list[tuple[float, float]]:
    """Rolls are counted in integers and divided once, so no rounding builds up."""
    at_least = list(accumulate(reversed(rolls_by_count)))[::-1]
    pairs = zip(at_least, rolls_by_count, strict=True)
    return [(enough / at_least[0], exactly / at_least[0]) for enough, exactly in pairs]
