"""examples/phones, played by two people on two phones."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support.examples import objects_in
from tests.support.pages.browsing import SHORT_GAMES, check_accessible, double_tap, phone
from tests.support.serving import ROOT, free_port, is_listening, wait_for
from tests.support.sitting import rolled

PEOPLE = ["North", "<b>East</b>:es"]
HOST = [sys.executable, ROOT / "examples/phones/host.py", *PEOPLE, "--host", "127.0.0.1"]
NOTE_REPLIES = """() => {
  const ask = fetch;
  window.fetch = async (...call) => {
    const reply = await ask(...call);
    note(await reply.clone().text());
    return reply;
  };
}"""


@contextmanager
def hosted(*flags):
    port = free_port()
    command = [*HOST, "--port", str(port), "--pause", "0", "--computers", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = [process.stdout.readline().split()[-1] for _ in PEOPLE]
            wait_for(lambda: is_listening(port))
            yield links
        finally:
            process.terminate()


def send(link, **message):
    request = Request(link, json.dumps(message).encode(), {"Content-Type": "application/json"})
    with urlopen(request) as reply:
        return json.load(reply)


def next_tap(pages):
    for control in ("continue", "accept", "double", "dudo", "bid"):
        for page in pages:
            if page.locator(f"#{control}:enabled").count():
                return page, control
    return None, None


def check_only_its_own_cup(seat, bodies, secret):
    for body in bodies:
        view = json.loads(body)["view"]
        state, is_on = view["state"], "turn" in view
        own = sorted(rolled(secret, state["round"], seat, 0, state["dice_counts"][seat]))
        assert "table2." not in body and (secret in body) != is_on
        assert view["seat"] == seat and view.get("cup", []) == own * is_on
        assert sum("cup" in each for each in objects_in(json.loads(body))) <= 1
        assert all(ended["round"] < state["round"] or not is_on for ended in view["resolutions"])
        assert {event["seat"] for event in view["events"] if event["kind"] == "cup"} <= {seat}


@pytest.mark.parametrize("ruleset", SHORT_GAMES)
def test_a_whole_game_by_double_taps_through_a_dropped_network(browser, ruleset):
    flags = "--ruleset", ruleset, "--house-rules", json.dumps(SHORT_GAMES[ruleset])
    with hosted(*flags) as links, ExitStack() as stack:
        pages, received, moves = [], [[] for _ in links], []
        for link, bodies in zip(links, received, strict=True):
            size = {"width": 320, "height": 568}
            page = stack.enter_context(phone(browser, link, expect_errors=True, viewport=size))
            page.expose_function("note", lambda body, bodies=bodies: bodies.append(body))
            page.evaluate(NOTE_REPLIES)
            pages.append(page)

        for _ in range(600):
            if all(page.locator("#standings").count() for page in pages):
                break
            page, control = next_tap(pages)
            if page is None:
                pages[0].wait_for_timeout(100)
                continue
            moves += [control] * (control != "continue")
            is_dropped = control != "continue" and len(moves) == 2
            page.context.set_offline(is_dropped)
            double_tap(page, control)
            if is_dropped:
                expect(page.locator("#status")).to_contain_text("Sin conexión")
                check_accessible(page)
                page.context.set_offline(False)
            if control in ("dudo", "accept"):
                expect(page.locator("#finding")).to_be_visible()
        end = send(links[0])["view"]
        assert end["moves_played"] == len(moves) and ("double" in moves) == (ruleset == "dahua")
        for seat, bodies in enumerate(received):
            assert len(bodies) > 10
            check_only_its_own_cup(seat, bodies, end["secret"])
        assert pages[0].locator("#story .call").count() == moves.count("dudo") + moves.count(
            "accept"
        )

        pages[0].press("#review", "Enter")
        pages[1].press("#rematch", "Enter")
        expect(pages[1].locator("#status")).to_have_text("Esperando a North")
        expect(pages[0].locator("#review-text")).to_contain_text(re.compile("accuracy|judge"))
        expect(pages[1].locator("#standings")).to_contain_text("<b>East</b>")
        pages[0].keyboard.press("Escape")
        pages[0].press("#rematch", "Enter")
        for page in pages:
            expect(page.locator("#own-cup")).to_be_visible()


def test_a_typed_move_is_played_and_a_reload_loses_nothing(browser):
    with hosted() as links, phone(browser, links[0]) as page:
        page.click("#open-story")
        page.fill("#text", "two fours")
        page.press("#text", "Enter")
        expect(page.locator("#story .bid")).to_have_text("You bid two fours.")
        story = page.locator("#story p").all_text_contents()
        page.reload()
        expect(page.locator("#story p")).to_have_count(3)
        assert sorted(page.locator("#story p").all_text_contents()) == sorted(story)


def test_a_dead_link_says_so_in_the_phones_language(browser):
    settings = {"locale": "zh-CN", "expect_errors": True}
    with hosted() as links, phone(browser, links[0][:-2] + "/", **settings) as page:
        expect(page.locator("#status")).to_contain_text("链接已失效")


def test_the_clock_waits_for_everyone_and_a_computer_stands_in_after_two_timeouts():
    with hosted("--turn", "0", "--pause", "60", "--house-rules", '{"dice_per_player": 9}') as links:
        alone = [send(links[0]) for _ in range(3)][-1]
        assert (alone["view"]["moves_played"], alone["waiting"]) == (0, ["<b>East</b>"])
        polled = [send(links[1]) for _ in range(4)]
        assert [each["away"] for each in polled] == [False, False, False, True]
        assert not send(links[1], back=True)["away"]


def test_the_seat_comes_from_the_link_alone():
    with hosted() as links:
        view = send(links[1])["view"]
        move = {"action": "bid", "bid": {"quantity": 1, "face": 2}, "turn_id": view["turn"]["id"]}
        view = send(links[1], seat=0, move=move, seal=view["seal"])["view"]
        assert view["seat"] == 1 and "last_bid" not in view["state"]
        assert send(links[0], rematch=True, seal=view["seal"])["view"]["seal"] == view["seal"]
        with pytest.raises(HTTPError, match="404"):
            send(links[0][:-2] + "/")


@pytest.mark.parametrize("flag", ["--ruleset=poker", "--house-rules={", "--turn=soon"])
def test_a_bad_flag_gets_one_line(flag):
    ended = subprocess.run([*HOST, flag], capture_output=True, text=True, check=False)
    assert ended.returncode and len(ended.stderr.splitlines()) == 1
