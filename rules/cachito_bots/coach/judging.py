"""How much one move gave away, by what its seat could know at the time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachito_rules import Move, Round, call_tally, current_turn, paso_hand, seats_in

from ..levels import SKILLS
from ..moves import SuggestedMove
from ..reasoning.beliefs import Beliefs, Hand
from ..reasoning.choices import chance_of_a_call, weigh_move, weigh_moves
from ..reasoning.doubling import weigh_stakes
from ..trained.balanced import balanced_policy
from ..trained.network import Play

# The least loss, in dice or lives, of each grade.
GRADES = {"blunder": 0.5, "mistake": 0.25, "doubtful": 0.1, "good": 0.0}
# A move that balanced play makes this often is as good as any that it makes.
_PART_OF_BALANCED_PLAY = 0.05


class Judgement(NamedTuple):
    grade: str
    loss: float
    chance: float
    """That it was true or right, from the seat's cup alone, so that a player can check it."""
    better: SuggestedMove | None = None
    better_chance: float = 0.0


def judge(
    steps: Sequence[Round], move: Move, cup: tuple[int, ...], honesty: Mapping[int, float]
) -> Judgement:
    """`steps` is the round up to the move."""
    now, hand = steps[-1], Hand(cup)
    turn = current_turn(now)
    assert turn is not None
    believing = Beliefs(steps, hand, SKILLS["strong"].bids_read, honesty, move.seat)
    doubting = Beliefs(steps, hand, 0, seat=move.seat)
    chance, played = _chance(doubting, move), weigh_move(believing, move)
    if move.seat != turn.seat:
        # Out of turn, the other choice is to stay out, and be one of several who may pay.
        value = (played.value + weigh_move(doubting, move).value) / 2
        loss = max(0.0, 1 - 1 / (len(seats_in(now)) - 1) - value)
        return Judgement(_grade(loss, is_hopeless=not chance), loss, chance)

    choices = weigh_moves(believing, turn, looks_ahead=True)
    choices += [weigh_stakes(believing, "double")] if turn.seat in (turn.double_seats or ()) else []
    others = [each for each in choices if each.move != played.move]
    best = max(others, key=lambda each: each.value, default=played)
    is_hopeless = move.action not in ("bid", "paso") and not chance and best is not played
    is_sure_bid = move.action == best.move.action == "bid" and chance == 1
    loss = 0.0 if is_sure_bid else best.value - played.value
    if loss >= GRADES["doubtful"]:
        # A rival may be bluffing, so a reading of the bids is only half of the verdict.
        loss = (loss + weigh_move(doubting, best.move).value - weigh_move(doubting, move).value) / 2
    if loss >= GRADES["doubtful"] and not is_hopeless and steps[0].last_bid is None:
        policy = balanced_policy(steps, turn, cup)
        made = {"bid": Play(move.bid), "dudo": Play()}.get(move.action)
        loss = 0.0 if made and policy.get(made, 0) >= _PART_OF_BALANCED_PLAY else loss
    judged = Judgement(_grade(loss := max(0.0, loss), is_hopeless), loss, chance)
    if judged.grade == "good":
        return judged
    better = replace(best.move, turn_id=None)
    return judged._replace(better=better, better_chance=_chance(doubting, better))


def _grade(loss: float, is_hopeless: bool) -> str:
    """A call that the seat's own cup rules out is a mistake, however poor the other moves were."""
    loss = max(loss, GRADES["mistake"] * is_hopeless)
    return next(grade for grade, least in GRADES.items() if loss >= least)


def _chance(beliefs: Beliefs, move: Move | SuggestedMove) -> float:
    now = beliefs.round
    if move.action == "paso":
        return float(bool(paso_hand(beliefs.hand.seen)))
    if move.show or move.action not in ("bid", "dudo", "calza"):
        return weigh_move(beliefs, move).chance
    if move.action == "bid" and move.bid:
        tally = call_tally(now.after_bid(move.bid), "dudo")
        return beliefs.plain_chance(move.bid.quantity, tally, beliefs.hand)
    assert move.action == "dudo" or move.action == "calza"
    if now.passer is not None:
        return weigh_move(beliefs, move).chance
    at_least = partial(beliefs.plain_chance, tally=call_tally(now, move.action), hand=beliefs.hand)
    return chance_of_a_call(move.action, now.standing.bid.quantity, at_least)
