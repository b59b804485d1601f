"""The elements as apps embed them, by the manual's examples as they are printed."""

import gzip
import json
from http.server import SimpleHTTPRequestHandler
from queue import Queue

import pytest
from playwright.sync_api import expect

from tests.embedding.installing import MODULES, example, install
from tests.sdks.building import run
from tests.support.pages.elements import Table
from tests.support.pages.hosting import OFFLINE, hosted, static_host
from tests.support.serving import PATIENCE, ROOT

ESBUILD = ROOT / "node_modules/.bin/esbuild"
ON_A_SERVER = """
import { renderToString } from "react-dom/server";
import { Game } from "./Game.tsx";
console.error = (message) => { throw new Error(message); };
console.log(renderToString(<Game view={VIEW} send={() => {}} />));
"""
HYDRATING = """
import { StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { Game } from "./Game.tsx";
window.sent = [];
const send = (move) => sent.push(move);
const game = (props) => <StrictMode><Game {...props} send={send} /></StrictMode>;
const root = hydrateRoot(document.querySelector("main"), game({ view: VIEW }));
window.draw = (props) => root.render(game(props));
"""
TYPED_APP = """
import "cachito-table";
import "cachito-table/review";
import type { components } from "./api";
import { Game } from "./Game";

type Schemas = components["schemas"];
declare const view: Schemas["SeatView"], review: Schemas["Review"];
declare function send(move: Schemas["TableMove"]): void;
export const game = <Game view={view} review={review} send={send} />;

const table = document.createElement("cachito-table");
table.view = view;
table.addEventListener("cue", ({ detail }) => detail.seat?.toFixed());
document.createElement("cachito-review").review = review;
// @ts-expect-error
table.sending = "yes";
"""
UNDER_JSDOM = """
import { JSDOM } from "jsdom";
const { window } = new JSDOM("<cachito-table></cachito-table>");
for (const name of ["document", "HTMLElement", "customElements", "CustomEvent", "Node"]) {
  globalThis[name] = window[name];
}
await import("cachito-table");
const table = document.querySelector("cachito-table");
table.view = JSON.parse(process.argv[2]);
table.addEventListener("move", ({ detail }) => console.log(JSON.stringify(detail)));
await null;
table.shadowRoot.getElementById("bid").click();
"""
BRIDGES = {
    "React Native": "window.ReactNativeWebView = bridge",
    "Android and Flutter": "window.CachitoHost = bridge",
    "iOS": "window.webkit = { messageHandlers: { cachito: bridge } }",
}


def page_of(markup, server):
    return markup.replace("http://127.0.0.1:8000", server.url).encode()


def test_the_plain_example_sends_a_move_and_hears_the_others(browser, server):
    table, views = Table(2), Queue()

    class Host(SimpleHTTPRequestHandler):
        def do_GET(self):
            is_stream = self.path == "/my-views"
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream" if is_stream else "text/html")
            self.end_headers()
            while is_stream and (view := views.get(timeout=PATIENCE)):
                self.wfile.write(f"data: {json.dumps(view)}\n\n".encode())
            if not is_stream:
                self.wfile.write(page_of(example("html"), server))

        def do_POST(self):
            move = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            views.put(table.call(seat=0, move=move).view())
            self.send_response(204)
            self.end_headers()

    views.put(table.view())
    with hosted(Host) as url, browser.new_page() as page:
        page.goto(url)
        expect(page.locator("#own-cup .die")).to_have_count(5)
        page.press("#bid", "Enter")
        expect(page.locator("#seat-0 .bubble")).to_be_visible()
        views.put(table.move("dudo").view())
        expect(page.locator("#heading")).to_have_text("Roberta calls dudo!")
        views.put(None)


def test_the_reviews_example_shows_a_review(browser, server, tmp_path):
    (tmp_path / "index.html").write_bytes(page_of(example("html", "review.md"), server))
    (tmp_path / "my-review").write_text(json.dumps(Table(2).bid().move("dudo").review()))
    with static_host(tmp_path) as url, browser.new_page() as page:
        page.goto(url)
        expect(page.locator("#graph")).to_be_visible()


