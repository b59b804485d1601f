"""Reading what a player typed."""

from dataclasses import dataclass, replace

from ...game.moves import Move
from ...game.state import GameState, current_round
from ...game.turn_ids import id_of_turn
from ...game.turns import check_move
from ...mechanics.rounds import Round
from ...mechanics.scoring import require_game_in_play
from ...values.arguments import check_integer, check_seat, check_type
from ...values.seats import require_seat
from ..help.answers import how_to_type, move_in_words
from ..locales.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue_of
from .lexicon import is_only
from .markup import said_in
from .parser import Parsed, parse_text

MAX_TEXT = 200
_MAX_WITH_MARKUP = 1000


@dataclass(frozen=True, slots=True)
class Reading:
    """A `move`, or a `code` of `unclear` or `not_a_move` with a `message` for the writer."""

    move: Move | None = None
    code: str | None = None
    message: str | None = None
    guess: Move | None = None
    """With `unclear`: the move that was probably meant. `message` then asks about it."""
    intent: str | None = None
    """With `not_a_move`: `help`, `rules`, `status`, `history`, `hint`, `cup` or `quit`."""

    @property
    def understood(self) -> bool:
        """Whether the text was surely a move."""
        return self.move is not None


def parse_move(
    state: GameState, text: str, seat: int | None = None, language: str = DEFAULT_LANGUAGE
) -> Reading:
    """The move that `text` says, in any language. `play` judges whether it is legal.

    `seat` wrote it: by default, the one to move. `language` is that of the `message`.
    """
    round_ = current_round(state)
    check_type("text", text, str)
    check_integer("the length of text", len(text), 0, MAX_TEXT)
    words = catalogue_of(language, state.ruleset)
    require_game_in_play(round_.dice_counts, "state", "dice_counts")
    seat = _checked_seat(round_, round_.seat_to_move if seat is None else seat)
    return _reading(
        _guarded(parse_text(said_in(text), round_, seat, state.ruleset), round_), round_, words
    )


def read_chat(
    state: GameState,
    text: str,
    seat: int,
    language: str = DEFAULT_LANGUAGE,
    asked: Move | None = None,
) -> Reading:
    """`parse_move` for a conversation: any message, at any time, even after the game.

    `asked` is the guess that this seat was last asked about. A "yes" is that move, and a "no" has
    the code `declined`. Wanting to quit is a guess at a forfeit, which alone has no `turn_id`.
    """
    round_, words = current_round(state), catalogue_of(language, state.ruleset)
    check_type("text", text, str)
    _checked_seat(round_, seat)
    # Padding aside, a long message is no move.
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    if len(text) > _MAX_WITH_MARKUP or len(text := said_in(text)) > MAX_TEXT:
        return _reading(Parsed(), round_, words)
    # Leaving cannot be undone, and an "ok" may have been meant for someone else.
    if asked and is_only(text, "plain_yes" if asked.action == "forfeit" else "yes"):
        return Reading(asked)
    if asked and is_only(text, "no"):
        return Reading(None, "declined", words.texts["typed.declined"])
    parsed = _guarded(parse_text(text, round_, seat, state.ruleset), round_)
    forfeit = Move("forfeit", seat)
    is_playing = check_move(round_, forfeit) is None
    if parsed.intent == "quit":
        parsed = Parsed(guess=forfeit) if is_playing else Parsed()
    read = _reading(parsed if is_playing else parsed._replace(is_an_attempt=False), round_, words)
    if read.guess and read.message:
        return replace(read, message=words.paragraph([read.message, words.texts["typed.confirm"]]))
    return read


def says_yes(text: str) -> bool:
    """Whether a message is a "yes", in any of the languages."""
    check_type("text", text, str)
    return len(text) <= MAX_TEXT and is_only(said_in(text), "yes")


def _guarded(parsed: Parsed, round_: Round) -> Parsed:
    turn_id = id_of_turn(round_)
    move, guess = (each and replace(each, turn_id=turn_id) for each in (parsed.move, parsed.guess))
    return parsed._replace(move=move, guess=guess)


def _checked_seat(round_: Round, seat: int) -> int:
    check_seat("seat", seat)
    require_seat(round_.dice_counts, seat, "seat")
    return seat


def _reading(parsed: Parsed, round_: Round, words: Catalogue) -> Reading:
    if parsed.move:
        return Reading(parsed.move)
    if guess := parsed.guess:
        if guess.action == "forfeit":
            return Reading(None, "unclear", words.texts["typed.guess_forfeit"], guess)
        question = words.texts["typed.guess"].format(move=move_in_words(words, guess, round_))
        return Reading(None, "unclear", question, guess)
    code = "unclear" if parsed.is_an_attempt else "not_a_move"
    return Reading(None, code, how_to_type(words, code, round_), intent=parsed.intent)
