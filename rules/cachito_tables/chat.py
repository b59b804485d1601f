"""What a table makes of a chat message."""

from dataclasses import replace

from cachito_bots import DEFAULT_LEVEL
from cachito_rules import Event, Move, Reading, Violation, read_chat

from .computers import suggestion_at
from .moving import play_move, refusal
from .replies import Result
from .story import Story, answering
from .table import Table


def hear(table: Table, seat: int, text: str, turn_id: str | None) -> Result:
    asked = next((each for each in table.guesses if each.seat == seat), None)
    read = read_chat(table.state, text, seat, table.language_at(seat), asked)
    # Whatever its writer says next ends a question, so that a later "yes" cannot answer it.
    table = _asking(table, seat, None) if asked else table
    if turn_id and table.turn and table.turn.id != turn_id and _is_for_one_turn(read):
        meant = read.move or read.guess
        sent = replace(meant, turn_id=turn_id) if meant else None
        return refusal(table, seat, Violation("turn_has_changed"), sent)
    if read.move:
        return play_move(table, read.move)
    if read.intent:
        return Result(table, answering(seat, *_answer(table, seat, read.intent)), "answered")
    if read.code == "not_a_move" or not read.message:
        return Result(table, Story(), "ignored")
    outcome = "unclear" if read.code == "unclear" else "answered"
    answer = Event("answer", read.message, seat)
    return Result(_asking(table, seat, read.guess), answering(seat, answer), outcome)


def hear_an_onlooker(table: Table, text: str) -> Result:
    if intent := read_chat(table.state, text, None).intent:
        answers = table.narrator(None).answer(intent, table.state, hints=False)
        return Result(table, answering(None, *answers), "answered")
    return Result(table, Story(), "ignored")


def _is_for_one_turn(read: Reading) -> bool:
    """Only leaving holds whenever it arrives. The question that a stray "yes" answers has gone."""
    move = read.move or read.guess
    return bool(move.turn_id or move.action != "forfeit") if move else read.is_yes


def _asking(table: Table, seat: int, guess: Move | None) -> Table:
    others = tuple(each for each in table.guesses if each.seat != seat)
    return replace(table, guesses=(*others, guess) if guess else others)


def _answer(table: Table, seat: int, intent: str) -> tuple[Event, ...]:
    narrator, turn = table.narrator(seat), table.turn
    if intent == "cup" and turn and (cup := table.cup(seat)):
        return (replace(narrator.cup(cup), kind="answer"),)
    if intent == "hint" and table.gives_hints and turn and turn.seat == seat:
        advice = suggestion_at(table, DEFAULT_LEVEL)
        return (narrator.hint(table.state, advice.move.with_cups(()), advice.chance),)
    return narrator.answer(intent, table.state, hints=table.gives_hints)
