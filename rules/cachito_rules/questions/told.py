"""The one place where what a caller says of a round is checked, and becomes a `Round`."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from ..chapters.rounds import Round, trusted_round
from ..chapters.scoring import require_game_in_play, require_within_allowance
from ..options.declarations import Rules
from ..options.rulesets import AnyRules, as_rules
from ..values.arguments import as_integers, as_seats, check_integer, check_seat, check_type
from ..values.bids import Bid, BidContext
from ..values.limits import MAX_BIDS, MAX_CUP_DICE, MAX_SEATS
from ..values.refusals import ContradictionError
from ..values.seats import DiceCounts, require_seat, require_seats, starter_after

# For each option that looks back over the round, the fact that it depends on.
_FACTS = {
    "after_opening_aces": "bids_made",
    "bids_per_round": "bids_made",
    "siciliana": "bids_made",
    "wild_until_bid": "wild_was_bid",
    "direction": "reversed",
}


def round_told(
    rules: AnyRules,
    table: DiceCounts | int,
    *,
    counted_from: str = "dice_counts",
    heeding: Iterable[str] = (),
    seats: Mapping[str, int | None] = MappingProxyType({}),
    palifico: bool = False,
    played_with_one_die: Iterable[int] = (),
    bids_made: int | None = None,
    wild_was_bid: bool | None = None,
    reversed: bool | None = None,
) -> Round:
    """The round up to its standing bid, which `bids_made` counts and `with_standing_bid` adds.

    `table` is each seat's dice, or only their total. The options in `heeding` bear on the question,
    so any that is in use must be told its fact. `seats` are those that the caller names.
    """
    named = {name: seat for name, seat in seats.items() if seat is not None}
    for name, seat in named.items():
        check_seat(name, seat)
    check_type("palifico", palifico, bool)
    played = as_seats("played_with_one_die", played_with_one_die)
    if bids_made is not None:
        check_integer("bids_made", bids_made, 0, MAX_BIDS)
    flags = {"wild_was_bid": wild_was_bid, "reversed": reversed}
    for name, flag in flags.items():
        if flag is not None:
            check_type(name, flag, bool)
    rules = as_rules(rules)
    _require_facts(rules, heeding, {"bids_made": bids_made, **flags})

    if isinstance(table, int):
        # As many seats as any rule cares about, so that none for two players applies.
        counts = (max(table - 2, 1), 1, 1)[:table]
    else:
        counts = table
        require_within_allowance(counts, rules, counted_from)
        require_game_in_play(counts, counted_from)
    for name, seat in named.items():
        require_seat(counts, seat, name)
    require_seats(counts, played, "played_with_one_die")
    return trusted_round(rules, counts, starter_after(counts, 0), palifico, played)._replace(
        bids_made=max((bids_made or 0) - 1, 0),
        wild_was_bid=bool(wild_was_bid),
        reversed=bool(reversed) and rules.direction != "fixed",
    )


def with_standing_bid(round_: Round, bidder: int, bid: Bid, *path: str | int) -> Round:
    """The bid is made as in a game, so that all that follows from it does here too."""
    check_type(str(path[0]), bid, Bid)
    return round_._replace(starter=bidder).after_bid(bid)


def require_bid_context(context: BidContext, rules: Rules) -> None:
    """A context is all of a round that a raise needs, once it has the facts for its rules."""
    if context.previous and not context.bids_made:
        heeding = ("after_opening_aces", "bids_per_round")
        _require_facts(rules, heeding, {"bids_made": context.bids_made})


def as_told_counts(values: Iterable[int] | None, total_dice: int) -> DiceCounts | None:
    """Optional `dice_counts`, which must agree with the total. An empty list is absent."""
    counts = as_integers("dice_counts", () if values is None else values, 0, MAX_CUP_DICE)
    check_integer("the number of dice_counts", len(counts), 0, MAX_SEATS)
    if counts and sum(counts) != total_dice:
        detail = f"dice_counts add up to {sum(counts)}, but total_dice is {total_dice}."
        raise ContradictionError("cups_do_not_match", detail, ("dice_counts",))
    return counts or None


def _require_facts(rules: Rules, heeding: Iterable[str], told: Mapping[str, object]) -> None:
    for option in heeding:
        if option in rules.options_that_look_back:
            fact = _FACTS[option]
            if told[fact] is None:
                detail = f"{fact} is needed, because {option} depends on it."
                raise ContradictionError("context_needed", detail, (fact,))
            if fact == "bids_made" and not told[fact]:
                detail = "bids_made counts the standing bid too, so it cannot be 0 here."
                raise ContradictionError("context_needed", detail, (fact,))
