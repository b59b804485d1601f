"""Opening a table, and acting at it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from cachito_rules import (
    DEFAULT_LANGUAGE,
    DEFAULT_RULESET,
    Action,
    Bid,
    ContradictionError,
    Move,
    OptionValue,
    Rules,
    Ruleset,
    Violation,
    language_of,
    start_game,
)

from .chat import hear, hear_an_onlooker
from .computers import computers_move, timeout_move
from .dice import check_secret, new_secret
from .moving import play_move, refusal
from .replies import TableReply, reply_at
from .seats import Seat, require_person
from .table import Table
from .views import Story


@dataclass(frozen=True, slots=True)
class TableMove:
    """A move as a player sends it. It names no seat and no cups, so it need not be trusted."""

    action: Action
    bid: Bid | None = None
    show: Sequence[int] | None = None
    reverse: bool = False
    turn_id: str | None = None
    """The `id` of the turn that the player saw. Only a forfeit may lack it."""


def open_table(
    seats: Iterable[Seat],
    ruleset: Rules | Ruleset | str = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = MappingProxyType({}),
    starter: int = 0,
    secret: str | None = None,
    language: str = DEFAULT_LANGUAGE,
    hints: bool | None = None,
) -> TableReply:
    """Seat 2 to 20 players, and roll the first round.

    The dice follow from `secret`, so leave it out of a real game. `language` is that of the public
    view, and of each seat that has none. By default there are `hints` only where one person plays.
    """
    seats = tuple(seats)
    if not all(isinstance(each, Seat) for each in seats):
        raise TypeError("each of seats must be a Seat")
    if hints is not None and type(hints) is not bool:
        raise TypeError(f"hints must be of type bool, not {type(hints).__name__}")
    secret = new_secret() if secret is None else secret
    check_secret(secret)
    state = start_game(len(seats), ruleset, house_rules=house_rules, starter=starter)
    table = Table.opening(secret, seats, language_of(language), hints, state)
    return reply_at(table, Story(opening=table.state))


def act(
    table: str,
    seat: int | None = None,
    *,
    move: TableMove | None = None,
    text: str | None = None,
    timeout: str | None = None,
    turn_id: str | None = None,
) -> TableReply:
    """Play one move at most. With only the `table`, it is a computer's.

    A person's `seat` comes with one of a `move`, the `text` of any chat message, and the id of a
    turn whose `timeout` has come. Beside a `text`, `turn_id` is the turn that its writer saw.
    A `text` with no seat is an onlooker's. The same arguments always give the same reply.
    """
    _check_input(seat, {"move": move, "text": text, "timeout": timeout}, turn_id)
    at = Table.read(table)
    if seat is None:
        return _computers_turn(at) if text is None else hear_an_onlooker(at, text)
    require_person(at.seats, seat)
    if move is not None:
        return play_move(at, _made_by(seat, move))
    return hear(at, seat, text, turn_id) if text is not None else _time_out(at, seat, timeout)


def _check_input(seat: int | None, inputs: Mapping[str, object], turn_id: str | None) -> None:
    for name, value in {"seat": seat, "turn_id": turn_id, **inputs}.items():
        kind = {"seat": int, "move": TableMove}.get(name, str)
        if value is not None and type(value) is not kind:
            raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    given = [name for name, value in inputs.items() if value is not None]
    if seat is None and (needing := [name for name in given if name != "text"]):
        detail = f"{needing[0]} needs the field seat, to say whose it is."
        raise ContradictionError("malformed_move", detail, ("seat",))
    if seat is not None and len(given) != 1:
        detail = "seat needs exactly one of the fields move, text and timeout."
        raise ContradictionError("malformed_move", detail, (given[-1] if given else "seat",))
    if turn_id is not None and given != ["text"]:
        detail = "turn_id goes beside text. A move has its own, as move.turn_id."
        raise ContradictionError("malformed_move", detail, ("turn_id",))


def _made_by(seat: int, move: TableMove) -> Move:
    if move.turn_id is None and move.action != "forfeit":
        detail = "A move needs turn_id. Send the id of the turn that the player saw."
        raise ContradictionError("invalid_request", detail, ("move", "turn_id"))
    try:
        return Move(
            move.action, seat, move.bid, None, move.reverse, turn_id=move.turn_id, show=move.show
        )
    except ContradictionError as error:
        raise error.within("move") from None


def _computers_turn(table: Table) -> TableReply:
    turn = table.turn
    if not (turn and (level := table.seats[turn.seat].computer)):
        why = f"It is the turn of seat {turn.seat}, a person" if turn else "The game is over"
        detail = f"{why}, so no computer is to move."
        raise ContradictionError("no_computer_to_move", detail, ("seat",))
    return play_move(table, computers_move(table, level), "computer")


def _time_out(table: Table, seat: int, turn_id: str | None) -> TableReply:
    if (turn := table.turn) is None:
        return refusal(table, seat, Violation("game_over"))
    if turn.id != turn_id:
        return refusal(table, seat, Violation("turn_has_changed"))
    if turn.seat != seat:
        return refusal(table, seat, Violation("out_of_turn"))
    return play_move(table, timeout_move(table), "timeout")
