"""The adapters that an app copies, checked as far as can be without a phone."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.sdks.building import run
from tests.support.pages.browsing import launched
from tests.support.pages.hosting import OFFLINE
from tests.support.serving import PATIENCE, ROOT, wait_for

HERE, ADAPTERS = Path(__file__).parent, ROOT / "offline/adapters"
BRIDGE = "window.heard = []; window.ReactNativeWebView = { postMessage: (t) => heard.push(t) }"


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """React Native's, which must pass the type check against the real libraries."""
    folder = shutil.copytree(ADAPTERS / "react-native", tmp_path_factory.mktemp("app") / "src")
    (folder / "node_modules").symlink_to(HERE / "node_modules")
    (folder / "package.json").write_text('{"type": "module"}')
    flags = "--strict --skipLibCheck --jsx react-jsx --target es2022 --module preserve --lib es2022"
    run(ROOT / "node_modules/.bin/tsc", *flags.split(), "useReferee.tsx", cwd=folder)
    return folder / "referee.js"


@pytest.fixture
def app(compiled, request):
    command = ["node", HERE / "app.mjs", compiled.as_uri(), getattr(request, "param", "")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:

        def call(*method_and_values):
            node.stdin.write(json.dumps(method_and_values).encode() + b"\n")
            node.stdin.flush()
            return json.loads(node.stdout.readline())

        yield call
        node.stdin.close()


def web_view(browser):
    page = browser.new_page()
    page.add_init_script(BRIDGE)
    page.goto((OFFLINE / "cachito.html").as_uri())
    return page


def next_message(page):
    page.wait_for_function("heard.length", timeout=2000 * PATIENCE)
    return page.evaluate("heard.shift()")


def kill(browser, page):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_event("crash"):
        for each in processes:
            if each["type"] == "renderer":
                os.kill(each["id"], signal.SIGKILL)


def test_calls_wait_for_ready_and_outlast_a_web_view_that_is_killed(app):
    def aces_for(quantity):
        return app("request", "POST", "/v1/aces/to", {"quantity": quantity})

    def answer(page, done):
        page.evaluate(done["run"])
        [settled] = app("hear", next_message(page))
        return json.loads(settled["reply"]["body"])["minimum_quantity"]

    with launched() as browser:
        page = web_view(browser)
        assert aces_for(4) == []
        assert [answer(page, each) for each in app("hear", next_message(page))] == [2]

        [lost] = aces_for(6)
        kill(browser, page)
        assert app("died") == [{"restart": True}]
        assert aces_for(10) == []
        page = web_view(browser)
        again, later = app("hear", next_message(page))
        assert again == lost
        assert [answer(page, later), answer(page, again)] == [5, 3]


def test_an_engine_that_fails_or_keeps_dying_fails_its_calls_and_is_tried_again(app):
    restart = [{"restart": True}]
    app("request", "GET", "/healthz")
    assert app("hear", '{"failed": "Too old."}') == [{"error": "Too old."}]
    assert app("request", "GET", "/healthz") == restart
    closed = [{"error": "The system keeps closing the referee's web view."}]
    assert [app("died") for _ in range(4)] == [restart, restart, closed, []]


@pytest.mark.parametrize("app", ["100"], indirect=True, ids=["a deadline of 100 ms"])
def test_an_engine_that_never_starts_fails_its_calls(app):
    done = app("request", "GET", "/healthz")
    wait_for(lambda: done.extend(app("hear", '{"id": 0}')) or done)
    assert done == [{"error": "The referee did not start in time."}]


def test_the_react_native_hook_is_drawn_and_unmounted(tmp_path):
    for source in (ADAPTERS, HERE):
        shutil.copytree(source / "react-native", tmp_path, dirs_exist_ok=True)
    (tmp_path / "node_modules").symlink_to(HERE / "node_modules")
    report = json.loads(run(HERE / "node_modules/.bin/jest", "--json", cwd=tmp_path))
    assert report["numPassedTests"] == report["numTotalTests"] > 0


def test_androids_runs_on_androids_own_classes(tmp_path):
    run("mvn", "--batch-mode", "--quiet", f"-Doutput={tmp_path}", cwd=HERE / "android")
    report = (tmp_path / "surefire-reports/cachito.CachitoRefereeTest.txt").read_text()
    assert "Failures: 0, Errors: 0, Skipped: 0" in report


def test_flutters_names_a_missing_asset_at_once(tmp_path):
    """Flutter and its plugin cannot be fetched without Flutter's SDK, so both have stand-ins."""
    for source in (ADAPTERS, HERE):
        shutil.copytree(source / "flutter", tmp_path, dirs_exist_ok=True)
    packages = [{"name": name, "rootUri": name} for name in ("flutter", "flutter_inappwebview")]
    (tmp_path / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    assert run("dart", "--packages=packages.json", "app.dart", cwd=tmp_path).splitlines() == [
        'Exception: Unable to load asset: "assets/cachito.html".',
        '{"quantity":4}',
    ]


def test_the_one_for_ios_parses():
    if not shutil.which("swift"):
        pytest.skip("swift is not on the PATH")
    assert run("swift", "-frontend", "-parse", "CachitoReferee.swift", cwd=ADAPTERS / "ios") == ""
