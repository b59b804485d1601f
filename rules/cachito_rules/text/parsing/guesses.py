"""The moves that a message may mean, where it is no command. They are only ever asked about.

The last move in the message is the one meant, which also reads a correction, and a call that comes
after repeating the bid.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...game.moves import Move
from ...mechanics.rounds import Round
from .commands import moves_among
from .tokens import IDLE, NUMBERS, NUMERALS, Token

_EDGE = Token("pause")
_NO_ATTEMPT = {"unknown", "asking", "chat", "negations", "laughter"}
_ATTEMPTS = {*NUMERALS, "dudo", "liar", "calza", "paso", "double", "calls", "more", "same"}


def clauses_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """Chinese is typed with a space where a comma would go, and a * marks a correction."""
    groups = groupby(tokens, lambda t: t.meaning in ("pause", "gap", "star") or t.words == ("?",))
    return [list(group) for is_a_break, group in groups if not is_a_break]


def is_talk(clause: Sequence[Token]) -> bool:
    """Whether it is a boast, a condition, or about what was said or done before."""
    return any(each.meaning == "chat" and not each.is_ambiguous for each in clause)


def guesses_in(tokens: Sequence[Token], round_: Round, seat: int) -> Sequence[Move]:
    """The likeliest first. They need not be legal."""
    # Other seats talk all the time, and it is the seat to move that everyone waits for.
    if seat != round_.seat_to_move and sum(t.meaning in ("unknown", "chat") for t in tokens) > 1:
        return ()
    found: Sequence[Move] = ()
    for clause in map(_as_heard, clauses_of(tokens)):
        meanings = [each.meaning for each in clause]
        if "alternatives" in meanings and sum(each in NUMERALS for each in meanings) > 2:
            return ()
        if not is_talk(clause):
            found = [found, *_moves_in(_without_idle_words(clause), round_, seat)][-1]
            found = _with_the_face_corrected(found, clause)
    return found


def is_an_attempt(tokens: Sequence[Token]) -> bool:
    """Whether it is made of a move's words, though they are no move."""
    meanings = {each.meaning for each in tokens}
    if meanings & _NO_ATTEMPT:
        return False
    if meanings & (IDLE - {"hedges", "aside", "mention", "tilde"}):
        return bool(meanings & _ATTEMPTS and meanings & {"hints", "calls", "faces"})
    return bool(meanings & {*_ATTEMPTS, "hints"})


def _without_idle_words(clause: Sequence[Token]) -> list[Token]:
    """Those that make a score of two numbers stay, as in "3 to 2" and "it's 3-2"."""
    meanings = ["", *(each.meaning for each in clause), ""]
    return [
        each
        for each, before, after in zip(clause, meanings, meanings[2:], strict=False)
        if each.meaning not in IDLE
        or (each.meaning == "fillers" and ("dash" in meanings or before == after == "digits"))
    ]


def _with_the_face_corrected(found: Sequence[Move], clause: Sequence[Token]) -> Sequence[Move]:
    """As in "three fives, I mean sixes"."""
    *_, before, last = _EDGE, *clause
    is_a_face = last.meaning == "faces" and 1 <= last.value <= 6
    if not is_a_face or before.meaning not in ("hedges", "negations", "fillers"):
        return found
    return [replace(m, bid=replace(m.bid, face=last.value)) if m.bid else m for m in found]


def _moves_in(said: Sequence[Token], round_: Round, seat: int) -> Iterator[Sequence[Move]]:
    # The "one" of "quick one 3 4s" is no quantity.
    numerals = [each for each in said if each.meaning in NUMERALS]
    if len(numerals) == 3 and (numerals[0].meaning, numerals[0].value) == ("numbers", 1):
        said = [each for each in said if each is not numerals[0]]
    stretches = list(moves_among(said, round_, seat))
    other_talk = len(said) - sum(end - start for start, end, _ in stretches)
    padded = [*said, _EDGE]
    for at, (start, end, meant) in enumerate(stretches):
        before, after, part = padded[start - 1], padded[end], said[start:end]
        is_a_bid = any(each.bid for each in meant.moves)
        # Between two moves, a "no" takes the first back and does not deny the second.
        is_denied = before.meaning == "negations" and not (at and is_a_bid)
        # A word such as "minutes" can claim a number that it follows, but not a face.
        is_claimed = after.meaning == "chat" and part[-1].meaning != "faces"
        is_an_echo = any(each.bid and each.bid == round_.previous for each in meant.moves)
        if not meant.moves or is_denied or is_claimed or is_an_echo or before.meaning == "chat":
            continue
        # Two bare numbers are a bid where they end a clause, or where one is spelled out.
        meanings = {each.meaning for each in part}
        is_apart = sum(each.meaning in NUMERALS for each in said) % 2 == 0 or not (
            {before.meaning, after.meaning} & set(NUMERALS)
        )
        is_a_pair = is_a_bid and meant.is_sure and meanings <= set(NUMBERS) and is_apart
        is_plain_pair = is_a_pair and (len(meanings) == 2 or after is _EDGE)
        stands_alone = not other_talk and (len(stretches) == 1 or not is_a_bid)
        if meant.is_distinctive or is_plain_pair or stands_alone:
            yield meant.moves


def _as_heard(clause: Sequence[Token]) -> list[Token]:
    """A word that sounds or looks like a move's is taken so where its neighbours call for it."""
    heard = [_EDGE]
    is_one_word = sum(each.meaning not in IDLE for each in clause) == 1
    for each, after in zip(clause, [*clause[1:], _EDGE], strict=True):
        like, before = each.sounds_like or _EDGE, heard[-1].meaning
        following = {after.meaning, (after.sounds_like or after).meaning}
        ends = after.meaning not in ("unknown", "chat", *NUMERALS)
        fits = {
            "numbers": (following & {"faces", "times"} and before not in NUMERALS)
            or (before == "times" and ends)
            or (len(clause) == 2 and {before, after.meaning} & set(NUMBERS)),
            "faces": before in NUMBERS and ends,
            "times": before in NUMBERS and following & set(NUMERALS),
            "zhai": before in NUMERALS and ends,
            "wild": before in NUMERALS and ends,
        }
        heard.append(like if like is not _EDGE and fits.get(like.meaning, is_one_word) else each)
    return heard[1:]
