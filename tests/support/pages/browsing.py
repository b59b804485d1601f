"""Driving the pages in a browser, at the size of a small phone."""

import atexit
import json
import os
import shutil
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect, sync_playwright

from tests.support.serving import PATIENCE, ROOT

STORAGE_KEY = "cachito.playground.v1"

# The same dice every time, so that a game takes the same course.
SEEDED_DICE = """
crypto.getRandomValues = (bytes) => {
  const seed = (sessionStorage.seed = ((sessionStorage.seed ?? 7) * 48271) % 2147483647);
  return bytes.fill(seed % 256);
};
"""

# A computer thinks for no longer than this.
THINKING_MS = 1500
# Gives the screen once the page has its replies, or the saved game when a computer begins to think.
SCREEN_OR_THINKING = """([key, hurried]) => {
  const screen = document.getElementById("screen");
  if (screen?.ariaBusy === "false") return { name: screen.dataset.screen };
  const isThinking = screen?.dataset.screen === "watching" && localStorage[key] !== hurried;
  return isThinking && { thinking: localStorage[key] };
}"""

SHORT_GAMES = {
    "cachito": {"dice_per_player": 2},
    "bluff": {"dice_per_player": 3},
    "dahua": {"doubling": 2, "lives": 3},
}
WAY_ON = {"home": "play-computers", "handover": "peek", "rolled": "pass-on", "reveal": "continue"}

expect.set_options(timeout=PATIENCE * 1000)


def _program(variable, *names):
    path = next(filter(None, map(shutil.which, [os.environ.get(variable, ""), *names])), None)
    assert path, f"Put {names[0]} on the PATH, or name it in {variable}."
    return path


@cache
def _playwright():
    """One for the process, as two cannot nest."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright


def launched(name="chromium"):
    playwright = _playwright()
    if name == "firefox":
        # This channel drives an ordinary Firefox, over WebDriver BiDi.
        path = _program("FIREFOX", "firefox-esr", "firefox")
        return playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    path = _program("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-quic", "--disable-gpu"]
    )


shared_browser = cache(launched)


@contextmanager
def phone(browser, url, *, html=None, expect_errors=False, **options):
    """A page at `url`, or `html` as if it were, that logs no error and asks no other server."""
    # With no graphics card, drawing the motion would take most of a test's time.
    options = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"} | options
    with browser.new_context(**options) as context:
        page = context.new_page()
        errors, crashes, requests = [], [], []
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: crashes.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.add_init_script(SEEDED_DICE)
        context.clock.install()
        if html:
            page.route(url, lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(url)
        yield page
    origin = "/".join(url.split("/")[:3]) + "/"
    assert [each for each in requests if not each.startswith((origin, "data:", "blob:"))] == []
    assert crashes == [], crashes
    assert expect_errors or errors == [], errors


def screen_of(page):
    """The name of the screen, once the page has its replies. The clock skips computers' pauses."""
    found = {}
    while "name" not in found:
        hurried = [STORAGE_KEY, found.get("thinking")]
        found = page.wait_for_function(SCREEN_OR_THINKING, arg=hurried, polling=10).json_value()
        if "thinking" in found:
            page.clock.fast_forward(THINKING_MS)
    return found["name"]


def touch(page, control):
    """Use a control as a keyboard would, which needs no holding."""
    page.locator(f"#{control}").evaluate("control => control.click()")


def press(page, control):
    touch(page, control)
    return screen_of(page)


def centre_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page):
    """Wait until new controls take taps."""
    page.clock.fast_forward(500)


def stop_the_clock(page):
    """So that a busy machine adds nothing to the time between two taps. New controls take taps."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def double_tap(page, control):
    """Slowly enough for the second tap to meet whatever the first brings up."""
    page.locator(f"#{control}").scroll_into_view_if_needed()
    stop_the_clock(page)
    point = centre_of(page, f"#{control}")
    page.mouse.click(*point)
    page.clock.fast_forward(200)
    page.mouse.click(*point)
    page.clock.resume()


def speak(page, language):
    page.select_option("#language", language)
    return screen_of(page)


def set_table(page, *names, levels=(), ruleset="cachito", **house_rules):
    press(page, "set-up")
    for _ in range(len(names) - 3):
        press(page, "add-player")
    for seat, name in enumerate(names):
        page.fill(f"#name-{seat}", name)
    for seat, level in enumerate(levels):
        page.select_option(f"#level-{seat}", level or "null")
    press(page, f"ruleset-{ruleset}")
    press(page, "house-rules")
    for name, value in house_rules.items():
        page.select_option(f"#option-{name}", value)
    screen_of(page)


def start(page, *names, **table):
    set_table(page, *names, **table)
    return press(page, "start")


def bid_as_offered(page):
    press(page, "peek")
    return press(page, "bid")


def is_in_view(page, selector):
    """Wholly on the screen, with nothing on top of it."""
    return page.locator(selector).evaluate(
        """element => {
          const box = element.getBoundingClientRect();
          const top = element.getRootNode()
            .elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          return box.top >= 0 && box.bottom <= innerHeight && element.contains(top);
        }"""
    )


def check_accessible(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    findings = page.evaluate(
        """async () => (await axe.run({preload: false})).violations
          .map((each) => [each.id, each.nodes[0].html])"""
    )
    assert findings == [], findings
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def stored(page):
    return json.loads(page.evaluate("key => localStorage[key]", STORAGE_KEY))


def play_to_the_end(page, on_each_screen=lambda screen: None):
    """Each round is two bids, where a second is possible, and a dudo."""
    bids, screen = 0, screen_of(page)
    for _ in range(500):
        on_each_screen(screen)
        if screen == "winner":
            return
        if screen == "turn" and page.locator("#accept").count():
            screen = press(page, "accept")
        elif screen == "turn":
            raising = not page.locator("#dudo").count() or (
                bids < 2 and page.locator("#bid").count()
            )
            bids = bids + 1 if raising else 0
            screen = press(page, "bid" if raising else "dudo")
        else:
            screen = press(page, WAY_ON[screen])
    raise AssertionError("the game never ended")
