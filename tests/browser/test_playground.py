"""Playing and learning the game."""

import json
import re

import pytest
from playwright.sync_api import expect

from cachito_bots import LEVELS
from cachito_rules import LANGUAGES
from tests.support.pages.browsing import (
    STORAGE_KEY,
    bid_as_offered,
    check_accessible,
    phone,
    play_to_the_end,
    press,
    screen_of,
    set_table,
    speak,
    start,
    stored,
    touch,
)
from tests.support.serving import wait_for


@pytest.mark.parametrize(
    ("scheme", "locale", "title"),
    [("light", "en-GB", "The goal"), ("dark", "es-PE", "El objetivo")],
)
def test_a_newcomer_reads_the_rules_and_plays_three_computers(
    browser, server, scheme, locale, title
):
    seen = set()

    def look(screen):
        if screen == "turn":
            game = stored(page)["game"]
            assert page.locator(".own .die, .place .die").count() == len(game["cups"][0])
            assert page.locator("#palifico").count() == game["state"]["palifico"]
            assert page.locator("#wild .die").count() == len(game["turn"]["wild_faces"])
        if screen == "reveal":
            resolution = stored(page)["game"]["reveal"]["resolution"]
            assert page.locator(".counted").count() == resolution["count"]
            assert page.locator("#palifico").count() == resolution["palifico"]
            expect(page.locator("#finding")).to_have_text(resolution["message"])
        if screen not in seen:
            seen.add(screen)
            check_accessible(page)

    with phone(browser, server.url, color_scheme=scheme, locale=locale) as page:
        press(page, "how-to-play")
        expect(page.locator("dialog h3").first).to_have_text(title)
        check_accessible(page)
        press(page, "close")
        press(page, "api-calls")
        play_to_the_end(page, look)
        expect(page.locator("#standings li")).to_have_count(4)
        assert press(page, "change-table") == "home"
    assert seen == {"home", "handover", "turn", "reveal", "winner"}


@pytest.mark.firefox
def test_people_pass_the_phone_to_a_winner(page):
    def look(screen):
        if screen in ("handover", "turn"):
            game = stored(page)["game"]
            cup = game["cups"][game["turn"]["seat"]]
            assert page.locator(".own .die, .place .die").count() == (
                len(cup) if screen == "turn" else 0
            )

    names = ["North", "East", "West"]
    set_table(page, *names, levels=[None, None, "strong"], dice_per_player="2")
    check_accessible(page)
    press(page, "start")
    check_accessible(page)
    play_to_the_end(page, look)
    expect(page.locator("#heading")).to_have_text(f"{names[stored(page)['game']['winner']]} wins!")


def test_a_computer_takes_its_time_and_waits_while_the_rules_are_open(browser, server):
    with phone(browser, server.url) as page:
        press(page, "play-computers")
        press(page, "peek")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        touch(page, "bid")
        expect(page.locator("#heading")).to_have_text("Robot 1 is thinking…")
        page.clock.run_for(1000)
        press(page, "rules")
        page.clock.run_for(5000)
        assert stored(page)["game"]["turn"]["seat"] == 1
        touch(page, "close")
        page.clock.run_for(1600)
        wait_for(lambda: stored(page)["game"]["state"].get("last_bid", {}).get("seat") != 0)


@pytest.mark.firefox
def test_it_can_be_played_by_keyboard(page):
    def use(control, key="Enter", tab="Tab"):
        for _ in range(40):
            if (
                page.evaluate("(document.activeElement.shadowRoot ?? document).activeElement?.id")
                == control
            ):
                page.keyboard.press(key)
                return screen_of(page)
            page.keyboard.press(tab)
        raise AssertionError(f"Tab never reaches {control}")

    screen_of(page)
    assert (use("set-up"), use("start"), use("peek")) == ("setup", "handover", "turn")
    expect(page.locator("#heading")).to_be_focused()
    checked = page.locator("[name=face]:checked")
    first = checked.get_attribute("id")
    use(first, "ArrowLeft")
    expect(checked).to_be_focused()
    assert checked.get_attribute("id") != first
    page.keyboard.press("ArrowRight")
    use("more", "Space")
    expect(page.locator("#announcer")).to_contain_text("2 ×")
    assert use("bid", tab="Shift+Tab") == "handover"
    assert (use("peek"), use("dudo")) == ("turn", "reveal")


def test_it_offers_what_the_server_says_even_against_the_rules(page, client):
    def only_seven_aces(route):
        reply = client.post("/v1/games/start", json={"players": 3}).json
        reply["turn"]["raises"] = [{"face": 1, "minimum_quantity": 7, "maximum_quantity": 7}]
        route.fulfill(json=reply)

    page.route("**/v1/games/start", only_seven_aces)
    start(page)
    press(page, "peek")
    expect(page.locator("#bid")).to_have_accessible_name("Bid 7 × 1")
    expect(page.locator(".faces input:disabled")).to_have_count(5)


