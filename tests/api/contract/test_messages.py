from typing import get_args

import pytest

from cachito_api.contract.languages import best_tag
from cachito_api.contract.messages import LANGUAGES
from cachito_rules import Bid, BidContext, GameState, LastBid, Move, Violation, check_bid, play
from cachito_rules.refusals import ViolationCode
from tests.examples import ILLEGAL, VALIDATE
from tests.strategies import bid


def options_that_forbid_calza():
    """Each option that a refused calza can name, as found by calling it at several tables."""
    calls = [("nobody", (5, 5, 5)), *(("any_player", n) for n in [(1, 5, 5), (5, 5), (2, 2, 2)])]
    for calza_by, counts in calls:
        state = GameState(
            ruleset="dudo_chileno",
            house_rules={"calza_by": calza_by},
            dice_counts=counts,
            palifico=counts[0] == 1,
            last_bid=LastBid(0, Bid(1, 2)),
        )
        yield play(state, [Move("calza", 1, cups=[[2] * n for n in counts])]).violation.option


CALZA_OPTIONS = set(options_that_forbid_calza())


def test_each_condition_on_calza_was_met():
    assert len(CALZA_OPTIONS - {None}) == 4


@pytest.mark.parametrize("tag", LANGUAGES)
@pytest.mark.parametrize("code", get_args(ViolationCode))
def test_every_code_has_a_sentence_in_every_language(tag, code):
    for option in CALZA_OPTIONS if code == "calza_not_allowed" else [None]:
        for face in range(1, 7):
            violation = Violation(code, Bid(1, face), Bid(2, face), 3, 4, option=option)
            sentence = LANGUAGES[tag].sentence(violation)
            # A missing entry would show as its key, which has a dot or an underscore inside.
            assert sentence.endswith(".") and not set(sentence[:-1]) & set("._{}")


@pytest.mark.parametrize(
    ("previous", "claim", "total", "english", "spanish"),
    [
        (
            *("2x1", "4x3", 30),
            "After two aces, bid at least five threes.",
            "Después de dos ases, apuesta al menos cinco treses.",
        ),
        (
            *("1x1", "1x6", 30),
            "After one ace, bid at least three sixes.",
            "Después de un as, apuesta al menos tres seises.",
        ),
        (
            *("20x2", "1x2", 30),
            "After twenty twos, bid at least twenty-one twos.",
            "Después de veinte doses, apuesta al menos veintiún doses.",
        ),
        (
            *("1x4", "2x5", 1),
            "You cannot bid two fives: there is only one die on the table.",
            "No puedes apostar dos cincos: solo hay un dado en la mesa.",
        ),
        (
            *("200x1", "1x4", 30),
            "After 200 aces you would need at least 401 fours, but there are only thirty dice on "
            "the table.",
            "Después de 200 ases necesitarías al menos 401 cuatros, pero solo hay treinta dados en "
            "la mesa.",
        ),
    ],
)
def test_numbers_and_plurals(previous, claim, total, english, spanish):
    violation = check_bid(bid(claim), BidContext(bid(previous), total))
    assert LANGUAGES["en"].sentence(violation) == english
    assert LANGUAGES["es"].sentence(violation) == spanish


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("es", "es"),
        ("ES_pe", "es"),
        ("es-419", "es"),
        ("es-PE, en;q=0.5", "es"),
        ("en;q=0.4, es;q=0.6", "es"),
        ("qu-PE, es;q=0.1", "es"),
        ("en-GB, es", "en"),
        ("es;q=0", "en"),
        ("est", "en"),
        ("*", "en"),
        ("en;q=0, *", "es"),
        ("en;q=0.1, *;q=0.5", "es"),
        ("es-PE;q=0, es", "es"),
        (";;,=q", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_negotiated(client, header, tag):
    response = client.post(VALIDATE, json=ILLEGAL, headers={"Accept-Language": header})
    assert response.headers["Content-Language"] == tag
    assert response.headers["Vary"] == "Accept-Language"
    assert response.json["violation"]["message"].startswith({"en": "After", "es": "Después"}[tag])


@pytest.mark.parametrize(
    ("header", "tag"),
    [("pt-br", "pt-BR"), ("pt-PT", "pt-PT"), ("pt", "pt-BR"), ("pt, pt-BR;q=0", "pt-PT")],
)
def test_a_regional_catalogue_can_be_chosen(header, tag):
    assert best_tag(header, ["en", "pt-BR", "pt-PT"]) == tag
