"""A whole game: moves take one state to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..chapters.rounds import Round
from ..options.declarations import NO_HOUSE_RULES, OptionValue
from ..options.rulesets import DEFAULT_RULESET, AnyRules, as_named, with_house_rules
from ..values import seats
from ..values.arguments import as_records, check_integer, check_seat, check_type
from ..values.limits import MAX_ROUND, MAX_SEATS, MIN_SEATS
from ..values.refusals import Violation
from .moves import Move
from .record import HistoryEntry, Record, standings_after
from .resolution import Resolution, settle
from .state import GameState, after_entry, current_turn, round_so_far, state_in
from .turns import Turn, check_move


@dataclass(frozen=True, slots=True)
class PlayResult:
    """Where some moves led. With a `violation`, `state` is the one before the illegal move."""

    state: GameState
    moves_applied: int
    resolutions: tuple[Resolution, ...]
    violation: Violation | None

    @property
    def valid(self) -> bool:
        return self.violation is None

    @property
    def turn(self) -> Turn | None:
        return current_turn(self.state)

    @property
    def winner(self) -> int | None:
        return self.state.winner


def start_game(
    players: int,
    ruleset: AnyRules = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = NO_HOUSE_RULES,
    starter: int = 0,
    keep_record: bool = False,
) -> GameState:
    """The state before a game's first bid. It has a record if asked, or if the rules need one."""
    check_integer("players", players, MIN_SEATS, MAX_SEATS)
    check_seat("starter", starter)
    check_type("keep_record", keep_record, bool)
    name, house_rules = as_named(ruleset, house_rules)
    rules = with_house_rules(name, house_rules)
    counts = (rules.dice_per_player,) * players
    seats.require_seat(counts, starter, "starter")
    record = Record() if keep_record or rules.options_that_look_back else None
    return GameState(
        ruleset=name, house_rules=house_rules, dice_counts=counts, starter=starter, record=record
    )


def play(state: GameState, moves: Iterable[Move]) -> PlayResult:
    """Apply `moves` in order, stopping before the first illegal one."""
    steps, record = list(round_so_far(state)), state.record
    history, standings = (list(record.history), record.standings) if record else ([], ())
    resolutions: list[Resolution] = []
    applied, violation = 0, None
    for move in as_records("moves", moves, Move):
        round_ = steps[-1]
        if violation := check_move(round_, move):
            break
        if move.action == "bid" or move.action == "paso":
            history.append(HistoryEntry(move.action, move.seat, move.bid, move.reverse or None))
            steps.append(after_entry(round_, history[-1]))
        else:
            if move.action == "forfeit":
                round_ = _after_forfeit(round_, move.seat)
            else:
                cups = tuple(map(tuple, move.cups or ()))
                said = tuple(history) if record else None
                resolutions.append(settle(round_, move.action, move.seat, cups, applied, said))
                round_ = _after_resolution(round_, resolutions[-1])
            steps, history = [round_], []
            standings = standings_after(standings, round_.dice_counts) if record else ()
        applied += 1
    following = state_in(steps, state, record and Record(tuple(history), standings))
    return PlayResult(following, applied, tuple(resolutions), violation)


def _after_forfeit(round_: Round, seat: int) -> Round:
    counts = seats.with_count(round_.dice_counts, seat, 0)
    return _next_round(round_, counts, round_.played_with_one_die, seats.next_seat(counts, seat))


def _after_resolution(round_: Round, resolution: Resolution) -> Round:
    counts, played = resolution.dice_counts, resolution.played_with_one_die
    if following := resolution.next_round:
        return _next_round(round_, counts, played, following.starter, following.palifico)
    assert resolution.winner is not None
    return _next_round(round_, counts, played, resolution.winner)


def _next_round(
    ended: Round,
    counts: seats.DiceCounts,
    played_with_one_die: tuple[int, ...],
    starter: int,
    palifico: bool = False,
) -> Round:
    finished = seats.winner_of(counts) is not None
    number = ended.number if finished else min(ended.number + 1, MAX_ROUND)
    return Round(
        ended.rules, counts, starter, palifico, played_with_one_die, number, ended.has_record
    )
