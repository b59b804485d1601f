import re

import pytest
from playwright.sync_api import expect

from tests.support.examples import EXAMPLES, OPERATIONS
from tests.support.pages.browsing import phone, press
from tests.support.serving import running_server


def execute(page, block):
    with page.expect_response(re.compile("/v1/|/healthz")) as waiting:
        block.locator("button.execute").click()
    expect(block.locator(".live-responses-table .response .response-col_status")).to_have_text(
        "200"
    )
    return waiting.value.json()


def test_try_it_out_works_on_each_example(browser, server):
    sent = []
    with phone(browser, server.url + "/docs?all") as page:
        for method, path, operation in OPERATIONS:
            block = page.locator(f"#operations-{operation['tags'][0]}-{operation['operationId']}")
            block.locator(".opblock-summary-control").click()
            if method == "get":
                content = operation["responses"]["200"]["content"]["application/json"]
                assert execute(page, block) == content["example"]
            else:
                for name in operation["requestBody"]["content"]["application/json"]["examples"]:
                    block.locator(
                        ".opblock-section-request-body .examples-select select"
                    ).select_option(name)
                    sent.append((path, execute(page, block)))
            # Swagger draws each open operation again after every click.
            block.locator(".opblock-summary-control").click()
    for (path, reply), (expected_path, body, expected) in zip(sent, EXAMPLES, strict=True):
        assert (path, reply.keys()) == (expected_path, expected.keys())
        # The page leaves the secret out, so its dice are fresh.
        assert (reply == expected) == ("secret" not in body)


@pytest.mark.parametrize("path", ["/docs", "/docs/"])
@pytest.mark.firefox
def test_it_opens_on_the_core_with_the_rest_one_click_away(browser, server, path):
    with phone(browser, server.url + path) as page:
        expect(page.locator(".opblock")).to_have_count(6)
        page.get_by_text("The whole API", exact=True).click()
        expect(page.locator(".opblock")).to_have_count(len(OPERATIONS))


@pytest.mark.parametrize("width", [320, 390])
def test_an_answer_can_be_read_on_a_phone(browser, server, width):
    with phone(browser, server.url + "/docs?all", viewport={"width": width, "height": 640}) as page:
        block = page.locator("#operations-Games-playMoves")
        block.locator(".opblock-summary-control").click()
        execute(page, block)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert block.locator(".opblock-body").evaluate("b => b.scrollWidth <= b.clientWidth + 1")
        live = block.locator(".live-responses-table")
        answer = live.locator("pre").first.bounding_box()
        assert answer["width"] > width - 60
        for control in (".copy-to-clipboard", ".download-contents"):
            assert live.locator(control).bounding_box()["y"] >= answer["y"] + answer["height"]


def test_it_follows_dark_mode_and_links_onward(browser, server):
    with phone(browser, server.url + "/docs?all", color_scheme="dark") as page:
        expect(page.locator(".opblock")).to_have_count(len(OPERATIONS))
        ink = page.locator(".info .title").evaluate("each => getComputedStyle(each).color")
        assert min(map(int, re.findall(r"\d+", ink)[:3])) > 160
        links = page.locator("nav a").evaluate_all("links => links.map(each => each.href)")
        assert links == [server.url + "/", server.url + "/docs", server.url + "/openapi.json"]


def test_it_says_when_the_spec_fails_to_load(troubled_page, server):
    troubled_page.route("**/openapi-core.json", lambda route: route.fulfill(status=502))
    troubled_page.goto(server.url + "/docs")
    expect(troubled_page.locator("#status")).to_contain_text("could not be loaded (HTTP 502)")


def test_both_pages_work_under_a_root_path(browser):
    with running_server("--root-path", "/games/cachito") as server:
        with phone(browser, server.url + "/games/cachito") as page:
            assert press(page, "play-computers") == "handover"
            assert "/games/cachito/v1/games/start" in page.text_content("footer")
        with phone(browser, server.url + "/games/cachito/docs?all") as page:
            block = page.locator("#operations-Health-checkHealth")
            block.locator(".opblock-summary-control").click()
            assert execute(page, block) == {"status": "ok"}
