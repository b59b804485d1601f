"""The one place where what a caller says of a round is checked, and becomes a `Round`."""

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType

from ..chapters.rounds import Round, trusted_round
from ..chapters.scoring import (
    require_game_in_play,
    require_possible_lives,
    require_possible_standings,
    require_within_allowance,
)
from ..chapters.zhai import check_zhai
from ..options.declarations import Rules
from ..options.rulesets import AnyRules, as_rules
from ..values.arguments import (
    as_instances,
    as_lives,
    as_seats,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import Bid, BidContext
from ..values.contradictions import ContradictionError
from ..values.limits import MAX_BIDS
from ..values.seats import DiceCounts, Standing, require_seat, require_seats, starter_after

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
    heeding: Collection[str] = (),
    seats: Mapping[str, int | None] = MappingProxyType({}),
    palifico: bool = False,
    played_with_one_die: Iterable[int] = (),
    bids_made: int | None = None,
    wild_was_bid: bool | None = None,
    reversed: bool | None = None,
    lives: Iterable[int] | None = None,
    standings: Iterable[Standing] | None = None,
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
    lives = as_lives(lives)
    standings = as_instances("standings", () if standings is None else standings, Standing)
    rules = as_rules(rules)
    _require_facts(rules, heeding, {"bids_made": bids_made, **flags})

    if isinstance(table, int):
        if rules.has_special_cups:
            raise _needed("dice_counts", "what a special cup counts")
        # As many seats as any rule cares about, so that none for two players applies.
        counts = (max(table - 2, 1), 1, 1)[:table]
    else:
        counts = table
        require_within_allowance(counts, rules, counted_from)
        require_game_in_play(counts, counted_from)
    for name, seat in named.items():
        require_seat(counts, seat, name)
    require_seats(counts, played, "played_with_one_die")
    round_ = trusted_round(rules, counts, starter_after(counts, 0), palifico, played)._replace(
        bids_made=max((bids_made or 0) - 1, 0),
        wild_was_bid=bool(wild_was_bid),
        reversed=bool(reversed) and rules.direction != "fixed",
    )
    return _with_score(round_, lives, standings) if "scoring" in heeding else round_


def _with_score(round_: Round, lives: tuple[int, ...], standings: tuple[Standing, ...]) -> Round:
    if round_.rules.scoring == "lose_lives":
        if not lives:
            raise _needed("lives", "scoring")
        round_ = round_._replace(lives=lives)
        require_possible_lives(round_)
    elif round_.rules.scoring == "shed_dice":
        if not standings and not all(round_.dice_counts):
            raise _needed("standings", "scoring")
        round_ = round_._replace(standings=standings)
        require_possible_standings(round_)
    return round_


def with_standing_bid(round_: Round, bidder: int, bid: Bid, *path: str | int) -> Round:
    """The bid is made as in a game, so that all that follows from it does here too."""
    check_type(str(path[0]), bid, Bid)
    _require_zhai_is_played(bid, round_.palifico, round_.rules, *path)
    return round_._replace(starter=bidder).after_bid(bid)


def require_bid_context(context: BidContext, rules: Rules) -> None:
    """A context is all of a round that a raise needs, once it has the facts for its rules."""
    if context.previous and not context.bids_made:
        heeding = ("after_opening_aces", "bids_per_round")
        _require_facts(rules, heeding, {"bids_made": context.bids_made})
    if context.dice_counts:
        require_within_allowance(context.dice_counts, rules, "dice_counts")
        require_game_in_play(context.dice_counts, "dice_counts")
    elif rules.options_that_add_to_cups:
        raise _needed("dice_counts", rules.options_that_add_to_cups[0])
    elif rules.opening_minimum != "one" and context.previous is None:
        raise _needed("dice_counts", "opening_minimum")
    if context.previous:
        _require_zhai_is_played(context.previous, context.palifico, rules, "previous")


def _require_zhai_is_played(bid: Bid, palifico: bool, rules: Rules, *path: str | int) -> None:
    if bid.zhai and (violation := check_zhai(palifico, rules)):
        where = "in palifico" if violation.condition == "palifico" else "under these rules"
        raise ContradictionError(violation.code, f"There is no zhai {where}.", (*path, "zhai"))


def _needed(fact: str, dependant: str) -> ContradictionError:
    detail = f"{fact} is needed, because {dependant} depends on it."
    return ContradictionError("context_needed", detail, (fact,))


def _require_facts(rules: Rules, heeding: Iterable[str], told: Mapping[str, object]) -> None:
    for option in heeding:
        if option in rules.options_that_look_back and (fact := _FACTS.get(option)):
            if told[fact] is None:
                raise _needed(fact, option)
            if fact == "bids_made" and not told[fact]:
                detail = "bids_made counts the standing bid too, so it cannot be 0 here."
                raise ContradictionError("context_needed", detail, (fact,))
