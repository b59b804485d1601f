"""The grammar of a move. Only a message that it accounts for, to the last token, is ever played.

A pattern is a regular expression whose letters are the meanings of tokens. To let a new word stand
beside a move, list it under one of those meanings in a catalogue.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...game.moves import Action, Move
from ...mechanics.rounds import Round
from ...values.limits import FACES, MAX_CUP_DICE
from ..locales.catalogue import LANGUAGES, catalogue_of
from ..splitting import words_of
from .bids import bids_meant
from .tokens import NUMBERS, Token, all_meanings

_FIRST_LETTER = 0xE000
_NUMBER, _FACE_WORD = "[digits numbers]", "[faces die]"
_QUANTITY = f"(?P<QUANTITY>{_NUMBER})"
_FACE = "(?:face_label pause?)? (?P<FACE>[digits numbers faces die]) face_suffix?"
_COUNTED = f"{_QUANTITY} (?:dice show | times? dice? of? pause?) {_FACE} dice?"
_ADDS = "[more raises more_or_not]"
_BIDS = (
    f"[more raises more_or_not switch]? (?:quantity_label pause?)? {_COUNTED} more?",
    f"{_QUANTITY} [dash more] {_FACE}",
    f"(?P<FACE>{_FACE_WORD}) times {_QUANTITY}",
    f"face_label pause? (?P<FACE>{_NUMBER}) pause? quantity_label pause? {_QUANTITY}",
    f"{_ADDS}* {_QUANTITY} times? dice? more?",
    f"[same switch] of? pause? {_FACE}",
    f"[another more raises]? (?P<FACE>{_FACE_WORD} | {_NUMBER}(?=face_suffix)) face_suffix?",
    f"another {_QUANTITY}?",
    _ADDS,
)
_MARKS = "(?:[pause and]* [zhai wild reverse])*"
_SHOWN = "(?P<SHOWN>(?:[pause and]? [digits numbers faces die times article])+)"
_SO_MANY = "(?:[numbers article] times? [digits numbers faces] | digits (?:times digits | faces))"
_AFTER_A_BID = f"{_MARKS} (?:[pause and]* show {_SHOWN} {_MARKS})?"
_WORD_MOVES: tuple[Action, ...] = ("dudo", "calza", "paso", "double", "accept", "concede")
_CALL = f"[{' '.join(_WORD_MOVES)} liar calls almost.dudo almost.calza]"
_CALLS = f"{_CALL} (?:[pause object]* {_CALL})* object?"

# The closed list of what may stand around a move.
_OPENING, _CLOSING = "mention* [courtesies pause tilde]*", "[courtesies pause tilde]*"
# "I" goes with what one does, and "you are" with what the other is: "I'm a liar" is no call.
_BEFORE_A_BID = "(?:[first_person says hints zhai wild] [courtesies pause]*)*"
_BEFORE_A_CALL = "(?:first_person* object? (?!liar) | first_person* says | you_are (?=liar) | )"


class Meant(NamedTuple):
    moves: Sequence[Move] = ()
    """The likeliest first. They need not be legal."""
    is_sure: bool = False
    is_distinctive: bool = False
    """Whether hardly anything but a move is worded so, even among other talk."""


def command_in(tokens: Sequence[Token], round_: Round, seat: int, ruleset: str) -> Move | None:
    """The move that the whole of a message surely is."""
    tokens = [each for each in tokens if each.meaning != "gap"]
    letters = _letters(tokens)
    bids = (f"{_BEFORE_A_BID} {each} {_AFTER_A_BID}" for each in _BIDS)
    for pattern in (*bids, f"{_BEFORE_A_CALL} (?P<CALL>{_CALLS})"):
        if found := _compiled(f"{_OPENING} {pattern} {_CLOSING}").fullmatch(letters):
            meant = _meant(found, tokens, round_, seat)
            is_sure = meant.is_sure and not _may_only_agree(meant.moves[0], tokens, ruleset)
            return meant.moves[0] if is_sure else None
    return None


def moves_among(
    tokens: Sequence[Token], round_: Round, seat: int
) -> Iterator[tuple[int, int, Meant]]:
    """Each stretch that the grammar would take on its own: its start, its end and its meaning."""
    bids = [f"[hints zhai wild]* {each} {_AFTER_A_BID}" for each in _BIDS]
    patterns, letters, at = [*bids, f"hints? (?P<CALL>{_CALLS})"], _letters(tokens), 0
    while at < len(tokens):
        matches = filter(None, (_compiled(each).match(letters, at) for each in patterns))
        found = max(matches, key=re.Match.end, default=None)
        if found:
            yield at, found.end(), _meant(found, tokens, round_, seat)
        at = found.end() if found else at + 1


def says_only(tokens: Sequence[Token], key: str) -> bool:
    """Whether a message is a phrase of a catalogue's `whole`, such as `yes`, with courtesies."""
    opening = _compiled("mention*").match(_letters(tokens))
    assert opening is not None
    words = (word for each in tokens[opening.end() :] for word in each.words)
    said = "".join(f"{w} " for w in words if w not in ("#pause", "#gap", "#tilde", "#smile"))
    answers, courtesies = any_phrase_of(key), any_phrase_of("courtesies")
    # The possessive + keeps the time linear.
    return bool(re.fullmatch(f"(?:{courtesies})*+(?:{answers})(?:{answers}|{courtesies})*+", said))


