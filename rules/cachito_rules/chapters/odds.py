"""The chance that a bid is true, over the dice that one cannot see."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..options.rulesets import CACHITO, AnyRules, as_rules
from ..questions.told import require_context
from ..values.arguments import as_integers, as_records, check_integer, check_type
from ..values.bids import Bid
from ..values.limits import ACES, FACES, MAX_DICE, SIXES
from ..values.refusals import ContradictionError
from .counting import wild_faces, with_wilds


@dataclass(frozen=True, slots=True)
class Odds:
    """The chances that the count reaches the bid (it survives dudo), and equals it (calza)."""

    bid: Bid
    at_least: float
    exactly: float


def bid_odds(
    bids: Iterable[Bid],
    total_dice: int,
    *,
    known_dice: Iterable[int] = (),
    palifico: bool = False,
    wild_was_bid: bool | None = None,
    rules: AnyRules = CACHITO,
) -> tuple[Odds, ...]:
    """The odds of each bid, wilds counted. Each is the float nearest to the exact fraction."""
    bids = as_records("bids", bids, Bid)
    check_integer("total_dice", total_dice, 1, MAX_DICE)
    check_type("palifico", palifico, bool)
    if wild_was_bid is not None:
        check_type("wild_was_bid", wild_was_bid, bool)
    rules = as_rules(rules)
    require_context("wild_was_bid", wild_was_bid, rules, "wild_until_bid")

    chances = Chances(total_dice, known_dice)
    wilds = wild_faces(palifico, rules, bool(wild_was_bid))
    counted = {face: with_wilds(face, wilds) for face in FACES}
    return tuple(chances.of(bid, counted[bid.face], counted[bid.face]) for bid in bids)


class Chances:
    """The chances of any bid at one table, given the dice in sight."""

    def __init__(self, total_dice: int, known_dice: Iterable[int]) -> None:
        self._known = as_integers("known_dice", known_dice, ACES, SIXES)
        self._unseen = total_dice - len(self._known)
        if self._unseen < 0:
            detail = f"{len(self._known)} dice are known, but total_dice is {total_dice}."
            raise ContradictionError("too_many_dice", detail, ("known_dice",))
        self._tables: dict[tuple[int, ...], list[tuple[float, float]]] = {}

    def of(self, bid: Bid, in_dudo: tuple[int, ...], in_calza: tuple[int, ...]) -> Odds:
        """Each call may count its own faces."""
        return Odds(bid, self._row(bid, in_dudo)[0], self._row(bid, in_calza)[1])

    def _row(self, bid: Bid, faces: tuple[int, ...]) -> tuple[float, float]:
        if faces not in self._tables:
            held = sum(map(self._known.count, faces))
            self._tables[faces] = [(1.0, 0.0)] * held + _chances(self._unseen, len(faces))
        table = self._tables[faces]
        return table[bid.quantity] if bid.quantity < len(table) else (0.0, 0.0)


def _chances(dice: int, counting_sides: int) -> list[tuple[float, float]]:
    """For each number of hits, the chances of at least and of exactly that many.

    Rolls are counted in integers and divided once, so no rounding builds up.
    """
    rolls = rolls_with_at_least = len(FACES) ** dice
    other_sides = len(FACES) - counting_sides
    rolls_with_exactly = other_sides**dice
    chances = []
    for hits in range(dice + 1):
        chances.append((rolls_with_at_least / rolls, rolls_with_exactly / rolls))
        rolls_with_at_least -= rolls_with_exactly
        # The next binomial term follows from this one, and the division leaves no remainder.
        rolls_with_exactly *= (dice - hits) * counting_sides
        rolls_with_exactly //= (hits + 1) * other_sides
    return chances
