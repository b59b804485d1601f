"""Moves as people type them."""

from collections import Counter
from pathlib import Path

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
    Narrator,
    current_turn,
    describe,
    narrate,
    parse_move,
    play,
    start_game,
)
from cachito_rules.text.locales.catalogue import catalogue_of
from cachito_rules.text.parsing.tokens import token_for, tokens_of
from tests.support import typed
from tests.support.typed import after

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
    bid(4, 5, True): "4个5斋|four fives zhai",
    bid(2, 3, show=[3, 3, 1]): "2 3s showing 3 3 1|2x3 show 331|dos trenes, muestro 1, 3 y 3",
    bid(2, 3, reverse=True): "2x3 reverse|2 3 al reves",
    Move(
        "dudo", 0, turn_id=TURN
    ): "dudo|Liar!|no te creo|menteur|开|I call your bluff|liaaar|[liar]",
    Move("calza", 0, turn_id=TURN): "calza|spot on|calzo|tout pile",
    Move("paso", 0, turn_id=TURN): "paso|I pass|je passe|过",
}
SHRUGS = {
    "unclear": "34|three|3 sevens|3 4 or 4 4|3 4?|thirty four|3.4|0 4|999 4|3 4 5|dudo 3 4|call"
    "|I call 3 4s|dudo calza|3 4 showing|3 4 showing 2 dice|+1 4|三十四|3 4 zhai fei|one more",
    "not_a_move": "good luck|back in 5 or 6 minutes|you were a liar last round||ok|🎲|forfeit"
    "|I give up|nice bluff|no lo dudo|开始吧|un momento|I'm bluffing|not 3 4s|-3 4|5:05|不开|½"
    "|you bid 3 4|~~3 4~~|3̶ ̶4̶|he said “three fours”"
    "|> 3 4|I have three fours|我有三个四|it's 3-2|3 to 2",
}


@pytest.mark.parametrize("move", MEANT, ids=lambda move: move.action)
def test_each_way_to_say_a_move_gives_it(move):
    texts = MEANT[move].split("|")
    assert {text: parse_move(STATE, text).move for text in texts} == dict.fromkeys(texts, move)


@pytest.mark.parametrize("code", SHRUGS)
def test_what_is_in_doubt_is_never_a_move(code):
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


