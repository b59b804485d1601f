"""No tap opens a cup or moves for a player, and what a tap can do can be undone."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import (
    bid_as_offered,
    phone,
    play_to_the_end,
    press,
    screen_of,
    start,
    stored,
    touch,
)

WATCH_FOR_A_CUP = """() => new MutationObserver(() => {
  window.sawACup ||= Boolean(document.getElementById("own-cup"));
}).observe(document, { subtree: true, childList: true })"""
# The reference is another page, and a menu's list is the browser's own.
STAY_ON_THE_PAGE = """() => {
  document.getElementById("footer").inert = true;
  addEventListener("mousedown", (e) => e.target.matches("select") && e.preventDefault());
}"""
SERVERS = {
    "quick": "() => {}",
    "slow": """() => { const ask = fetch; window.fetch = (...call) =>
      new Promise((go) => setTimeout(go, 2500)).then(() => ask(...call)); }""",
    "failing": """() => { const ask = fetch; let calls = 0; window.fetch = (...call) =>
      ++calls % 3 === 0 ? ask(...call) : new Response("", { status: 403 }); }""",
}


def centre_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_cup_opens_only_once_it_is_held_and_letting_go_makes_no_move(page):
    start(page)
    for _ in range(5):
        page.mouse.click(*centre_of(page, "#peek"), delay=120)
    assert screen_of(page) == "handover"
    before = stored(page)
    page.mouse.down()
    expect(page.locator("#own-cup")).to_be_visible()
    page.mouse.up()
    assert (screen_of(page), stored(page)) == ("turn", before)


def test_a_press_that_began_on_an_earlier_screen_does_not_count(page):
    start(page, dudo_by="any_player")
    bid_as_offered(page)
    page.mouse.move(*centre_of(page, "#game-menu"))
    page.mouse.down()
    press(page, "peek")
    page.mouse.up()
    assert screen_of(page) == "turn" and not page.locator("dialog").is_visible()

    page.mouse.move(*centre_of(page, "#bid"))
    page.mouse.down()
    press(page, "bid")
    page.mouse.move(*centre_of(page, "#peek"))
    page.wait_for_timeout(800)
    page.mouse.up()
    assert screen_of(page) == "handover"


def test_a_finger_taps_and_holds_as_a_mouse_does(browser, server):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be sent a finger that stays down")
    with phone(browser, server.url, has_touch=True, is_mobile=True) as page:
        start(page)
        x, y = centre_of(page, "#peek")
        page.touchscreen.tap(x, y)
        assert screen_of(page) == "handover"
        before, finger = stored(page), page.context.new_cdp_session(page)
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", down)
        expect(page.locator("#own-cup")).to_be_visible()
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(400)
        assert (screen_of(page), stored(page)) == ("turn", before)


def test_quick_taps_on_a_control_all_count(page):
    press(page, "set-up")
    for _ in range(4):
        page.mouse.click(*(at := centre_of(page, "#add-player")))
        assert centre_of(page, "#add-player") == at
    assert len(stored(page)["names"]) == 7
    press(page, "start")
    press(page, "peek")
    page.locator("#more").dblclick()
    expect(page.locator(".chosen .bid")).to_contain_text("3 ×")


def test_leaving_and_a_new_game_are_undone_and_the_standings_open_again(page):
    start(page, dice_per_player="1")
    bid_as_offered(page)
    game = stored(page)["game"]
    for control in ("game-menu", "forfeit", "leave-0", "game-menu", "forfeit", "leave-1"):
        press(page, control)
    assert press(page, "change-table") == "setup"
    assert (press(page, "start"), press(page, "game-menu")) == ("handover", "handover")
    assert press(page, "last-game") == "winner"
    assert (press(page, "undo"), press(page, "undo")) == ("handover", "handover")
    assert stored(page)["game"] == game

    play_to_the_end(page)
    standings = page.inner_text("#standings")
    press(page, "again")
    bid_as_offered(page)
    game = stored(page)["game"]
    page.reload()
    for control in ("game-menu", "last-game"):
        press(page, control)
    assert page.inner_text("#standings") == standings
    assert stored(page)["lastGame"] == game


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", SERVERS)
def test_a_monkey_shows_no_cup_makes_no_move_and_loses_no_game(browser, server, kind, seed):
    if browser.browser_type.name != "chromium" and seed:
        pytest.skip("one seed is enough in a second browser")
    random = Random(f"{kind} {seed}")
    with phone(browser, server.url, expect_errors=True) as page:
        start(page, *"ABCD", calza_by="any_player")
        bid_as_offered(page)
        press(page, "peek")
        for script in (SERVERS[kind], STAY_ON_THE_PAGE):
            page.evaluate(script)
        # It begins as an impatient player does, on the button that was just pressed.
        point = centre_of(page, "#bid")
        touch(page, "bid")
        page.evaluate(WATCH_FOR_A_CUP)
        for tap in range(45):
            if tap > 6 and random.random() < 0.6:
                controls = page.evaluate(
                    """() => [...(document.querySelector("dialog[open]") ?? document)
                      .querySelectorAll("button, summary")].map((e) => e.getBoundingClientRect())
                      .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
                      .filter(([x, y]) => x > 0 && y > 0 && y < innerHeight)"""
                )
                point = random.choice([*controls, (random.uniform(0, 359), random.uniform(0, 639))])
            page.mouse.click(*point, delay=random.uniform(0, 80))
            page.wait_for_timeout(random.choice((50, 50, 120, 250, random.uniform(50, 900))))
        assert not page.evaluate("window.sawACup")

        kept = stored(page)
        if not kept["game"] or kept["game"].get("isUntouched"):
            kept["game"] = kept["lastGame"]
        game = kept["game"]
        while "beforeLeaving" in game:
            game = game["beforeLeaving"]
    assert [seat["name"] for seat in game["seats"]] == list("ABCD")
    assert (game["state"]["round"], game["state"]["dice_counts"]) == (1, [5] * 4)
    # The second bid is the player's own, unless it was taken back.
    assert [each["seat"] for each in game["state"]["record"]["history"]] in ([0], [0, 1])