def test_the_rules_open_during_a_game_with_its_house_rules(page):
    start(page, wild="sixes")
    expect(page.locator("#wild .die")).to_have_accessible_name("six")
    press(page, "rules")
    expect(page.locator("dialog .changes")).to_contain_text("Sixes are wild")
    page.keyboard.press("Escape")
    speak(page, "es")
    press(page, "rules")
    expect(page.locator("dialog")).to_contain_text("El 6 es comodín")
    assert page.get_attribute("html", "lang") == "es"


def test_reversing_paso_several_dice_and_the_recap(page):
    start(page, direction="opener_chooses", paso="true", siciliana="true")
    press(page, "peek")
    press(page, "reverse")
    press(page, "bid")
    expect(page.locator("#heading")).to_have_text("Pass the phone to Player 3")
    press(page, "peek")
    expect(page.locator("#note-paso")).to_contain_text("claims all different")
    press(page, "paso")
    expect(page.locator("#seats .bubble")).to_have_count(2)
    press(page, "peek")
    expect(page.locator("#dudo")).to_contain_text("on the paso")
    press(page, "dudo")
    expect(page.locator("#finding")).to_contain_text("The paso was")
    speak(page, "es")
    expect(page.locator("#finding")).to_contain_text("El paso era")
    speak(page, "en")
    for control in ("continue", "peek", "bid", "peek"):
        press(page, control)
    expect(page.locator("#note-siciliana")).to_contain_text("siciliana")
    press(page, "dudo")
    expect(page.locator("#outcome")).to_contain_text("loses two dice")
    press(page, "continue")
    assert press(page, "recap") == "recap"
    expect(page.locator("#finding")).to_contain_text("siciliana")
    check_accessible(page)
    assert press(page, "continue") == "handover"


def test_calza_out_of_turn_and_why_it_is_missing(page):
    start(page, calza_by="any_player")
    bid_as_offered(page)
    assert press(page, "calza-2") == "reveal"
    expect(page.locator("#heading")).to_have_text("Player 3 calls calza!")
    for control in ("continue", "game-menu", "forfeit"):
        press(page, control)
    expect(page.locator("dialog")).to_contain_text("This round is void")
    expect(page.locator("#leave-1")).to_have_text("Player 2 leaves")
    assert stored(page)["game"]["turn"]["seat"] != 1
    press(page, "leave-1")
    assert stored(page)["game"]["state"]["dice_counts"][1] == 0
    bid_as_offered(page)
    press(page, "peek")
    expect(page.locator("#note-calza")).to_contain_text("only two players")


def test_every_language_has_every_word(page):
    keys = page.evaluate(
        """async () => {
          const { LANGUAGES } = await import(new URL("static/state/words.js", location));
          return Object.fromEntries(Object.entries(LANGUAGES).map(([tag, words]) =>
            [tag, [words, words.levels].map((each) => Object.keys(each).sort())]));
        }"""
    )
    assert keys == {tag: [keys["en"][0], sorted(LEVELS)] for tag in LANGUAGES}


def test_zhai_is_picked_and_lives_are_lost(page):
    start(page, ruleset="dahua")
    for control in ("peek", "face-1", "face-4"):
        press(page, control)
    expect(page.locator("#zhai")).not_to_be_checked()
    expect(page.locator("#bid")).to_have_accessible_name("Bid 5 × 4")
    press(page, "zhai")
    expect(page.locator("#bid")).to_have_accessible_name("Bid 3 × 4 Zhai")
    press(page, "bid")
    assert stored(page)["game"]["state"]["last_bid"]["bid"]["zhai"]
    expect(page.locator("#wild")).to_have_text("nothing is wild")
    press(page, "peek")
    expect(page.locator("#dudo")).to_contain_text("Liar!")
    press(page, "dudo")
    expect(page.locator("#outcome")).to_contain_text("a life (2 left)")
    play_to_the_end(page)
    expect(page.locator("#standings li")).to_have_count(3)


def test_shown_dice_stay_and_everyone_sees_them(page):
    start(page, ruleset="bluff")
    cup = stored(page)["game"]["cups"][0]
    for control in ("peek", "show-1", "show-3"):
        press(page, control)
    check_accessible(page)
    assert press(page, "bid") == "rolled" and not page.locator("#own-cup").count()
    assert stored(page)["game"]["cups"][0][:2] == [cup[1], cup[3]]
    expect(page.locator(".seats .shown .die")).to_have_count(2)
    page.reload()
    assert screen_of(page) == "rolled"
    press(page, "peek")
    expect(page.locator("#own-cup .die")).to_have_count(5)
    assert press(page, "pass-on") == "handover" and not page.locator("#own-cup").count()
    press(page, "peek")
    expect(page.locator("#seat-0 .shown .die")).to_have_count(2)
    play_to_the_end(page)
    expect(page.locator("#standings li")).to_have_count(3)


