"""Players' names in sentences."""

import unicodedata

import pytest

from cachito_rules import LANGUAGES, Narrator, start_game


def as_told(names, language="en"):
    state = start_game(len(names))
    narrator = Narrator(state, names=names, language=language)
    return [narrator.timeout(seat).text for seat in range(len(names))]


def as_seen(text):
    visible = (each for each in text if unicodedata.category(each) != "Cf" and each != "\ufe0f")
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "names",
    [
        ["A", "A", "A (1)"],
        ["A", "A", "A（1号）"],
        ["A", "A", "A (1)", "A (1) (3)"],
        ["North", "Nor\u200bth", "North\ufe0f"],
        ["é", "e\u0301"],
        ["ＡＢ", "AB", "ab "],
        [None, "Player 1", "Jugador 1", "Joueur 1", "1号玩家"],
        ["\u200b", " "],
    ],
)
def test_no_two_players_read_the_same(names, language):
    assert len(set(map(as_seen, as_told(names, language)))) == len(names)


@pytest.mark.parametrize("sign", "\u2028\u2029\u202e\u202d\u2067\u200f")
def test_a_name_cannot_break_or_reorder_its_sentence(sign):
    text = as_told([f"No{sign}rth", "South"])[0]
    assert sign not in text and text.endswith("rth, so I’ll play for them.")
