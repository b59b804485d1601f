"""Only a message that is all move is played."""

import unicodedata
from pathlib import Path
from random import Random

import pytest

from cachito_rules import LANGUAGES, parse_move
from cachito_rules.text.locales.catalogue import catalogue_of
from cachito_rules.text.splitting import DICE, words_of
from tests.support import typed

STATE = typed.after("perudo", 3, (3, 4), calza_by="any_player")
PLAIN = [
    "4 5", "four fives", "I bid 4 5s", "one more", "same but fives", "dudo", "you're a liar",
    "spot on", "cuatro quinas", "no te creo", "j'annonce quatre 5", "menteur", "四 个 五", "开",
]  # fmt: skip
# The meanings that have no place in the grammar. Every word of the others is the closed list.
OUTSIDE = {"fillers", "laughter", "hedges", "negations", "alternatives", "chat", "asking", "quit"}
LISTS = [each for tag in LANGUAGES for each in catalogue_of(tag).reading.items()]
INSIDE = {
    word
    for key, phrases in LISTS
    if key.removeprefix("ambiguous.") not in OUTSIDE and not key.startswith("sounds.")
    for phrase in phrases
    for word in words_of(phrase)
}
HARMLESS_EMOJI = "🎲🙂😊😀😃😄😁😎😈🙏💪🔥❤👊✊🤞👍❗✖➕🔟" + DICE
CLAUSES = [
    "no", "nope", "not", "not!", "just kidding", "I'm a", "is a", '"don\'t"', "~~really~~", "/s",
    ";)", ":P", "(not)", "||no||", ":no_entry_sign:", "<:nope:12345>", "https://x.test", "no wait",
    "if you do that", "es broma", "mejor no", "ou pas", "je rigole", "不", "开个玩笑", "才怪", "?",
]  # fmt: skip


def outsiders():
    listed = [phrase for key, phrases in LISTS if key in OUTSIDE for phrase in phrases]
    words = [each for each in listed if not set(words_of(each)) <= INSIDE]
    symbols = map(chr, (*range(0x2600, 0x27C0), *range(0x1F300, 0x1FA00)))
    emoji = [s for s in symbols if unicodedata.category(s) == "So" and s not in HARMLESS_EMOJI]
    return words, emoji, CLAUSES, ["zebra", "qwerty", "mañanita", "слово", "猫"]


@pytest.mark.parametrize("plain", PLAIN)
def test_a_move_with_anything_from_outside_the_closed_list_is_never_played(plain):
    assert parse_move(STATE, plain).move
    random, kinds, parts = Random(plain), outsiders(), plain.split()
    for _ in range(400):
        at, joint = random.randint(0, len(parts)), random.choice([" ", ", ", ". ", "... ", "\n"])
        pieces = " ".join(parts[:at]), random.choice(random.choice(kinds)), " ".join(parts[at:])
        text = joint.join(filter(None, pieces))
        assert parse_move(STATE, text).move is None, text


@pytest.mark.parametrize("text", ["dudo @North", "我骗人", "I'm spot on", "yo mentiroso", "4~5"])
def test_closed_words_in_the_wrong_place_are_not_played(text):
    assert parse_move(STATE, text).move is None


def test_what_was_taken_back_is_not_played_and_what_was_meant_is():
    results = typed.outcomes(Path(__file__).with_name("taken_back.jsonl"))
    right = {("move", "read"), ("nothing", "silent"), ("ask", "silent"), ("ask", "answered")}
    assert [(text, result) for text, result in results if result not in right] == []


def test_nine_in_ten_plain_moves_are_played_and_the_rest_asked_about():
    results = [each for _, each in typed.outcomes(Path(__file__).with_name("plain_moves.jsonl"))]
    assert set(results) <= {("move", "read"), ("move", "guessed")}
    assert results.count(("move", "read")) >= 0.9 * len(results)
