"""Is this bid legal, and which are?"""

from ..game.state import GameState, round_of
from ..mechanics.raising import Raise, judge_bid, must_call, raises_in
from ..mechanics.rounds import Round
from ..mechanics.scoring import is_over
from ..options.rulesets import CACHITO, AnyRules, as_rules
from ..values.arguments import check_type
from ..values.bids import Bid, BidContext
from ..values.violations import Violation
from .context import require_bid_context

OPENING = BidContext()


def check_bid(
    bid: Bid, context: BidContext = OPENING, rules: AnyRules = CACHITO
) -> Violation | None:
    """Judge one bid. Gives None if it is legal, and otherwise a `Violation` that says why not.

    `context` has the bid that it follows, and by default this one opens the round.

    >>> check_bid(Bid(4, 3), BidContext(previous=Bid(2, 1))).code
    'too_few_after_aces'
    """
    check_type("bid", bid, Bid)
    check_type("context", context, BidContext)
    rules, previous = as_rules(rules), context.previous
    if rules.needs_context or context.dice_counts or (previous is not None and previous.zhai):
        require_bid_context(context, rules)
        if must_call(context, rules):
            return Violation("must_call")
    return judge_bid(bid, context, rules)


def legal_raises(
    context: BidContext | GameState | Round = OPENING,
    rules: AnyRules | None = None,
    *,
    zhai: bool = False,
) -> tuple[Raise, ...]:
    """Every face that can be bid, in order, with its legal quantities.

    A state or a round has its own rules. For a context they default to Cachito's.
    These are the wild bids, or with `zhai` the zhai ones.
    """
    check_type("zhai", zhai, bool)
    if isinstance(context, (Round, GameState)):
        if rules is not None:
            raise TypeError("rules cannot be given with a state or a round, which has its own")
        round_ = round_of(context)
        return () if is_over(round_.dice_counts) else raises_in(round_, round_.rules, zhai or None)
    check_type("context", context, BidContext)
    rules = CACHITO if rules is None else as_rules(rules)
    require_bid_context(context, rules)
    return raises_in(context, rules, zhai or None)
