"""Setting the table, and fitting it on a small screen."""

import pytest
from playwright.sync_api import expect

from cachito_rules import LANGUAGES, OPTIONS
from tests.support.pages.browsing import (
    bid_as_offered,
    check_accessible,
    is_in_view,
    phone,
    play_to_the_end,
    press,
    screen_of,
    set_table,
    start,
    stored,
)


def test_players_are_set_as_people_expect(page):
    set_table(page, "North", " north ")
    assert press(page, "start") == "setup"
    expect(page.locator("#twins")).to_contain_text("Two players are called north")
    expect(page.locator("#name-1")).to_be_focused()
    page.fill("#name-1", "East")
    expect(page.locator("#remove-1")).to_have_attribute("aria-label", "Remove East")
    page.keyboard.press("Enter")
    expect(page.locator("#name-2")).to_be_focused()
    press(page, "add-player")
    page.keyboard.type("West")
    page.select_option("#starter", label="West")
    for control in ("remove-1", "put-back", "remove-0"):
        press(page, control)
    assert stored(page)["names"] == ["East", "", "West"]
    press(page, "start")
    expect(page.locator("#heading")).to_have_text("Pass the phone to West")


def test_house_rules_count_and_show_real_changes_and_hide_what_cannot_matter(page):
    set_table(page, higher_face="same_quantity")
    expect(page.locator("#house-rules")).to_have_text("House rules (1)")
    expect(page.locator("#option-calza_penalty")).to_have_count(0)
    press(page, "ruleset-dudo_chileno")
    expect(page.locator("#house-rules")).to_have_text("House rules")
    expect(page.locator("#topic-calza #option-calza_penalty")).to_be_visible()
    page.select_option("#option-wild", "sixes")
    press(page, "house-rules")
    press(page, "ruleset-cachito")
    assert stored(page)["houseRules"] == {"higher_face": "same_quantity"}
    press(page, "ruleset-dudo_chileno")
    expect(page.locator("#changes li")).to_be_visible()
    expect(page.locator("#changes li")).to_contain_text("Sixes are wild")
    press(page, "reset")
    assert stored(page)["houseRules"] == {}


@pytest.mark.parametrize("locale", LANGUAGES)
def test_no_value_is_cut_off_at_320_pixels(browser, server, locale):
    with phone(browser, server.url, locale=locale, viewport={"width": 320, "height": 640}) as page:
        set_table(page, calza_by="any_player", open_with_aces="always", to_zhai="ordinary")
        # Lives matter only where palifico cannot.
        assert page.locator("[id^=option-]").count() == len(OPTIONS) - 1
        too_wide = """() => [...document.querySelectorAll("main select")].flatMap((menu) => {
          const pen = document.createElement("canvas").getContext("2d");
          const { fontSize, fontFamily } = getComputedStyle(menu);
          pen.font = `${fontSize} ${fontFamily}`;
          const texts = [...menu.options].map(({ text }) => text);
          return texts.filter((text) => pen.measureText(text).width > menu.clientWidth - 44);
        })"""
        assert page.evaluate(too_wide) == []
        check_accessible(page)


@pytest.mark.parametrize(("players", "dice", "width"), [(6, "5", 360), (20, "10", 320)])
@pytest.mark.firefox
def test_the_main_action_and_the_outcome_are_always_in_view(browser, server, players, dice, width):
    names = [f"<img src=x>WWWWWWW{number}" for number in range(players)]
    with phone(browser, server.url, viewport={"width": width, "height": 640}) as page:
        set_table(page, *names, dice_per_player=dice, calza_by="next_player")
        assert page.is_enabled("#add-player") == (players < 20) and is_in_view(page, "#start")
        press(page, "start")
        expect(page.locator("#heading")).to_have_text(f"Pass the phone to {names[0]}")
        assert is_in_view(page, "#peek")
        bid_as_offered(page)
        press(page, "peek")
        for selector in (".standing", "#own-cup", "#bid", "#dudo", "#calza"):
            assert is_in_view(page, selector), selector
        check_accessible(page)
        press(page, "dudo")
        assert is_in_view(page, "#outcome") and is_in_view(page, "#continue")
        expect(page.locator(".lifted .dice .die")).to_have_count(players * int(dice))
        check_accessible(page)


