"""The installable playground, in Chromium. Run `make offline` first."""

import os
import shutil
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import (
    check_accessible,
    phone,
    play_to_the_end,
    press,
    stored,
)
from tests.support.pages.hosting import OFFLINE, Files, hosted, static_host
from tests.support.serving import wait_for

WATCH_PROGRESS = """
window.shares = [];
new MutationObserver(([{ target }]) => shares.push(target.value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""


@pytest.fixture
def site(tmp_path):
    """The app, in a folder of a host."""
    return shutil.copytree(OFFLINE / "app", tmp_path / "dice")


def release_in(site):
    return next(path for path in site.iterdir() if path.is_dir())


def wait_until_kept(page):
    page.wait_for_selector("#play-computers")
    wait_for(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))


def test_after_one_visit_it_plays_to_a_winner_with_no_network(browser, site):
    with ExitStack() as network:
        url = network.enter_context(static_host(site.parent)) + "dice/"
        with phone(browser, url) as page:
            wait_until_kept(page)
            network.close()
            page.context.set_offline(True)
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(url + "index.html?from=launcher")

            page.wait_for_selector("#play-computers")
            press(page, "set-up")
            expect(page.locator("#ruleset-perudo")).to_be_visible()
            press(page, "back")
            play_to_the_end(page)
            press(page, "review-0")
            expect(page.locator("#accuracy")).to_contain_text("accuracy")
            game = stored(page)["game"]
    assert [bool(seat.get("level")) for seat in game["seats"]] == [False, True, True, True]
    assert len(game["state"]["record"]["standings"]) == 4


def test_it_can_be_installed_and_shows_its_progress(browser, site):
    with static_host(site) as url, phone(browser, url) as page:
        page.add_init_script(WATCH_PROGRESS)
        page.reload()
        wait_until_kept(page)
        shares = page.evaluate("shares")
        findings = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        check_accessible(page)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] == 1
    assert {each["errorId"] for each in findings["installabilityErrors"]} <= {"in-incognito"}


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "python.zip", "worker.js"])
def test_it_says_when_the_engine_cannot_be_loaded(browser, site, missing):
    next(site.rglob(f"engine/{missing}")).unlink()
    with static_host(site) as url, phone(browser, url, expect_errors=True, locale="es-PE") as page:
        expect(page.locator("#trouble")).to_contain_text("árbitro")


def publish(site, name):
    """As a later build would: the files move, and the page and the service worker follow."""
    old = release_in(site)
    old.rename(site / name)
    for file in (site / "index.html", site / "service-worker.js"):
        file.write_text(file.read_text().replace(old.name, name))
        # This host compares dates to the second.
        later = max(time.time(), file.stat().st_mtime) + 60 * int(name[-1])
        os.utime(file, (later, later))


def update(page):
    """What the browser does soon after a visit. Gives how the new service worker ended up."""
    return page.evaluate(
        """async () => {
          const registration = await (await navigator.serviceWorker.ready).update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resume) => (worker.onstatechange = resume));
          }
          return worker.state;
        }"""
    )


def test_a_new_release_is_picked_up_and_the_game_is_kept(browser, site):
    def release_after_a_reload():
        page.reload()
        page.wait_for_selector("#dudo, #bid, #peek")
        assert stored(page)["game"] == game
        return page.locator("script").get_attribute("src").partition("/")[0]

    with static_host(site) as url, phone(browser, url) as page:
        wait_until_kept(page)
        press(page, "play-computers")
        game = stored(page)["game"]
        for name in ("release-1", "release-2"):
            publish(site, name)
            assert update(page) == "activated"
            assert release_after_a_reload() == name
        assert len(page.evaluate("caches.keys()")) == 2

        publish(site, "release-3")
        next(site.rglob("python.zip")).unlink()
        assert update(page) == "redundant"
        assert release_after_a_reload() == "release-2"


def test_it_ships_no_script_that_debians_nginx_has_no_type_for():
    types = Path("/etc/nginx/mime.types").read_text().replace(";", " ").split()
    for script in (OFFLINE / "app").rglob("*.*js"):
        assert script.suffix == ".js" and script.suffix[1:] in types


def faulty_host(site, faults):
    """`faults` holds the names of what goes wrong now. It gains `waiting` at a silence."""

    def stay_silent():
        faults.add("waiting")
        wait_for(lambda: "waiting" not in faults)

    class Faulty(Files):
        def guess_type(self, path):
            is_wrong = "wrong type" in faults and path.endswith(".wasm")
            return "text/plain" if is_wrong else super().guess_type(path)

        def end_headers(self):
            if "forbidden" in faults and self.path.endswith("worker.js"):
                self.send_header("Content-Security-Policy", "default-src 'self'")
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def copyfile(self, source, outputfile):
            if self.path.endswith(".wasm") and faults & {"cut short", "stalled"}:
                outputfile.write(source.read(100_000))
                if "stalled" in faults:
                    stay_silent()
            else:
                super().copyfile(source, outputfile)

        def do_GET(self):  # noqa: N802
            if f"silent {self.path.rpartition('/')[2]}" in faults:
                return stay_silent()
            is_lost = any(self.path.endswith(each) for each in faults)
            return self.send_error(503) if is_lost else super().do_GET()

    return hosted(partial(Faulty, directory=site))


def wait_out_the_silence(page, faults, outcome):
    """The last bytes to arrive may start the page's wait anew."""
    wait_for(lambda: "waiting" in faults)
    wait_for(lambda: page.clock.fast_forward(10_000) or outcome.count())


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("wrong type", "MIME type"),
        ("cut short", "pyodide.asm.wasm"),
        ("forbidden", "Content Security"),
        ("stalled", "stopped arriving"),
        ("silent pyodide.asm.js", "stopped arriving"),
        ("silent game.js", "stopped arriving"),
    ],
)
def test_a_failed_start_names_its_cause_and_can_be_tried_again(browser, site, fault, cause):
    faults, warnings = {fault}, []
    with faulty_host(site, faults) as url, phone(browser, url, expect_errors=True) as page:
        page.on("console", lambda line: warnings.append(line.text))
        if cause == "stopped arriving":
            wait_out_the_silence(page, faults, page.locator("#retry"))
        expect(page.locator("#retry")).to_be_visible()
        assert any(each.startswith("TypeError") and cause in each for each in warnings), warnings
        faults.clear()
        page.click("#retry")
        expect(page.locator("#play-computers")).to_be_visible()


