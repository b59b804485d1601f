"""Reading what a player typed: a move to play, one to ask about, a request, an answer or talk.

A wrong move costs a die and a question nothing, so only a command is played. Nobody wants a referee
that interrupts, so a guess must be a move that its writer could make.
"""

from collections.abc import Sequence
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
from .commands import command_in, says_only
from .guesses import guesses_in, is_an_attempt
from .markup import without_markup
from .requests import request_among, whole_request
from .tokens import Token, tokens_of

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
    is_yes: bool = False
    """With `not_a_move`, from `read_chat`: whether it was a "yes" to no question."""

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
    tokens = _as_meant_now(without_markup(text), round_)
    return _worded(_read(tokens, round_, seat, state.ruleset), round_, words)


def read_chat(
    state: GameState,
    text: str,
    seat: int | None,
    language: str = DEFAULT_LANGUAGE,
    asked: Move | None = None,
) -> Reading:
    """`parse_move` for a conversation: any message, at any time, even after the game.

    `asked` is the guess that this seat was last asked about. A "yes" is that move, and a "no" has
    the code `declined`. Wanting to quit is a guess at a forfeit, which has a `turn_id` only if the
    words could mean something else in another turn. With no `seat`, the writer is an onlooker, who
    can only make a request.
    """
    round_, words = current_round(state), catalogue_of(language, state.ruleset)
    check_type("text", text, str)
    # Padding aside, a long message is no move.
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    is_long = len(text) > _MAX_WITH_MARKUP or len(text := without_markup(text)) > MAX_TEXT
    tokens = _as_meant_now("" if is_long else text, round_)
    if seat is None:
        intent = whole_request(tokens) or request_among(tokens)
        return _worded(_request(None if intent == "quit" else intent), round_, words)
    forfeit = Move("forfeit", _checked_seat(round_, seat))
    # Leaving cannot be undone, and an "ok" may have been meant for someone else.
    if asked and says_only(tokens, "plain_yes" if asked.action == "forfeit" else "yes"):
        return Reading(asked)
    if asked and says_only(tokens, "no"):
        return Reading(None, "declined", words.texts["typed.declined"])
    if says_only(tokens, "yes"):
        return _worded(Reading(None, "not_a_move", is_yes=True), round_, words)
    read = _read(tokens, round_, seat, state.ruleset)
    if check_move(round_, forfeit) and (read.code == "unclear" or read.intent == "quit"):
        read = _request(None)
    elif read.intent == "quit":
        # A turn earlier, "I give up" may have meant only the round.
        gives_up = any(each.meaning == "gives_up" for each in tokens)
        read = _question(_with_turn_id(forfeit, round_) if gives_up else forfeit)
    read = _worded(read, round_, words)
    if read.guess and read.message:
        return replace(read, message=words.paragraph([read.message, words.texts["typed.confirm"]]))
    return read


def says_yes(text: str) -> bool:
    """Whether a message is a "yes", in any of the languages."""
    check_type("text", text, str)
    return len(text) <= MAX_TEXT and says_only(list(tokens_of(without_markup(text))), "yes")


def _as_meant_now(text: str, round_: Round) -> list[Token]:
    """The tokens of a text. A few words mean one thing or another by the table and the moment."""
    tokens: list[Token] = []
    for token in tokens_of(text):
        meaning = token.meaning
        if meaning == "gives_up" and round_.doubles:
            meaning = "concede"
        elif meaning in ("accept", "concede") and not round_.doubles:
            meaning = "unknown"
        elif meaning == "zhai" and token.is_ambiguous and not round_.rules.has_zhai:
            # The "z" of "five 3z" is a plural.
            meaning = "face_suffix"
        elif token.words == ("dice",) and tokens and tokens[-1].meaning == "faces":
            # After a whole bid, this is not the English word, but the Spanish for "he says".
            meaning = "chat"
        tokens.append(token._replace(meaning=meaning))
    return tokens


def _read(tokens: Sequence[Token], round_: Round, seat: int, ruleset: str) -> Reading:
    if move := command_in(tokens, round_, seat, ruleset):
        return Reading(_with_turn_id(move, round_))
    if (intent := whole_request(tokens)) or says_only(tokens, "chat"):
        return _request(intent)
    guesses, intent = guesses_in(tokens, round_, seat), request_among(tokens)
    guess = next((each for each in guesses if check_move(round_, each) is None), None)
    # "What does calza mean?" names a call without making it.
    if intent and (guess is None or (guess.action != "bid" and intent in ("rules", "hint"))):
        return _request(intent)
    if guess:
        return _question(_with_turn_id(guess, round_))
    is_illegal = seat == round_.seat_to_move and any(each.bid for each in guesses)
    return _question(None) if is_illegal or is_an_attempt(tokens) else _request(None)


def _question(guess: Move | None) -> Reading:
    return Reading(None, "unclear", guess=guess)


def _request(intent: str | None) -> Reading:
    return Reading(None, "not_a_move", intent=intent)


def _with_turn_id(move: Move, round_: Round) -> Move:
    return replace(move, turn_id=id_of_turn(round_))


def _checked_seat(round_: Round, seat: int) -> int:
    check_seat("seat", seat)
    require_seat(round_.dice_counts, seat, "seat")
    return seat


def _worded(read: Reading, round_: Round, words: Catalogue) -> Reading:
    if read.code is None:
        return read
    if read.guess is None:
        return replace(read, message=how_to_type(words, read.code, round_))
    if read.guess.action == "forfeit":
        return replace(read, message=words.texts["typed.guess_forfeit"])
    said = move_in_words(words, read.guess, round_)
    return replace(read, message=words.texts["typed.guess"].format(move=said))
