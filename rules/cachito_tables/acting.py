"""Opening a table, and acting at it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal, get_args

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
from .clock import Clock, read_now, start_timer
from .computers import computers_move, timeout_move
from .dice import check_secret, new_secret
from .moving import play_move, refusal
from .presence import mark_away
from .replies import Result, TableReply, reply_of
from .seats import Seat, check_away, require_person
from .storage.log import Mover
from .story import Story
from .table import Table
from .timekeeping import time_until_due, with_a_new_turn

TableAction = Literal[Action, "resume"]
TABLE_ACTIONS: tuple[TableAction, ...] = get_args(TableAction)


@dataclass(frozen=True, slots=True)
class TableMove:
    """A move as a player sends it. It names no seat and no cups, so it need not be trusted."""

    action: TableAction
    """`resume` only brings back a player who is away."""
    bid: Bid | None = None
    show: Sequence[int] | None = None
    reverse: bool = False
    turn_id: str | None = None
    """The `id` of the turn that the player saw. Only `forfeit` and `resume` may lack it."""


def open_table(
    seats: Iterable[Seat],
    ruleset: Rules | Ruleset | str = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = MappingProxyType({}),
    starter: int = 0,
    secret: str | None = None,
    language: str = DEFAULT_LANGUAGE,
    hints: bool | None = None,
    clock: Clock | None = None,
    now: float | None = None,
) -> TableReply:
    """Seat 2 to 20 players, and roll the first round.

    The dice follow from `secret`, so leave it out of a real game. `language` is that of the public
    view, and of each seat that has none. By default there are `hints` only where one person plays.
    With a `clock` the table keeps the time. `now` is Unix time in seconds, by default the present.
    """
    seats = tuple(seats)
    if not all(isinstance(each, Seat) for each in seats):
        raise TypeError("each of seats must be a Seat")
    if hints is not None and type(hints) is not bool:
        raise TypeError(f"hints must be of type bool, not {type(hints).__name__}")
    if clock is not None and type(clock) is not Clock:
        raise TypeError(f"clock must be of type Clock, not {type(clock).__name__}")
    for at, each in enumerate(seats):
        check_away(each, clock is not None, "seats", at)
    opened_at = read_now(now)
    secret = new_secret() if secret is None else secret
    check_secret(secret)
    state = start_game(len(seats), ruleset, house_rules=house_rules, starter=starter)
    table = Table.opening(secret, seats, language_of(language), hints, state)
    if clock:
        table = replace(table, timer=start_timer(clock, len(seats), opened_at), now=opened_at)
    table = with_a_new_turn(table, after_a_reveal=False)
    return reply_of(Result(table, Story(opening=table.state)))


def act(
    table: str,
    seat: int | None = None,
    *,
    move: TableMove | None = None,
    text: str | None = None,
    timeout: str | None = None,
    turn_id: str | None = None,
    now: float | None = None,
) -> TableReply:
    """Play one move at most. With only the `table`, it does what is due, if anything is.

    A person's `seat` comes with one of a `move`, the `text` of any chat message, and the id of a
    turn whose `timeout` has come. Beside a `text`, `turn_id` is the turn that its writer saw.
    A `text` with no seat is an onlooker's. With `now`, or at a table with no clock, the same
    arguments always give the same reply.
    """
    _check_input(seat, {"move": move, "text": text, "timeout": timeout}, turn_id)
    at = Table.read_at(table, now)
    if seat is None:
        return reply_of(_what_is_due(at) if text is None else hear_an_onlooker(at, text))
    require_person(at.seats, seat)
    if timeout is not None:
        return reply_of(_time_out(at, seat, timeout))
    at, coming_back = mark_away(at, seat, False)
    if move is None:
        result = hear(at, seat, text or "", turn_id)
    elif made := _made_by(seat, move):
        result = play_move(at, made)
    else:
        result = Result(at, Story(), "changed" if coming_back else "ignored")
    if coming_back:
        result = result._replace(story=result.story._replace(changes=coming_back))
    return reply_of(result)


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


def _made_by(seat: int, move: TableMove) -> Move | None:
    """None for `resume`, which is no move in the game."""
    if move.action == "resume":
        for name in ("bid", "show", "reverse"):
            if getattr(move, name):
                detail = f"A resume move does not take the field {name}."
                raise ContradictionError("malformed_move", detail, ("move", name))
        return None
    if move.turn_id is None and move.action != "forfeit":
        detail = "A move needs turn_id. Send the id of the turn that the player saw."
        raise ContradictionError("invalid_request", detail, ("move", "turn_id"))
    try:
        return Move(
            move.action, seat, move.bid, None, move.reverse, turn_id=move.turn_id, show=move.show
        )
    except ContradictionError as error:
        raise error.within("move") from None


def _what_is_due(table: Table) -> Result:
    turn = table.turn
    if table.timer and time_until_due(table) != 0:
        return Result(table, Story(), "waiting")
    if turn and (level := table.seats[turn.seat].computer):
        return play_move(table, computers_move(table, level), "computer")
    if turn and table.timer:
        mover: Mover = "away" if table.seats[turn.seat].away else "timeout"
        return play_move(table, timeout_move(table), mover)
    why = f"It is the turn of seat {turn.seat}, a person" if turn else "The game is over"
    raise ContradictionError("no_computer_to_move", f"{why}, so no computer is to move.", ("seat",))


def _time_out(table: Table, seat: int, turn_id: str) -> Result:
    if (turn := table.turn) is None:
        return refusal(table, seat, Violation("game_over"))
    if turn.id != turn_id:
        return refusal(table, seat, Violation("turn_has_changed"))
    if turn.seat != seat:
        return refusal(table, seat, Violation("out_of_turn"))
    return play_move(table, timeout_move(table), "timeout")
