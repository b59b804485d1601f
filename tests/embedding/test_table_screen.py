"""The manual's two ways to embed <cachito-table>, run as written."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.sdks.building import run
from tests.support.manual import PAGES
from tests.support.pages.browsing import launched
from tests.support.pages.hosting import OFFLINE, static_host
from tests.support.serving import ROOT

MODULES = Path(__file__).with_name("node_modules")
REACT_APP = """
import { createRoot } from "react-dom/client";
import { Table } from "./Table.jsx";
const root = createRoot(document.querySelector("main"));
async function send(move) {
  const reply = await fetch("/my-seat", { method: "POST", body: JSON.stringify({ move }) });
  root.render(<Table view={await reply.json()} send={send} />);
}
send();
"""
TYPED_APP = """
import "cachito-table";
const table = document.createElement("cachito-table");
table.addEventListener("move", ({ detail }) => detail.bid?.face.toFixed());
// @ts-expect-error
table.sending = "yes";
"""


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGES["mobile.md"], re.DOTALL)[1]


def in_html(folder, server):
    (folder / "index.html").write_text(example("html").replace("http://127.0.0.1:8000", server.url))
    return folder


def in_react(folder, _server):
    shutil.copytree(OFFLINE / "table", folder / "node_modules/cachito-table")
    for name in ("react", "react-dom"):
        (folder / "node_modules" / name).symlink_to(MODULES / name)
    (folder / "Table.jsx").write_text(example("jsx"))
    (folder / "main.jsx").write_text(REACT_APP)
    (folder / "index.html").write_text(
        '<main></main><script type="module" src="/main.jsx"></script>'
    )
    run(MODULES / ".bin/vite", "build", cwd=folder)
    return folder / "dist"


@pytest.mark.parametrize("written", [in_html, in_react])
def test_a_round_is_played(tmp_path, server, client, written):
    seats = [{"name": "North"}, {"name": "<i>East</i>"}]
    replies = [client.post("/v1/tables/open", json={"seats": seats}).json]

    def act(seat, move):
        body = {"table": replies[-1]["table"], "seat": seat, "move": move}
        replies.append(client.post("/v1/tables/act", json=body).json)

    def my_seat(route):
        if move := json.loads(route.request.post_data).get("move"):
            act(0, move)
            act(1, {"action": "dudo", "turn_id": replies[-1]["public"]["turn"]["id"]})
        route.fulfill(json=replies[-1]["views"][0])

    with static_host(written(tmp_path, server)) as url, launched() as browser:
        page = browser.new_page()
        page.route("**/my-seat", my_seat)
        page.goto(url)
        expect(page.locator("#own-cup .die")).to_have_count(5)
        page.add_style_tag(content="body { --cachito-accent: rgb(1, 2, 3) }")
        expect(page.locator("#bid")).to_have_css("background-color", "rgb(1, 2, 3)")
        page.press("#bid", "Enter")
        expect(page.locator("#heading")).to_have_text("<i>East</i> calls dudo!")
        expect(page.locator(".lifted .die")).to_have_count(10)


def test_it_has_types(tmp_path):
    shutil.copytree(OFFLINE / "table", tmp_path / "node_modules/cachito-table")
    (tmp_path / "app.ts").write_text(TYPED_APP)
    flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "preserve"]
    assert run(ROOT / "node_modules/.bin/tsc", *flags, "app.ts", cwd=tmp_path) == ""


def test_it_is_small():
    scripts = (OFFLINE / "table").rglob("*.js")
    assert 5_000 < sum(len(gzip.compress(each.read_bytes())) for each in scripts) < 40_000
