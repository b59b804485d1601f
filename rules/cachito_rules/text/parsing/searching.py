"""Finding a move among other talk. What is found so is only ever asked about.

The last move in the message is the one meant, which also reads a correction, and a call that comes
after repeating the bid.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...game.moves import Move
from ...mechanics.rounds import Round
from ...values.limits import FACES
from .grammar import NUMBERS, NUMERALS, RELATIVE, WORD_MOVES, moves_meant
from .lexicon import Token

# Chinese is typed with a space where a comma would go, and a * marks a correction.
_BREAKS = re.compile(
    r"(?<=[^\W\d_a-zÀ-ɏ])\s+(?=\w)|(?<=\w)\s+(?=[^\W\d_a-zÀ-ɏ])|(?<=\s)\*|\*(?=\s)|[?…]", re.I
)
_IN_A_BID = {*NUMERALS, *RELATIVE, "times", "of", "dice", "hints", "zhai", "wild", "reverse"}
_IN_A_BID |= {"show", "face_suffix", "face_label", "quantity_label"}
_CALLS = {*WORD_MOVES, "calls", "almost.dudo", "almost.calza"}
IDLE = ("fillers", "laughter", "hedges")
_EDGE = Token("pause")


def with_breaks(text: str) -> str:
    """With a comma wherever its writer paused."""
    return _BREAKS.sub(",", text)


def is_talk(clause: Sequence[Token]) -> bool:
    """Whether it is a boast, a condition, or about what was said or done before."""
    return any(each.meaning == "chat" and not each.is_everyday for each in clause)


def last_move_in(clauses: Sequence[Sequence[Token]], round_: Round, seat: int) -> Sequence[Move]:
    """What it may mean, the likeliest first. They need not be legal."""
    found: Sequence[Move] = ()
    for clause in map(_as_heard, clauses):
        if any(each.meaning == "alternatives" for each in clause) and _numerals(clause) > 2:
            return ()
        if not is_talk(clause):
            found = [found, *_moves_in(clause, round_, seat)][-1]
            found = _with_the_face_corrected(found, clause)
    return found


def _with_the_face_corrected(found: Sequence[Move], clause: Sequence[Token]) -> Sequence[Move]:
    """As in "three fives, I mean sixes"."""
    *_, before, last = _EDGE, *clause
    if last.meaning != "faces" or before.meaning not in ("hedges", "negations", "fillers"):
        return found
    return [
        replace(m, bid=replace(m.bid, face=last.value)) if m.bid and last.value in FACES else m
        for m in found
    ]


def _moves_in(clause: Sequence[Token], round_: Round, seat: int) -> Iterator[Sequence[Move]]:
    def kind(token: Token) -> str | None:
        return "bid" if token.meaning in _IN_A_BID else "call" if token.meaning in _CALLS else None

    runs = [(key, list(group)) for key, group in groupby(clause, kind)]
    others = [[each for each in run if each.meaning not in IDLE] for _, run in runs]
    other_talk = sum(len(each) for (key, _), each in zip(runs, others, strict=True) if not key)
    for at, (key, run) in enumerate(runs):
        before = (others[at - 1] if at else None) or [_EDGE]
        after = (runs[at + 1][1] if at + 1 < len(runs) else None) or [_EDGE]
        # Between two moves, a "no" takes the first back and does not deny the second.
        is_denied = before[-1].meaning == "negations" and not (at > 1 and key == "bid")
        # A word such as "minutes" can claim a number that it follows, but not a face.
        is_claimed = after[0].meaning == "chat" and run[-1].meaning != "faces"
        if not key or is_denied or is_claimed or before[-1].meaning == "chat":
            continue
        for part in _one_bid_at_a_time(run):
            meant, numerals = moves_meant(part, round_, seat), _numerals(part)
            # Two bare numbers are a bid where they end a clause, or where one is spelled out.
            is_mixed = set(NUMBERS) <= {each.meaning for each in part}
            is_plain_pair = numerals == 2 and meant.is_sure and (is_mixed or after[0] == _EDGE)
            stands_alone = not other_talk and (key == "call" or numerals < len(part))
            is_an_echo = any(each.bid and each.bid == round_.previous for each in meant.moves)
            if (
                meant.moves
                and not is_an_echo
                and (meant.is_distinctive or is_plain_pair or stands_alone)
            ):
                yield meant.moves


def _numerals(tokens: Sequence[Token]) -> int:
    return sum(each.meaning in NUMERALS for each in tokens)


def _one_bid_at_a_time(run: Sequence[Token]) -> list[Sequence[Token]]:
    """As in "4 fives 4 sixes", with nothing between the slip and its correction."""
    places = [at for at, each in enumerate(run) if each.meaning in NUMERALS]
    has_an_article = len(places) == 3 and run[places[0]] == Token("numbers", 1)
    if (len(places) == 4 or has_an_article) and all(each.meaning != "show" for each in run):
        return [run[: places[-2]], run[places[-2] :]]
    return [run]


def _as_heard(clause: Sequence[Token]) -> list[Token]:
    """A word that sounds or looks like a move's is taken so where its neighbours call for it."""
    heard = [_EDGE]
    is_one_word = sum(each.meaning not in IDLE for each in clause) == 1
    for each, after in zip(clause, [*clause[1:], _EDGE], strict=True):
        like, before = each.sounds_like or _EDGE, heard[-1].meaning
        ends = after.meaning not in ("unknown", "chat", *NUMERALS)
        fits = {
            "numbers": (after.meaning in ("faces", "times") and before not in NUMERALS)
            or (before == "times" and ends),
            "faces": before in NUMBERS and ends,
            "times": before in NUMBERS and after.meaning in NUMERALS,
            "dudo": is_one_word,
            "calza": is_one_word,
        }
        heard.append(like if fits.get(like.meaning) else each)
    return heard[1:]
