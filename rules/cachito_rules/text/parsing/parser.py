"""Telling a move from a guess, a request and chatter.

A wrong move costs a die and a question nothing, so any doubt makes a guess. Nobody wants a referee
that interrupts, so a guess must be a move that its writer could make.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise, product
from typing import NamedTuple

from ...game.moves import Move
from ...game.turns import check_move
from ...mechanics.rounds import Round
from ..locales.catalogue import LANGUAGES, catalogue_of
from ..splitting import words_of
from .grammar import NUMERALS, WORD_MOVES, moves_meant
from .lexicon import Token, is_only, tokens_of
from .requests import request_in
from .searching import last_move_in, with_breaks

INTENTS = ("help", "rules", "status", "history", "hint", "cup", "quit")
_BESIDE_A_REQUEST = {"fillers", "asking", "hedges", "pause", "show", "dice", "of", "hints", "times"}
_ATTEMPTS = {*NUMERALS, *WORD_MOVES, "calls", "more", "same"}
# Each is tried both ways, so this keeps the time linear.
_MOST_SOUND_ALIKES = 3


class Parsed(NamedTuple):
    move: Move | None = None
    guess: Move | None = None
    intent: str | None = None
    is_an_attempt: bool = False


def parse_text(text: str, round_: Round, seat: int, ruleset: str) -> Parsed:
    """`text` has no markup."""
    if is_only(text, "chat"):
        return Parsed()
    clauses = _clauses(text, round_)
    tokens = [token for clause in clauses for token in (*clause, Token("pause"))]
    if intent := _intent(tokens):
        return Parsed(intent=intent)
    move, guesses = _weighed(tokens, round_, seat)
    if move and move.action == "calza" and _may_only_agree(text, tokens, ruleset):
        guesses = [move]
        move = None
    if move:
        return Parsed(move)
    by_sound = (_weighed(each, round_, seat)[0] for each in _sound_alikes(tokens))
    broken = with_breaks(text)
    loosely = clauses if broken == text else _clauses(broken, round_)
    # Other seats talk all the time, and it is the seat to move that everyone waits for.
    is_to_move = seat == round_.seat_to_move
    found = last_move_in(loosely, round_, seat) if is_to_move else ()
    likely = filter(None, chain(by_sound, guesses, found))
    guess = next((each for each in likely if check_move(round_, each) is None), None)
    intent = request_in(text, loosely)
    # "What does calza mean?" names a call without making it.
    if intent and (guess is None or (guess.action != "bid" and intent in ("rules", "hint"))):
        return Parsed(intent=intent)
    if guess:
        return Parsed(guess=guess)
    is_illegal = any(each.bid or Token(each.action) in tokens for each in found)
    return Parsed(is_an_attempt=is_illegal or _is_an_attempt(tokens))


def _may_only_agree(text: str, tokens: Sequence[Token], ruleset: str) -> bool:
    """ "Exacto" is a calza only at a table that calls it so."""
    if any(each.meaning in ("calza", "calls") and not each.is_everyday for each in tokens):
        return False
    terms = (words_of(catalogue_of(tag, ruleset).texts["terms.calza"]) for tag in LANGUAGES)
    return not any(set(term) <= set(words_of(text)) for term in terms)


def _as_meant_now(token: Token, round_: Round) -> Token:
    """An answer's words are one only while an answer is due. Else to give up is to quit."""
    if token.meaning == "gives_up" and round_.doubles:
        return token._replace(meaning="concede")
    is_idle = token.meaning in ("accept", "concede") and not round_.doubles
    return Token("unknown") if is_idle else token


def _clauses(text: str, round_: Round) -> list[list[Token]]:
    """A "no" on its own denies nothing that follows."""
    tokens = [_as_meant_now(each, round_) for each in tokens_of(text)]
    for at, pair in enumerate(pairwise(tokens), 1):
        # After a whole bid, this is not the English word, but the Spanish for "he says".
        if [each.meaning for each in pair] == ["faces", "dice"]:
            tokens[at] = Token("chat")
    groups = groupby(tokens, lambda each: each.meaning == "pause")
    clauses = (list(group) for is_pause, group in groups if not is_pause)
    return [each for each in clauses if [token.meaning for token in each] != ["negations"]]


def _intent(tokens: Sequence[Token]) -> str | None:
    meanings = {"quit" if each.meaning == "gives_up" else each.meaning for each in tokens}
    asked = [intent for intent in INTENTS if intent in meanings]
    is_a_question = {"asking", "hedges"} <= meanings
    if not asked:
        asks_the_bid = "hints" in meanings and is_a_question and meanings <= _BESIDE_A_REQUEST
        return "status" if asks_the_bid else None
    # The "un" of "un conseil" is no number.
    rest = {each.meaning for each in tokens if each != Token("numbers", 1)} - _BESIDE_A_REQUEST
    if asked[-1] != "quit" and is_a_question and _unknown_words(tokens) <= 1:
        rest.discard("unknown")
    return asked[-1] if rest <= {*asked, "gives_up"} else None


def _unknown_words(tokens: Sequence[Token]) -> float:
    strange = ("unknown", "asking", "gives_up", *INTENTS)
    return sum(0.5 if each.is_everyday else 1 for each in tokens if each.meaning in strange)


def _weighed(
    tokens: Sequence[Token], round_: Round, seat: int
) -> tuple[Move | None, Sequence[Move]]:
    """The move that these words surely are, or else those that they may be."""
    meanings = {each.meaning for each in tokens}
    if not meanings.isdisjoint(("chat", "negations", "alternatives")):
        return None, ()
    meant, unknown = moves_meant(tokens, round_, seat), _unknown_words(tokens)
    if unknown > (2 if "hints" in meanings else 1) * meant.is_distinctive:
        return None, ()
    is_banter = "laughter" in meanings and any(each.action != "bid" for each in meant.moves)
    if meant.is_sure and not (unknown or is_banter or "hedges" in meanings):
        return meant.moves[0], ()
    return None, meant.moves


def _sound_alikes(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    if 0 < sum(each.sounds_like is not None for each in tokens) <= _MOST_SOUND_ALIKES:
        yield from product(*((t, t.sounds_like) if t.sounds_like else (t,) for t in tokens))


def _is_an_attempt(tokens: Sequence[Token]) -> bool:
    """Whether it is made of a move's words, though they are no move."""
    meanings = [each.meaning for each in tokens]
    if _unknown_words(tokens) or not {"chat", "negations", "laughter"}.isdisjoint(meanings):
        return False
    words = sum(meaning in _ATTEMPTS for meaning in meanings)
    if "fillers" in meanings and not {"hints", "calls", "faces"} & {*meanings}:
        return False
    return words > 0 or ("hints" in meanings and "fillers" not in meanings)