@pytest.mark.parametrize("react", ["18", "19"])
def test_react_renders_it_on_a_server_and_hydrates_it(browser, tmp_path, react):
    table, app = Table(2), install(tmp_path, react)
    (app / "Game.tsx").write_text(example("tsx"))
    (app / "server.jsx").write_text(ON_A_SERVER)
    (app / "page.jsx").write_text(HYDRATING)
    build = ESBUILD, "--bundle", "--jsx=automatic", f"--define:VIEW={json.dumps(table.view())}"
    on_node = "--format=esm", "--packages=external"
    run(*build, "server.jsx", *on_node, "--outfile=server.js", cwd=app)
    run(*build, "page.jsx", "--outfile=page.js", cwd=app)
    markup = run("node", "server.js", cwd=app).strip()
    assert markup == "<cachito-table></cachito-table>"
    head = '<meta charset="utf-8"><link rel="icon" href="data:,">'
    (app / "index.html").write_text(f'{head}<main>{markup}</main><script src="page.js"></script>')

    with static_host(app) as url, browser.new_page() as page:
        errors = []
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(url)
        page.press("#bid", "Enter")
        [move] = page.evaluate("sent")
        # React may draw only the last of the views that come together.
        views = [table.call(seat=0, move=move).view(), table.move("dudo").view()]
        views.append(table.call("view").view())
        page.evaluate("(views) => views.forEach((view) => draw({ view }))", views)
        expect(page.locator("#heading")).to_have_text("Roberta calls dudo!")
        page.evaluate("(review) => draw({ review })", table.review())
        expect(page.locator("#graph")).to_be_visible()
        assert errors == []


def test_the_react_example_is_strict_typescript_and_takes_generated_types(tmp_path):
    app = install(tmp_path)
    run(MODULES / ".bin/openapi-typescript", ROOT / "openapi/openapi.json", "-o", app / "api.d.ts")
    (app / "Game.tsx").write_text(example("tsx"))
    (app / "app.tsx").write_text(TYPED_APP)
    flags = "--strict --noEmit --jsx react-jsx --target es2022 --module preserve"
    assert run(ROOT / "node_modules/.bin/tsc", *flags.split(), "app.tsx", cwd=app) == ""


def test_an_apps_own_tests_can_play_it_under_jsdom(tmp_path):
    table, app = Table(2), install(tmp_path)
    (app / "test.js").write_text(UNDER_JSDOM)
    move = json.loads(run("node", "test.js", json.dumps(table.view()), cwd=app))
    assert table.call(seat=0, move=move).reply["outcome"] == "played"


@pytest.mark.parametrize("platform", BRIDGES)
def test_a_native_app_shows_it_in_a_web_view(browser, platform):
    table = Table(2)
    with browser.new_page(offline=True) as page:
        page.add_init_script(
            "window.heard = []; const bridge = { postMessage: (t) => heard.push(JSON.parse(t)) };"
            + BRIDGES[platform]
        )
        page.goto((OFFLINE / "table/table.html").as_uri())
        assert page.evaluate("heard") == [{"ready": True}]
        show = "(given) => window.cachito.show(given)"
        page.evaluate(show, {"view": table.view(), "theme": {"accent": "rgb(1, 2, 3)"}})
        expect(page.locator("#bid")).to_have_css("background-color", "rgb(1, 2, 3)")
        page.press("#bid", "Enter")
        heard = page.evaluate("heard")
        assert {"cue": {"kind": "turn", "seat": 0}} in heard
        table.call(seat=0, move=heard[-1]["move"]).move("dudo")
        page.evaluate(show, {"review": table.review()})
        expect(page.locator("#graph")).to_be_visible()
        expect(page.locator("cachito-table")).to_be_hidden()


def test_they_are_small_in_an_apps_bundle(tmp_path):
    def gzipped(*names):
        (tmp_path / "app.js").write_text("".join(f'import "{name}";' for name in names))
        bundle = run(ESBUILD, "--bundle", "--minify", "--charset=utf8", "app.js", cwd=tmp_path)
        return len(gzip.compress(bundle.encode()))

    install(tmp_path)
    table = gzipped("cachito-table")
    assert 5_000 < table < 30_000
    assert 1_000 < gzipped("cachito-table", "cachito-table/review") - table < 12_000
