"""How much one move gave away, by what its seat could know at the time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cachito_rules import (
    FACES,
    Move,
    MoveOdds,
    Round,
    Turn,
    call_tally,
    count_bid,
    current_turn,
    paso_hand,
    seats_in,
)

from ..levels import SKILLS
from ..moves import SuggestedMove, bid_move
from ..probability.cups import all_cups
from ..reasoning.beliefs import Beliefs, Hand
from ..reasoning.choices import chance_that_a_paso_is_true, weigh_move, weigh_moves
from ..reasoning.doubling import is_free_to_accept, weigh_stakes
from ..reasoning.outcomes import Choice
from ..trained.balanced import balanced_policy
from ..trained.network import Play

# The least loss of each grade. A loss of 1 is that of a whole ordinary round.
GRADES = {"blunder": 0.5, "mistake": 0.25, "doubtful": 0.1, "good": 0.0}
# A bid or dudo that was this likely to be right loses no more than this.
_LIKELY, _MOST_LOST_IF_LIKELY = 0.8, 0.2
# A move that balanced play makes this often is as good as any that it makes.
_PART_OF_BALANCED_PLAY = 0.05


class Judgement(NamedTuple):
    made: MoveOdds
    loss: float = 0.0
    better: SuggestedMove | None = None
    better_odds: MoveOdds | None = None

    @property
    def grade(self) -> str:
        return next(grade for grade, least in GRADES.items() if self.loss >= least)


def judge(
    steps: Sequence[Round], move: Move, cup: tuple[int, ...] | None, honesty: Mapping[int, float]
) -> Judgement:
    """`steps` is the round up to the move. Only a bid with a show can be judged with no `cup`."""
    now, turn = steps[-1], current_turn(steps[-1])
    assert turn is not None
    known = cup or now.shown_by(move.seat) + tuple(move.show or ())
    excuses = [] if cup else _excuses(now, known)
    hand, made = Hand(cup or excuses[0]), _odds(now, move, known)
    believing = Beliefs(steps, hand, SKILLS["strong"].bids_read, honesty, move.seat)
    doubting = Beliefs(steps, hand, 0, seat=move.seat)

    def value(each: Move | SuggestedMove) -> float:
        # A rival may be bluffing, so a reading of the bids is only half of the verdict.
        return (weigh_move(believing, each).value + weigh_move(doubting, each).value) / 2

    if move.seat != turn.seat:
        # Out of turn, the other choice is to stay out, and be one of several who may pay.
        loss = 1 - 1 / (len(seats_in(now)) - 1) - value(move)
        return Judgement(made, _bounded(loss, made, is_hopeless=not made.chance))
    if made.chance == 1 and move.action in ("bid", "paso", "dudo"):
        return Judgement(made)
    if not cup and made.chance >= _LIKELY:
        return Judgement(made)

    choices = _choices(believing, turn) if cup else _choices_for_any_cup(believing, turn, move)
    odds = {each.move: _odds(now, each.move.with_cups(()), known) for each in choices}
    # A move that cannot be true may be a sound bluff, but it is no advice.
    if not (choices := [each for each in choices if odds[each.move].chance]):
        return Judgement(made)
    least = GRADES["mistake"] * _is_hopeless_call(made)
    if move.action == "concede" and is_free_to_accept(now) and made.chance < 1:
        least = GRADES["blunder"]
    loss = max(each.value for each in choices) - weigh_move(believing, move).value
    if not least and (loss < GRADES["doubtful"] or (cup and _is_balanced(steps, turn, move, cup))):
        return Judgement(made, max(0.0, loss) if loss < GRADES["doubtful"] else 0.0)

    values = {each.move: value(each.move) for each in choices}
    best = max(values.values())
    judged = Judgement(made, max(least, _bounded(best - value(move), made)))
    if judged.grade == "good":
        return judged
    if not cup and any(judge(steps, move, each, honesty).grade == "good" for each in excuses):
        return Judgement(made)
    # Of the moves that are as good as the best, a player learns most from one that was likelier.
    near = (each for each in values if best - values[each] < GRADES["doubtful"] / 2)
    better = max(near, key=lambda each: (odds[each].chance > made.chance, values[each]))
    return judged._replace(better=better, better_odds=odds[better])


def _choices(beliefs: Beliefs, turn: Turn) -> list[Choice]:
    doubling = [weigh_stakes(beliefs, "double")] if turn.seat in (turn.double_seats or ()) else []
    return weigh_moves(beliefs, turn, looks_ahead=True) + doubling


def _choices_for_any_cup(beliefs: Beliefs, turn: Turn, move: Move) -> list[Choice]:
    """A dudo, and the least bid of the same kind with the same show."""
    assert move.bid and move.show
    offers = (turn.zhai_raises or ()) if move.bid.zhai else turn.raises
    [least] = (each.minimum_quantity for each in offers if each.face == move.bid.face)
    lower = replace(move.bid, quantity=least)
    moves = [bid_move(beliefs.round, lower, move.reverse, tuple(move.show))]
    moves += [SuggestedMove("dudo", turn.seat)] * (turn.seat in turn.dudo_seats)
    return [weigh_move(beliefs, each) for each in moves]


def _excuses(now: Round, shown: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The cups with these dice that could best justify a bid, as all would take too long to try.

    First is one that gave the most reason not to doubt. The others hide dice of one face.
    """
    hidden = now.bidder_dice - len(shown)
    cups = [tuple(sorted(shown + rest)) for rest in all_cups(hidden)]
    first = max(cups, key=call_tally(now, "dudo").of) if now.last_bid else cups[0]
    return list(dict.fromkeys([first, *(tuple(sorted(shown + (f,) * hidden)) for f in FACES)]))


def _odds(now: Round, move: Move, known: tuple[int, ...]) -> MoveOdds:
    seat = move.seat
    if move.action == "paso":
        return MoveOdds(move, float(bool(paso_hand(known))), None)
    if move.bid:
        seen = now.shown_by(seat) + tuple(move.show) if move.show else known
        count = count_bid(now.after_bid(move.bid), seat, seen)
        return MoveOdds(move, count.at_least, count)
    if now.passer is not None:
        return MoveOdds(move, 1 - chance_that_a_paso_is_true(now, now.passer), None)
    if move.action == "calza":
        count = count_bid(now, seat, known, "calza")
        return MoveOdds(move, count.exactly, count)
    count = count_bid(now, seat, known)
    needs_it_true = (seat == now.standing.seat) != (move.action == "concede")
    return MoveOdds(move, count.at_least if needs_it_true else 1 - count.at_least, count)


def _is_hopeless_call(odds: MoveOdds) -> bool:
    """One that the seat's own cup rules out. A bid that cannot be true may be a sound bluff."""
    return not odds.chance and odds.move.action not in ("bid", "paso")


def _is_balanced(steps: Sequence[Round], turn: Turn, move: Move, cup: tuple[int, ...]) -> bool:
    play = {"bid": Play(move.bid, tuple(move.show or ())), "dudo": Play()}.get(move.action)
    if play is None or steps[0].last_bid is not None:
        return False
    return balanced_policy(steps, turn, cup).get(play, 0) >= _PART_OF_BALANCED_PLAY


def _bounded(loss: float, made: MoveOdds, is_hopeless: bool = False) -> float:
    if made.chance >= _LIKELY and made.move.action in ("bid", "dudo"):
        loss = min(loss, _MOST_LOST_IF_LIKELY)
    return max(loss, GRADES["mistake"] * is_hopeless)
