import doctest
import json
import re
import subprocess
import sys
from dataclasses import fields
from itertools import pairwise

import pytest

import cachito_rules
from cachito_api.settings import ServerSettings, flag_of, variable_of
from cachito_rules import (
    OPTIONS,
    RULESETS,
    Bid,
    BidContext,
    Move,
    check_bid,
    play,
    ruleset,
    state_from_json,
    state_to_json,
)
from tests.support.examples import OPERATIONS
from tests.support.games import script
from tests.support.manual import PAGES, RECIPES, curl_examples, send_as_curl_would
from tests.support.serving import PATIENCE, ROOT
from tests.support.strategies import bid
from tests.support.workload import replay


@pytest.mark.parametrize("page", [name for name in PAGES if curl_examples(name)])
def test_curl_examples_print_what_is_shown(server, page):
    for command, shown in curl_examples(page):
        assert send_as_curl_would(command, server) == shown


@pytest.mark.parametrize("name", RULESETS)
def test_the_referee_plays_a_game_to_a_winner(server, name):
    [source] = re.findall(r"```python\n(.*?)```", PAGES["refereeing.md"], re.DOTALL)
    command = [sys.executable, "-c", source, server.url, name]
    *_, last_round, winner, audit = subprocess.check_output(
        command, text=True, timeout=PATIENCE
    ).splitlines()
    counts = re.findall(r"\d+", last_round.partition("That leaves")[2])
    [with_dice] = [f"Seat {seat} wins." for seat, count in enumerate(counts) if count != "0"]
    assert (winner == with_dice) == (RULESETS[name].rules.scoring != "shed_dice")
    assert audit == "The replay agrees."


def test_the_referees_replay_audits_a_game_of_over_5000_moves(server, monkeypatch):
    [source] = re.findall(r"```python\n(.*?)```", PAGES["refereeing.md"], re.DOTALL)
    monkeypatch.setattr(sys, "argv", ["referee.py", server.url, "cachito"])
    exec(source.partition("\ngame = ")[0], referee := {})
    game = replay(5182, keep_record=True)
    moves = [
        Move(**each | {"bid": each.get("bid") and Bid(**each["bid"])}) for each in game["moves"]
    ]
    final = play(state_from_json(game["state"]), moves).state
    assert referee["replay"](game["state"], game["moves"]) == state_to_json(final)
    game["moves"][5100]["seat"] = (game["moves"][5100]["seat"] + 1) % 20
    with pytest.raises(SystemExit, match="Move 5100 is illegal"):
        referee["replay"](game["state"], game["moves"])


@pytest.mark.parametrize("page", [name for name in PAGES if "```pycon" in PAGES[name]])
def test_python_examples_print_what_is_shown(page):
    results = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_plays_as_shown(name):
    table = RECIPES[name]
    section = PAGES["recipes.md"].partition(f"## {name}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (\dx\d.*) \| (.*) \| seat (\d) \|$", section, re.MULTILINE)
    assert rows
    for moves, counts, starter in rows:
        moves = moves.replace(" reversed", "r").replace(",", "")
        result = script(moves, name=table["ruleset"], **table["house_rules"])
        assert result.valid, moves
        left = result.resolutions[0].lives or result.state.dice_counts
        assert (str(left), result.turn.seat) == (f"({counts})", int(starter))


NAMED_GAMES = re.findall(r"^\| (.*) \| `(\w+)` \| `({.*})` \|", PAGES["recipes.md"], re.M)


@pytest.mark.parametrize(("game", "name", "house_rules"), NAMED_GAMES)
def test_a_game_that_people_know_by_name_plays_as_shown(game, name, house_rules):
    rows = re.findall(rf"^\| {game} \| (\dx\d.*) \| (.*) \|$", PAGES["recipes.md"], re.M)
    assert rows and len(NAMED_GAMES) >= 5
    for moves, shown in rows:
        result = script(moves.replace(",", ""), name=name, **json.loads(house_rules))
        if result.violation:
            assert shown == f"`{result.violation.code}`"
        else:
            left = ", ".join(map(str, result.resolutions[0].lives or result.state.dice_counts))
            assert shown == f"{left} left, and seat {result.turn.seat} opens"


def test_every_library_function_is_listed():
    functions = [name for name in cachito_rules.__all__ if name.islower()]
    assert [name for name in functions if f"`{name}(" not in PAGES["library.md"]] == []


def test_the_raises_shown_in_the_rules_are_legal():
    page = PAGES["rules.md"].partition("No other ruleset")[0]
    chains = re.findall(r"\dx\d(?: → \dx\d)+", page)
    assert chains
    for chain in chains:
        for previous, following in pairwise(chain.split(" → ")):
            assert check_bid(bid(following), BidContext(bid(previous))) is None, chain


def as_written(value):
    return str(value).lower()


@pytest.mark.parametrize("name", list(RULESETS)[1:])
def test_each_ruleset_is_shown_as_its_changes_to_another(name):
    [(base, changes)] = re.findall(
        rf"^\| `{name}` \| `(\w+)` \| (.*) \|$", PAGES["house-rules.md"], re.M
    )
    rules, usual = vars_of(name), vars_of(base)
    different = {option: value for option, value in rules.items() if value != usual[option]}
    assert dict(re.findall(r"`(\w+): (\w+)`", changes)) == different


def vars_of(name):
    return {option: as_written(getattr(ruleset(name), option)) for option in OPTIONS}


@pytest.mark.parametrize("name", OPTIONS)
def test_each_option_is_in_the_table(name):
    tables = PAGES["house-rules.md"].partition("## Calza")[0]
    [row] = re.findall(rf"^\| `{name}` \| (.*) \|$", tables, re.M)
    default, meaning = row.split(" | ")
    assert default == f"`{as_written(getattr(ruleset(), name))}`"
    assert all(f"`{value}`" in meaning for value in OPTIONS[name].values if type(value) is str)


def test_every_route_and_setting_is_listed():
    for method, path, _ in OPERATIONS:
        assert f"`{method.upper()} {path}`" in PAGES["api.md"]
    for setting in fields(ServerSettings):
        row = f"| `{flag_of(setting.name)}` | `{variable_of(setting.name)}`"
        assert row in PAGES["deploying.md"]


@pytest.mark.parametrize(
    "page",
    [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "benchmarks/README.md"],
    ids=lambda path: path.name,
)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(
        r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if heading:
            text = linked.read_text("utf-8").lower().replace("'", "")
            assert f"# {heading.replace('-', ' ')}\n" in text, heading


def test_the_table_of_what_options_need_is_what_they_declare():
    rows = [
        f"| `{name}{f': {need.value}' if need.value else ''}` | `{need.fact}` | "
        + f"{', '.join(need.questions)} |"
        for name, option in OPTIONS.items()
        for need in option.needs
        if need.questions
    ]
    assert "\n".join(["|---|---|---|", *rows, "", ""]) in PAGES["house-rules.md"]
