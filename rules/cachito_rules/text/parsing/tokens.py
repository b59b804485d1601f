"""A message as tokens, in every language at once. Each word and sign becomes part of one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...options.rulesets import RULESETS
from ...values.limits import FACES
from ..locales.catalogue import LANGUAGES, Catalogue, catalogue_of
from ..splitting import DICE, Phrase, words_and_signs, words_of

_STRETCHED = re.compile(r"(.)\1\1|(.)\2$")
_REPEATED_LETTER = re.compile(r"(.)\1+")
_REPEATED_SYLLABLE = re.compile(r"(..)\1+.?$")
# Shorter words have too many near neighbours.
_SHORTEST_TYPO, _LONGEST_TYPO = 4, 12
_WORTH_MENDING = ("dudo", "liar", "calza", "faces", "numbers")


class Token(NamedTuple):
    meaning: str
    """A key under a catalogue's `reading`, a sign, or `digits`, `die` or `unknown`."""
    value: int = 0
    is_ambiguous: bool = False
    """Whether the word has other uses. An unknown one is, if it may be half of a Chinese word."""
    sounds_like: "Token | None" = None
    words: Phrase = ()


_MEANINGS_OF_SIGNS = {
    "?": "hedges",
    "+": "more",
    "#figure": "chat",
    "#point": "hedges",
    "#smile": "courtesies",
    "#other": "aside",
    **{f"#{sign}": sign for sign in ("dash", "pause", "gap", "tilde", "star", "mention")},
}

NUMBERS = ("digits", "numbers")
NUMERALS = (*NUMBERS, "faces", "die", "no_face")
# These say nothing of which move or request is meant.
IDLE = {"fillers", "courtesies", "first_person", "says", "you_are", "object", "and", "article"}
IDLE |= {"laughter", "hedges", "aside", "mention", "tilde"}


def tokens_of(text: str) -> Iterator[Token]:
    """The longest phrase that is known wins."""
    words, lexicon, at = words_and_signs(text), _lexicon(), 0
    while at < len(words):
        sizes = range(min(lexicon.longest, len(words) - at), 1, -1)
        size = next((n for n in sizes if words[at : at + n] in lexicon.known), 1)
        phrase = words[at : at + size]
        yield (lexicon.known.get(phrase) or lexicon.unlisted(words[at]))._replace(words=phrase)
        at += size


@cache
def all_meanings() -> list[str]:
    return sorted({"digits", "unknown", *(each.meaning for each in _lexicon().known.values())})


class _Lexicon:
    def __init__(self) -> None:
        signs = {sign: Token(meaning) for sign, meaning in _MEANINGS_OF_SIGNS.items()}
        signs |= {die: Token("die", face) for face, die in zip(FACES, DICE, strict=True)}
        self.known: dict[Phrase, Token] = {(sign,): token for sign, token in signs.items()}
        languages = [catalogue_of(tag) for tag in LANGUAGES]
        tables = dict.fromkeys(catalogue_of(tag, name) for tag in LANGUAGES for name in RULESETS)
        # Numbers first: "two" is one wherever it stands, and may then be taken for a face.
        for source, catalogues in ((_numbers, languages), (_typed, languages), (_faces, tables)):
            for phrase, token in (each for words in catalogues for each in source(words)):
                self.known.setdefault(words_of(phrase), token)
        words = {phrase[0]: token for phrase, token in self.known.items() if len(phrase) == 1}
        self._squeezed = {_squeezed(word): token for word, token in reversed(words.items())}
        self._mistyped = {
            key: token
            for word, token in words.items()
            if token.meaning in _WORTH_MENDING and len(word) >= _SHORTEST_TYPO
            for key in _near(word)
        }
        for phrase, sound in (each for words in languages for each in _typed(words, "sounds.")):
            plain = self.known.get(key := words_of(phrase), Token("unknown"))
            self.known[key] = plain._replace(sounds_like=plain.sounds_like or sound)
        self.longest = max(map(len, self.known))

    def unlisted(self, word: str) -> Token:
        if (digits := word.rstrip("es")).isdecimal():
            # "05" is more likely minutes than a face.
            value = 0 if int(digits[0]) == 0 else int(digits)
            return Token("digits" if digits == word else "faces", value)
        if _STRETCHED.search(word) and (token := self._squeezed.get(_squeezed(word))):
            return token
        token = self.known.get((_REPEATED_SYLLABLE.sub(r"\1\1", word),))
        if token and token.meaning == "laughter":
            return token
        near = _near(word) if _SHORTEST_TYPO - 1 <= len(word) <= _LONGEST_TYPO else ()
        meant = next(filter(None, map(self._mistyped.get, near)), None)
        return Token("unknown", 0, not word.isascii(), meant)


_lexicon = cache(_Lexicon)


def _squeezed(word: str) -> str:
    return _REPEATED_LETTER.sub(r"\1", word)


def _near(word: str) -> list[str]:
    """Two words share one of these if a slip of the finger, after the first letter, parts them."""
    shortened = (word[:at] + word[at + 1 :] for at in range(1, len(word)))
    return [word, f"{word[0]} {''.join(sorted(word))}", *shortened]


def _numbers(words: Catalogue) -> Iterator[tuple[str, Token]]:
    for number, phrase in enumerate(words.numbers, 1):
        for each in (phrase, words.number_alone(number)):
            yield each, Token("numbers", number)


def _typed(words: Catalogue, prefix: str = "") -> Iterator[tuple[str, Token]]:
    for key, phrases in words.reading.items():
        if key.startswith("sounds.") == bool(prefix):
            yield from ((phrase, token_for(key.removeprefix(prefix))) for phrase in phrases)


def token_for(key: str) -> Token:
    """What the words under a key of a catalogue's `reading` mean."""
    meaning, _, value = key.removeprefix("ambiguous.").rpartition(".")
    if value.isdecimal():
        return Token(meaning, int(value))
    return Token(key.removeprefix("ambiguous."), is_ambiguous=key.startswith("ambiguous."))


def _faces(words: Catalogue) -> Iterator[tuple[str, Token]]:
    for face in FACES:
        for name in (words.texts[f"faces.{face}"], words.texts[f"terms.face.{face}"]):
            if name.isalpha():
                yield name, Token("faces", face)
