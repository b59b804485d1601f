"""How likely are these bids?"""

from collections.abc import Iterable, Sequence

from ..mechanics.counting import tally_for
from ..mechanics.odds import Chances, Odds
from ..mechanics.rounds import Round
from ..options.rulesets import CACHITO, AnyRules
from ..values.arguments import as_instances, check_integer
from ..values.bids import Bid, as_given_counts, shared_bid
from ..values.limits import MAX_DICE
from .context import context_needed, described_round, with_standing_bid


def bid_odds(
    bids: Iterable[Bid],
    total_dice: int,
    *,
    known_dice: Iterable[int] = (),
    palifico: bool = False,
    wild_was_bid: bool | None = None,
    bids_made: int | None = None,
    dice_counts: Iterable[int] | None = None,
    rules: AnyRules = CACHITO,
) -> tuple[Odds, ...]:
    """The odds of each bid, wilds counted. Each is the float nearest to the exact fraction.

    `bids_made` counts the bid asked about. Under `siciliana` it is needed, and for an opening bid
    so are `dice_counts`, wherever they could change the odds.
    """
    bids = as_instances("bids", bids, Bid)
    check_integer("total_dice", total_dice, 1, MAX_DICE)
    counts = as_given_counts(dice_counts, total_dice)
    table = described_round(
        rules,
        counts or total_dice,
        "odds",
        palifico=palifico,
        bids_made=bids_made,
        wild_was_bid=wild_was_bid,
    )
    if _loses_wilds_to_a_siciliana(bids, table):
        if bids_made is None:
            raise context_needed("bids_made", "siciliana")
        if counts is None and total_dice <= 2 * table.rules.most_dice:
            raise context_needed("dice_counts", "siciliana")
    chances = Chances(table, known_dice)
    by_kind: dict[tuple[int, bool | None], Sequence[Odds]] = {}
    odds = []
    for index, bid in enumerate(bids):
        if (kind := (bid.face, bid.zhai)) not in by_kind:
            by_kind[kind] = chances.of(with_standing_bid(table, table.starter, bid, "bids", index))
        known = by_kind[kind]
        if bid.quantity <= len(known):
            odds.append(known[bid.quantity - 1])
        else:
            odds.append(Odds(shared_bid(bid.quantity, bid.face, known[0].bid.zhai), 0.0, 0.0))
    return tuple(odds)


def _loses_wilds_to_a_siciliana(bids: Sequence[Bid], table: Round) -> bool:
    """What `table` was not told, it takes to be an opening bid, with over two seats left."""
    made = map(table.after_bid, bids if table.rules.siciliana else ())
    return any(tally_for(each, "dudo") != tally_for(each, "calza") for each in made)
