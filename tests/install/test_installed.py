"""The last commit, installed away from the checkout, as a user would install it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.examples import OPERATIONS
from tests.support.manual import curl_examples, send_as_curl_would
from tests.support.pages.browsing import launched, phone, press, start
from tests.support.serving import ROOT, running_server


def from_a_wheel(folder):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
    # `build` makes the wheel from the source archive, so this checks that too.
    subprocess.run([sys.executable, "-m", "build", "-o", "dist", "clone"], cwd=folder, check=True)
    [wheel] = folder.glob("dist/*.whl")
    return wheel


def from_git(_):
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module", params=[from_a_wheel, from_git])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "-q", request.param(folder)], check=True)
    assert len(list(folder.glob("venv/lib/*/site-packages/cachito_*/py.typed"))) == 4
    with running_server(command=folder / "venv/bin/cachito-api") as server:
        yield server


def test_it_answers_as_the_manual_says(installed):
    for command, shown in curl_examples("README.md") + curl_examples("api.md"):
        assert send_as_curl_would(command, installed) == shown


def test_both_pages_work(installed):
    with launched() as browser:
        with phone(browser, installed.url) as page:
            screens = [start(page)] + [
                press(page, each) for each in ("peek", "bid", "peek", "dudo")
            ]
            assert screens == ["handover", "turn", "handover", "turn", "reveal"]
        with phone(browser, installed.url + "/docs") as page:
            page.get_by_text("The whole API", exact=True).click()
            expect(page.locator(".opblock")).to_have_count(len(OPERATIONS))
