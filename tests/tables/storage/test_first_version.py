"""What a `table1` string does not say, and must be worked out."""

from cachito_tables import act, view_table
from tests.support.sitting import stored_table


def test_a_palifico_that_has_ended_is_told_as_one():
    view = view_table(stored_table("1.3.0", "after_palifico"), since=0).public
    openings = [event.text for event in view.events if event.kind == "round"]
    assert ["alifico" in each for each in openings] == [False, True, False]


def test_its_two_people_get_no_hints():
    table = stored_table("1.3.0", "mid_round")
    assert act(table, 0, text="hint").views[0].events[0].text == "En esta mesa no hay pistas."
