"""A page on another origin calls the service, and the browser enforces CORS."""

import pytest

from tests.support.examples import ILLEGAL, LEGAL, VALIDATE
from tests.support.pages.hosting import static_host
from tests.support.serving import running_server, wait_for

POST = """async ([url, body, more]) => {
  const headers = { "Content-Type": "application/json", "Accept-Language": "es", ...more };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const reply = await fetch(url, request).catch(() => null);
  if (!reply) return "blocked";
  return [reply.status, reply.headers.get("Content-Language"), await reply.json()];
}"""


@pytest.fixture
def app_page(browser, tmp_path):
    (tmp_path / "index.html").write_text("<title>Another app</title>")
    with static_host(tmp_path) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        yield page


@pytest.mark.firefox
def test_any_origin_can_read_answers_and_problems(app_page):
    with running_server("--access-log") as server:
        for _ in range(3):
            status, language, reply = app_page.evaluate(POST, [server.url + VALIDATE, ILLEGAL])
            assert (status, language, reply["valid"]) == (200, "es", False)
        assert app_page.evaluate(POST, [server.url + VALIDATE, {}])[2]["code"] == "invalid_request"
        wait_for(lambda: server.output.count('"POST"') == 4)
        # Firefox asks a new server twice.
        assert server.output.count('"OPTIONS"') <= 2, "the preflight is cached"
        # Firefox allows a header that only `*` covers, but asks again each time.
        traced = [server.url + VALIDATE, LEGAL, {"X-Trace": "1"}]
        assert app_page.evaluate(POST, traced)[0] == 200
        assert app_page.evaluate(POST, [server.url + "/nowhere", {}])[2]["code"] == "not_found"
        etag = "async (url) => (await fetch(url)).headers.get('ETag')"
        assert app_page.evaluate(etag, server.url + "/v1/rulesets")


def test_narrowed_origins_let_in_only_those_named(app_page):
    with running_server(CACHITO_CORS_ORIGINS=app_page.url) as server:
        assert app_page.evaluate(POST, [server.url + VALIDATE, LEGAL])[2] == {"valid": True}
    with running_server(CACHITO_CORS_ORIGINS="https://app.example") as server:
        assert app_page.evaluate(POST, [server.url + VALIDATE, LEGAL]) == "blocked"
