"""What earlier releases named and pickled. Add files to pickles/, and never edit one."""

import inspect
import json
import pickle
from importlib import import_module

import pytest

from tests.support.stored_values import FOLDER, contents, public_names

RELEASES = sorted(path.stem for path in FOLDER.glob("*-every-class.json"))
MOVES, OLD_GUARDS = ("Move", "SuggestedMove"), {"round", "bidder"}


def holds(now, then):
    """Whether all that was there still is. Fields and choices may be added, and prose reworded."""
    if isinstance(then, dict) and then.get("is") == "Option":
        return now["name"] == then["name"] and set(then["values"]) <= set(now["values"])
    if isinstance(then, dict) and then.get("is") in MOVES:
        gone = OLD_GUARDS | ({"bid"} if then["action"] != "bid" else set())
        assert not any(map(now.get, gone))
        then = {name: value for name, value in then.items() if name not in gone}
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("release", RELEASES)
def test_its_pickles_open_whole_and_can_be_stored_again(release):
    values = pickle.loads((FOLDER / f"{release}.pickle").read_bytes())
    stored = json.loads((FOLDER / f"{release}.json").read_text())["contents"]
    for value, then in zip(values, stored, strict=True):
        assert holds(contents(value), then), value
        assert holds(contents(pickle.loads(pickle.dumps(value))), then), value


@pytest.mark.parametrize("release", RELEASES[RELEASES.index("1.3.0-every-class") :])
def test_its_public_names_take_the_same_arguments_but_for_the_listed_breaks(release):
    for package, names in json.loads((FOLDER / f"{release}.json").read_text())["names"].items():
        today = public_names(import_module(package))
        for name, parameters in names.items():
            if name in MOVES:
                by_name = ("turn_id", "show")
                kept = (each for each in parameters if each[0] not in OLD_GUARDS)
                parameters = [[n, "KEYWORD_ONLY" if n in by_name else kind] for n, kind in kept]
            assert all(each in today[name] for each in parameters), name
            by_position = [each for each in parameters if each[1] != "KEYWORD_ONLY"]
            assert today[name][: len(by_position)] == by_position, name


def test_the_newest_files_hold_every_public_class():
    text = (FOLDER / f"{RELEASES[-1]}.json").read_text()
    for package in map(import_module, ("cachito_rules", "cachito_bots", "cachito_tables")):
        classes = [name for name in package.__all__ if inspect.isclass(getattr(package, name))]
        # Every state holds its HouseRules, which are written out as a plain mapping. A
        # Narrator is a tool, and no value to keep.
        missing = {name for name in classes if f'"is": "{name}"' not in text}
        assert missing <= {"HouseRules", "Narrator"}
