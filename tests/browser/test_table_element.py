"""What <cachito-table> makes of views and of taps."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import centre_of, stop_the_clock
from tests.support.pages.elements import TABLE, Table, heard, page_with, show

CLOCK = {"turn_seconds": 30}
NEW_FIELDS = ("revision", "last_round", "notices", "clock", "reveal_seconds")


@pytest.fixture
def page(browser, server):
    with page_with(browser, server, TABLE.format("<h2>The app's own</h2>")) as opened:
        yield opened


def tap(page, control, then_wait=0):
    page.mouse.click(*centre_of(page, f"#{control}"))
    page.clock.run_for(then_wait)


def is_revealing(page):
    return bool(page.locator("#finding").count())


def test_the_latest_view_is_enough_and_an_older_one_is_ignored(page):
    table = Table()
    old = table.bid(14, 3).view(2)
    show(page, view=table.move("dudo").bid().view(2))
    show(page, view=old)
    expect(page.locator("#heading")).to_have_text("Roberta calls dudo!")
    assert page.locator(".counted").count() == int(page.inner_text("#total"))
    page.press("#continue", "Enter")
    show(page, view=table.call("view").view(2))
    assert not is_revealing(page) and len(heard(page, "read")) == 1


def test_a_reveal_waits_for_a_tap_but_never_follows_the_viewers_own_move(page):
    table = Table().bid(14, 3).move("dudo")
    show(page, view=table.view())
    page.clock.run_for(60_000)
    assert is_revealing(page)
    show(page, view=table.bid().view())
    assert "last_round" in table.view() and not is_revealing(page)


def test_a_view_of_the_last_release_still_draws_and_its_reveal_stays_until_read(page):
    def as_before(view):
        return {name: value for name, value in view.items() if name not in NEW_FIELDS}

    table = Table().bid(14, 3).time_out()
    show(page, view=as_before(table.view(2)))
    show(page, view=as_before(table.bid().view(2)))
    expect(page.locator("#outcome")).to_have_text("South loses a die (4 left).")
    page.press("#continue", "Enter")
    expect(page.locator("#own-cup .die")).to_have_count(5)


def test_a_reveal_says_that_it_is_your_turn_and_closes_as_your_time_starts(page):
    table = Table(clock=CLOCK).bid(14, 3).move("dudo")
    show(page, view=table.view())
    expect(page.locator("#next-row")).to_have_text("Your turn0:30")
    page.clock.run_for(5900)
    assert is_revealing(page)
    page.clock.run_for(200 + 20_000)
    assert not is_revealing(page) and page.inner_text("#clock") == "0:10"
    kinds = [(each["kind"], each.get("seat")) for each in heard(page, "cue")]
    assert kinds == [
        ("call", 1),
        ("lift", None),
        ("loss", 0),
        ("turn", 0),
        ("roll", None),
        ("hurry", 0),
    ]


def test_a_timeout_is_not_told_as_your_own_call_and_a_refusal_shows_over_the_reveal(page):
    table = Table().bid(14, 3)
    late = {"action": "dudo", "turn_id": table.turn["id"]}
    show(page, view=table.time_out().call(seat=1, move=late).view(1))
    told = "Time’s up, so I’ll play for you. The computer’s move: Dudo!"
    expect(page.locator("#heading")).to_have_text(told)
    expect(page.locator("#refusal")).to_have_text("Play has moved on since you chose that move.")


@pytest.mark.parametrize("ends_the_round", [False, True])
def test_a_move_that_came_too_late_is_said_to_have(page, ends_the_round):
    table = Table().bid(14 if ends_the_round else 1, 3)
    show(page, view=table.view(1))
    page.press("#bid" if ends_the_round else "#dudo", "Enter")
    show(page, view=table.time_out().view(1))
    expect(page.locator("#refusal")).to_contain_text("came too late")
    assert is_revealing(page) == ends_the_round


def test_a_move_that_arrived_twice_shows_no_fault(page):
    table = Table()
    show(page, view=table.view())
    page.press("#bid", "Enter")
    [move] = heard(page)
    show(page, view=table.call(seat=0, move=move).call(seat=0, move=move).view())
    assert table.reply["outcome"] == "refused" and not page.locator("#refusal").count()


def test_a_spectator_moves_on_and_is_never_told_to_bid(page):
    table = Table()
    for number in 2, 3:
        show(page, view=table.bid(9, 3).move("dudo").view(None))
        assert is_revealing(page)
        page.clock.run_for(6000)
        expect(page.locator(".facts")).to_contain_text(f"Round {number}")
    expect(page.locator("#title")).to_contain_text("is thinking…")
    assert not page.locator(".dock button, #own-cup").count()


def test_a_player_who_is_away_can_come_back(page):
    show(page, view=Table(clock=CLOCK).call("seat", seat=0, away=True).view())
    expect(page.locator("#seat-0")).to_contain_text("away")
    assert not page.locator("#bid").count()
    tap(page, "resume")
    assert heard(page) == [{"action": "resume"}]


@pytest.mark.firefox
def test_six_quick_taps_as_the_turn_begins_all_count(page):
    table = Table().bid(14, 3).move("dudo")
    show(page, view=table.view())
    tap(page, "continue", 300)
    least = int(page.inner_text("#bid .bid").split()[0])
    for _ in range(6):
        tap(page, "more", 300)
    tap(page, "bid")
    assert [move["bid"]["quantity"] for move in heard(page)] == [least + 6]


@pytest.mark.firefox
def test_a_move_is_guarded_only_against_the_tap_that_brought_it_up(page):
    table = Table(2)
    show(page, view=table.bid().view(1))
    tap(page, "dudo", 100)
    assert len(heard(page)) == 1
    show(page, view=table.move("dudo").view(table.turn["seat"]))
    tap(page, "continue", 500)
    assert is_revealing(page)
    tap(page, "continue", 200)
    tap(page, "bid", 300)
    assert heard(page) == []
    tap(page, "bid")
    assert len(heard(page)) == 1


def test_a_press_that_began_on_an_earlier_bid_does_not_doubt_the_next(page):
    table = Table(dudo_by="any_player")
    show(page, view=table.bid().view(2))
    page.mouse.move(*centre_of(page, "#dudo"))
    page.mouse.down()
    show(page, view=table.bid().view(2))
    page.mouse.up()
    assert heard(page) == []


def test_leaving_is_in_the_menu_with_the_bids_and_takes_two_taps(page):
    table = Table().bid(14, 3).move("dudo").bid(2, 4)
    show(page, view=table.view())
    assert not page.locator("#leave").count()
    tap(page, "menu-button", 500)
    assert page.locator("#menu .history li").count() == 3
    page.mouse.dblclick(*centre_of(page, "#leave"))
    assert heard(page) == []
    for control in "leave", "forfeit-for-good":
        page.clock.run_for(500)
        tap(page, control)
    assert heard(page) == [{"action": "forfeit"}]


def test_the_dice_that_count_for_the_pick_are_lit_and_a_false_paso_lights_none(page):
    table = Table(paso=True)
    cup = table.view(1)["cup"]
    show(page, view=table.bid(1, 2).view(1))
    page.check("#face-5")
    assert page.locator("#own-cup .lit").count() == cup.count(5) + cup.count(1) > 0
    show(page, view=table.move("paso").move("dudo").view(2))
    expect(page.locator("#finding")).to_contain_text("a bluff")
    assert page.locator("#seat-1 .place .die").count() == 5 and not page.locator(".counted").count()


def test_the_focus_goes_to_its_own_heading_and_not_to_a_childs(page):
    table = Table().bid(14, 3).move("dudo")
    show(page, view=table.view())
    page.press("#continue", "Enter")
    expect(page.locator("#title")).to_be_focused()


def test_setting_several_properties_draws_once(page):
    draws = page.locator("cachito-table").evaluate(
        """async (table, view) => {
          let draws = 0;
          const { render } = table;
          table.render = () => (draws++, render.call(table));
          Object.assign(table, { view, sending: true, odds: { raises: [] } });
          await null;
          return draws;
        }""",
        Table().view(),
    )
    assert draws == 1 and heard(page) == []


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_it_moves_unless_the_player_prefers_it_not_to(browser, server, motion):
    table = Table()
    count = """async (table, view) => {
      table.shadowRoot.getAnimations().forEach((each) => each.cancel());
      table.view = view;
      await null;
      return table.shadowRoot.getAnimations().length;
    }"""
    with page_with(browser, server, TABLE.format(""), reduced_motion=motion) as page:
        views = table.view(2), table.bid().view(2), table.move("dudo").view(2)
        moving = [page.locator("cachito-table").evaluate(count, view) > 0 for view in views]
    assert moving == [motion != "reduce"] * 3


def test_every_language_has_every_word(page):
    keys = page.evaluate(
        """async () => {
          const files = ["/embed/shared/words.js", "/embed/cachito-review.js"];
          const modules = await Promise.all(files.map((each) => import(each)));
          const keysOf = (words) => Object.keys(words).sort();
          return modules.map(({ WORDS }) => Object.values(WORDS).map(keysOf));
        }"""
    )
    assert all(languages == [languages[0]] * 4 for languages in keys)


@pytest.mark.firefox
def test_the_apps_own_button_ignores_the_second_half_of_a_tap_on_a_move(browser, server):
    child = """<button id="again" onclick="this.append('!')">Play again</button>"""
    with page_with(browser, server, TABLE.format(child)) as page:
        table = Table(2)
        show(page, view=table.bid().view(1))
        stop_the_clock(page)
        tap(page, "dudo", 200)
        show(page, view=table.move("dudo").view(1))
        tap(page, "again", 300)
        expect(page.locator("#again")).to_have_text("Play again")
        # Its own quick taps all count, though the game goes on between them.
        tap(page, "again", 100)
        show(page, view=table.bid().view(1))
        tap(page, "again")
        expect(page.locator("#again")).to_have_text("Play again!!")
