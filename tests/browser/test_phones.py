"""examples/phones, played by three people in three browsers."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.examples import objects_in
from tests.support.pages.browsing import check_accessible, launch
from tests.support.serving import ROOT, free_port, is_listening, wait_for
from tests.support.sitting import rolled

PEOPLE = ["North", "<b>East</b>:es", "South:zh"]


@contextmanager
def hosted(*flags):
    port = free_port()
    command = [sys.executable, ROOT / "examples/phones/host.py", *PEOPLE, "--pause", "0", *flags]
    command += ["--host", "127.0.0.1", "--port", str(port)]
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
        return json.load(reply)["view"]


def play_to_the_standings(pages):
    """Whoever can doubts, and otherwise bids."""
    for _ in range(5000):
        if all(page.locator("[name=rematch]").count() for page in pages):
            return
        for page in pages:
            page.evaluate(
                """() => (document.querySelector("[name=dudo]") ??
                  document.querySelector("[name=bid]"))?.click()"""
            )
        pages[0].wait_for_timeout(100)
    raise AssertionError("the game never ended")


def check_only_its_own_cup(seat, bodies, secret):
    known = set()
    for body in bodies:
        view = json.loads(body)["view"]
        state = view["state"]
        cups = [
            sorted(rolled(secret, state["round"], each, 0, held))
            for each, held in enumerate(state["dice_counts"])
        ]
        assert "table1." not in body and (secret in body) == ("winner" in view)
        assert view["seat"] == seat and view.get("cup", []) == cups[seat] * ("turn" in view)
        assert sum("cup" in each for each in objects_in(json.loads(body))) <= 1
        assert all(
            ended["round"] < state["round"] or "winner" in view for ended in view["resolutions"]
        )
        assert {event["seat"] for event in view["events"] if event["kind"] == "cup"} == {seat}
        told = [event["text"] for event in view["events"] if event["kind"] in ("cup", "reveal")]
        earlier = (
            sorted(rolled(secret, number, each, 0, held))
            for number in range(1, state["round"])
            for each in range(len(cups))
            for held in range(1, 5)
        )
        known |= {tuple(cup) for cup in (*earlier, cups[seat])}
        for cup in cups * ("turn" in view):
            if len(cup) > 2 and not any(set(cup) <= set(each) for each in known):
                assert not re.search(r"\D{1,2}".join(map(str, cup)), " | ".join(told))


def test_three_people_play_to_the_standings_and_again_and_none_is_sent_anothers_cup():
    rules = json.dumps({"ruleset": "perudo", "house_rules": {"dice_per_player": 4}})
    with hosted("--rules", rules) as links, sync_playwright() as playwright, ExitStack() as stack:
        pages, received, crashes = [], [[] for _ in links], []
        for link, bodies in zip(links, received, strict=True):
            browser = stack.enter_context(launch(playwright))
            page = browser.new_page(viewport={"width": 360, "height": 640})
            page.on("pageerror", lambda error: crashes.append(error))

            def note(route, _request, bodies=bodies):
                response = route.fetch()
                bodies += [response.text()] * (route.request.method == "POST")
                route.fulfill(response=response)

            page.route("**", note)
            page.goto(link)
            pages.append(page)

        pages[0].fill("#text", "two fours")
        pages[0].press("#text", "Enter")
        expect(pages[1].locator("#story .bid")).to_have_text("North dice dos cuatros.")
        pages[1].locator("[name=bid]").first.click()
        expect(pages[0].locator("#story .bid").nth(1)).to_contain_text("<b>East</b> bids")
        expect(pages[2].locator("#story .bid")).to_have_count(2)
        before = pages[2].locator("#story, #prompt, #cup, #moves").all_inner_texts()
        pages[2].reload()
        expect(pages[2].locator("#story, #prompt, #cup, #moves")).to_have_text(
            before, use_inner_text=True
        )
        check_accessible(pages[2])

        play_to_the_standings(pages)
        expect(pages[0].locator(".standings")).to_have_text(re.compile(r"1\..*4\.", re.S))
        secret = send(links[0])["secret"]
        for seat, bodies in enumerate(received):
            assert len(bodies) > 20
            check_only_its_own_cup(seat, bodies, secret)

        pages[0].click("[name=review]")
        expect(pages[0].locator("#story .review")).to_contain_text("Your accuracy")
        assert not pages[1].locator("#story .review").count()
        pages[1].click("[name=rematch]")
        for page in pages:
            expect(page.locator("#cup button")).to_have_count(4)
            expect(page.locator(".standings")).to_have_count(0)
            page.unroute_all(behavior="ignoreErrors")
    assert crashes == []


def test_a_turn_runs_out():
    with hosted("--turn", "0") as links:
        assert [each["kind"] for each in send(links[1])["events"]][2:] == ["timeout", "bid"]


def test_the_seat_comes_from_the_link_alone():
    with hosted() as links:
        view = send(links[1], seat=0, move={"action": "bid", "bid": {"quantity": 1, "face": 2}})
        assert view["seat"] == 1 and "last_bid" not in view["state"]
        assert send(links[0], rematch=True)["seal"] == view["seal"]
        with pytest.raises(HTTPError, match="404"):
            send(links[0][:-2] + "/")
