"""A whole game: moves take one state to the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..mechanics.calls import Call
from ..mechanics.hindsight import in_hindsight
from ..mechanics.resolution import Resolution, settle
from ..mechanics.rounds import Round, after_entry
from ..mechanics.scoring import after_forfeit, first_lives
from ..mechanics.showing import check_held
from ..options.house_rules import NO_HOUSE_RULES
from ..options.needs import OptionValue
from ..options.rulesets import DEFAULT_RULESET, AnyRules, as_named, with_house_rules
from ..values import seats
from ..values.arguments import as_instances, check_integer, check_seat, check_type
from ..values.contradictions import ContradictionError
from ..values.history import HISTORY_ACTIONS
from ..values.limits import MAX_SEATS, MIN_SEATS
from ..values.violations import Violation
from .moves import LIFTS_THE_CUPS, Move, as_lifted_cups, lacking
from .record import Record
from .state import GameState, round_so_far, unchecked_state
from .turns import Turn, as_entry, check_cups, check_move, current_turn


@dataclass(frozen=True, slots=True)
class PlayResult:
    """Where some moves led. With a `violation`, `state` is the one before the illegal move."""

    state: GameState
    moves_applied: int
    resolutions: tuple[Resolution, ...]
    violation: Violation | None

    @property
    def valid(self) -> bool:
        """Whether every move was legal."""
        return self.violation is None

    @property
    def turn(self) -> Turn | None:
        """What may happen next, or None once the game is over."""
        return current_turn(self.state)

    @property
    def winner(self) -> int | None:
        """The seat in first place, or None until the game is over."""
        return self.state.winner


class Step(NamedTuple):
    """What one legal move did. A call has the `cups` that it lifted, and a `resolution`."""

    move: Move
    before: Round
    after: Round
    cups: tuple[tuple[int, ...], ...]
    resolution: Resolution | None


def start_game(
    players: int,
    ruleset: AnyRules = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = NO_HOUSE_RULES,
    starter: int = 0,
    keep_record: bool = True,
) -> GameState:
    """Start a game of `players` seats, and give the state before its first bid.

    Roll the dice yourself, and pass the state to `play` with each move. The state keeps the
    round's bids and the standings, unless `keep_record` is false and the rules do not need them.
    """
    check_integer("players", players, MIN_SEATS, MAX_SEATS)
    check_seat("starter", starter)
    check_type("keep_record", keep_record, bool)
    name, house_rules = as_named(ruleset, house_rules)
    rules = with_house_rules(name, house_rules)
    counts = (rules.dice_per_player,) * players
    seats.require_seat(counts, starter, "starter")
    record = (
        Record(lives=first_lives(players, rules))
        if keep_record or rules.options_that_look_back
        else None
    )
    return GameState(
        ruleset=name, house_rules=house_rules, dice_counts=counts, starter=starter, record=record
    )


def play(
    state: GameState,
    moves: Iterable[Move],
    cups: Iterable[Iterable[int]] | None = None,
    *,
    on_step: Callable[[Step], object] | None = None,
) -> PlayResult:
    """Apply `moves` in order, stopping before the first illegal one.

    `cups` are the dice of the state's round, for a call in it. A `show` must be among them, and
    cups that a move of that round brings must be the same.
    `on_step` is called with what each legal move did, which a `Narrator` can put into words.
    """
    steps, moves = list(round_so_far(state)), as_instances("moves", moves, Move)
    dealt = None if cups is None else as_lifted_cups(cups)
    _require_cups_for_calls(moves, dealt)
    history = list(state.record.history) if state.record else []
    resolutions: list[Resolution] = []
    cups_before: dict[int, Sequence[int]] = {}
    applied, violation = 0, None
    for move in moves:
        round_, resolution = steps[-1], None
        lifted: tuple[tuple[int, ...], ...] = ()
        entry = as_entry(move, round_)
        if violation := check_move(round_, move, entry):
            break
        if dealt and (violation := check_held(round_, move.seat, move.show, dealt)):
            break
        if entry:
            if move.cup_before:
                cups_before[len(history)] = move.cup_before
            history.append(entry)
            steps.append(after_entry(round_, entry))
        elif move.action == "forfeit":
            steps, history, cups_before = [after_forfeit(round_, move.seat)], [], {}
        else:
            lifted = tuple(map(tuple, move.cups or dealt or ()))
            if violation := check_cups(round_, lifted):
                break
            # However often they redouble, it is the dudo of the first who doubled.
            call: Call = "calza" if move.action == "calza" else "dudo"
            caller = round_.doubles[0] if round_.doubles else move.seat
            said = tuple(history) if state.record else None
            hindsight = in_hindsight(steps[1:], lifted, cups_before) if state.record else None
            resolution, following = settle(
                round_, call, caller, lifted, applied, said, hindsight, move.action == "concede"
            )
            resolutions.append(resolution)
            steps, history, cups_before = [following], [], {}
        applied += 1
        dealt = dealt if entry else None
        if on_step is not None:
            on_step(Step(move, round_, steps[-1], lifted, resolution))
    return PlayResult(
        unchecked_state(steps, history, state), applied, tuple(resolutions), violation
    )


def _require_cups_for_calls(moves: tuple[Move, ...], dealt: Sequence[Sequence[int]] | None) -> None:
    for index, move in enumerate(moves):
        if move.action in LIFTS_THE_CUPS and not (move.cups or dealt):
            raise lacking(move, "cups").within("moves", index)
        if move.cups and dealt and list(map(sorted, move.cups)) != list(map(sorted, dealt)):
            detail = "This move's cups are not those beside moves. Send the real cups, once."
            raise ContradictionError("cups_disagree", detail, ("moves", index, "cups"))
        # Any other move ends the round, and the dice are rolled again.
        dealt = dealt if move.action in HISTORY_ACTIONS else None
