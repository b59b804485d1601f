"""<cachito-table> at every size, in any parent and in any colours."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from cachito_rules import LANGUAGES, RULESETS
from tests.support.pages.browsing import check_accessible
from tests.support.pages.elements import TABLE, Table, cut_off, page_with, show

ESSENTIAL = ".name, .pips, #standing, #wild, #own-cup, .dock button, .faces label, #menu-button"
EVERY_CALL = {"calza_by": "any_player", "paso": True, "doubling": 1, "siciliana": True}


def after_a_lap(table, seats):
    for _ in range(seats):
        cup = table.view(table.turn["seat"])["cup"]
        table.bid(**{"show": cup[:2]} if table.turn.get("may_show") else {})
    return table


@pytest.mark.firefox
@pytest.mark.parametrize("size", [(320, 540), (568, 320), (390, 844)], ids=str)
def test_up_to_eight_seats_all_that_matters_is_in_view(browser, server, size):
    languages, cut = cycle(LANGUAGES), {}
    with page_with(browser, server, TABLE.format(""), size) as page:
        for seats in 2, 4, 6, 8:
            for ruleset, house_rules in [
                *((name, {}) for name in RULESETS),
                ("perudo", EVERY_CALL),
            ]:
                language = next(languages)
                table = Table(seats, ruleset, language, {"turn_seconds": 30}, **house_rules)
                after_a_lap(table, seats)
                show(page, view=None)
                show(page, view=table.view())
                cut[seats, ruleset, language, "turn"] = cut_off(page, ESSENTIAL)
                show(page, view=table.move("dudo").view())
                cut[seats, ruleset, language, "reveal"] = cut_off(
                    page, "#total, #own-cup, #continue"
                )
            next(languages)
    assert {case: parts for case, parts in cut.items() if parts} == {}


def test_twenty_seats_scroll_and_show_it_and_the_seat_to_move_is_in_view(browser, server):
    table = Table(20)
    with page_with(browser, server, TABLE.format(""), (320, 540)) as page:
        show(page, view=table.bid().view(1))
        assert cut_off(page, "[aria-current], #standing, #own-cup, .dock button") == []
        page.locator("#seats").evaluate("seats => seats.scrollTop = 0")
        show(page, sending=False)
        expect(page.locator("#seats")).to_have_attribute("data-more", "")
        page.clock.resume()
        check_accessible(page)


@pytest.mark.firefox
def test_it_has_a_width_in_a_flex_row_a_centred_grid_and_a_dialog(browser, server):
    parents = [
        '<div style="display: flex">{}</div>',
        '<div style="display: flex; justify-content: center"><div>{}</div></div>',
        '<div style="display: grid; place-items: center">{}</div>',
        '<div style="display: grid; place-content: center">{}</div>',
        "<dialog open>{}</dialog>",
    ]
    markup = "".join(each.format(TABLE.format("")) for each in parents)
    with page_with(browser, server, markup, (800, 700)) as page:
        tables = page.locator("cachito-table")
        tables.evaluate_all(
            "(all, view) => all.forEach((each) => each.view = view)", Table().view()
        )
        assert min(each.bounding_box()["width"] for each in page.locator(".felt").all()) > 400
        page.set_viewport_size({"width": 320, "height": 700})
        assert all(each.bounding_box()["width"] <= 320 for each in tables.all()[::2][:2])


def test_children_are_on_every_screen_and_push_nothing_out_of_view(browser, server):
    children = """<p id="countdown">12 s</p><div style="height: 2000px"></div>
      <div slot="menu" style="height: 2000px"></div>
      <b slot="avatar-1" id="portrait" style="width: 900px; height: 900px; display: block">R</b>"""
    table = Table(2, dice_per_player=1)
    with page_with(browser, server, TABLE.format(children), (320, 540)) as page:
        for play in table.view, lambda: table.bid().view(), lambda: table.move("dudo").view():
            show(page, view=play())
            expect(page.locator("#countdown")).to_be_in_viewport()
            expect(page.locator("#portrait")).to_be_in_viewport()
            assert cut_off(page, ".name, #own-cup, .dock button") == []
        page.press("#continue", "Enter")
        expect(page.locator("#countdown")).to_be_in_viewport()
        assert cut_off(page, "#heading") == []


@pytest.mark.parametrize(
    "theme",
    [
        "",
        "--cachito-felt: #cfe3ff; --cachito-accent: #23308a",
        "--cachito-felt: #3b0d54; --cachito-accent: #e4572e",
    ],
    ids=["usual", "pale", "deep"],
)
def test_two_colours_give_a_whole_readable_theme(browser, server, theme):
    table = Table(4, "dahua", clock={"turn_seconds": 30}, doubling=1, lives=1)
    with page_with(browser, server, f'<div style="{theme}">{TABLE.format("")}</div>') as page:
        page.clock.resume()
        show(page, view=after_a_lap(table, 4).view())
        check_accessible(page)
        if "3b0d54" in theme:
            expect(page.locator("#bid")).to_have_css("background-color", "rgb(228, 87, 46)")
        page.set_viewport_size({"width": 568, "height": 320})
        show(page, view=table.move("dudo").view())
        page.press("#menu-button", "Enter")
        check_accessible(page)


@pytest.mark.parametrize("size", [(320, 540), (390, 844)], ids=str)
@pytest.mark.parametrize("seats", [4, 8])
def test_shown_dice_never_run_into_a_bids_own_die(browser, server, seats, size):
    table = after_a_lap(Table(seats, "bluff"), seats)
    with page_with(browser, server, TABLE.format(""), size) as page:
        show(page, view=table.view())
        for seat in range(1, seats):
            bid, shown = (
                page.locator(f"#seat-{seat} {each}").bounding_box() for each in (".bid", ".shown")
            )
            assert shown["y"] >= bid["y"] + bid["height"] - 1
