"""The one place where what a caller says of a round is checked, and becomes a `Round`."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from ..mechanics.rounds import Round, trusted_round
from ..mechanics.scoring import (
    require_game_in_play,
    require_possible_lives,
    require_possible_standings,
    require_within_allowance,
)
from ..mechanics.zhai import check_zhai
from ..options.declarations import Rules
from ..options.needs import Question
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


def described_round(
    rules: AnyRules,
    table: DiceCounts | int,
    question: Question | None = None,
    *,
    counted_from: str = "dice_counts",
    seats: Mapping[str, int | None] = MappingProxyType({}),
    palifico: bool = False,
    played_with_one_die: Iterable[int] = (),
    bids_made: int | None = None,
    wild_was_bid: bool | None = None,
    reversed: bool | None = None,
    lives: Iterable[int] | None = None,
    standings: Iterable[Standing] | None = None,
    stakes: int | None = None,
) -> Round:
    """The round up to its standing bid, which `bids_made` counts and `with_standing_bid` adds.

    `table` is each seat's dice, or only their total. Each fact that the rules need for the
    `question` must be given. `seats` are those that the caller names.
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
    if question:
        each_cup = None if isinstance(table, int) else table
        # While every seat has dice, none has a place.
        places = standings or (() if all(each_cup or ()) else None)
        given: dict[str, object] = {
            "dice_counts": each_cup,
            "lives": lives or None,
            "standings": places,
        }
        given |= {"stakes": stakes if rules.has_doubling else 1}
        _require_facts(rules, question, {"bids_made": bids_made, **flags, **given})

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
    round_ = trusted_round(rules, counts, starter_after(counts, 0), palifico, played)._replace(
        bids_made=max((bids_made or 0) - 1, 0),
        wild_was_bid=bool(wild_was_bid),
        reversed=bool(reversed) and rules.direction != "fixed",
    )
    if lives and rules.has_lives:
        require_possible_lives(round_ := round_._replace(lives=lives))
    if standings and rules.sheds_dice:
        require_possible_standings(round_ := round_._replace(standings=standings))
    return round_


def with_standing_bid(round_: Round, bidder: int, bid: Bid, *path: str | int) -> Round:
    """The bid is made as in a game, so that all that follows from it does here too."""
    check_type(str(path[0]), bid, Bid)
    _require_zhai_is_played(bid, round_.palifico, round_.rules, *path)
    made = round_._replace(starter=bidder).after_bid(bid)
    # Only the caller knows whether it was the opening bid that was on the wild face.
    return made if round_.rules.wild_until_bid else made._replace(wild_was_bid=round_.wild_was_bid)


def require_bid_context(context: BidContext, rules: Rules) -> None:
    """A context is all of a round that a raise needs, once it has the facts for its rules."""
    given = {"bids_made": context.bids_made, "dice_counts": context.dice_counts}
    _require_facts(rules, "raise" if context.previous else "opening", given)
    if context.dice_counts:
        require_within_allowance(context.dice_counts, rules, "dice_counts")
        require_game_in_play(context.dice_counts, "dice_counts")
    if context.previous:
        _require_zhai_is_played(context.previous, context.palifico, rules, "previous")


def _require_zhai_is_played(bid: Bid, palifico: bool, rules: Rules, *path: str | int) -> None:
    if bid.zhai and (violation := check_zhai(palifico, rules)):
        where = "in palifico" if violation.condition == "palifico" else "under these rules"
        raise ContradictionError(violation.code, f"There is no zhai {where}.", (*path, "zhai"))


def _require_facts(rules: Rules, question: Question, given: Mapping[str, object]) -> None:
    """`given` has None for each fact that the caller left out."""
    for option, fact in rules.needed_for(question):
        if given[fact] is None:
            raise context_needed(fact, option)
        if fact == "bids_made" and not given[fact]:
            detail = "bids_made counts the standing bid too, so it cannot be 0 here."
            raise ContradictionError("context_needed", detail, (fact,))


def context_needed(fact: str, option: str) -> ContradictionError:
    detail = f"{fact} is needed, because {option} depends on it."
    return ContradictionError("context_needed", detail, (fact,))
