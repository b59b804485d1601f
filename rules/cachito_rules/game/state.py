"""A game between two moves. It holds no dice values, so every player may see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..mechanics import scoring
from ..mechanics.claims import check_claim
from ..mechanics.raising import greatest_quantity
from ..mechanics.rounds import Round, after_entry, trusted_round
from ..mechanics.showing import holds_its_shown_dice
from ..mechanics.zhai import as_made, check_zhai
from ..options import rulesets
from ..options.declarations import Rules
from ..options.house_rules import NO_HOUSE_RULES, HouseRules
from ..options.needs import OptionValue
from ..values import seats
from ..values.arguments import (
    as_dice_counts,
    as_faces,
    as_seats,
    check_integer,
    check_seat,
    check_type,
)
from ..values.bids import LastBid
from ..values.contradictions import ContradictionError, impossible
from ..values.history import HistoryEntry
from ..values.limits import MAX_ROUND
from .record import Record
from .turn_ids import check_id


class _CachesItsRound:
    """Checking a state means replaying its round, and the result is worth keeping."""

    __slots__ = ("_steps",)


@dataclass(frozen=True, slots=True, kw_only=True)
class GameState(_CachesItsRound):
    """Where a game stands. In a finished game, `starter` is the one seat that still has dice.

    Raises ContradictionError, with the code `impossible_state`, if its parts disagree.
    """

    ruleset: str = rulesets.DEFAULT_RULESET
    house_rules: Mapping[str, OptionValue] = NO_HOUSE_RULES
    dice_counts: tuple[int, ...]
    played_with_one_die: tuple[int, ...] = ()
    round: int = 1
    palifico: bool = False
    starter: int = 0
    last_bid: LastBid | None = None
    record: Record | None = None
    game_id: str | None = None
    """A table gives its game one, so that no other game has the same ids for its turns."""

    def __post_init__(self) -> None:
        if not isinstance(self.house_rules, HouseRules):
            object.__setattr__(self, "house_rules", HouseRules(self.house_rules))
        object.__setattr__(self, "dice_counts", as_dice_counts(self.dice_counts))
        played = as_seats("played_with_one_die", self.played_with_one_die)
        object.__setattr__(self, "played_with_one_die", played)
        check_integer("round", self.round, 1, MAX_ROUND)
        check_type("palifico", self.palifico, bool)
        check_seat("starter", self.starter)
        if self.last_bid is not None:
            check_type("last_bid", self.last_bid, LastBid)
        if self.record is not None:
            check_type("record", self.record, Record)
        rules, so_far = self.rules, (self.palifico, played, self.round, self.record is not None)
        table = trusted_round(rules, self.dice_counts, self.starter, *so_far)
        if self.game_id is not None:
            check_id("game_id", self.game_id)
            table = table._replace(game_id=self.game_id)
        try:
            self._require_possible_seats(rules)
        except ContradictionError as error:
            raise impossible(error.detail, *error.path) from None
        self._require_possible_round(table)
        object.__setattr__(self, "_steps", self._replayed_round(table))

    @property
    def rules(self) -> Rules:
        """The ruleset with its house rules."""
        return rulesets.with_house_rules(self.ruleset, self.house_rules)

    @property
    def total_dice(self) -> int:
        """The dice on the table."""
        return sum(self.dice_counts)

    @property
    def winner(self) -> int | None:
        """The seat in first place, or None until the game is over."""
        return scoring.winner_of(current_round(self))

    def _require_possible_seats(self, rules: Rules) -> None:
        counts = self.dice_counts
        if not any(counts):
            raise impossible("No seat has dice.", "dice_counts")
        scoring.require_within_allowance(counts, rules, "dice_counts")
        seats.require_seats(counts, self.played_with_one_die, "played_with_one_die")
        seats.require_seat(counts, self.starter, "starter")
        seats.require_dice(counts, self.starter, "starter")
        if self.last_bid:
            seats.require_seat(counts, self.last_bid.seat, "last_bid", "seat")
            seats.require_dice(counts, self.last_bid.seat, "last_bid", "seat")

    def _require_possible_round(self, table: Round) -> None:
        if self.palifico and self.dice_counts[self.starter] != 1:
            raise impossible("In palifico the starter has exactly one die.", "palifico")
        if self.palifico and not self.rules.loses_dice:
            raise impossible(f"There is no palifico under {self.rules.scoring}.", "palifico")
        if self.last_bid is None:
            return
        if scoring.is_over(self.dice_counts):
            raise impossible("A finished game has no last bid.", "last_bid")
        bid = self.last_bid.bid
        if bid.quantity > greatest_quantity(table, table.rules):
            detail = (
                f"The last bid is above what the {self.total_dice} dice on the table can count."
            )
            raise impossible(detail, "last_bid", "bid", "quantity")
        if bid.zhai and check_zhai(self.palifico, table.rules):
            raise impossible(
                "The last bid is zhai, and this round has none.", "last_bid", "bid", "zhai"
            )
        if table.rules.has_zhai:
            made = LastBid(self.last_bid.seat, as_made(bid, self.palifico, table.rules))
            object.__setattr__(self, "last_bid", made)

    def _replayed_round(self, round_: Round) -> tuple[Round, ...]:
        rules, record = round_.rules, self.record
        if record is None:
            if rules.options_that_look_back:
                detail = f"These rules need a record, for {rules.options_that_look_back[0]}."
                raise impossible(detail, "record")
            return (_without_a_record(round_, self.last_bid),)

        if record.standings or record.lives:
            round_ = round_._replace(standings=record.standings, lives=record.lives or ())
        try:
            scoring.require_possible_lives(round_)
            scoring.require_possible_standings(round_)
        except ContradictionError as error:
            raise error.within("record") from None
        if record.history and scoring.is_over(self.dice_counts):
            raise impossible("A finished game has no history.", "record", "history")
        steps = [round_]
        for index, entry in enumerate(record.history):
            if violation := check_claim(round_, entry):
                detail = f"This {entry.action} could not have been made: {violation.code}."
                raise impossible(detail, "record", "history", index)
            steps.append(round_ := after_entry(round_, entry))
        if round_.last_bid != self.last_bid:
            raise impossible("last_bid is not the last bid in the history.", "last_bid")
        return tuple(steps)


def _without_a_record(round_: Round, last_bid: LastBid | None) -> Round:
    """Such a state keeps only the last bid, so its round must not know of more."""
    return round_._replace(last_bid=last_bid, bids_made=int(last_bid is not None))


def unchecked_state(
    steps: Sequence[Round], history: Sequence[HistoryEntry], earlier: GameState
) -> GameState:
    """The state that legal moves led to from `earlier`. It needs no checks, which take a replay."""
    state, round_ = object.__new__(GameState), steps[-1]
    record = earlier.record and Record(tuple(history), round_.standings, round_.lives or None)
    values = {
        "ruleset": earlier.ruleset,
        "house_rules": earlier.house_rules,
        "dice_counts": round_.dice_counts,
        "played_with_one_die": round_.played_with_one_die,
        "round": round_.number,
        "palifico": round_.palifico,
        "starter": round_.starter,
        "last_bid": round_.last_bid,
        "record": record,
        "game_id": earlier.game_id,
        "_steps": tuple(steps) if record else (_without_a_record(round_, round_.last_bid),),
    }
    for name, value in values.items():
        object.__setattr__(state, name, value)
    return state


def round_so_far(state: GameState) -> tuple[Round, ...]:
    """This round at each step: as it was before each move in its history, and then as it is now."""
    check_type("state", state, GameState)
    steps: tuple[Round, ...] = state._steps  # type: ignore[attr-defined]
    return steps


def current_round(state: GameState) -> Round:
    """The `Round` that a game is in. With its methods you can try a move without playing it."""
    return round_so_far(state)[-1]


def round_of(state: GameState | Round) -> Round:
    return state if isinstance(state, Round) else current_round(state)


def seats_in(state: GameState | Round) -> tuple[int, ...]:
    """The seats that are still playing."""
    return scoring.seats_in(round_of(state))


def checked_cup(state: GameState, cup: Iterable[int], blind: bool = False) -> tuple[int, ...]:
    """Check that `cup` can be the dice of the seat to move, and give it as a tuple.

    It must be all their dice, or none if they play `blind`. Raises ContradictionError if not.
    """
    round_, dice = current_round(state), as_faces("cup", cup)
    check_type("blind", blind, bool)
    scoring.require_game_in_play(round_.dice_counts, "state", "dice_counts")
    seat = round_.seat_to_move
    if blind and dice:
        detail = "A blind player sees none of its dice, so cup must be empty."
    elif blind:
        return dice
    elif len(dice) != (held := round_.dice_counts[seat]):
        detail = f"It is seat {seat}'s turn, and its cup holds {held}, not {len(dice)}."
    elif not holds_its_shown_dice(round_, seat, dice):
        detail = f"Seat {seat}'s cup must include the dice that it has shown."
    else:
        return dice
    raise ContradictionError("cups_do_not_match", detail, ("cup",))
