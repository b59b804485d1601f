"""cachito.html, opened from file:// as an app's hidden web view would. Run `make offline` first."""

import json
from contextlib import contextmanager

import pytest

from cachito_api.conformance import cases
from tests.support.pages.browsing import shared_browser
from tests.support.pages.hosting import OFFLINE
from tests.support.pages.webkit import webkit_page

FILE = OFFLINE / "cachito.html"
TWO_ACES = '{"minimum_quantity":2}\n'
BRIDGES = {
    "React Native": "window.ReactNativeWebView = bridge",
    "Flutter": "window.CachitoHost = bridge",
    "WKWebView": (
        "Object.defineProperty(window, 'webkit', {value: {messageHandlers: {cachito: bridge}}})"
    ),
    "Android": "Object.defineProperty(window, 'CachitoHost', {value: bridge})",
}
# The call is made as soon as there is something to call, long before the engine is ready.
STAND_IN = """<script>
const heard = (window.heard = []), bridge = {{ postMessage: (text) => heard.push(text) }};
{};
window.early = cachito.request({{ id: "early", method: "GET", path: "/healthz" }});
</script>
"""
ASK_ALL = """async (calls) => {
  const replies = [];
  for (const call of JSON.parse(calls)) replies.push(await cachito.request(call));
  return JSON.stringify(replies);
}"""


@contextmanager
def chromium_page(url):
    with shared_browser("chromium").new_context(offline=True) as context:
        page = context.new_page()
        page.goto(url)
        yield page.evaluate


@pytest.fixture(params=[chromium_page, webkit_page], ids=["chromium", "webkit"])
def opened(request):
    return request.param


def with_bridge(tmp_path, bridge, change=lambda text: text):
    page = tmp_path / "cachito.html"
    stand_in = STAND_IN.format(BRIDGES[bridge]) + "<pre "
    page.write_text(change(FILE.read_text().replace("<pre ", stand_in, 1)))
    return page.as_uri()


def test_it_is_9_megabytes_at_most():
    assert FILE.stat().st_size <= 9_000_000


def test_it_passes_the_conformance_set(opened):
    # A host sends only JSON, so it has no way to name another type.
    expected = [case for case in cases(seed=1) if "content_type" not in case]
    calls = [
        {
            "id": at,
            "method": case["method"],
            "path": case["path"],
            "body": json.dumps(case["body"]) if "body" in case else None,
            "acceptLanguage": case["accept_language"],
        }
        for at, case in enumerate(expected)
    ]
    with opened(FILE.as_uri()) as evaluate:
        replies = json.loads(evaluate(ASK_ALL, json.dumps(calls)))
    for at, (case, reply) in enumerate(zip(expected, replies, strict=True)):
        assert (reply["id"], reply["status"]) == (at, case["status"]), case
        assert json.loads(reply["body"]) == case["reply"], case


@pytest.mark.parametrize("bridge", BRIDGES)
def test_each_bridge_is_found(browser, tmp_path, bridge):
    """Every message goes the same way, and this one needs no engine."""
    with browser.new_context(user_agent=OLD_ANDROID) as context:
        page = context.new_page()
        page.goto(with_bridge(tmp_path, bridge))
        assert "too old" in page.evaluate("heard[0]")


# The next call out of WebAssembly throws what a trap does, which Pyodide cannot survive.
CRASH_ON_DEMAND = """
window.crashes = window.starts = 0;
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (source, imports) => {
  starts++;
  const original = imports.env.JsvBuffer_assignToPtr;
  imports.env.JsvBuffer_assignToPtr = (...values) => {
    if (crashes-- > 0) throw new WebAssembly.RuntimeError("Out of bounds memory access");
    return original(...values);
  };
  return instantiateStreaming(source, imports);
};
"""
ASK_FOR_ACES = """(id) => cachito
  .request({id, method: "POST", path: "/v1/aces/to", body: '{"quantity": 4}'})
  .then(({ body }) => body, ({ message }) => message)"""


