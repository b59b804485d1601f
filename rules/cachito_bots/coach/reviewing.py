"""Reviewing one seat's game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cachito_rules import (
    DEFAULT_LANGUAGE,
    ContradictionError,
    Counted,
    GameState,
    Move,
    Narrator,
    Round,
    Step,
    count_bid,
    current_round,
    describe,
    play,
    round_so_far,
)

from ..moves import SuggestedMove
from ..probability.winning import chance_of_winning
from ..reasoning.habits import EarlierRound, honesty_by_seat
from ..reasoning.outcomes import worth_of_a_round
from .accuracy import accuracy_of
from .habits import habits_in
from .judging import Judgement, judge

MAX_REVIEWED_MOVES = 500
_MOST_ADVICE = _TURNING_POINTS = 3
_ROUNDS_REMEMBERED = 20


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """One of the seat's moves. Unless it was `good`, it has a `text` that says why."""

    move_index: int
    round: int
    grade: str
    """`good`, `doubtful`, `mistake` or `blunder`."""
    loss: float
    """How much less it was worth than the best move, in dice or lives."""
    chance: float
    """That it was true or right, from the seat's cup and the shown dice."""
    better: SuggestedMove | None = None
    """None for a good move, and for a call out of turn that was better left unmade."""
    text: str | None = None
    counted: Counted | None = None
    """For a bid, or a call or double on one: the numbers that `text` uses."""
    better_chance: float | None = None
    """With `better`: its `chance`, on the same footing."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A sentence about one of the seat's habits."""

    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class Review:
    """How one seat played."""

    moves: tuple[ReviewedMove, ...]
    accuracy: int
    advice: tuple[Advice, ...]
    winning_chances: tuple[float, ...]
    """At the start of each finished round, and after the last."""
    turning_points: tuple[int, ...]
    """The `move_index` of each of the three costliest faults, in the order of play."""
    summary: str
    """The accuracy, the advice and the turning points, a line each."""


