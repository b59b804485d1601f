"""Slow networks, other tabs and failing storage lose no move and no secret."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import (
    STORAGE_KEY,
    bid_as_offered,
    check_accessible,
    phone,
    play_to_the_end,
    press,
    screen_of,
    speak,
    start,
    stored,
    touch,
)
from tests.support.serving import wait_for

SAVED_GAMES = sorted(Path(__file__).with_name("saved_games").glob("*.json"))


def hang(page):
    held = []
    page.route("**/v1/**", lambda route: held.append(route))
    return held


def hide(page, hidden):
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_looking_and_covering_need_no_network_and_a_wait_is_shown(troubled_page):
    page = troubled_page
    start(page)
    hang(page)
    touch(page, "peek")
    assert page.locator("#own-cup").count() == 1
    touch(page, "cover")
    assert page.locator("#own-cup").count() == 0
    touch(page, "peek")
    touch(page, "bid")
    assert page.locator("#own-cup").count() == 0
    expect(page.locator("#waiting p")).to_have_text("Waiting for the referee…")


@pytest.mark.parametrize("levels", [(), (None, "easy", "easy")], ids=["people", "alone"])
def test_a_cup_is_covered_when_the_page_is_hidden(page, levels):
    start(page, levels=levels)
    press(page, "peek")
    expect(page.locator("#own-cup")).to_be_visible()
    hide(page, True)
    hide(page, False)
    assert (screen_of(page), page.locator("#own-cup").count()) == ("handover", 0)


def test_a_new_game_cancels_what_is_pending_and_shows_no_cup(troubled_page):
    page = troubled_page
    start(page)
    bid_as_offered(page)
    press(page, "peek")
    hang(page)
    for control in ("dudo", "game-menu", "new-game"):
        touch(page, control)
    page.unroute_all(behavior="ignoreErrors")
    assert (screen_of(page), stored(page)["game"]) == ("setup", None)
    assert "known_dice" not in page.content() and '"cups":' not in page.content()


@pytest.mark.firefox
def test_the_panel_shows_a_curl_that_works_and_keeps_other_cups_secret(page):
    start(page, levels=[None, "easy", None], dice_per_player="10")
    press(page, "peek")
    entry = page.locator("footer details details", has_text="games/odds")
    request, reply = entry.locator("pre").all_text_contents()
    assert entry.locator("strong").all_text_contents() == ["Request", "Reply"]
    assert json.loads(subprocess.check_output(["sh", "-c", request])) == json.loads(reply)
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => window.copied = text; }")
    entry.locator("button").first.evaluate("each => each.click()")
    expect(entry.locator("button").first).to_have_text("Copied")
    assert page.evaluate("copied") == request

    assert press(page, "bid") == "handover"
    assert "games/suggest" in page.content()
    assert not any(secret in page.content() for secret in ("known_dice", '"cup"', '"chance"'))
    press(page, "peek")
    assert page.content().count("known_dice") == 1 and '"cup"' not in page.content()
    press(page, "dudo")
    assert page.content().count("known_dice") == 2 and '"cup"' in page.content()


def test_a_reload_keeps_the_game_and_covers_the_cup(page):
    start(page)
    bid_as_offered(page)
    press(page, "peek")
    before = stored(page)
    page.reload()
    assert (screen_of(page), stored(page)) == ("handover", before)
    press(page, "peek")
    press(page, "dudo")
    page.reload()
    assert screen_of(page) == "reveal"
    assert stored(page)["game"]["reveal"]["cups"] == before["game"]["cups"]


@pytest.mark.parametrize("path", SAVED_GAMES, ids=lambda path: path.stem)
def test_a_game_saved_by_a_release_opens_whole_and_can_be_finished(page, path):
    saved = json.loads(path.read_text())
    page.evaluate("([key, text]) => localStorage[key] = text", [STORAGE_KEY, path.read_text()])
    page.reload()
    screen_of(page)
    for name in saved["names"]:
        expect(page.locator("#table")).to_contain_text(name)
    play_to_the_end(page)
    assert stored(page)["houseRules"] == saved["houseRules"]
    assert stored(page)["game"]["state"]["house_rules"] == saved["game"]["state"]["house_rules"]


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "was asleep"])
@pytest.mark.firefox
def test_an_older_tab_follows_the_newest_game(page, is_told):
    start(page)
    older = page.context.new_page()
    if not is_told:
        older.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    older.goto(page.url)
    press(older, "peek")
    bid_as_offered(page)
    bid_as_offered(page)
    newest = stored(page)
    if not is_told:
        wait_for(lambda: stored(older) == newest)
        press(older, "bid")
    expect(older.locator("#heading")).to_have_text("Pass the phone to Player 3")
    assert stored(page) == newest


def test_it_says_when_storage_refuses_and_plays_on(troubled_page):
    page = troubled_page
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    start(page)
    assert bid_as_offered(page) == "handover"
    expect(page.locator("#trouble")).to_contain_text("This browser is not saving")


def test_it_recovers_from_dropped_requests(troubled_page):
    page = troubled_page
    start(page)
    press(page, "peek")
    page.route("**/v1/**", lambda route: route.abort())
    assert press(page, "bid") == "sending"
    assert page.locator("#sent .bid").count() == 1 and not page.locator("#faces").count()
    expect(page.locator("#trouble")).to_contain_text("reach the referee. Your game is safe.")
    assert "games/play → no reply" in page.text_content("footer")
    check_accessible(page)
    page.unroute_all()
    assert press(page, "retry") == "handover"
    assert stored(page)["game"]["state"]["last_bid"]["seat"] == 0


@pytest.mark.parametrize(
    ("status", "body"), [(403, "{}"), (403, ""), (200, "<p>Log in</p>"), (200, "{}")]
)
@pytest.mark.parametrize("control", ["play-computers", "set-up"])
def test_a_gateways_refusal_gives_a_true_sentence(troubled_page, control, status, body):
    page = troubled_page
    speak(page, "es")
    page.route("**/v1/**", lambda route: route.fulfill(status=status, body=body))
    press(page, control)
    sentence = f"El servidor no dio una respuesta válida (HTTP {status})."
    expect(page.locator("#trouble")).to_have_text(sentence + "Reintentar")
    page.unroute_all()
    press(page, "retry")
    expect(page.locator("#peek, #start")).to_be_visible()


def test_a_failed_move_can_be_taken_back_and_a_failed_leave_tried_again(troubled_page):
    page = troubled_page
    start(page)
    press(page, "peek")
    page.route("**/v1/games/play", lambda route: route.fulfill(status=403))
    press(page, "bid")
    assert press(page, "take-back") == "handover" and not page.locator("#retry").count()
    for control in ("game-menu", "forfeit", "leave-2"):
        press(page, control)
    expect(page.locator("#sent")).to_have_text("Player 3 leaves")
    page.unroute_all()
    press(page, "retry")
    expect(page.locator("#news")).to_contain_text("Player 3 leaves the game")
    assert "last_bid" not in stored(page)["game"]["state"]


def test_a_sheet_says_when_it_cannot_load(troubled_page):
    page = troubled_page
    screen_of(page)
    page.route("**/v1/**", lambda route: route.fulfill(status=403))
    press(page, "how-to-play")
    expect(page.locator("dialog #retry")).to_be_visible()
    page.unroute_all()
    press(page, "retry")
    expect(page.locator("dialog h3").first).to_have_text("The goal")


def test_a_review_that_fails_stops_loading(troubled_page):
    page = troubled_page
    start(page, dice_per_player="1")
    play_to_the_end(page)
    page.route("**/v1/**", lambda route: route.fulfill(status=403))
    press(page, "review-0")
    expect(page.locator("dialog #retry")).to_be_visible()
    assert "Loading" not in page.inner_text("dialog")


def test_leaving_during_a_reveal_keeps_the_recap_and_calls_palifico_off(page):
    start(page, dice_per_player="2")
    bid_as_offered(page)
    for control in ("peek", "dudo", "game-menu", "forfeit", "leave-2"):
        press(page, control)
    expect(page.locator("#news")).to_contain_text("Palifico is called off")
    press(page, "recap")
    expect(page.locator("#heading")).to_have_text("Player 2 calls dudo!")
    for control in ("continue", "game-menu", "forfeit", "leave-1"):
        press(page, control)
    expect(page.locator("[data-screen=winner] #recap")).to_have_text("How round 1 ended")


def test_the_last_person_is_handed_the_phone_and_can_skip_once_out(browser, server):
    with phone(browser, server.url) as page:
        start(page, *"ABCD", levels=[None, None, "easy", "easy"], dice_per_player="2")
        for control in ("peek", "game-menu", "forfeit", "leave-0"):
            press(page, control)
        expect(page.locator("#heading")).to_have_text("Pass the phone to B")
        assert not page.locator("#own-cup").count()
        for control in ("game-menu", "forfeit"):
            press(page, control)
        touch(page, "leave-1")
        touch(page, "skip")
        expect(page.locator("#standings li")).to_have_count(4)


def test_a_hung_server_can_be_given_up_on_at_once(troubled_page):
    page = troubled_page
    start(page)
    press(page, "peek")
    hang(page)
    touch(page, "bid")
    page.click("#stop-waiting")
    expect(page.locator("#heading")).to_have_text("This move was not made")
    page.unroute_all(behavior="ignoreErrors")
    assert press(page, "take-back") == "handover"
    assert "last_bid" not in stored(page)["game"]["state"]


def test_a_saved_game_keeps_what_can_be_undone_and_reviewed(page):
    text = Path(__file__).with_name("saved_games").joinpath("1.3.0.json").read_text()
    page.evaluate("([key, text]) => localStorage[key] = text", [STORAGE_KEY, text])
    page.reload()
    press(page, "undo")
    expect(page.locator("#stakes")).to_have_text("Stakes ×2")
    for control in ("game-menu", "last-standings", "review-0"):
        press(page, control)
    expect(page.locator("#accuracy")).to_contain_text("accuracy")
    assert stored(page)["otherHouseRules"] == {"cachito": {"dice_per_player": 1}}


def test_a_start_that_failed_is_forgotten_on_going_back_to_the_game(troubled_page):
    page = troubled_page
    start(page)
    bid_as_offered(page)
    before = stored(page)
    page.evaluate("history.back()")
    page.route("**/v1/games/start", lambda route: route.fulfill(status=403))
    press(page, "play-computers")
    expect(page.locator("#retry")).to_be_visible()
    assert press(page, "resume") == "handover"
    assert (page.locator("#retry").count(), stored(page)) == (0, before)


def test_a_name_that_shows_nothing_falls_back_to_the_number(page):
    start(page, "\u200b", "B", "C")
    expect(page.locator("#heading")).to_have_text("Pass the phone to Player 1")
