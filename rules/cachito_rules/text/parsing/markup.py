"""What the writer of a message said, without the markup in which a chat service delivers it."""

import re
from html import unescape

# Slack sends emoji by name, as Discord does a server's own. Only these mean something here, so the
# library needs no full table: any other is dropped, as the emoji itself would be.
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
        "?": "question grey_question",
        "+": "heavy_plus_sign",
        "✖": "heavy_multiplication_x",
        "10": "keycap_ten",
    }.items()
    for name in names.split()
}
_KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_EMOJI |= {name: str(digit) for digit, name in enumerate(_KEYCAPS)}

_NAMED_EMOJI = re.compile(r"<a?:(\w+):\d+>|:((?=[\w+-]*?[a-z])[\w+-]+|[+-]1|100|1234):")
_COMMAND = re.compile(r"</([\w -]+):\d+>")
_TIME = re.compile(r"<t:-?\d+(?::\w)?>|<!date[^<>]*>")
_MENTIONS_AND_LINKS = re.compile(r"<(?:[@#!]|id:|https?:|mailto:)[^<>]*>|https?://\S+|@\w+")
# Struck text, a block of code, a quotation to the end of the line or of the message, and a heart.
_NOT_SAID = re.compile(
    r"~[^~]+~|<(s|del|strike|blockquote)>[^<]*</\1>|(?:.[\u0335\u0336])+|```[^`]*```"
    r"|^ ?>>>[\s\S]*|^ ?>.*|<3(?!\d)",
    re.MULTILINE,
)
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»|「[^「」]*」')


def said_in(message: str) -> str:
    text = _COMMAND.sub(r" \1 ", _TIME.sub(" 0:00 ", message))
    text = _MENTIONS_AND_LINKS.sub(" ", text)
    text = _NAMED_EMOJI.sub(lambda found: f" {_EMOJI.get(found[1] or found[2], '')} ", text)
    # Slack escapes the < and > that a person typed.
    text = _NOT_SAID.sub(" ", unescape(text)).strip()
    # Help prints each move in quotation marks, and people copy it so.
    return text[1:-1] if _QUOTED.fullmatch(text.rstrip(".。")) else _QUOTED.sub(" ", text)
