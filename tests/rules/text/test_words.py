import re
from string import Formatter
from typing import get_args

import pytest
from hypothesis import example, given

from cachito_rules import (
    LANGUAGES,
    OPTIONS,
    RULESETS,
    Bid,
    BidContext,
    GameState,
    LastBid,
    Move,
    Violation,
    check_bid,
    describe,
    explain,
    play,
)
from cachito_rules.text.locales.catalogue import catalogue_of
from cachito_rules.values.violations import ViolationCode
from tests.support import strategies
from tests.support.strategies import bid

ENGLISH = catalogue_of("en").texts
# A number may be given either way, or be written into the text.
FREE = {"number", "digits"}
MORE = {"review.showed-none": "{faces}"}
# A table at which every option matters.
EVERYTHING = {"calza_by": "any_player", "open_with_aces": "always", "to_zhai": "ordinary"}


@pytest.mark.parametrize("tag", LANGUAGES)
def test_each_catalogue_has_every_text_and_no_unknown_placeholder(tag):
    def placeholders(text):
        return {name.lower() for _, name, *_ in Formatter().parse(text) if name}

    texts = catalogue_of(tag).texts
    texts = {key: text for key, text in texts.items() if not key.startswith("euphony.")}
    is_optional = re.compile(r"a_die\..*|.*\.(one|two|three)").fullmatch
    assert all(key in texts or is_optional(key) for key in ENGLISH)
    for key, text in texts.items():
        assert (
            placeholders(text) <= placeholders(ENGLISH.get(key, "") + MORE.get(key, "")) | FREE
        ), key
        assert key in ENGLISH or key.endswith(".twenty_one"), key


@pytest.mark.parametrize("tag", LANGUAGES)
@pytest.mark.parametrize("code", get_args(ViolationCode))
def test_every_code_has_a_sentence_in_every_language(tag, code):
    causes = [key.partition("-")[2] for key in ENGLISH if key.startswith(f"violations.{code}")]
    assert causes
    for cause in causes:
        for face in range(1, 7):
            violation = Violation(code, Bid(1, face), Bid(2, face), 3, 4, condition=cause or None)
            sentence = describe(violation, tag)
            assert sentence.endswith((".", "。")) and not set(sentence[:-1]) & set("._{}")


@pytest.mark.parametrize(
    ("calza_by", "counts", "words"),
    [
        ("nobody", (5, 5, 5), "calza in this game"),
        ("any_player", (1, 5, 5), "in palifico"),
        ("any_player", (5, 5), "two players"),
        ("any_player", (2, 2, 2), "half of the dice"),
    ],
)
def test_each_refusal_of_calza_says_why(calza_by, counts, words):
    state = GameState(
        ruleset="dudo_chileno",
        house_rules={"calza_by": calza_by},
        dice_counts=counts,
        palifico=counts[0] == 1,
        last_bid=LastBid(0, Bid(1, 2)),
    )
    result = play(state, [Move("calza", 1, cups=[[2] * held for held in counts])])
    assert words in describe(result.violation)


@pytest.mark.parametrize(
    ("previous", "claim", "total", "english", "spanish"),
    [
        (
            *("2x1", "4x3", 30),
            "After two aces, bid at least five threes.",
            "Después de dos ases, di al menos cinco trenes.",
        ),
        (
            *("1x1", "1x6", 30),
            "After one ace, bid at least three sixes.",
            "Después de un as, di al menos tres senas.",
        ),
        (
            *("20x2", "1x2", 30),
            "After twenty twos, bid at least twenty-one twos.",
            "Después de veinte dones, di al menos veintiún dones.",
        ),
        (
            *("1x4", "2x5", 1),
            "You can’t bid two fives: there is only one die in play.",
            "No puedes decir dos quinas: solo hay un dado en la mesa.",
        ),
        (
            *("200x1", "1x4", 30),
            "After 200 aces you would need at least 401 fours, but there are only 30 dice in play.",
            "Después de 200 ases tendrías que decir al menos 401 cuadras, pero solo hay 30 "
            "dados en la mesa.",
        ),
    ],
)
def test_numbers_and_plurals(previous, claim, total, english, spanish):
    violation = check_bid(bid(claim), BidContext(bid(previous), total))
    assert describe(violation, "en") == english
    assert describe(violation, "es") == spanish