def test_no_slang_takes_a_number_from_the_moves():
    for quantity in range(1, MAX_DICE + 1):
        assert parse_move(STATE, f"{quantity} aces").move == bid(quantity, 1)
    for dice in [6, 6], [6, 6, 6]:
        assert parse_move(STATE, f"3 6s showing {'6' * len(dice)}").move == bid(3, 6, show=dice)
    assert {parse_move(STATE, text).code for text in ("66", "666", "88")} == {"not_a_move"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_means_two_things(language):
    for key, phrases in catalogue_of(language).reading.items():
        is_a_sound = key.startswith("sounds.")
        for phrase in phrases:
            [token] = tokens_of(phrase)
            read = token.sounds_like if is_a_sound else token._replace(sounds_like=None, words=())
            assert read == token_for(key.removeprefix("sounds.")), phrase


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", ["cachito", "liars_dice"])
def test_the_words_on_a_tables_buttons_are_moves(language, ruleset):
    for action in ("dudo", "calza", "paso"):
        term = catalogue_of(language, ruleset).texts[f"terms.{action}"]
        assert parse_move(STATE, term).move.action == action


def test_a_shrug_shows_how_to_say_it_in_the_callers_language():
    assert "«tres cuadras»" in parse_move(STATE, "3 4 5", language="es").message


def test_the_move_is_the_named_seats_and_play_judges_it():
    read = parse_move(STATE, "3 4", seat=2)
    assert play(STATE, [read.move]).violation.code == "out_of_turn"
    with pytest.raises(ContradictionError, match="seat"):
        parse_move(STATE, "3 4", seat=3)
    with pytest.raises(ValueError, match="length of text"):
        parse_move(STATE, "3" * 201)


def said(move):
    bid = move and move.bid
    return move and (f"{bid.quantity} {bid.face}{' z' * bool(bid.zhai)}" if bid else move.action)


@pytest.mark.parametrize(
    ("before", "texts", "move", "guess"),
    [
        ([(3, 4)], "!b 4 5|/bid@DiceBot 4 5|4D5|face:5 quantity:4|4 dés de valeur 5", "4 5", None),
        ([(3, 4)], "one more|+1|uno más|un de plus|加一个|one more four|otra cuadra", "4 4", None),
        ([(3, 4)], "加两个四|two more|subo dos", "5 4", None),
        ([(3, 4)], "same but fives|pareil mais en 5|改五", "3 5", None),
        ([(3, 4)], "raise you 2 fours|~~4 4~~ 5 4", None, "5 4"),
        ([(3, 4)], "raise you 4 fours|another four|加四个四|44|for fours", None, "4 4"),
        ([(3, 4)], "[Call]|I call|dudo po|开他|duuudo", "dudo", None),
        (
            [(3, 4)],
            "haha liar|mentira jaja|DUDO 😂|liar?|lair|dudo 3 4|no way|no, liar",
            None,
            "dudo",
        ),
        ([(2, 3)], "to fours|too force", None, "2 4"),
        ([(3, 5, "zhai")], "四个五|4 5|4 5z|加一个", "4 5 z", None),
        ([(3, 5, "zhai")], "六个五", None, "6 5 z"),
        ([(3, 5, "zhai")], "六个五飞|破斋，六个五|six fives with wilds", "6 5", None),
        ([(3, 5, "zhai")], "六个1", "6 1 z", None),
    ],
)
def test_a_text_is_read_against_the_standing_bid(before, texts, move, guess):
    state = after("dahua" if len(before[0]) == 3 else "perudo", 2, *before)
    read = {text: parse_move(state, text) for text in texts.split("|")}
    assert {text: (said(each.move), said(each.guess)) for text, each in read.items()} == (
        dict.fromkeys(read, (move, guess))
    )


def test_a_guess_is_asked_about_and_can_be_played():
    state = after("perudo", 3, (3, 4))
    read = parse_move(state, "fife fours")
    assert (read.code, read.message) == ("unclear", "Do you mean five fours?")
    assert play(state, [read.guess]).valid


def test_banter_from_a_player_who_could_not_call_gets_silence():
    assert parse_move(after("perudo", 3, (3, 4)), "haha liar", seat=2).code == "not_a_move"


def test_a_count_of_shown_dice_is_not_a_face():
    assert parse_move(STATE, "3 4 showing two 4s").move.show == (4, 4)
    assert parse_move(STATE, "三个四亮两个四").move.show == (4, 4)
    assert parse_move(STATE, "三个四亮2颗").move is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_leaving_zhai_reads_back_from_narration_and_from_a_refusal(language):
    state, wild = after("dahua", 2, (3, 5, "zhai")), Move("bid", 1, Bid(6, 4))
    least = catalogue_of(language, "dahua").bid_after(wild.bid, Bid(3, 5, True))
    assert least in narrate(state, [wild], language=language).events[0].text
    refused = play(state, [Move("bid", 1, Bid(5, 4))]).violation
    assert least in describe(refused, language, "dahua")
    assert parse_move(state, least).move.bid == wild.bid


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_request_that_help_lists_is_understood(language):
    listed = (
        Narrator(STATE, language=language)
        .answer("help", STATE)[0]
        .text.replace("：", ":")
        .rpartition(":")[2]
    )
    intents = [parse_move(STATE, each).intent for each in listed.replace("、", ",").split(",")]
    assert intents == ["help", "rules", "status", "history", "hint", "cup", "quit"]


def test_the_labelled_messages_are_read_as_well_as_the_manual_says():
    results = typed.outcomes(Path(__file__).with_name("typed_messages.jsonl"))
    assert [text for text, (_, result) in results if result == "misread"] == []
    counts, kinds = Counter(each for _, each in results), Counter(each[0] for _, each in results)
    assert counts["move", "read"] >= 0.8 * kinds["move"]
    assert counts["move", "missed"] + counts["move", "ignored"] <= 0.06 * kinds["move"]
    assert counts["nothing", "silent"] >= 0.98 * kinds["nothing"]
    assert counts["request", "read"] >= 0.94 * kinds["request"]


@pytest.mark.parametrize("name", ["sloppy_messages", "sloppy_practice"])
def test_sloppy_messages_are_read_as_well_as_the_manual_says(name):
    results = typed.outcomes(Path(__file__).with_name(f"{name}.jsonl"))
    assert [text for text, (_, result) in results if result == "misread"] == []
    counts, kinds = Counter(each for _, each in results), Counter(each[0] for _, each in results)
    assert counts["move", "read"] + counts["move", "guessed"] >= 0.9 * kinds["move"]
    assert counts["request", "read"] >= 0.75 * kinds["request"]
    assert counts["nothing", "silent"] >= 0.85 * kinds["nothing"]
