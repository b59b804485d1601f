"""Ending a round: the cups are lifted, the dice are counted, and someone pays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..values.bids import Bid
from ..values.history import HistoryEntry
from ..values.seats import Standing, next_seat
from .calls import Call
from .counting import tally_for
from .hindsight import Hindsight
from .palifico import starts_palifico, with_one_die_played
from .paso import paso_hand
from .rounds import Round
from .scoring import after_paying, rolled_again, winner_of
from .stakes import Stakes, price_call, price_concession, price_paso


@dataclass(frozen=True, slots=True)
class NextRound:
    """How the round after a call begins."""

    starter: int
    palifico: bool
    total_dice: int


@dataclass(frozen=True, slots=True)
class SpecialCup:
    """A cup that counted as a whole, and not die by die."""

    seat: int
    rule: str
    """`counts_nothing`, `staircase` or `five_alike`."""
    count: int


@dataclass(frozen=True)
class Resolution:
    """How a round ended. It has a `next_round` or a `winner`, never both."""

    call: Call
    bid: Bid
    bidder: int
    caller: int
    palifico: bool
    count: int
    counted_faces: tuple[int, ...]
    matches: tuple[int, ...]
    caller_was_right: bool
    loser: int | None
    gainer: int | None
    dice_counts: tuple[int, ...]
    played_with_one_die: tuple[int, ...]
    next_round: NextRound | None
    winner: int | None
    round: int | None = None
    """Within a game: the round that ended."""
    move_index: int | None = None
    """Within a game: the index of the move that ended it."""
    dice_changes: tuple[int, ...] = ()
    passer: int | None = None
    """Where a paso was doubted. The bid and its count then had no bearing."""
    cups: tuple[tuple[int, ...], ...] | None = None
    """Within a game that has a record."""
    history: tuple[HistoryEntry, ...] | None = None
    """Within a game that has a record: the round's bids and pasos."""
    wild_count: int = 0
    """How much of `count` is wild dice."""
    remarks: tuple[str, ...] = ()
    """What `describe` has to add to the count."""
    lives: tuple[int, ...] | None = None
    """Where they play for lives: each seat's now."""
    life_changes: tuple[int, ...] | None = None
    standings: tuple[Standing, ...] | None = None
    """Where they shed dice: each seat that has a place now."""
    hindsight: tuple[Hindsight, ...] | None = None
    """With `history`: whether each entry was true, unless a cup from before a show is unknown."""
    special_cups: tuple[SpecialCup, ...] | None = None
    """Where any cup counted as a whole."""
    stakes: int | None = None
    """At a table with doubling: 1, 2, 4 or 8, as they stood when the round ended."""
    conceded: bool | None = None
    """True if the `loser` gave up, so that the count had no bearing."""
    message: str | None = field(default=None, compare=False)
    """In a table's view: what `describe` says of it, in that view's language."""

    def __post_init__(self) -> None:
        if not self.dice_changes:
            # A resolution from before there were other stakes.
            changes = ((s == self.gainer) - (s == self.loser) for s in range(len(self.matches)))
            object.__setattr__(self, "dice_changes", tuple(changes))


def settle(
    round_: Round,
    call: Call,
    caller: int,
    cups: tuple[tuple[int, ...], ...],
    move_index: int | None = None,
    history: tuple[HistoryEntry, ...] | None = None,
    hindsight: tuple[Hindsight, ...] | None = None,
    is_conceded: bool = False,
) -> tuple[Resolution, Round]:
    """The outcome of a legal call, and the round that follows. The last four are for a game."""
    last, tally = round_.standing, tally_for(round_, call)
    matches = tuple(map(tally.of_checked, cups))
    count = sum(matches)
    special: tuple[SpecialCup, ...] = ()
    if round_.passer is None:
        stakes = (
            price_concession(round_) if is_conceded else price_call(round_, call, caller, count)
        )
        found = enumerate(map(tally.special, cups if tally.special_cups else ()))
        special = tuple(SpecialCup(seat, *each) for seat, each in found if each)
        remarks = tuple(_remarks(round_, call, stakes, special))
        if round_.doubles:
            remarks += ("conceded" if is_conceded else "doubled",)
    else:
        hand = paso_hand(cups[round_.passer])
        stakes = price_paso(round_, caller, hand is not None)
        remarks = (hand or "no_hand",)

    paid = after_paying(with_one_die_played(round_), stakes.dice_changes, stakes.life_changes)
    gains = stakes.life_changes or stakes.dice_changes
    winner = winner_of(paid)
    palifico = winner is None and starts_palifico(paid, stakes.loser)
    starter = _due_to_start(round_, caller, stakes, palifico)
    if not paid.dice_counts[starter] and round_.rules.starter_after_knockout == "winner":
        right = _winner_of_the_call(round_, caller, stakes)
        starter = right if paid.dice_counts[right] else starter
    following = rolled_again(paid, starter, palifico)
    next_round = NextRound(following.starter, palifico, following.total_dice)
    resolution = Resolution(
        call=call,
        bid=last.bid,
        bidder=last.seat,
        caller=caller,
        palifico=round_.palifico,
        count=count,
        counted_faces=tally.faces,
        matches=matches,
        caller_was_right=stakes.caller_was_right,
        loser=stakes.loser,
        gainer=gains.index(1) if 1 in gains else None,
        dice_counts=paid.dice_counts,
        played_with_one_die=paid.played_with_one_die,
        next_round=next_round if winner is None else None,
        winner=winner,
        round=None if move_index is None else round_.number,
        move_index=move_index,
        dice_changes=stakes.dice_changes,
        passer=round_.passer,
        cups=None if history is None else cups,
        history=history,
        wild_count=sum(map(tally.wilds_in_checked, cups)),
        remarks=remarks,
        lives=paid.lives or None,
        life_changes=stakes.life_changes,
        standings=paid.standings if round_.rules.sheds_dice else None,
        hindsight=hindsight,
        special_cups=special or None,
        stakes=round_.stakes if round_.rules.has_doubling else None,
        conceded=is_conceded or None,
    )
    return resolution, following


def _due_to_start(round_: Round, caller: int, stakes: Stakes, palifico: bool) -> int:
    """The seat that opens the next round, if it still has dice."""
    if palifico or round_.rules.next_starter == "loser":
        return caller if stakes.loser is None else stakes.loser
    if round_.rules.next_starter == "after_caller":
        return next_seat(round_.dice_counts, caller)
    return _winner_of_the_call(round_, caller, stakes)


def _winner_of_the_call(round_: Round, caller: int, stakes: Stakes) -> int:
    assert round_.claimant is not None
    return caller if stakes.caller_was_right else round_.claimant


def _remarks(
    round_: Round, call: Call, stakes: Stakes, special_cups: Iterable[SpecialCup]
) -> Iterator[str]:
    rules, bid = round_.rules, round_.standing.bid
    if rules.wild_faces and bid.face not in rules.wild_faces:
        if bid.zhai:
            yield "zhai"
        elif not round_.wild_faces:
            yield "palifico" if round_.palifico else "wild_was_bid"
    yield from dict.fromkeys(each.rule for each in special_cups)
    if stakes.special_rule == "caller_gives_one" and 1 not in stakes.gains(rules):
        yield "caller_gives_one-no_room"
    elif stakes.special_rule:
        yield stakes.special_rule + ("" if rules.loses_dice else f"-{rules.scoring}")
    if call == "calza":
        yield "right_calza" if stakes.caller_was_right else "wrong_calza"