@pytest.mark.parametrize("tag", LANGUAGES)
@pytest.mark.parametrize("name", OPTIONS)
def test_every_value_of_every_option_shows_in_the_explanation(tag, name):
    values = OPTIONS[name].values
    table = EVERYTHING | ({"scoring": "lose_lives"} if name == "lives" else {})
    each = [explain(house_rules=table | {name: value}, language=tag) for value in values]
    assert len({one.sections for one in each}) == len(values)


@example("cachito", {"dice_per_player": 1, "exact_bid_costs": "caller_gives_one"})
@given(strategies.ruleset_names, strategies.house_rules)
def test_any_table_is_explained_with_just_its_real_changes(name, house_rules):
    for tag in LANGUAGES:
        told = explain(name, house_rules=house_rules, language=tag)
        usual = RULESETS[name].rules
        changed = {
            option
            for option, value in house_rules.items()
            if value != getattr(usual, option) and OPTIONS[option].applies(told.rules)
        }
        assert {change.option for change in told.changes} == changed
        text = " ".join(section.text for section in told.sections).lower() + told.brief
        assert 4 <= len(told.brief.splitlines()) <= 5
        assert not set(text) & set("{}_$")
        if tag == "en":
            assert ("palifico" in text) == told.rules.has_palifico
            says_calza = "calza" in text or "spot on" in text
            assert says_calza == (told.rules.calza_by != "nobody")


def test_it_says_what_a_newcomer_must_know_and_nothing_that_is_not_used():
    text = {section.topic: section.text for section in explain().sections}
    assert list(text) == ["goal", "bidding", "wilds", "raising", "aces", "dudo", "palifico"]
    assert "An ace is a 1" in text["bidding"] and "at least three" in text["bidding"]
    assert "1 2 4 4 6 counts as three fours" in text["wilds"]
    assert "after three threes, at least two fours" in text["raising"]
    plain = explain("liars_dice")
    assert [section.topic for section in plain.sections] == ["goal", "bidding", "raising", "dudo"]
    assert "calza_penalty" not in [each.option for each in plain.options]
    topics = list(dict.fromkeys(each.topic for each in plain.options))
    assert topics[:3] == ["goal", "bidding", "wilds"]


@pytest.mark.parametrize(
    ("ruleset", "house_rules", "absent"),
    [
        ("dahua", {"dice_per_player": 6, "paso": True}, ("pass", "five dice", "special hands")),
        ("perudo", {"dice_per_player": 4, "straight": "counts_nothing"}, ("all different",)),
        ("liars_dice", {"straight": "staircase"}, ("plus one extra",)),
        ("perudo", {"lives": 5}, ("lives",)),
        ("snyd", {"exact_bid_costs": "caller_gives_one"}, ("exactly right",)),
    ],
)
def test_a_rule_that_cannot_matter_is_left_out(ruleset, house_rules, absent):
    told = explain(ruleset, house_rules=house_rules)
    text = " ".join([told.brief, *(each.text for each in (*told.sections, *told.changes))]).lower()
    assert [words for words in absent if words in text] == []


def test_an_example_has_as_many_dice_as_a_player():
    assert "so 1 2 4 4 counts as three fours" in explain("snyd").sections[2].text


def test_the_brief_is_the_whole_game():
    assert explain("perudo").brief.splitlines() == [
        "Everyone rolls five dice in secret. The last player with dice wins.",
        "Bid on everyone’s dice together: “three fours” means at least three. An ace is a 1. Aces "
        "are wild.",
        "After four threes, bid at least two aces, five twos or threes, or four of any other face.",
        "Or call dudo: if there are too few the bidder loses, and otherwise you do. The loser "
        "gives up a die.",
        "Also in this game: palifico (a special round at one die).",
    ]


@pytest.mark.parametrize(
    ("ruleset", "faces", "one_four"),
    [
        ("cachito", "as don tren cuadra quina sena", "una cuadra"),
        ("dudo_chileno", "as tonto tren cuadra quina sexta", "una cuadra"),
        ("perudo", "as dos tres cuatro cinco seis", "un cuatro"),
    ],
)
def test_peru_and_chile_have_their_own_names_for_the_faces(ruleset, faces, one_four):
    assert " ".join(explain(ruleset, language="es").terms.faces) == faces
    assert catalogue_of("es", ruleset).bid(1, 4) == one_four
