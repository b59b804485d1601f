"""What a review holds."""

from dataclasses import dataclass

from cachito_rules import DEFAULT_LANGUAGE, Counted, HistoryEntry, Resolution, Terms

from ..moves import SuggestedMove


@dataclass(frozen=True, slots=True)
class SeatInView:
    """Who sits in a seat, as anyone may know it."""

    name: str
    """As the narration has it."""
    computer: str | None = None
    away: bool | None = None
    """True while a computer moves for a person who is not there."""


@dataclass(frozen=True, slots=True)
class ReviewedChoice:
    """A move that the coach weighed."""

    move: SuggestedMove
    grade: str
    chance: float


@dataclass(frozen=True, slots=True)
class ReviewedRound:
    """A round that has ended. It has a `resolution` or `forfeited_by`, never both."""

    round: int
    history: tuple[HistoryEntry, ...]
    stand_ins: tuple[int, ...]
    """The `history_index` of each move that a computer made for this seat."""
    dice_counts: tuple[int, ...]
    """As the round began, as are `lives`."""
    palifico: bool
    lives: tuple[int, ...] | None = None
    resolution: Resolution | None = None
    forfeited_by: int | None = None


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
    move: SuggestedMove | None = None
    """What was played."""
    cup: tuple[int, ...] | None = None
    """What the seat then held, if that is known."""
    history_index: int = 0
    """Its place in its round's history. The move that ends the round comes after the last entry."""
    wild_faces: tuple[int, ...] = ()
    """As they were when it was made."""
    choices: tuple[ReviewedChoice, ...] | None = None
    """With `better`: the move that was played, that one, and up to two more."""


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
    seat: int = 0
    seats: tuple[SeatInView, ...] = ()
    language: str = DEFAULT_LANGUAGE
    terms: Terms | None = None
    rounds: tuple[ReviewedRound, ...] = ()
    """Each that has ended, in step with `winning_chances`."""