def review(
    state: GameState,
    moves: Iterable[Move],
    seat: int,
    *,
    names: Iterable[str | None] | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> Review:
    """Grade each move that `seat` made in the finished rounds of a game, and give it advice.

    `moves` are played from `state`, and each call must have its cups. Raises ContradictionError
    if one is illegal, or if the seat has more than `MAX_REVIEWED_MOVES` of them.
    """
    narrator, rounds = _narrator(state, names, seat, language), _rounds(state, list(moves), seat)
    reviewed, judged, first_bids, worths = [], [], [], []
    earlier: list[EarlierRound] = []
    chances = [chance_of_winning(current_round(state), seat)]
    for so_far, steps in rounds:
        ending = steps[-1][1]
        chances.append(chance_of_winning(ending.after, seat))
        if not ending.cups:
            continue
        own = _cups_at_own_moves(steps, seat, ending.cups[seat])
        seen = honesty_by_seat(earlier[-_ROUNDS_REMEMBERED:], so_far[0], seat) if own else {}
        honesty = {rival: by_round[-1] for rival, by_round in seen.items()}
        bids = []
        for at, cup in own.items():
            index, (move, before, after, *_) = steps[at]
            move = replace(move, bid=after.previous) if move.action == "bid" else move
            verdict = judge(so_far[: len(so_far) - len(steps) + at + 1], move, cup, honesty)
            judged.append(verdict)
            worths.append(worth_of_a_round(before, seat))
            reviewed.append(_worded(narrator, index, before, verdict))
            if move.bid and cup and len(cup) > 1 and not before.palifico:
                bids.append(count_bid(before.after_bid(move.bid), seat, cup))
        first_bids += bids[:1]
        said = ending.resolution and ending.resolution.history
        earlier.append(EarlierRound(ending.cups, said or (), ending.before.palifico))

    accuracy = accuracy_of(judged, worths)
    habits = habits_in(judged, first_bids)[:_MOST_ADVICE]
    advice = tuple(Advice(h.kind, narrator.advice(h.kind, h.times, h.out_of)) for h in habits)
    faults = sorted((each for each in reviewed if each.text), key=lambda each: -each.loss)
    worst = sorted(faults[:_TURNING_POINTS], key=lambda each: each.move_index)
    summary = narrator.summary(
        accuracy if judged else None,
        [each.text for each in advice],
        [(each.round, each.text or "") for each in worst],
    )
    turning_points = tuple(each.move_index for each in worst)
    # Only a seat that is out has no chance.
    graph = tuple(each and max(0.001, round(each, 3)) for each in chances)
    return Review(tuple(reviewed), accuracy, advice, graph, turning_points, summary)


def _narrator(
    state: GameState, names: Iterable[str | None] | None, seat: int, language: str
) -> Narrator:
    if type(seat) is not int:
        raise TypeError(f"seat must be an int, not {type(seat).__name__}")
    try:
        return Narrator(state, names=names, viewer=seat, language=language)
    except ContradictionError as error:
        path = ("seat",) if error.path == ("viewer",) else error.path
        raise ContradictionError(error.code, error.detail, path) from None


def _rounds(
    state: GameState, moves: list[Move], seat: int
) -> Iterator[tuple[list[Round], list[tuple[int, Step]]]]:
    """Each finished round: as it stood before each move, and those moves with their indexes."""
    made = sum(isinstance(m, Move) and m.seat == seat and not m.stand_in for m in moves)
    if made > MAX_REVIEWED_MOVES:
        detail = (
            f"Seat {seat} made {made:,} moves, and at most {MAX_REVIEWED_MOVES} are reviewed. "
            "Send the game in parts, each from the state that began it."
        )
        raise ContradictionError("too_many_moves", detail, ("moves",))
    steps: list[Step] = []
    if violation := play(state, moves, on_step=steps.append).violation:
        detail = f"Move {len(steps)} is illegal ({violation.code}). {describe(violation)}"
        raise ContradictionError("impossible_game", detail, ("moves", len(steps)))
    so_far, in_round = list(round_so_far(state)[:-1]), []
    for index, step in enumerate(steps):
        # The coach remembers the bids, whether or not the game kept a record.
        so_far.append(step.before._replace(has_record=True))
        in_round.append((index, step))
        if step.after.last_bid is None:
            yield so_far, in_round
            so_far, in_round = [], []


def _cups_at_own_moves(
    steps: Sequence[tuple[int, Step]], seat: int, lifted: Sequence[int]
) -> dict[int, tuple[int, ...] | None]:
    """By where each move is in the round. A show is judged even if its cup is not known."""
    cups, cup = {}, tuple(sorted(lifted)) or None
    for at, (index, step) in reversed(list(enumerate(steps))):
        if step.move.seat == seat:
            cup = _cup_before(index, step) if step.move.show else cup
            if (cup or step.move.show) and not step.move.stand_in:
                cups[at] = cup
    return dict(reversed(cups.items()))


def _cup_before(index: int, step: Step) -> tuple[int, ...] | None:
    cup, seat = tuple(sorted(step.move.cup_before or ())), step.move.seat
    lacks_a_shown_die = Counter(step.after.shown_by(seat)) - Counter(cup)
    if cup and (len(cup) != step.before.dice_counts[seat] or lacks_a_shown_die):
        detail = f"The cup_before of move {index} must be the whole cup, with its shown dice."
        raise ContradictionError("impossible_game", detail, ("moves", index, "cup_before"))
    return cup or None


def _worded(narrator: Narrator, index: int, before: Round, by: Judgement) -> ReviewedMove:
    made, better = by.made, by.better_odds
    return ReviewedMove(
        move_index=index,
        round=before.number,
        grade=by.grade,
        loss=round(by.loss, 3),
        chance=_rounded(made.chance),
        better=by.better,
        text=None if by.grade == "good" else narrator.fault(before, made, better),
        counted=made.basis.counted if made.basis else None,
        better_chance=_rounded(better.chance) if better else None,
    )


def _rounded(chance: float) -> float:
    """Only what is impossible is 0, and only what is sure is 1."""
    return chance if chance in (0, 1) else min(max(round(chance, 4), 0.0001), 0.9999)
