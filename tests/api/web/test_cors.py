import pytest

from cachito_api import create_app
from tests.support.examples import LEGAL, VALIDATE

ALLOW_ORIGIN = "Access-Control-Allow-Origin"
PREFLIGHT = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}


@pytest.mark.parametrize(("path", "body"), [(VALIDATE, LEGAL), (VALIDATE, {}), ("/nowhere", {})])
def test_answers_and_errors_are_open_by_default(client, path, body):
    preflight = client.options(path, headers=PREFLIGHT)
    assert (preflight.status_code, preflight.headers[ALLOW_ORIGIN]) == (204, "*")
    assert "Content-Type" in preflight.headers["Access-Control-Allow-Headers"]
    assert preflight.headers["Access-Control-Max-Age"] == "86400"
    assert client.post(path, json=body).headers[ALLOW_ORIGIN] == "*"


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://app.example", True),
        ("capacitor://localhost", True),
        ("https://app.example.other", False),
        ("http://app.example", False),
        ("null", False),
    ],
)
def test_origins_can_be_narrowed(monkeypatch, origin, allowed):
    monkeypatch.setenv("CACHITO_CORS_ORIGINS", "https://App.example:443/, capacitor://localhost")
    client = create_app().test_client()
    response = client.post(VALIDATE, json=LEGAL, headers={"Origin": origin})
    preflight = client.options(VALIDATE, headers=PREFLIGHT | {"Origin": origin})
    assert response.headers["Vary"] == "Accept-Language, Origin"
    for each in (response, preflight):
        assert each.headers.get(ALLOW_ORIGIN) == (origin if allowed else None)