@pytest.mark.parametrize(("locale", "wins"), [("zh-CN", "赢|并列"), ("fr-CA", "gagn|partag")])
def test_an_expert_is_sent_the_earlier_rounds_until_the_dice_are_shed(
    browser, server, locale, wins
):
    with phone(browser, server.url, locale=locale) as page:
        start(page, levels=[None, "expert", "expert"], ruleset="snyd", dice_per_player="2")
        play_to_the_end(page)
        expect(page.locator("#heading")).to_contain_text(re.compile(wins))
        assert len(stored(page)["game"]["earlier"]) == stored(page)["game"]["state"]["round"]
        assert '"earlier"' in page.content()
        press(page, "recap")
        expect(page.locator(".lifted .die").first).to_be_attached()


def deal(page, *cups):
    saved = stored(page)
    saved["game"]["cups"] = cups
    page.evaluate("([key, text]) => localStorage[key] = text", [STORAGE_KEY, json.dumps(saved)])
    page.reload()
    return screen_of(page)


def test_a_show_is_weighed_with_the_rest_rolled_again_and_refused_with_the_cup_open(page):
    start(page, ruleset="bluff")
    deal(page, [2, 5, 5, 5, 5], [1, 2, 3, 4, 6], [1, 2, 3, 4, 6])
    for control in ("peek", "face-5", *["more"] * 5):
        press(page, control)
    expect(page.locator("#chance")).to_contain_text("90%")
    press(page, "show-0")
    expect(page.locator("#chance")).to_contain_text("31%")
    for at in range(1, 5):
        press(page, f"show-{at}")
    expect(page.locator("#showing")).to_have_text("You must keep at least one die hidden.")
    assert press(page, "bid") == "turn" and "last_bid" not in stored(page)["game"]["state"]


def test_a_face_that_palifico_closes_says_why(page):
    start(page, dice_per_player="2")
    for control in ("peek", "bid", "peek", "dudo", "continue", "peek", "bid", "peek"):
        press(page, control)
    expect(page.locator("#note-faces")).to_contain_text("In palifico the face is locked")


def test_a_shared_first_place_is_told_as_shared(page):
    start(page, *"ABC", ruleset="snyd", dice_per_player="1")
    deal(page, [2], [3], [4])
    for control in ("peek", "face-6", "bid", "peek", "dudo", "continue"):
        press(page, control)
    expect(page.locator("#heading")).to_have_text("B and C share first place!")
    assert page.locator("#standings strong").all_inner_texts() == ["1.", "1.", "3."]


def test_each_person_can_review_their_game_beside_the_cups(page):
    start(page, *"ABC", levels=[None, None, "easy"], dice_per_player="1")
    deal(page, [3], [2], [5])
    for control in ("peek", "face-2", "bid", "peek", "dudo"):
        press(page, control)
    play_to_the_end(page)
    assert page.locator("[id^=review-]").all_inner_texts() == [f"{n}: Review my game" for n in "AB"]
    press(page, "review-1")
    expect(page.locator("#advice")).to_contain_text("You doubt too soon")
    expect(page.locator("#graph")).to_have_attribute("aria-valuetext", "Round 1: from 33% to 0%")
    press(page, "next-fault")
    expect(page.locator("#reason")).to_contain_text("You held one two. So the bid was sure")
    expect(page.locator("#review .own .die, #review .place .die")).to_have_count(3)
    check_accessible(page)


def test_the_stakes_are_doubled_twice_and_the_round_given_up(page):
    start(page, ruleset="dahua", doubling="2", lives="20")
    for control in ("peek", "bid", "peek", "double", "peek", "double", "peek"):
        press(page, control)
    expect(page.locator("#moves button")).to_have_text([re.compile("Accept"), "Give up"])
    expect(page.locator("#notes")).to_contain_text("Accept at ×4, or give up and lose two lives.")
    expect(page.locator("#stakes")).to_have_text("Stakes ×4")
    expect(page.locator("#seat-0 .bubble")).to_have_text("Redouble!")
    check_accessible(page)
    press(page, "concede")
    expect(page.locator("#heading")).to_have_text("Player 2 gives up the round.")
    expect(page.locator("#outcome")).to_contain_text("Player 2 loses two lives (18 left)")
