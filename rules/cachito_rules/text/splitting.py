"""Cutting text into words, the same however it was typed."""

import re
import unicodedata

DICE = "⚀⚁⚂⚃⚄⚅"
_SIGNS = str.maketrans(
    {die: f" {die} " for die in DICE}
    | dict.fromkeys("'’‘`´ʼ")
    | {"\N{COMBINING ENCLOSING KEYCAP}": " ", "🔟": " 10 ", "×": " x ", "✖": " x ", "➕": "+"}
    | dict.fromkeys("¿❓❔", "?")
    | dict.fromkeys("。、\n", ",")
)
# Chinese has no spaces, so each of its characters is a word.
_WORD = re.compile(
    rf"\d+(?:e?s(?![a-z]))?|[a-z]+|[^\W\d_]|[{DICE}?+😂🤣😆😜🤔👍👎✅❌]"
    r"|(?P<figure>[%$€£¥⁄]|(?<=\d):(?=\d)|(?<!\w)-(?=\d))"
    r"|(?P<dash>(?<=\d) ?[-/] ?(?=\d))|(?P<point>(?<=\d)\.(?=\d))|(?P<pause>[,.;!])"
)
Phrase = tuple[str, ...]


def words_of(text: str) -> Phrase:
    """Without case, accents, apostrophes, width or punctuation."""
    return tuple(word for word in words_and_signs(text) if not word.startswith("#"))


def words_and_signs(text: str) -> Phrase:
    folded = unicodedata.normalize("NFKD", text.translate(_SIGNS)).casefold().translate(_SIGNS)
    plain = "".join(each for each in folded if unicodedata.category(each) not in ("Mn", "Cf"))
    return tuple(f"#{w.lastgroup}" if w.lastgroup else w[0] for w in _WORD.finditer(plain))
