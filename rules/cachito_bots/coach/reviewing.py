"""Reviewing one seat's game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cachito_rules import (
    DEFAULT_LANGUAGE,
    ContradictionError,
    GameState,
    Move,
    Narrator,
    Round,
    Step,
    count_bid,
    current_round,
    language_of,
)

from ..moves import as_suggested
from ..probability.winning import chance_of_winning
from ..reasoning.habits import EarlierRound, Evidence, evidence_in, honesty_by_seat
from ..reasoning.outcomes import worth_of_a_round
from .accuracy import accuracy_of
from .habits import habits_in
from .judging import Judgement, Option, grade_of, judge
from .rounds import FinishedRound, as_reviewed, finished_rounds
from .values import Advice, Review, ReviewedChoice, ReviewedMove, SeatInView

MAX_REVIEWED_MOVES = 500
_MOST_ADVICE = _TURNING_POINTS = 3
_ROUNDS_REMEMBERED = 20


def review(
    state: GameState,
    moves: Iterable[Move],
    seat: int,
    *,
    names: Iterable[str | None] | None = None,
    language: str = DEFAULT_LANGUAGE,
    only_the_latest: bool = False,
) -> Review:
    """Grade each move that `seat` made in the finished rounds of a game, and give it advice.

    `moves` are played from `state`, and each call must have its cups. Raises ContradictionError
    if one is illegal, or if the seat has more than `MAX_REVIEWED_MOVES` of them. With
    `only_the_latest`, so long a game is reviewed from as far back as that allows.
    """
    narrator, moves = _narrator(state, names, seat, language), list(moves)
    if not only_the_latest:
        _require_few_enough(moves, seat)
    rounds = _latest(list(finished_rounds(state, moves)), seat)
    start = rounds[0].steps[0].before if rounds and rounds[0].first_index else current_round(state)
    reviewed, judged, first_bids, worths = [], [], [], []
    evidence: list[Evidence] = []
    chances = [chance_of_winning(start, seat)]
    for finished in rounds:
        said_before, so_far, first_index, steps = finished
        ending = steps[-1]
        chances.append(chance_of_winning(ending.after, seat))
        if not ending.cups:
            continue
        own = _cups_at_own_moves(finished, seat, ending.cups[seat])
        seen = honesty_by_seat(evidence[-_ROUNDS_REMEMBERED:], so_far[0], seat) if own else {}
        honesty = {rival: by_round[-1] for rival, by_round in seen.items()}
        first_bid = None
        for at, cup in list(own.items())[-MAX_REVIEWED_MOVES:]:
            move, before, after, *_ = steps[at]
            if move.bid and move.bid != after.previous:
                move = replace(move, bid=after.previous)
            verdict = judge(so_far[: len(so_far) - len(steps) + at + 1], move, cup, honesty)
            judged.append(verdict)
            worths.append(worth_of_a_round(before, seat))
            place = first_index + at, len(said_before) + at
            reviewed.append(_worded(narrator, *place, before, cup, verdict))
            if not first_bid and move.bid and cup and len(cup) > 1 and not before.palifico:
                first_bid = count_bid(before.after_bid(move.bid), seat, cup)
                first_bids.append(first_bid)
        said = ending.resolution and ending.resolution.history
        lifted = EarlierRound(ending.cups, said or (), ending.before.palifico)
        evidence += evidence_in([lifted], ending.before)

    accuracy = accuracy_of(judged, worths)
    habits = habits_in(judged, first_bids)[:_MOST_ADVICE]
    advice = tuple(Advice(h.kind, narrator.advice(h.kind, h.times, h.out_of)) for h in habits)
    faults = sorted((each for each in reviewed if each.text), key=lambda each: -each.loss)
    worst = sorted(faults[:_TURNING_POINTS], key=lambda each: each.move_index)
    summary = narrator.summary(
        accuracy if judged else None,
        [each.text for each in advice],
        [(each.round, each.text or "") for each in worst],
        start.number if only_the_latest and start.number > 1 else None,
    )
    language = language_of(language)
    return Review(
        moves=tuple(reviewed),
        accuracy=accuracy,
        advice=advice,
        # Only a seat that is out has no chance.
        winning_chances=tuple(each and max(0.001, round(each, 3)) for each in chances),
        turning_points=tuple(each.move_index for each in worst),
        summary=summary,
        seat=seat,
        seats=tuple(map(SeatInView, narrator.names)),
        language=language,
        terms=narrator.terms,
        rounds=tuple(as_reviewed(each, seat, language, state.ruleset) for each in rounds),
    )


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


def _require_few_enough(moves: list[Move], seat: int) -> None:
    made = sum(isinstance(m, Move) and m.seat == seat and not m.stand_in for m in moves)
    if made > MAX_REVIEWED_MOVES:
        detail = (
            f"Seat {seat} made {made:,} moves, and at most {MAX_REVIEWED_MOVES} are reviewed. "
            "Send the game in parts, each from the state that began it."
        )
        raise ContradictionError("too_many_moves", detail, ("moves",))


def _latest(rounds: list[FinishedRound], seat: int) -> list[FinishedRound]:
    """As many as the limit allows, and always the last in which the seat moved."""
    made = 0
    for at in reversed(range(len(rounds))):
        own = rounds[at].own_moves(seat)
        if made and own and made + own > MAX_REVIEWED_MOVES:
            return rounds[at + 1 :]
        made += own
    return rounds


def _cups_at_own_moves(
    finished: FinishedRound, seat: int, lifted: Sequence[int]
) -> dict[int, tuple[int, ...] | None]:
    """By where each move is in the round. A show is judged even if its cup is not known."""
    cups, cup = {}, tuple(sorted(lifted)) or None
    for at, step in reversed(list(enumerate(finished.steps))):
        if step.move.seat == seat:
            cup = _cup_before(finished.first_index + at, step) if step.move.show else cup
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


def _worded(
    narrator: Narrator,
    index: int,
    history_index: int,
    before: Round,
    cup: tuple[int, ...] | None,
    by: Judgement,
) -> ReviewedMove:
    made, better, played = by.made, by.better_odds, as_suggested(by.made.move)
    choices = None
    if by.better and better:
        options = Option(played, made.chance, by.loss), Option(by.better, better.chance, 0.0)
        choices = tuple(
            ReviewedChoice(move, grade_of(loss), _rounded(chance))
            for move, chance, loss in (*options, *by.other_options)
        )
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
        move=played,
        cup=cup,
        history_index=history_index,
        wild_faces=before.wild_faces,
        choices=choices,
    )


def _rounded(chance: float) -> float:
    """Only what is impossible is 0, and only what is sure is 1."""
    return chance if chance in (0, 1) else min(max(round(chance, 4), 0.0001), 0.9999)
