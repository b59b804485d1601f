"""Fuzzing typed moves: no text fails, none is a forfeit, and noise around one changes nothing."""

import sys

import atheris

with atheris.instrument_imports(include=["cachito_rules"]):
    from cachito_rules import LANGUAGES, MAX_TEXT, parse_move, play, start_game
    from cachito_rules.text.locales.catalogue import catalogue_of

STATE = start_game(3, "dahua")
CUPS = [[1, 2, 3, 4, 4]] * 3
PHRASES = [
    phrase
    for words in map(catalogue_of, LANGUAGES)
    for phrases in (words.numbers, *words.reading.values())
    for phrase in phrases
]


def check(data):
    given = atheris.FuzzedDataProvider(data)
    parts = []
    while given.remaining_bytes():
        is_known = given.ConsumeBool()
        parts.append(given.PickValueInList(PHRASES) if is_known else given.ConsumeUnicode(3))
    text = " ".join(parts)[: MAX_TEXT - 4]
    read = parse_move(STATE, text)
    assert read.understood != bool(read.code and read.message)
    # The text keeps the start of its line, where ">" makes it a quotation.
    assert parse_move(STATE, f"🎲\n{text} !") == read
    if read.move:
        assert read.move.action != "forfeit"
        play(STATE, [read.move], CUPS)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
