"""Cutting text into words, the same however it was typed."""

import re
import unicodedata

DICE = "⚀⚁⚂⚃⚄⚅"
_SIGNS = str.maketrans(
    {die: f" {die} " for die in DICE}
    | dict.fromkeys("'’‘`´ʼ🏻🏼🏽🏾🏿")
    | {"\N{COMBINING ENCLOSING KEYCAP}": " ", "🔟": " 10 ", "×": " x ", "✖": " x ", "➕": "+"}
    | {"œ": "oe"}
    | dict.fromkeys("¿❓❔", "?")
    | dict.fromkeys("。、\n¡❗‼—", ",")
)
_CHINESE = r"[^\W\d_a-z]"
# Chinese has no spaces, so each of its characters is a word.
_WORD = re.compile(
    rf"""
    (?P<smile> [🎲🙂😊😀😃😄😁😎😈🙏💪🔥❤👊✊🤞] | <3(?!\d) | :-?\) | >_< | \^_?\^ )
    | \d+(?:e?s(?![a-z]))? | [a-z]+ | {_CHINESE} | [{DICE}?+😂🤣😆😜🤔👍👎✅❌]
    | (?P<figure> [%$€£¥⁄] | (?<=\d):(?=\d) | (?<!\w)-(?=\d) )
    | (?P<dash> (?<=\d)[ ]?[-/*][ ]?(?=\d) )
    | (?P<point> (?<=\d)\.(?=\d) )
    | (?P<hyphen> (?<=[a-z])[-_](?=[a-z]) )
    | (?P<pause> [,.;:!] | ^/ | (?<=\s)/(?=[a-z]{{2}}) | (?<=\s)-(?=\s) )
    | (?P<gap> (?<={_CHINESE})\s+(?=\w) | (?<=\w)\s+(?={_CHINESE}) )
    | (?P<tilde> [~〜] ) | (?P<star> \* ) | (?P<mention> @ ) | (?P<other> \S )
    """,
    re.VERBOSE,
)
Phrase = tuple[str, ...]


def words_of(text: str) -> Phrase:
    """Without case, accents, apostrophes, width or punctuation."""
    return tuple(word for word in words_and_signs(text) if not word.startswith("#"))


def words_and_signs(text: str) -> Phrase:
    """A sign is `#` and its kind. Only spaces, and hyphens within a word, are left out."""
    folded = unicodedata.normalize("NFKD", text.translate(_SIGNS)).casefold().translate(_SIGNS)
    plain = "".join(each for each in folded if unicodedata.category(each) not in ("Mn", "Cf"))
    found = (each for each in _WORD.finditer(plain) if each.lastgroup != "hyphen")
    return tuple(f"#{each.lastgroup}" if each.lastgroup else each[0] for each in found)
