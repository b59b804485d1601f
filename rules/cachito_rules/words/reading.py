"""Reading a typed move. A wrong move costs a die and a shrug nothing, so it never guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..chapters.scoring import require_game_in_play
from ..game.moves import Action, Move
from ..game.state import GameState, current_round
from ..game.turn_ids import id_of_turn
from ..values.arguments import check_integer, check_seat, check_type
from ..values.bids import Bid
from ..values.limits import FACES, MAX_CUP_DICE, MAX_DICE
from ..values.seats import require_seat
from .catalogue import DEFAULT_LANGUAGE, catalogue_of
from .lexicon import Token, tokens_of

MAX_TEXT = 200
_WORD_MOVES: tuple[Action, ...] = ("dudo", "calza", "paso")
_NUMBERS, _FACES = ("digits", "numbers"), ("faces", "die")
_STRANGERS = ("unknown", "chat")
_EXAMPLE = Bid(3, 4)


@dataclass(frozen=True, slots=True)
class Reading:
    """A `move`, or a `code` of `unclear` or `not_a_move`, with a `message` on how to say one."""

    move: Move | None = None
    code: str | None = None
    message: str | None = None

    @property
    def understood(self) -> bool:
        return self.move is not None


def parse_move(
    state: GameState, text: str, seat: int | None = None, language: str = DEFAULT_LANGUAGE
) -> Reading:
    """The move that `text` says, in any language. `play` judges whether it is legal."""
    round_ = current_round(state)
    check_type("text", text, str)
    check_integer("the length of text", len(text), 0, MAX_TEXT)
    words = catalogue_of(language, state.ruleset)
    require_game_in_play(round_.dice_counts, "state", "dice_counts")
    seat = round_.seat_to_move if seat is None else seat
    check_seat("seat", seat)
    require_seat(round_.dice_counts, seat, "seat")

    tokens = [each for each in tokens_of(text) if each.meaning != "fillers"]
    known = [each for each in tokens if each.meaning not in _STRANGERS]
    move, strangers = _move(known, seat), len(tokens) - len(known)
    if move and not strangers:
        return Reading(replace(move, turn_id=id_of_turn(round_)))
    is_an_attempt = any(each.meaning not in ("doubts", "times") for each in known)
    is_unclear = (strangers == 1 and move) or (not strangers and is_an_attempt)
    code = "unclear" if is_unclear else "not_a_move"
    example = words.bid(_EXAMPLE.quantity, _EXAMPLE.face)
    return Reading(None, code, words.texts[f"misread.{code}"].format(bid=example))


def _move(tokens: Sequence[Token], seat: int) -> Move | None:
    meanings = {each.meaning for each in tokens}
    for action in _WORD_MOVES:
        if meanings - {"calls", "hints"} == {action}:
            return Move(action, seat)
    if {"zhai", "wild"} <= meanings:
        return None
    rest = [each for each in tokens if each.meaning not in ("hints", "zhai", "wild", "reverse")]
    shown = None
    if "show" in meanings:
        at = rest.index(Token("show"))
        rest, shown = rest[:at], _shown(rest[at + 1 :])
        if not shown:
            return None
    if (said := _quantity_and_face(rest)) is None:
        return None
    bid = Bid(*said, zhai="zhai" in meanings)
    return Move("bid", seat, bid, reverse="reverse" in meanings, show=shown)


def _quantity_and_face(tokens: list[Token]) -> tuple[int, int] | None:
    has_times = len(tokens) == 3 and tokens[1].meaning == "times"
    if len(tokens) != 2 and not has_times:
        return None
    quantity, face = tokens[0], tokens[-1]
    if quantity.meaning in _FACES and has_times:
        quantity, face = face, quantity
    if quantity.meaning not in _NUMBERS or face.meaning not in _NUMBERS + _FACES:
        return None
    # "Thirty four" could be one number.
    is_a_tens_word = quantity.meaning == "numbers" and quantity.value in (20, 30)
    if is_a_tens_word and face.meaning == "numbers" and not has_times:
        return None
    is_a_bid = 1 <= quantity.value <= MAX_DICE and face.value in FACES
    return (quantity.value, face.value) if is_a_bid else None


def _shown(tokens: Sequence[Token]) -> list[int] | None:
    """Only digits and pictures of dice: "two threes" could be a 2 and a 3, or two 3s."""
    if any(each.meaning not in ("digits", "die") for each in tokens):
        return None
    faces = [int(digit) for each in tokens for digit in str(each.value)]
    return faces if len(faces) <= MAX_CUP_DICE and set(faces) <= set(FACES) else None
