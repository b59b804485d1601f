"""What a cup counts toward a bid. Calls, odds, sentences and computer players all ask here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from types import MappingProxyType
from typing import NamedTuple

from ..options.declarations import Rules
from ..values.arguments import as_faces, check_integer
from ..values.bids import shared_bid
from ..values.limits import FACES, MAX_DICE
from ..values.seats import DiceCounts
from .calls import Call
from .rounds import Round
from .scoring import players_in

_WHOLE_HAND = 5


class Tally(NamedTuple):
    """How dice count toward one bid, in one call."""

    face: int
    faces: tuple[int, ...]
    """The bid's face, and any that is wild for this count."""
    special_cups: tuple[str, ...] = ()
    """The rules in force by which a cup can count as a whole. The first that fits applies."""

    def of(self, cup: Sequence[int]) -> int:
        """What a whole cup counts."""
        return self.of_checked(as_faces("cup", cup))

    def of_checked(self, cup: Sequence[int]) -> int:
        """The same for a cup that is known to hold only faces, as checking is most of the cost."""
        if self.special_cups and (special := self._special(cup)):
            return special[1]
        return sum(map(cup.count, self.faces))

    def special(self, cup: Sequence[int]) -> tuple[str, int] | None:
        """The rule by which `cup` counts as a whole, if one does, and what it then counts."""
        return self._special(as_faces("cup", cup))

    def _special(self, cup: Sequence[int]) -> tuple[str, int] | None:
        size, faces = len(cup), set(cup)
        if "counts_nothing" in self.special_cups and size == len(faces) == _WHOLE_HAND:
            return "counts_nothing", 0
        if "staircase" in self.special_cups and size == len(faces) == max(faces, default=None):
            return "staircase", size + 1
        if "five_alike" in self.special_cups and size == _WHOLE_HAND and faces <= set(self.faces):
            return "five_alike", size + 1 + (len(faces) == 1)
        return None

    def wilds_in(self, cup: Sequence[int]) -> int:
        """The dice that count only as they are wild."""
        return self.wilds_in_checked(as_faces("cup", cup))

    def wilds_in_checked(self, cup: Sequence[int]) -> int:
        """The same for a cup that is known to hold only faces."""
        if self.special_cups and self._special(cup):
            return 0
        return sum(map(cup.count, self.faces)) - cup.count(self.face)

    def rolls(self, hidden: int, seen: tuple[int, ...] = ()) -> list[int]:
        """For each count from none upward, how many rolls of a cup's hidden dice give it."""
        check_integer("hidden", hidden, 0, MAX_DICE)
        seen = as_faces("seen", seen)
        hits, size = len(self.faces), hidden + len(seen)
        misses, plain = len(FACES) - hits, self._replace(special_cups=())
        rolls = [0] * plain.of(seen)
        rolls += [comb(hidden, n) * hits**n * misses ** (hidden - n) for n in range(hidden + 1)]
        for cup in _special_cups(self, size) if self.special_cups and size <= len(FACES) else ():
            rolled = Counter(cup) - Counter(seen)
            if rolled.total() == hidden:
                orders = factorial(hidden) // prod(map(factorial, rolled.values()))
                rolls += [0] * (self.of(cup) + 1 - len(rolls))
                rolls[plain.of(cup)] -= orders
                rolls[self.of(cup)] += orders
        return rolls

    def rolls_of_cups(self, cups: Iterable[tuple[int, tuple[int, ...]]]) -> list[int]:
        """The same for several cups together, each given as its hidden and its seen dice."""
        if not self.special_cups:
            # Then it matters neither which cup holds a die, nor which faces count.
            cups, alike = list(cups), Tally(FACES[0], tuple(FACES[: len(self.faces)]))
            in_sight = sum([self.of(seen) for _, seen in cups if seen])
            return [0] * in_sight + _rolls(alike, sum([hidden for hidden, _ in cups]), ())
        # A product of polynomials. With each packed into one long integer, Python works it out.
        each = [(_rolls(self, *cup), times) for cup, times in Counter(cups).items()]
        width = prod(sum(rolls) ** times for rolls, times in each).bit_length() // 8 + 1
        product = prod(
            sum(ways << 8 * width * count for count, ways in enumerate(rolls)) ** times
            for rolls, times in each
        )
        packed = product.to_bytes(product.bit_length() // 8 + 1, "little")
        starts = range(0, len(packed), width)
        return [int.from_bytes(packed[at : at + width], "little") for at in starts]


_rolls = lru_cache(maxsize=512)(Tally.rolls)


@lru_cache(maxsize=512)
def _special_cups(tally: Tally, size: int) -> list[tuple[int, ...]]:
    return list(filter(tally._special, combinations_with_replacement(FACES, size)))


def most_added(counts: DiceCounts, rules: Rules) -> int:
    """How far above their dice these cups could count, whatever the bid."""
    has_stairs, has_bonus = rules.straight == "staircase", rules.five_alike_bonus
    return sum(
        2 if has_bonus and held == _WHOLE_HAND else has_stairs and 0 < held <= len(FACES)
        for held in counts
    )


def is_siciliana(round_: Round, call: Call) -> bool:
    return (
        round_.rules.siciliana
        and call == "dudo"
        and round_.bids_made == 1
        and round_.passer is None
        and not round_.palifico
        and players_in(round_.dice_counts) > 2
    )


def tally_for(round_: Round, call: Call) -> Tally:
    """How the standing bid is counted if `call` is made now."""
    bid, rules = round_.standing.bid, round_.rules
    wilds = () if bid.zhai or is_siciliana(round_, call) else round_.wild_faces
    return _tally(bid.face, wilds, rules.straight, rules.five_alike_bonus)


def tallies_after(round_: Round) -> Mapping[tuple[int, bool | None], Tally]:
    """By face and zhai: how the next bid would be counted if it were doubted."""
    # Only these bear on a count, and so a computer player's many rounds share a few answers.
    players, bids_made = min(players_in(round_.dice_counts), 3), min(round_.bids_made, 1)
    return _tallies(round_.rules, players, round_.palifico, bids_made, round_.wild_was_bid)


@lru_cache(maxsize=128)
def _tallies(
    rules: Rules, players: int, palifico: bool, bids_made: int, wild_was_bid: bool
) -> Mapping[tuple[int, bool | None], Tally]:
    like = Round(rules, (1,) * players, 0, palifico, bids_made=bids_made, wild_was_bid=wild_was_bid)
    kinds = [(face, zhai) for zhai in (None, True)[: 1 + rules.has_zhai] for face in FACES]
    return MappingProxyType(
        {kind: tally_for(like.after_bid(shared_bid(1, *kind)), "dudo") for kind in kinds}
    )


@cache
def _tally(face: int, wilds: tuple[int, ...], straight: str, has_bonus: bool) -> Tally:
    faces = tuple(sorted({face, *wilds}))
    in_force = {
        "counts_nothing": straight == "counts_nothing",
        "staircase": straight == "staircase" and len(faces) > 1,
        "five_alike": has_bonus,
    }
    return Tally(face, faces, tuple(rule for rule, holds in in_force.items() if holds))