def test_it_recovers_from_a_crash_of_its_engine(opened, tmp_path):
    def crashing(text):
        return text.replace("<script>", f"<script>{CRASH_ON_DEMAND}</script><script>", 1)

    with opened(with_bridge(tmp_path, "Flutter", crashing)) as evaluate:
        evaluate("() => early")
        evaluate("() => { crashes = 1; }")
        assert (evaluate(ASK_FOR_ACES, 1), evaluate("() => starts")) == (TWO_ACES, 2)
        evaluate("() => { crashes = 2; }")
        assert "Out of bounds" in evaluate(ASK_FOR_ACES, 2)
        assert evaluate(ASK_FOR_ACES, 3) == TWO_ACES


def test_a_bridge_hears_ready_then_each_reply_or_failure(opened, tmp_path):
    bridge = "WKWebView" if opened is webkit_page else "Android"
    with opened(with_bridge(tmp_path, bridge)) as evaluate:
        reply = evaluate("() => early")
        evaluate(
            "() => cachito.request({id: 2, method: 'POST', path: '/', body: {}}).catch(String)"
        )
        heard = list(map(json.loads, evaluate("() => heard")))
    assert (reply["id"], reply["status"]) == ("early", 200)
    assert heard == [{"ready": True}, reply, {"id": 2, "failed": "body must be a string."}]


def test_a_damaged_file_says_that_it_failed(opened, tmp_path):
    def damaged(text):
        return text.replace('id="python.zip">H4sI', 'id="python.zip">AAAA')

    with opened(with_bridge(tmp_path, "Flutter", damaged)) as evaluate:
        evaluate("() => early.catch(String)")
        first, second = map(json.loads, evaluate("() => heard"))
    assert "python.zip" in first["failed"] and second == first | {"id": "early"}


IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
)
OLD_ANDROID = "Mozilla/5.0 (Linux; Android 9; wv) AppleWebKit/537.36 Chrome/111.0.5563.116 Mobile"
# Pyodide compiles a few small modules beside its engine, each for a feature that it can do without.
COUNT_SMALL_MODULES = """
window.small = 0;
const note = (bytes) => (small += bytes.byteLength < 1000);
const { compile } = WebAssembly;
WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
"""


def first_message(tmp_path, script, user_agent=None):
    with shared_browser("chromium").new_page(user_agent=user_agent) as page:
        page.add_init_script(script)
        page.goto(with_bridge(tmp_path, "Flutter"))
        page.evaluate("() => early.catch(String)")
        return json.loads(page.evaluate("heard[0]")), page.evaluate("window.small")


def test_an_iphone_is_spared_the_webassembly_that_crashes_webkit(tmp_path):
    """That is WebKit's bug 293113. A release of Pyodide with no guard for it fails here."""
    assert first_message(tmp_path, COUNT_SMALL_MODULES, IPHONE) == ({"ready": True}, 0)
    assert first_message(tmp_path, COUNT_SMALL_MODULES)[1] > 0


@pytest.mark.parametrize(
    ("script", "user_agent", "cause"),
    [
        ("delete window.WebAssembly", IPHONE, "Lockdown Mode"),
        ("delete window.DecompressionStream", IPHONE, "iOS 16.4"),
        ("", OLD_ANDROID, "WebView 112"),
    ],
)
def test_a_web_view_that_cannot_run_it_says_why(tmp_path, script, user_agent, cause):
    assert cause in first_message(tmp_path, script, user_agent)[0]["failed"]


def test_each_build_has_the_notices_that_are_owed():
    owed = ["Python Software Foundation", "Mozilla Public", "Zstandard", "bzip2", "Stefan Krah"]
    owed += ["Steven Loria", "Emscripten", "musl", "HACL*", "Expat", "libffi", "Mark Adler"]
    for built in (FILE, *OFFLINE.rglob("LICENSES.txt")):
        text = built.read_text()
        assert [name for name in owed if name not in text] == []
    assert len(list(OFFLINE.rglob("LICENSES.txt"))) == 2


def test_a_web_view_too_old_to_parse_the_host_still_says_so(browser, tmp_path):
    def as_an_old_one_reads_it(text):
        return text.replace("const started = start();", "const started = ?.;", 1)

    with browser.new_context(user_agent="Chrome/74.0") as context:
        page = context.new_page()
        page.goto(with_bridge(tmp_path, "Android", as_an_old_one_reads_it))
        [heard] = page.evaluate("heard")
        assert "too old" in heard and page.evaluate("window.cachito") is None
