"""examples/phones, played by two people on two phones."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support.examples import objects_in
from tests.support.pages.browsing import SHORT_GAMES, check_accessible, double_tap, phone
from tests.support.serving import PATIENCE, ROOT, free_port, is_listening, wait_for
from tests.support.sitting import rolled

PEOPLE = ["North", "<b>East</b>:es"]
HOST = [sys.executable, ROOT / "examples/phones/host.py", *PEOPLE, "--host", "127.0.0.1"]
SMALL = {"width": 320, "height": 568}
LEAVE = {"action": "forfeit"}
HAS_CAUGHT_UP = """(moves) => {
  const { view, sending } = document.querySelector("cachito-table");
  return view.moves_played >= moves && !sending;
}"""


@contextmanager
def hosted(*flags):
    """Nobody is moved for within a test's time, unless the flags say so."""
    port = free_port()
    patient = "--pause", "60", "--reveal", "60", "--turn", "9999", "--rematch", "9999"
    command = [*HOST, "--port", str(port), "--computers", "0", *patient, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = [process.stdout.readline().split()[-1] for _ in PEOPLE]
            wait_for(lambda: is_listening(port))
            yield links
        finally:
            process.terminate()


def send(link, path, **message):
    headers = {"Content-Type": "application/json"}
    with urlopen(Request(link + path, json.dumps(message).encode(), headers)) as reply:
        return json.load(reply)


@contextmanager
def listening(link):
    """The messages that a phone would get."""
    with urlopen(link + "views", timeout=PATIENCE) as stream:
        yield (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))


def next_view(messages, that=lambda view: True):
    return next(each["view"] for each in messages if "view" in each and that(each["view"]))


def away_in(view):
    return [bool(seat.get("away")) for seat in view["seats"]]


def next_tap(pages):
    for control in ("continue", "accept", "double", "dudo", "bid"):
        for page in pages:
            if page.locator(f"#{control}:enabled").count():
                return page, control
    return None


def check_only_its_own_cup(seat, views, secret):
    for view in views:
        state, is_on, text = view["state"], "turn" in view, json.dumps(view)
        own = sorted(rolled(secret, state["round"], seat, 0, state["dice_counts"][seat]))
        assert "table3." not in text and (secret in text) != is_on
        assert view["seat"] == seat and view.get("cup", []) == own * is_on
        assert sum("cup" in each for each in objects_in(view)) <= 1
        lifted = [each["round"] for each in objects_in(view) if "cups" in each]
        assert all(number < state["round"] or not is_on for number in lifted)
        assert {event["seat"] for event in view["events"] if event["kind"] == "cup"} <= {seat}


@pytest.mark.parametrize("ruleset", SHORT_GAMES)
def test_a_whole_game_by_double_taps_through_a_dropped_network(browser, ruleset):
    flags = "--ruleset", ruleset, "--house-rules", json.dumps(SHORT_GAMES[ruleset])
    with hosted(*flags) as links, ExitStack() as stack:
        streams = [stack.enter_context(listening(link)) for link in links]
        opening = (phone(browser, link, expect_errors=True, viewport=SMALL) for link in links)
        pages, moves = list(map(stack.enter_context, opening)), []
        while not all(page.locator("#standings").count() for page in pages):
            page, control = wait_for(lambda: next_tap(pages))
            moves += [control] * (control != "continue")
            is_dropped = control != "continue" and len(moves) == 2
            if is_dropped:
                page.route("**/act", lambda route: route.abort())
            double_tap(page, control)
            if is_dropped:
                expect(page.locator("#title")).to_have_text("Enviando…")
                check_accessible(page)
                page.unroute_all()
            for each in pages:
                each.wait_for_function(HAS_CAUGHT_UP, arg=len(moves), polling=20)
            if control in ("dudo", "accept"):
                expect(page.locator("#finding")).to_be_visible()

        assert ("double" in moves) == (ruleset == "dahua")
        for seat, messages in enumerate(streams):
            views = [next_view(messages)]
            while "turn" in views[-1]:
                views.append(next_view(messages))
            assert views[-1]["moves_played"] == len(moves)
            check_only_its_own_cup(seat, views, views[-1]["secret"])
        calls = moves.count("dudo") + moves.count("accept")
        assert pages[0].locator("#story .call").count() == calls

        pages[0].press("#open-review", "Enter")
        pages[1].press("#rematch", "Enter")
        expect(pages[0].locator("#rematch-news")).to_contain_text("rematch: <b>East</b>.")
        expect(pages[0].locator("#graph")).to_have_attribute("aria-valuemax", str(calls))
        expect(pages[1].locator("#standings")).to_contain_text("<b>East</b>")
        pages[0].keyboard.press("Escape")
        pages[0].press("#rematch", "Enter")
        for page in pages:
            expect(page.locator("#own-cup")).to_be_visible()


