"""How much one move gave away, by what its seat could know at the time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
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
from ..moves import SuggestedMove, as_suggested, bid_move
from ..probability.cups import all_cups
from ..reasoning.beliefs import Beliefs, Hand
from ..reasoning.choices import Weigher, chance_that_a_paso_is_true
from ..reasoning.doubling import is_free_to_accept, weigh_stakes
from ..trained.balanced import balanced_policy
from ..trained.network import Play

# The least loss of each grade. A loss of 1 is that of a whole ordinary round.
GRADES = {"blunder": 0.5, "mistake": 0.25, "doubtful": 0.1, "good": 0.0}
# A bid or dudo that was this likely to be right loses no more than this.
_LIKELY, _MOST_LOST_IF_LIKELY = 0.8, 0.2
# A move that balanced play makes this often is as good as any that it makes.
_PART_OF_BALANCED_PLAY = 0.05
# Beside the move that was played and the better one.
_OTHER_OPTIONS = 2


class Option(NamedTuple):
    """A move that the seat might have made."""

    move: SuggestedMove
    chance: float
    loss: float


class Judgement(NamedTuple):
    made: MoveOdds
    loss: float = 0.0
    better: SuggestedMove | None = None
    better_odds: MoveOdds | None = None
    other_options: Sequence[Option] = ()

    @property
    def grade(self) -> str:
        return grade_of(self.loss)


def grade_of(loss: float) -> str:
    return next(grade for grade, least in GRADES.items() if loss >= least)


def judge(
    steps: Sequence[Round], move: Move, cup: tuple[int, ...] | None, honesty: Mapping[int, float]
) -> Judgement:
    """`steps` is the round up to the move. Only a bid with a show can be judged with no `cup`."""
    now = steps[-1]
    known = cup or now.shown_by(move.seat) + tuple(move.show or ())
    made, is_in_turn = _odds(now, move, known), move.seat == now.seat_to_move
    if is_in_turn and (_is_sure(made) or (not cup and made.chance >= _LIKELY)):
        return Judgement(made)
    excuses = [] if cup else _excuses(now, known)
    position = _Position(steps, made, known, Hand(cup or excuses[0]), honesty, is_known=bool(cup))
    if not is_in_turn:
        # The other choice is to stay out, and be one of several who may pay.
        loss = 1 - 1 / (len(seats_in(now)) - 1) - position.value(as_suggested(move))
        return Judgement(made, _bounded(loss, made, is_hopeless=not made.chance))
    judged = Judgement(made, position.loss(made))
    if judged.grade == "good":
        return judged
    if not cup and any(judge(steps, move, each, honesty).grade == "good" for each in excuses):
        return Judgement(made)
    odds = position.odds
    # Rounded, so that equal moves come in one order whatever the platform's arithmetic.
    values = {each: round(position.value(each), 9) for each in position.advisable}
    # Of the moves that are as good as the best, a player learns most from one that was likelier.
    near = (each for each in values if max(values.values()) - values[each] < GRADES["doubtful"] / 2)
    better = max(near, key=lambda each: (odds(each).chance > made.chance, values[each]))
    others = [each for each in values if each not in (better, as_suggested(move))] if cup else []
    # A call comes first, so that the player has more than bids to choose from.
    others.sort(key=lambda each: (each.action == "bid", -values[each]))
    options = [
        Option(each, odds(each).chance, position.loss(odds(each)))
        for each in others[:_OTHER_OPTIONS]
    ]
    return Judgement(made, judged.loss, better, odds(better), options)


class _Position:
    """One seat's turn, in which each move is weighed once."""

    def __init__(
        self,
        steps: Sequence[Round],
        made: MoveOdds,
        known: tuple[int, ...],
        hand: Hand,
        honesty: Mapping[int, float],
        is_known: bool,
    ) -> None:
        self._steps, self._played, self._known = steps, made.move, known
        self._cup = hand.seen if is_known else None
        beliefs = Beliefs(steps, hand, SKILLS["strong"].bids_read, honesty, made.move.seat)
        self._believing = Weigher(beliefs)
        self._odds = {as_suggested(made.move): made}
        self._if_believed: dict[SuggestedMove, float] = {}
        self._if_doubted: dict[SuggestedMove, float] = {}

    def odds(self, move: SuggestedMove) -> MoveOdds:
        if move not in self._odds:
            self._odds[move] = _odds(self._steps[-1], move.with_cups(()), self._known)
        return self._odds[move]

    @cached_property
    def advisable(self) -> list[SuggestedMove]:
        """A move that cannot be true may be a sound bluff, but it is no advice."""
        return [each for each in self._choices if self.odds(each).chance]

    @cached_property
    def best_if_believed(self) -> float | None:
        """The value of the best move that is advisable, if any is."""
        ranked = sorted(self._choices.items(), key=lambda each: -each[1])
        return next((value for move, value in ranked if self.odds(move).chance), None)

    def value(self, move: SuggestedMove) -> float:
        """A rival may be bluffing, so a reading of the bids is only half of the verdict."""
        if move not in self._if_doubted:
            self._if_doubted[move] = self._doubting.value(move)
        return (self._value_if_believed(move) + self._if_doubted[move]) / 2

    def loss(self, odds: MoveOdds) -> float:
        """Most moves are near the best, and then no other is looked at."""
        if _is_sure(odds) or self.best_if_believed is None:
            return 0.0
        move, least = as_suggested(odds.move), GRADES["mistake"] * _is_hopeless_call(odds)
        if move.action == "concede" and is_free_to_accept(self._steps[-1]) and odds.chance < 1:
            least = GRADES["blunder"]
        loss = self.best_if_believed - self._value_if_believed(move)
        if not least and loss < GRADES["doubtful"]:
            return max(0.0, loss)
        if not least and self._cup and _is_balanced(self._steps, self._turn, odds.move, self._cup):
            return 0.0
        most = max(map(self.value, self.advisable))
        return max(least, _bounded(most - self.value(move), odds))

    @cached_property
    def _choices(self) -> dict[SuggestedMove, float]:
        """Each move that comes into question, with its value if the bids are believed."""
        weigher, turn = self._believing, self._turn
        if self._cup is None:
            moves = _moves_for_any_cup(self._steps[-1], turn, self._played)
            return {each: self._value_if_believed(each) for each in moves}
        choices = weigher.likely_moves(turn, looks_ahead=True)
        if turn.seat in (turn.double_seats or ()):
            choices.append(weigh_stakes(weigher.beliefs, "double"))
        # In a duel, bids that are weighed together share a look ahead, which only nearly fits each.
        is_duel = weigher.beliefs.is_duel
        self._if_believed |= {c.move: c.value for c in choices if not (is_duel and c.move.bid)}
        return {each.move: each.value for each in choices}

    def _value_if_believed(self, move: SuggestedMove) -> float:
        if move not in self._if_believed:
            self._if_believed[move] = self._believing.value(move)
        return self._if_believed[move]

    @cached_property
    def _turn(self) -> Turn:
        turn = current_turn(self._steps[-1])
        assert turn is not None
        return turn

    @cached_property
    def _doubting(self) -> Weigher:
        hand = self._believing.beliefs.hand
        return Weigher(Beliefs(self._steps, hand, 0, seat=self._played.seat))


def _is_sure(odds: MoveOdds) -> bool:
    return odds.chance == 1 and odds.move.action in ("bid", "paso", "dudo")


def _moves_for_any_cup(now: Round, turn: Turn, move: Move) -> list[SuggestedMove]:
    """A dudo, and the least bid of the same kind with the same show."""
    assert move.bid and move.show
    offers = (turn.zhai_raises or ()) if move.bid.zhai else turn.raises
    [least] = (each.minimum_quantity for each in offers if each.face == move.bid.face)
    lower = bid_move(now, replace(move.bid, quantity=least), move.reverse, tuple(move.show))
    return [lower, *[SuggestedMove("dudo", turn.seat)] * (turn.seat in turn.dudo_seats)]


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