@pytest.mark.parametrize("ruleset", ["cachito", "bluff", "dahua"])
@pytest.mark.parametrize(("width", "height"), [(320, 553), (667, 331)])
def test_the_bid_the_cup_and_the_actions_are_in_view_together(
    browser, server, width, height, ruleset
):
    with phone(browser, server.url, viewport={"width": width, "height": height}) as page:
        start(page, ruleset=ruleset, calza_by="next_player")
        bid_as_offered(page)
        press(page, "peek")
        for selector in (".standing", "#own-cup", "#faces", "#bid", "#dudo", "#calza"):
            assert is_in_view(page, selector), selector
        assert page.locator("#bid .bid").bounding_box()["height"] < 50
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate(
            "[...document.querySelectorAll('pre')].every((e) => e.scrollWidth <= e.clientWidth)"
        )
        check_accessible(page)


def test_play_again_keeps_the_opener(page):
    set_table(page, dice_per_player="1")
    page.select_option("#starter", "2")
    press(page, "start")
    play_to_the_end(page)
    press(page, "again")
    assert stored(page)["game"]["state"]["starter"] == 2


def test_a_house_rule_that_is_hidden_does_not_come_back(page):
    set_table(page, calza_by="any_player", calza_penalty="2")
    page.select_option("#option-calza_by", "nobody")
    expect(page.locator("#option-calza_penalty")).to_have_count(0)
    page.select_option("#option-calza_by", "next_player")
    expect(page.locator("#option-calza_penalty")).to_have_value("1")


def test_back_closes_a_sheet_and_stays_in_the_game(page):
    start(page)
    for _ in range(2):
        press(page, "rules")
        page.evaluate("history.back()")
        expect(page.locator("dialog")).to_be_hidden()
    assert screen_of(page) == "handover"


def test_back_goes_from_the_set_up_to_the_first_screen(page):
    for control in ("set-up", "how-to-play"):
        press(page, control)
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_be_hidden()
    assert screen_of(page) == "setup"
    page.evaluate("history.back()")
    expect(page.locator("#play-computers")).to_be_visible()


@pytest.mark.parametrize("name", ["You", " toi "])
def test_nobody_else_may_go_by_the_lone_persons_you(page, name):
    set_table(page, "", name, levels=[None, "easy", "easy"])
    assert press(page, "start") == "setup"
    expect(page.locator("#name-1")).to_be_focused()


def test_trying_again_starts_the_table_as_it_is_now(troubled_page):
    page = troubled_page
    set_table(page)
    page.route("**/v1/games/start", lambda route: route.fulfill(status=403))
    press(page, "start")
    page.unroute_all()
    for control in ("add-player", "ruleset-perudo", "retry"):
        press(page, control)
    state = stored(page)["game"]["state"]
    assert (state["ruleset"], len(state["dice_counts"])) == ("perudo", 4)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 331)])
@pytest.mark.firefox
def test_on_a_small_screen_nothing_is_covered_or_too_small_to_tap(browser, server, width, height):
    too_small = """() => [...document.querySelectorAll("main :is(button, .switch), header button")]
      .filter((each) => each.slot !== "menu" && Math.min(each.offsetWidth, each.offsetHeight) < 44)
      .map(({ id }) => id)"""
    with phone(browser, server.url, viewport={"width": width, "height": height}) as page:
        start(page, ruleset="bluff")
        for control in ("peek", "show-0", "bid", "pass-on", "peek", "bid", "peek"):
            press(page, control)
        assert page.evaluate(too_small) == []
        if width > height:
            assert is_in_view(page, ".seats .shown")
        press(page, "dudo")
        assert all(is_in_view(page, f".lifted .dice >> nth={seat}") for seat in range(3))
        press(page, "continue")
        assert page.evaluate(too_small) == []