def test_a_page_whose_scripts_never_came_offers_to_try_again(browser, site):
    faults = {"start.js"}
    with faulty_host(site, faults) as url, phone(browser, url, expect_errors=True) as page:
        faults.clear()
        page.click("#reload")
        expect(page.locator("#play-computers")).to_be_visible()


def test_it_says_when_it_is_ready_for_offline_and_retries_a_failed_save(browser, site):
    faults = {"icon-512.png"}
    with faulty_host(site, faults) as url, phone(browser, url, expect_errors=True) as page:
        expect(page.locator("#kept")).to_contain_text("Not yet saved")
        faults.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#kept")).to_have_text("Ready to play offline.")

        faults.add("icon-512.png")
        page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
        page.reload()
        expect(page.locator("#kept")).to_contain_text("Not yet saved")
        faults.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#kept")).to_have_text("Ready to play offline.")
        assert page.evaluate("async () => Boolean(await caches.match('icon-512.png'))")


def test_it_stops_saying_that_it_is_saving_when_the_network_goes_silent(browser, site):
    faults = {"silent icon-512.png"}
    with faulty_host(site, faults) as url, phone(browser, url, expect_errors=True) as page:
        expect(page.locator("#kept")).to_contain_text("Saving")
        wait_out_the_silence(page, faults, page.locator("#kept", has_text="Not yet saved"))
        assert "waiting" in faults
        faults.clear()


@pytest.mark.parametrize("engine_url", ["file:///engine/", "/moved-by-a-bundler/"])
def test_an_engine_out_of_reach_says_what_to_do(browser, engine_url):
    with static_host(OFFLINE / "module") as url, browser.new_page() as page:
        page.goto(url)
        error = page.evaluate(
            """async (engineUrl) => (await import("./index.js"))
              .createFetch({ engineUrl }).start().catch(String)""",
            engine_url,
        )
    assert error.startswith("TypeError") and "engineUrl" in error and "cachito.html" in error
