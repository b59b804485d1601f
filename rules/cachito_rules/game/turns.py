"""Whose turn it is, and which moves are legal now."""

from dataclasses import dataclass

from ..mechanics.calls import Call, check_call
from ..mechanics.claims import check_claim, check_reverse
from ..mechanics.counting import is_siciliana
from ..mechanics.doubling import check_answer, check_double
from ..mechanics.raising import Raise, raises_in
from ..mechanics.rounds import Round
from ..mechanics.scoring import is_over, seats_in
from ..mechanics.showing import check_showing, holds_its_shown_dice
from ..mechanics.zhai import as_made
from ..values.arguments import check_seat
from ..values.history import HISTORY_ACTIONS, HistoryEntry
from ..values.violations import Violation
from .moves import Action, Move
from .state import GameState, round_of
from .turn_ids import id_of_turn


@dataclass(frozen=True, slots=True)
class Turn:
    """The seat to bid and what it may do, and the seats that may call now."""

    seat: int
    raises: tuple[Raise, ...]
    dudo_seats: tuple[int, ...]
    calza_seats: tuple[int, ...]
    may_paso: bool = False
    may_reverse: bool = False
    wild_faces: tuple[int, ...] = ()
    id: str = ""
    """Send it as a move's `turn_id`."""
    siciliana: bool = False
    """Whether a dudo now would be one."""
    zhai_raises: tuple[Raise, ...] | None = None
    """At a table that plays zhai. `raises` then has only the wild bids."""
    may_show: bool | None = None
    """At a table that shows dice, as is `shown`."""
    shown: tuple[tuple[int, ...], ...] | None = None
    prompt: str | None = None
    """Room for what `narrate` says of this turn. `current_turn` leaves it empty."""
    double_seats: tuple[int, ...] | None = None
    """At a table with doubling, as is `stakes`."""
    stakes: int | None = None
    """Above 1, `seat` must answer: with `accept`, `concede` or, if it may, `double`."""


def current_turn(state: GameState | Round) -> Turn | None:
    """Whose turn it is, which bids are legal and who may call. None once the game is over."""
    round_ = round_of(state)
    if is_over(round_.dice_counts):
        return None
    seat, rules = round_.seat_to_move, round_.rules
    raises, shows = raises_in(round_, rules), rules.show_dice != "never"
    zhai_raises = raises_in(round_, rules, zhai=True) if rules.has_zhai else None
    doublers = None
    if rules.has_doubling:
        doublers = tuple(each for each in seats_in(round_) if not check_double(round_, each))
    return Turn(
        seat=seat,
        raises=raises,
        dudo_seats=_callers(round_, "dudo"),
        calza_seats=_callers(round_, "calza"),
        may_paso=rules.paso and check_claim(round_, HistoryEntry("paso", seat)) is None,
        may_reverse=check_reverse(round_) is None,
        wild_faces=round_.wild_faces,
        id=id_of_turn(round_),
        siciliana=is_siciliana(round_, "dudo"),
        zhai_raises=zhai_raises,
        may_show=bool(raises or zhai_raises) and not check_showing(round_, 1) if shows else None,
        shown=tuple(map(round_.shown_by, range(len(round_.dice_counts)))) if shows else None,
        double_seats=doublers,
        stakes=round_.stakes if rules.has_doubling else None,
    )


def legal_actions(state: GameState, seat: int, turn: Turn | None = None) -> tuple[Action, ...]:
    """The kinds of move that `seat` may make now. Giving the state's `turn` saves time."""
    check_seat("seat", seat)
    turn = turn or current_turn(state)
    if turn is None or not any(state.dice_counts[seat : seat + 1]):
        return ()
    is_to_move = seat == turn.seat
    allowed: dict[Action, object] = {
        "bid": is_to_move and (turn.raises or turn.zhai_raises),
        "dudo": seat in turn.dudo_seats,
        "calza": seat in turn.calza_seats,
        "paso": is_to_move and turn.may_paso,
        "double": seat in (turn.double_seats or ()),
        "accept": (must_answer := is_to_move and (turn.stakes or 1) > 1),
        "concede": must_answer,
        "forfeit": True,
    }
    return tuple(filter(allowed.get, allowed))


def check_move(round_: Round, move: Move, entry: HistoryEntry | None = None) -> Violation | None:
    """What is wrong with a move, its cups aside. Giving its `entry` saves time."""
    if violation := _check_mover(round_, move):
        return violation
    if move.action == "forfeit":
        return None
    if entry := entry or as_entry(move, round_):
        return check_claim(round_, entry)
    if move.action != "dudo" and move.action != "calza":
        return check_answer(round_, move.seat, is_an_answer=True)
    if round_.last_bid is None:
        return Violation("nothing_to_call")
    violation = check_answer(round_, move.seat, is_an_answer=False)
    return violation or check_call(round_, move.action, move.seat)


def as_entry(move: Move, round_: Round) -> HistoryEntry | None:
    """A move as the round's history keeps it, or None for one that ends the round."""
    if move.action not in HISTORY_ACTIONS:
        return None
    bid = move.bid and as_made(move.bid, round_.palifico, round_.rules)
    show = tuple(move.show) if move.show else None
    return HistoryEntry(move.action, move.seat, bid, move.reverse or None, show)


def _check_mover(round_: Round, move: Move) -> Violation | None:
    """Whether the seat can move at all, and at the moment that it means to."""
    counts, seat = round_.dice_counts, move.seat
    if is_over(counts):
        return Violation("game_over")
    if seat >= len(counts):
        return Violation("no_such_seat")
    if not counts[seat]:
        return Violation("seat_is_out")
    if move.turn_id is not None and move.turn_id != id_of_turn(round_):
        return Violation("turn_has_changed")
    return None


def check_cups(round_: Round, cups: tuple[tuple[int, ...], ...]) -> Violation | None:
    if tuple(map(len, cups)) != round_.dice_counts:
        return Violation("cups_do_not_match")
    if round_.shown and not all(holds_its_shown_dice(round_, *each) for each in enumerate(cups)):
        return Violation("cups_do_not_match", condition="shown")
    return None


def _callers(round_: Round, call: Call) -> tuple[int, ...]:
    if round_.last_bid is None or round_.doubles:
        return ()
    return tuple(seat for seat in seats_in(round_) if check_call(round_, call, seat) is None)
