"""The expected values of doubling the stakes, and of each answer to a double."""

from cachito_rules import Action, Round, call_tally, concession_stakes

from ..moves import call_move
from .beliefs import Beliefs
from .outcomes import Choice, value_of, value_of_calling

# A rival concedes where it is beaten, and doubles again where it is not. So doubling gains less
# than the odds say, by about this much for each unit of the stakes.
_COST_OF_DOUBLING = 0.12


def weigh_stakes(beliefs: Beliefs, action: Action) -> Choice:
    """For `double`, `accept` or `concede`."""
    now, seat = beliefs.round, beliefs.seat
    last, played = now.standing, now.after_double(seat) if action == "double" else now
    caller = played.doubles[0]
    rival, tally = caller if seat == last.seat else last.seat, call_tally(now, "dudo")
    at_least = beliefs.chances(tally, beliefs.hand, rival)
    true = at_least(last.bid.quantity)
    wins = true if seat == last.seat else 1 - true
    if action == "concede":
        return Choice(call_move(now, action), value_of(concession_stakes(now), now, seat), 1 - wins)
    value = value_of_calling(played, "dudo", caller, seat).expected(last.bid.quantity, at_least)
    cost = _COST_OF_DOUBLING * now.stakes * (action == "double")
    return Choice(call_move(now, action), value - cost, wins)


def is_free_to_accept(now: Round) -> bool:
    """Whether the seat that must answer a double would lose no more by playing on."""
    seat = now.seat_to_move
    worst = value_of_calling(now, "dudo", now.doubles[0], seat).least
    return worst >= value_of(concession_stakes(now), now, seat)
