"""<cachito-review>, on reviews that the service made."""

import pytest
from playwright.sync_api import expect

from cachito_rules import LANGUAGES
from tests.support.pages.browsing import check_accessible
from tests.support.pages.elements import REVIEW, Table, cut_off, page_with, show

TAG = "cachito-review"
ALL_ITS_MARKUP = "each => each.shadowRoot.innerHTML"


@pytest.fixture
def page(browser, server):
    with page_with(browser, server, REVIEW, (320, 540)) as opened:
        opened.clock.resume()
        yield opened


def with_two_faults(language="en"):
    """Seat 1 doubts bids that are all but sure."""
    table = Table(3, language=language).bid(1, 2).move("dudo")
    return table.bid(1, 3).bid(2, 3).bid(3, 3).move("dudo")


def use(page, *controls):
    for control in controls:
        page.press(f"#{control}", "Enter")


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_opens_on_the_overview_and_shows_a_fault_beside_the_better_move(page, language):
    review = with_two_faults(language).review(1)
    [first, *_] = faults = [each for each in review["moves"] if "text" in each]
    show(page, TAG, review=review)
    expect(page.locator("#accuracy")).to_contain_text(str(review["accuracy"]))
    expect(page.locator("#advice li")).to_have_text([each["text"] for each in review["advice"]])
    expect(page.locator("#graph circle")).to_have_count(len(faults))
    check_accessible(page)
    for size in (320, 540), (568, 320):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        use(page, "turning-point-0")
        expect(page.locator("#reason")).to_have_text(first["text"])
        expect(page.locator("#played")).to_contain_text(f"{round(100 * first['chance'])}")
        assert page.locator("#better .bid").count() == 1 and page.locator(".counted").count()
        assert cut_off(page, ".name, #graph, #steps button, .card, #own-cup", TAG) == []
        check_accessible(page)
        use(page, "overview")
        assert cut_off(page, "#graph, #steps button", TAG) == []


@pytest.mark.firefox
def test_arrows_keys_and_the_graph_step_through_it(page):
    def place():
        return page.inner_text(".facts strong"), page.get_attribute(".chip[aria-current]", "id")

    show(page, TAG, review=with_two_faults().review(1))
    use(page, "step-through", "forward", "forward")
    assert place() == ("Round 2", "move-0")
    page.keyboard.press("ArrowLeft")
    assert place() == ("Round 1", "move-1")
    expect(page.locator("#announcer")).to_contain_text("It was better to bid")
    page.keyboard.press("m")
    assert place() == ("Round 2", "move-3")
    page.click("#graph", position={"x": 30, "y": 15})
    assert place() == ("Round 1", "move-1")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#graph")).to_have_attribute("aria-valuenow", "2")
    page.keyboard.press("Home")
    expect(page.locator("#accuracy")).to_be_visible()


def test_trying_again_gives_away_neither_the_other_cups_nor_the_answer(page):
    review = with_two_faults().review(1)
    choices = review["moves"][0]["choices"]
    page.evaluate("Math.random = () => 0.5")

    def markup_for(review):
        show(page, TAG, review=None)
        show(page, TAG, review=review)
        use(page, "next-fault", "try-again")
        return page.locator(TAG).evaluate(ALL_ITS_MARKUP)

    ended, graded = review["rounds"][0], review["moves"][0]
    other_cups = [[6] * 5, ended["resolution"]["cups"][1], [6] * 5]
    changed = review | {
        "rounds": [ended | {"resolution": ended["resolution"] | {"cups": other_cups, "count": 9}}],
        "moves": [
            graded | {"text": "?", "grade": "doubtful", "better": graded["move"], "chance": 0.5}
        ],
        "winning_chances": [0.3, 0.9],
    }
    changed["moves"][0]["choices"] = [each | {"grade": "good", "chance": 0.1} for each in choices]
    assert markup_for(changed) == markup_for(review)
    check_accessible(page)
    for at, choice in enumerate(choices):
        use(page, f"choice-{at}")
        expect(page.locator("#verdict")).to_contain_text(choice["grade"])
    page.keyboard.press("Escape")
    expect(page.locator("#reason")).to_be_visible()


def test_the_choices_come_in_mixed_order(page):
    show(page, TAG, review=with_two_faults().review(1))
    use(page, "next-fault")
    places = set()
    for _ in range(20):
        use(page, "try-again")
        places.add(page.locator(".choice").all_inner_texts().index("Dudo!"))
        use(page, "stop-trying")
    assert len(places) > 1


def test_every_kind_of_round_is_drawn(page):
    rules = {"calza_by": "any_player", "paso": True, "doubling": 2, "show_dice": "any_dice"}
    table = Table(4, **rules).bid(9, 2).move("paso").move("dudo")
    table.bid(show=table.view(table.turn["seat"])["cup"][:1]).move("calza")
    table.bid().move("double").move("double").move("concede")
    table.time_out().move("forfeit", seat=3)
    stand_in = table.reply["public"]["notices"][0]["seat"]
    show(page, TAG, review=table.review(stand_in))
    use(page, "step-through")
    steps = []
    while True:
        steps.append((page.text_content(".chip[aria-current] strong"), page.inner_text("#verdict")))
        if page.get_attribute("#forward", "aria-disabled") == "true":
            break
        use(page, "forward")
    calls = [said for said, _ in steps if not said[0].isdigit()]
    assert calls == ["Paso", "Dudo!", "Calza!", "Double!", "Redouble!", "Give up", "Forfeit"]
    assert "A computer made this move for you" in steps[-2][1]
    assert "did not count" in steps[-1][1] and not page.locator(".lifted, #own-cup").count()
    assert not page.locator(".chip .grade").count()


def test_palifico_is_said(page):
    table = Table(3, dice_per_player=2).bid(6, 3).move("dudo").bid(1, 2).move("dudo")
    show(page, TAG, review=table.review())
    use(page, "step-through")
    assert not page.locator("#palifico").count()
    page.keyboard.press("PageDown")
    expect(page.locator("#palifico")).to_be_visible()


def test_a_hundred_rounds_of_twenty_seats_stay_readable(page):
    table = Table(20, scoring="lose_lives", lives=100)
    for _ in range(100):
        table.bid(30, 4).move("dudo")
    show(page, TAG, review=table.review())
    box = page.locator("#graph").bounding_box()
    page.click("#graph", position={"x": box["width"] * 0.505, "y": 20})
    expect(page.locator(".facts strong")).to_have_text("Round 51")
    assert cut_off(page, "#total, #own-cup, #steps button", TAG) == []
    expect(page.locator("#seats")).to_have_attribute("data-more", "")


def test_a_game_with_no_finished_round_says_so(page):
    show(page, TAG, review=Table().review())
    expect(page.locator("#findings")).to_contain_text("no move that I can judge")
    assert not page.locator("#accuracy, #graph, button").count()
