"""No tap opens a cup or moves for a player, and what a tap can do can be undone."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import (
    SHORT_GAMES,
    WAY_ON,
    bid_as_offered,
    centre_of,
    double_tap,
    phone,
    play_to_the_end,
    press,
    screen_of,
    settle,
    start,
    stored,
    touch,
)

WATCH_FOR_A_CUP = """() => {
  const screen = document.querySelector("cachito-table").shadowRoot;
  new MutationObserver(() => {
    window.sawACup ||= Boolean(screen.getElementById("own-cup"));
  }).observe(screen, { subtree: true, childList: true });
}"""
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


@pytest.mark.firefox
def test_a_cup_opens_only_once_it_is_held_and_letting_go_makes_no_move(page):
    start(page)
    for _ in range(5):
        page.mouse.click(*centre_of(page, "#peek"), delay=120)
    assert screen_of(page) == "handover"
    page.mouse.down()
    expect(page.locator("#own-cup")).to_be_visible()
    page.mouse.up()
    assert screen_of(page) == "turn" and "log" not in stored(page)["game"]


@pytest.mark.firefox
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
    page.clock.fast_forward(800)
    page.mouse.up()
    assert screen_of(page) == "handover"


def test_a_finger_taps_and_holds_as_a_mouse_does(browser, server):
    with phone(browser, server.url, has_touch=True, is_mobile=True) as page:
        start(page)
        x, y = centre_of(page, "#peek")
        page.touchscreen.tap(x, y)
        assert screen_of(page) == "handover"
        finger = page.context.new_cdp_session(page)
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", down)
        expect(page.locator("#own-cup")).to_be_visible()
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.clock.fast_forward(400)
        assert screen_of(page) == "turn" and "log" not in stored(page)["game"]


def test_quick_taps_on_a_control_all_count(page):
    press(page, "set-up")
    settle(page)
    for _ in range(4):
        page.mouse.click(*(at := centre_of(page, "#add-player")))
        assert centre_of(page, "#add-player") == at
    assert len(stored(page)["names"]) == 7
    press(page, "start")
    press(page, "peek")
    settle(page)
    page.locator("#more").dblclick()
    expect(page.locator("#bid .bid")).to_contain_text("3 ×")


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
    before = stored(page)
    for control in ("game-menu", "last-standings"):
        press(page, control)
    assert page.inner_text("#standings") == standings
    assert (press(page, "stop-looking"), stored(page)) == ("handover", before)


def test_no_unfinished_game_is_dropped(page):
    games = []
    for _ in range(3):
        start(page) if not games else press(page, "start")
        bid_as_offered(page)
        games.append(stored(page)["game"])
        for control in ("game-menu", "new-game"):
            press(page, control)
    for control in ("last-game", "game-menu", "new-game"):
        press(page, control)
    assert stored(page)["putAway"] == games[::-1]


@pytest.mark.firefox
def test_back_leaves_the_game_to_be_resumed_with_its_cup_covered(page):
    start(page)
    press(page, "peek")
    before = stored(page)
    page.evaluate("history.back()")
    expect(page.locator("#resume")).to_be_visible()
    assert (press(page, "resume"), stored(page)) == ("handover", before)


@pytest.mark.parametrize("ruleset", SHORT_GAMES)
def test_a_whole_game_by_double_taps_through_a_dropped_network(troubled_page, ruleset):
    page = troubled_page
    house_rules = {name: str(value) for name, value in SHORT_GAMES[ruleset].items()}
    screen, moves = start(page, ruleset=ruleset, levels=[None, None, "easy"], **house_rules), []
    while screen != "winner":
        if screen == "handover":
            settle(page)
            page.mouse.move(*centre_of(page, "#peek"))
            page.mouse.down()
            settle(page)
            expect(page.locator("#own-cup")).to_be_visible()
            page.mouse.up()
        elif screen == "turn":
            offered = ("accept", "double", "dudo", "bid")
            moves.append(next(each for each in offered if page.locator(f"#{each}").count()))
            if len(moves) == 1:
                page.route("**/v1/games/play", lambda route: route.abort())
            double_tap(page, moves[-1])
            if len(moves) == 1:
                assert screen_of(page) == "sending"
                page.unroute_all()
                double_tap(page, "retry")
            assert screen_of(page) == "reveal" or moves[-1] not in ("dudo", "accept")
        else:
            double_tap(page, WAY_ON[screen])
        screen = screen_of(page)
    logged = stored(page)["game"]["log"]["moves"]
    assert [each["action"] for each in logged if each["seat"] < 2] == moves


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", SERVERS)
def test_a_monkey_shows_no_cup_makes_no_move_and_loses_no_game(browser, server, kind, seed):
    random = Random(f"{kind} {seed}")
    with phone(browser, server.url, expect_errors=True) as page:
        start(page, *"XYZ")
        bid_as_offered(page)
        earlier = stored(page)["game"]
        for control in ("game-menu", "new-game", "add-player"):
            press(page, control)
        for seat, name in enumerate("ABCD"):
            page.fill(f"#name-{seat}", name)
        page.locator("#option-calza_by").evaluate("each => each.closest('details').open = true")
        page.select_option("#option-calza_by", "any_player")
        screen_of(page)
        press(page, "start")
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
                within = "dialog[open]" if page.locator("dialog[open]").count() else "body"
                controls = (
                    page.locator(within)
                    .locator("button, summary")
                    .evaluate_all(
                        """all => all.map((each) => each.getBoundingClientRect())
                      .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
                      .filter(([x, y]) => x > 0 && y > 0 && y < innerHeight)"""
                    )
                )
                point = random.choice([*controls, (random.uniform(0, 359), random.uniform(0, 639))])
            page.mouse.click(*point, delay=random.uniform(0, 20))
            page.clock.fast_forward(random.choice((20, 20, 90, 220, random.randint(20, 900))))
        assert not page.evaluate("window.sawACup")

        kept = stored(page)
    games = {}
    for game in filter(None, [*kept["putAway"], kept["game"]]):
        while "beforeLeaving" in game:
            game = game["beforeLeaving"]
        if not game.get("isUntouched"):
            games["".join(seat["name"] for seat in game["seats"])] = game
    assert games["XYZ"]["state"] == earlier["state"]
    game = games["ABCD"]
    assert (game["state"]["round"], game["state"]["dice_counts"]) == (1, [5] * 4)
    # The second bid is the player's own, unless it was taken back.
    assert [each["seat"] for each in game["state"]["record"]["history"]] in ([0], [0, 1])


@pytest.mark.parametrize("control", ["discard-0", "calza-2", "peek"])
def test_a_finger_that_moves_holds_nothing(browser, server, control):
    with phone(browser, server.url, has_touch=True, is_mobile=True) as page:
        start(page, calza_by="any_player")
        bid_as_offered(page)
        if control == "discard-0":
            press(page, "game-menu"), press(page, "new-game")
        settle(page)
        before, scene = stored(page), screen_of(page)
        (x, y), finger = centre_of(page, f"#{control}"), page.context.new_cdp_session(page)
        for step in range(11):
            kind, point = "touchMove" if step else "touchStart", {"x": x, "y": y - 15 * step}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            page.clock.fast_forward(70)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert (screen_of(page), stored(page)) == (scene, before)
        assert page.evaluate("scrollY") > 0 or control != "discard-0"


def test_discarding_names_the_game_and_is_undone_by_keyboard(page):
    start(page, *"ABC")
    for control in ("peek", "game-menu", "new-game"):
        press(page, control)
    [game] = stored(page)["putAway"]
    expect(page.locator("#discard-0")).to_have_accessible_name("Discard (hold) Round 1 · A, B, C")
    page.press("#discard-0", "Enter")
    expect(page.locator("#discarded")).to_have_text("Discarded: Round 1 · A, B, C")
    assert stored(page)["putAway"] == []
    page.keyboard.press("Enter")
    assert stored(page)["putAway"] == [game]


def test_a_game_that_someone_left_is_kept_and_says_who(page):
    start(page, "", "B", "C", "D", levels=[None, "easy", "easy", "easy"])
    page.evaluate(
        """() => { window.seen = []; new MutationObserver(() =>
          seen.push(document.getElementById("news")?.textContent),
        ).observe(document, { subtree: true, childList: true }); }"""
    )
    for control in ("game-menu", "forfeit", "leave-0", "continue"):
        press(page, control)
    assert page.evaluate("seen.includes('You left the game.')")
    press(page, "game-menu"), press(page, "new-game")
    assert len(stored(page)["putAway"]) == 1


@pytest.mark.firefox
def test_back_works_at_once_after_a_reload_in_a_dialog(page):
    start(page)
    press(page, "rules")
    page.reload()
    page.wait_for_function("() => history.state.depth === 1")
    page.evaluate("history.back()")
    expect(page.locator("#resume")).to_be_visible()
