import pytest

from cachito_api.contract.languages import best_tag
from tests.support.examples import ILLEGAL, VALIDATE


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


@pytest.mark.parametrize("header", ["en;q=0, *", "en;q=0.1, *;q=0.5"])
def test_any_other_language_may_be_asked_for(header):
    assert best_tag(header, ["en", "qu"]) == "qu"


@pytest.mark.parametrize(
    ("header", "tag"),
    [("pt-br", "pt-BR"), ("pt-PT", "pt-PT"), ("pt", "pt-BR"), ("pt, pt-BR;q=0", "pt-PT")],
)
def test_a_regional_catalogue_can_be_chosen(header, tag):
    assert best_tag(header, ["en", "pt-BR", "pt-PT"]) == tag
