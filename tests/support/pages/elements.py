"""One element alone on a page, given views and reviews that the service made."""

from contextlib import contextmanager

from tests.support.calling import post
from tests.support.pages.browsing import phone
from tests.support.sitting import SECRET

NAMES = ["South", "Roberta", "North", "Maximiliano", "East", "South-east", "West", "Ana"]
PAGE = """<!doctype html><html lang="en"><title>A test</title><link rel="icon" href="data:,">
<body style="margin: 0"><main>
<h1 style="position: absolute; opacity: 0; margin: 0; z-index: -1">A test</h1>{}</main>
<script type="module">
  import "/embed/cachito-table.js";
  import "/embed/cachito-review.js";
  window.heard = [];
  for (const type of ["move", "cue", "read"]) {{
    addEventListener(type, ({{ detail }}) => heard.push({{ type, ...detail }}));
  }}
</script>"""
TABLE = '<cachito-table style="height: 100dvh">{}</cachito-table>'
REVIEW = '<cachito-review style="height: 100dvh"></cachito-review>'

# The parts that are cut off, by the window, by a box around them or by their own edges.
CUT_OFF = """(root, selector) => [...root.shadowRoot.querySelectorAll(selector)].filter((each) => {
  const box = each.getBoundingClientRect();
  const isWithin = ({ top, left, bottom, right }) =>
    Math.min(box.top - top, box.left - left, bottom - box.bottom, right - box.right) >= -1;
  const boxes = [".seats", ".felt", ".dock", ".frame"]
    .map((name) => each.closest(name)?.getBoundingClientRect())
    .filter((frame) => frame?.width);
  const overflows = each.matches(".name, .dock button") &&
    (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 6);
  return !box.width || !boxes.every(isWithin) || overflows;
}).map((each) => each.outerHTML.slice(0, 120))"""


@contextmanager
def page_with(browser, server, markup, size=(390, 844), **options):
    """Its clock stands still unless the test moves it."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    options = {"viewport": viewport} | options
    with phone(browser, f"{server.url}/alone", html=PAGE.format(markup), **options) as page:
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        yield page


def show(page, tag="cachito-table", **properties):
    page.locator(tag).evaluate("(each, given) => void Object.assign(each, given)", properties)


def heard(page, kind="move"):
    events = [each for each in page.evaluate("heard") if each.pop("type") == kind]
    page.evaluate("heard.length = 0")
    return events


def cut_off(page, selector, tag="cachito-table"):
    return page.locator(tag).evaluate(CUT_OFF, selector)


class Table:
    """A game of people, in which a test makes each move. The time stands still unless it is set."""

    def __init__(self, seats=3, ruleset="cachito", language="en", clock=None, **house_rules):
        people = [
            {"name": NAMES[at % 8] + " 2" * (at > 7), "language": language} for at in range(seats)
        ]
        rules = {"ruleset": ruleset, "house_rules": house_rules}
        self.now = 0
        self.reply = post("tables/open", seats=people, secret=SECRET, clock=clock, now=0, **rules)

    def call(self, route="act", **fields):
        self.reply = post(f"tables/{route}", table=self.reply["table"], now=self.now, **fields)
        return self

    @property
    def turn(self):
        return self.reply["public"].get("turn")

    def view(self, seat=0):
        return self.reply["public"] if seat is None else self.reply["views"][seat]

    def move(self, action, seat=None, **details):
        move = {"action": action, "turn_id": self.turn["id"], **details}
        self.call(seat=self.turn["seat"] if seat is None else seat, move=move)
        assert self.reply["outcome"] == "played", self.reply.get("violation")
        return self

    def bid(self, quantity=None, face=None, **details):
        """By default, the least of the last face on offer."""
        offer = self.turn["raises"][-1] if quantity is None else {}
        bid = {"quantity": quantity or offer["minimum_quantity"], "face": face or offer["face"]}
        return self.move("bid", bid=bid, **details)

    def time_out(self):
        return self.call(seat=self.turn["seat"], timeout=self.turn["id"])

    def review(self, seat=0):
        return post("tables/review", table=self.reply["table"], seat=seat)
