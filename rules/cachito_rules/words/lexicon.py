"""Cutting typed text into words, and looking them up in every language at once."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..values.limits import FACES
from .catalogue import LANGUAGES, Catalogue, catalogue_of

_DICE = "⚀⚁⚂⚃⚄⚅"
_SIGNS = str.maketrans(
    {die: f" {die} " for die in _DICE}
    | dict.fromkeys("'’‘`´ʼ")
    | {"\N{COMBINING ENCLOSING KEYCAP}": " ", "🔟": " 10 ", "×": " x ", "✖": " x "}
)
# Mentions, emoji typed by name, and a heart.
_ASIDES = re.compile(r"@\w+|<@\w+>|:[a-z_]+:|<3(?!\d)")
# Signs that make a question, a sum, a price, a decimal or a time of what is around them.
_DOUBTFUL = r"[?¿❓❔+<>%$€£¥⁄]|(?<=\d)[.:](?=\d)|(?<!\w)-(?=\d)"
# Chinese has no spaces, so each of its characters is a word.
_WORD = re.compile(rf"\d+(?:e?s(?![a-z]))?|[a-z]+|[^\W\d_]|[{_DICE}]|(?P<doubt>{_DOUBTFUL})")


class Token(NamedTuple):
    meaning: str
    """A key under a catalogue's `reading`, or `digits`, `die` or `unknown`."""
    value: int = 0


def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents, apostrophes or width. A doubtful sign becomes a question mark."""
    folded = unicodedata.normalize("NFKD", text.translate(_SIGNS)).casefold().translate(_SIGNS)
    plain = "".join(each for each in folded if unicodedata.category(each) not in ("Mn", "Cf"))
    return tuple("?" if w["doubt"] else w[0] for w in _WORD.finditer(_ASIDES.sub(" ", plain)))


def tokens_of(text: str) -> Iterator[Token]:
    """The longest phrase that is known wins."""
    words, (known, longest), at = words_of(text), _lexicon(), 0
    while at < len(words):
        size = next((n for n in range(longest, 1, -1) if words[at : at + n] in known), 1)
        yield known.get(words[at : at + size]) or _unlisted(words[at])
        at += size


def _unlisted(word: str) -> Token:
    digits = word.rstrip("es")
    if not digits.isdecimal():
        return Token("unknown")
    # "05" is more likely minutes than a face.
    value = 0 if int(digits[0]) == 0 else int(digits)
    return Token("digits" if digits == word else "faces", value)


@cache
def _lexicon() -> tuple[dict[tuple[str, ...], Token], int]:
    known: dict[tuple[str, ...], Token] = {("?",): Token("doubts")}
    known |= {(die,): Token("die", face) for face, die in zip(FACES, _DICE, strict=True)}
    catalogues = [catalogue_of(language) for language in LANGUAGES]
    # Numbers first: "two" is one wherever it stands, and may then be taken for a face.
    for source in (_numbers, _typed, _faces):
        for phrase, token in (each for words in catalogues for each in source(words)):
            if not any(map(str.isdecimal, phrase)):
                known.setdefault(words_of(phrase), token)
    return known, max(map(len, known))


def _numbers(words: Catalogue) -> Iterator[tuple[str, Token]]:
    for number, phrase in enumerate(words.numbers, 1):
        yield from (
            (each, Token("numbers", number)) for each in (phrase, words.number_alone(number))
        )


def _typed(words: Catalogue) -> Iterator[tuple[str, Token]]:
    for key, phrases in words.reading.items():
        meaning, _, value = key.partition(".")
        if meaning != "you":
            yield from ((phrase, Token(meaning, int(value or 0))) for phrase in phrases)


def _faces(words: Catalogue) -> Iterator[tuple[str, Token]]:
    for face in FACES:
        for number in (1, 2):
            yield words.by_number(f"counted.{face}", number).format(number=""), Token("faces", face)
