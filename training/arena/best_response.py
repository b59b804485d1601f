"""How often a rival wins a round if it knows a level's strategy, and replies perfectly.

It uses the level's true chances of each move, with no sampling.
"""

from collections import defaultdict

from cachito_bots.player import policy_of
from cachito_bots.probability.cups import all_cups
from cachito_rules import (
    Bid,
    GameState,
    Move,
    Record,
    call_tally,
    current_round,
    current_turn,
    legal_raises,
    play,
)

# A line of play that is rarer than this is not followed: the rival just doubts the bid.
_RAREST_LINE = 1e-3

_Cup = tuple[int, ...]


def best_response(level: str, ruleset: str, dice: tuple[int, int]) -> float:
    """Averaged over which side has which cup, and who opens. Perfect play concedes a half."""
    wins = []
    for counts in {dice, dice[::-1]}:
        own, theirs = map(all_cups, counts)
        for starter in (0, 1):
            state = GameState(ruleset=ruleset, dice_counts=counts, starter=starter, record=Record())
            won = _wins(level, state, own, list(theirs))
            wins.append(sum(map(float.__mul__, won, theirs.values())))
    return sum(wins) / len(wins)


def _wins(
    level: str, state: GameState, reach: dict[_Cup, float], theirs: list[_Cup]
) -> list[float]:
    """For each of the rival's cups, how much of `reach` it wins. The level has seat 0."""
    now, whole = current_round(state), sum(reach.values())

    def after(bid: Bid, going: dict[_Cup, float]) -> list[float]:
        raised = play(state, [Move("bid", now.seat_to_move, bid)]).state
        return _wins(level, raised, going, theirs)

    def where_true(going: dict[_Cup, float]) -> list[float]:
        tally, quantity = call_tally(now, "dudo"), now.standing.bid.quantity
        needs = [(quantity - tally.of(cup), weight) for cup, weight in going.items()]
        return [
            sum((w for need, w in needs if held >= need), 0.0) for held in map(tally.of, theirs)
        ]

    if now.seat_to_move == 0:
        turn = current_turn(state)
        assert turn is not None
        by_move: dict[Bid | None, dict[_Cup, float]] = defaultdict(dict)
        for cup, weight in reach.items():
            policy = policy_of(state, turn, cup, level)
            total = sum(probability for _, probability, _ in policy)
            for move, probability, _ in policy:
                by_move[move.bid][cup] = weight * probability / total
        parts = [after(bid, going) if bid else where_true(going) for bid, going in by_move.items()]
        return list(map(sum, zip(*parts, strict=True)))

    best = [whole - true for true in where_true(reach)] if now.last_bid else [0.0] * len(theirs)
    for offer in legal_raises(now) if whole >= _RAREST_LINE else ():
        for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1):
            best = list(map(max, best, after(Bid(quantity, offer.face), reach)))
    return best