def test_typing_the_rules_and_a_reload_that_loses_nothing(browser):
    with hosted() as links, phone(browser, links[0], viewport=SMALL) as page:
        page.click("#open-rules")
        expect(page.locator("#rules h2").first).to_have_text("The goal")
        page.keyboard.press("Escape")
        page.click("#open-story")
        page.keyboard.type("good luck all\n")
        expect(page.locator("#not-understood")).to_contain_text("nobody saw it")
        expect(page.locator("#text")).to_have_value("good luck all")
        check_accessible(page)
        page.keyboard.type("two fours\n")
        expect(page.locator("#story .bid")).to_have_text("You bid two fours.")
        expect(page.locator("#text")).to_have_value("")
        story = page.locator("#story p").all_text_contents()
        page.reload()
        expect(page.locator("#story .bid")).to_be_attached()
        assert page.locator("#story p").all_text_contents()[: len(story)] == story


def test_a_dead_link_says_so_in_the_phones_language(browser):
    settings = {"locale": "zh-CN", "expect_errors": True}
    with hosted() as links, phone(browser, links[0][:-2] + "/", **settings) as page:
        expect(page.locator("#status")).to_contain_text("链接已失效")


def test_a_friend_who_has_not_arrived_is_played_for_and_joins_by_opening_the_link():
    with hosted("--pause", "0") as links, listening(links[1]) as messages:
        view = next_view(messages, lambda view: view["moves_played"])
        assert (away_in(view), view["turn"]["seat"]) == ([True, False], 1)
        with listening(links[0]) as late:
            assert away_in(next_view(late)) == away_in(next_view(messages)) == [False, False]
        assert away_in(next_view(messages)) == [True, False]


def test_nobody_can_block_a_rematch_and_whoever_has_not_asked_keeps_their_game():
    with (
        hosted("--rematch", "0") as links,
        listening(links[0]) as keen,
        listening(links[1]) as slow,
    ):
        seal = next_view(keen)["seal"]
        send(links[0], "act", text="two fours", seal=seal)
        send(links[1], "act", text="dudo", seal=seal)
        send(links[0], "act", move=LEAVE, seal=seal)
        send(links[0], "rematch")
        new = next_view(keen, lambda view: view["seal"] != seal)
        assert away_in(new) == [False, True]
        assert send(links[0], "act", move=LEAVE, seal=seal) == {"outcome": "refused"}

        next_view(slow, lambda view: "winner" in view)
        news = next(each for each in slow if "view" in each or each.get("rematch", {}).get("isOn"))
        assert news == {"rematch": {"isOn": True, "names": ["North"], "hasAsked": False}}
        with urlopen(links[1] + "review") as reply:
            assert len(json.load(reply)["rounds"]) == 2
        send(links[1], "rematch")
        joined = next_view(slow)
        assert (joined["seal"], away_in(joined)) == (new["seal"], [False, False])


def test_the_seat_comes_from_the_link_alone():
    with hosted() as links, listening(links[1]) as messages:
        view = next_view(messages)
        move = {"action": "bid", "bid": {"quantity": 1, "face": 2}, "turn_id": view["turn"]["id"]}
        assert send(links[1], "act", seat=0, move=move, seal=view["seal"])["outcome"] == "refused"
        send(links[1], "rematch")
        assert send(links[1], "act", text="status", seal=view["seal"])["outcome"] == "answered"
        with pytest.raises(HTTPError, match="400"):
            send(links[1], "act", move={"action": "jump"}, seal=view["seal"])
        with pytest.raises(HTTPError, match="404"):
            send(links[0][:-2] + "/", "act")


@pytest.mark.parametrize("flag", ["--ruleset=poker", "--house-rules={", "--turn=soon", "--turn=0"])
def test_a_bad_flag_gets_one_line(flag):
    ended = subprocess.run([*HOST, flag], capture_output=True, text=True, check=False)
    assert ended.returncode and len(ended.stderr.splitlines()) == 1