@cache
def any_phrase_of(key: str) -> str:
    """A regular expression for the phrases of a catalogue's `whole`, each with a space after it."""
    listed = (phrase for tag in LANGUAGES for phrase in catalogue_of(tag).whole[key])
    phrases = {re.escape(" ".join(words_of(phrase)) + " ") for phrase in listed}
    return "|".join(sorted(phrases, key=len, reverse=True))


def _letter(meaning: str) -> str:
    return chr(_FIRST_LETTER + all_meanings().index(meaning))


def _letters(tokens: Sequence[Token]) -> str:
    return "".join(_letter(each.meaning) for each in tokens)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    spelled = re.sub(r"[a-z][a-z_.]*", lambda meaning: _letter(meaning[0]), pattern)
    return re.compile(spelled.replace(" ", ""))


def _meant(found: re.Match[str], tokens: Sequence[Token], round_: Round, seat: int) -> Meant:
    parts = {name: tokens[slice(*found.span(name))] for name, t in found.groupdict().items() if t}
    if "CALL" in parts:
        return _call(parts["CALL"], round_, seat)
    said = tokens[found.start() : found.end()]
    meanings = {each.meaning for each in said}
    quantity, face = (parts[name][0] if name in parts else None for name in ("QUANTITY", "FACE"))
    shown = _shown(parts["SHOWN"]) if "SHOWN" in parts else None
    bids, is_sure = bids_meant(quantity and quantity.value, face and face.value, meanings, round_)
    is_marked = not meanings <= {*NUMBERS, "of", "dash", "pause", "courtesies"}
    # "Thirty four" could be one number.
    is_tens = bool(quantity and face and quantity.value in (20, 30) and face.meaning == "numbers")
    if shown == [] or (is_tens and not is_marked and quantity and quantity.meaning == "numbers"):
        return Meant()
    moves = [Move("bid", seat, bid, reverse="reverse" in meanings, show=shown) for bid in bids]
    # "3 of 4" is more often a share.
    is_sure = is_sure and (is_marked or "of" not in meanings)
    return Meant(moves, is_sure, bool(quantity and face and is_marked))


def _call(tokens: Sequence[Token], round_: Round, seat: int) -> Meant:
    meanings = {"dudo" if each.meaning == "liar" else each.meaning for each in tokens}
    called = [action for action in _WORD_MOVES if {action, f"almost.{action}"} & meanings]
    if len(called) > 1:
        return Meant()
    action = called[0] if called else "dudo"
    is_named = action in meanings
    is_distinctive = is_named and any(
        each.meaning in (action, "liar") and not each.is_ambiguous for each in tokens
    )
    if round_.doubles and seat == round_.seat_to_move and action == "dudo":
        # To a double, "call" and 开 ask for the cups to be lifted.
        action, is_sure, is_distinctive = "accept", True, True
    else:
        is_sure = is_named or (round_.rules.calza_by == "nobody" and round_.last_bid is not None)
    # "Dudo, yeah right" may be irony.
    is_sure = is_sure and meanings.isdisjoint(("almost.dudo", "almost.calza"))
    return Meant([Move(action, seat)], is_sure, is_distinctive)


def _may_only_agree(move: Move, tokens: Sequence[Token], ruleset: str) -> bool:
    """A word such as "exacto" is a calza only at a table that calls it so."""
    if move.action != "calza":
        return False
    terms = {words_of(catalogue_of(tag, ruleset).texts["terms.calza"]) for tag in LANGUAGES}
    calls = (each for each in tokens if each.meaning in ("calza", "calls"))
    return all(each.is_ambiguous and each.words not in terms for each in calls)


def _shown(tokens: Sequence[Token]) -> list[int]:
    """A list of dice, or so many of each face. It is empty where they are neither."""
    parts = [each for each in tokens if each.meaning not in ("pause", "and")]
    faces, letters = [], _letters(parts)
    if _compiled("[digits die]+").fullmatch(letters):
        faces = [int(digit) for each in parts for digit in str(each.value)]
    elif _compiled(f"(?:{_SO_MANY})+").fullmatch(letters):
        for found in _compiled(_SO_MANY).finditer(letters):
            many, face = parts[found.start()], parts[found.end() - 1]
            # "Three four" may be two dice.
            is_clear = many.value < 2 or found[0] != _letters([many, many])
            faces += [face.value * is_clear] * min(many.value or 1, MAX_CUP_DICE + 1)
    return faces if len(faces) <= MAX_CUP_DICE and set(faces) <= set(FACES) else []
