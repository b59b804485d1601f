"""The markup in which a chat service delivers a message, as plain signs.

None of it is thrown away: a quotation or an emoji beside a move may be what takes it back.
"""

import re
from html import unescape

# Slack sends emoji by name, as Discord does a server's own. Only these mean something here, so the
# library needs no full table: any other is an unknown sign, as the emoji itself would be.
_EMOJI = {
    name: emoji
    for emoji, names in {
        "👍": "+1 thumbsup",
        "👎": "-1 thumbsdown",
        "✅": "white_check_mark",
        "❌": "x",
        "😂": "joy",
        "🤣": "rolling_on_the_floor_laughing rofl",
        "😆": "laughing satisfied",
        "😜": "stuck_out_tongue_winking_eye",
        "🤔": "thinking_face thinking",
        "🎲": "game_die dice",
        "🙂": "slightly_smiling_face slight_smile smile smiley blush sunglasses pray muscle heart",
        "?": "question grey_question",
        "+": "heavy_plus_sign",
        "✖": "heavy_multiplication_x",
        "10": "keycap_ten",
    }.items()
    for name in names.split()
}
_KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_EMOJI |= {name: str(digit) for digit, name in enumerate(_KEYCAPS)}

_ASIDE = " \N{OBJECT REPLACEMENT CHARACTER} "
_NAMED_EMOJI = re.compile(
    r"(?:<a?:(\w+):\d+>|:((?=[\w+-]*?[a-z])[\w+-]+|[+-]1|100|1234):)(?::skin-tone-\d:)?"
)
_COMMAND = re.compile(r"</([\w -]+):\d+>|^/(\w+)@\w+")
_TIME = re.compile(r"<t:-?\d+(?::\w)?>|<!date[^<>]*>")
_LINK = re.compile(r"<(?:id:|https?:|mailto:)[^<>]*>|https?://\S+")
# Chinese may follow a name with no space, so a name in Latin letters ends where they do.
_MENTION = re.compile(r"<[@#!][^<>]*>|@[0-9A-Za-zÀ-ɏ_]+|@\w+")
_NOT_SAID = re.compile(
    r"""
    ~~[^~]+~~ | (?<![\w~])~(?=\S)[^~]+~(?!\w) | (?:.[\u0335-\u0338])+  # Struck text.
    | <(s|del|strike|blockquote)>[^<]*</\1> | ```[^`]*```
    | ^[ ]?>>>[\s\S]* | ^[ ]?>(?!_<).*  # A quotation, to the end of the message or of the line.
    """,
    re.MULTILINE | re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<![\w*>^])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]+)\1(?![\w*])")
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»|「[^「」]*」')
_BRACKETED = re.compile(r"\[[^\[\]]*\]")


def without_markup(message: str) -> str:
    text = _COMMAND.sub(r" \1\2 ", _TIME.sub(" 0:00 ", message))
    text = _MENTION.sub(" @ ", _LINK.sub(_ASIDE, text))
    text = _NAMED_EMOJI.sub(lambda found: f" {_EMOJI.get(found[1] or found[2], _ASIDE)} ", text)
    # Slack escapes the < and > that a person typed.
    text = _EMPHASIS.sub(r"\2", _NOT_SAID.sub(_ASIDE, unescape(text))).strip()
    # Help prints each move in quotation marks, and people copy it so.
    if _QUOTED.fullmatch(whole := text.rstrip(".。")) or _BRACKETED.fullmatch(whole):
        return whole[1:-1]
    return _QUOTED.sub(_ASIDE, text)
