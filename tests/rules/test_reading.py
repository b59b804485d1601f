"""Moves as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import (
    LANGUAGES,
    MAX_DICE,
    RULESETS,
    Bid,
    ContradictionError,
    Move,
    current_turn,
    parse_move,
    play,
    start_game,
)
from cachito_rules.words.catalogue import catalogue_of
from cachito_rules.words.lexicon import Token, tokens_of

STATE = start_game(3)
TURN = current_turn(STATE).id


def bid(quantity, face, zhai=None, **more):
    return Move("bid", 0, Bid(quantity, face, zhai), turn_id=TURN, **more)


MEANT = {
    bid(
        3, 4
    ): "3 4|3x4|3 X 4|3×4|three fours|I bid 3 4's!|3 4’s|tres cuatros|3 cuadras|trois quatre"
    "|三个四|３個４|  THREE   Fours. |3️⃣4️⃣|3⚃|ok, 3 4s please 🙏|/bid 3 4|@referee 3-4|fours x3"
    "|¡Tres cuadras, pues!|我叫三个4点|j'annonce trois 4|3 4 <3|three\u200b fours|٣ ٤",
    bid(2, 1): "two aces|2 ones|dos ases|deux pacos|两个幺|a pair of aces|dos balas",
    bid(4, 2): "cuatro dones|4 tontos|four deuces",
    bid(16, 5): "dieciseis quinas|dieciséis cincos|seize 5|十六个五",
    bid(21, 6): "twenty-one sixes|veintiún senas|vingt et un six",
    bid(4, 5, True): "4个5斋|4 5z|four fives zhai",
    bid(2, 3, show=[3, 3, 1]): "2 3s showing 3 3 1|2x3 show 331|dos trenes, muestro 1, 3 y 3",
    bid(2, 3, reverse=True): "2x3 reverse|2 3 al reves",
    Move("dudo", 0, turn_id=TURN): "dudo|Liar!|no te creo|menteur|开|I call your bluff|DUDO 😂",
    Move("calza", 0, turn_id=TURN): "calza|spot on|calzo|tout pile",
    Move("paso", 0, turn_id=TURN): "paso|I pass|je passe|过",
}
SHRUGS = {
    "unclear": "34|three|3 sevens|3 4 or 4 4|not 3 4s|3 4?|thirty four|3.4|0 4|999 4|3 4 5|½|-3 4"
    "|dudo 3 4|call|I call 3 4s|dudo calza|3 4 showing|2 3 showing two 3s|5:05|liar bob|+1 4"
    "|三十四|不开|you bid 3 4|3 4 zhai fei",
    "not_a_move": "good luck|back in 5 or 6 minutes|you were a liar last round||ok|🎲|forfeit"
    "|I give up|nice bluff|no lo dudo|开始吧|un momento|I'm bluffing",
}


@pytest.mark.parametrize("move", MEANT, ids=lambda move: move.action)
def test_each_way_to_say_a_move_gives_it(move):
    texts = MEANT[move].split("|")
    assert {text: parse_move(STATE, text).move for text in texts} == dict.fromkeys(texts, move)


@pytest.mark.parametrize("code", SHRUGS)
def test_it_never_guesses(code):
    texts = SHRUGS[code].split("|")
    assert {text: parse_move(STATE, text).code for text in texts} == dict.fromkeys(texts, code)


@given(
    st.sampled_from(list(LANGUAGES)),
    st.sampled_from(list(RULESETS)),
    st.integers(1, 35) | st.integers(1, MAX_DICE),
    st.integers(1, 6),
    st.booleans(),
)
def test_every_bid_that_a_catalogue_says_reads_back(language, ruleset, quantity, face, zhai):
    said = catalogue_of(language, ruleset).bid(quantity, face, zhai)
    assert parse_move(STATE, said).move == bid(quantity, face, zhai), said


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_means_two_things(language):
    for key, phrases in catalogue_of(language).reading.items():
        meaning, _, value = key.partition(".")
        for phrase in phrases if meaning != "you" else ():
            assert list(tokens_of(phrase)) == [Token(meaning, int(value or 0))], phrase


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", ["cachito", "liars_dice"])
def test_the_words_on_a_tables_buttons_are_moves(language, ruleset):
    for action in ("dudo", "calza", "paso"):
        term = catalogue_of(language, ruleset).texts[f"terms.{action}"]
        assert parse_move(STATE, term).move.action == action


def test_a_shrug_shows_how_to_say_it_in_the_callers_language():
    assert "«tres cuatros»" in parse_move(STATE, "34", language="es").message


def test_the_move_is_the_named_seats_and_play_judges_it():
    read = parse_move(STATE, "3 4", seat=2)
    assert play(STATE, [read.move]).violation.code == "out_of_turn"
    with pytest.raises(ContradictionError, match="seat"):
        parse_move(STATE, "3 4", seat=3)
    with pytest.raises(ValueError, match="length of text"):
        parse_move(STATE, "3" * 201)
