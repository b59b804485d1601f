"""Opening the pickles of earlier releases, for the rules, the players and tables alike.

A pickle names the module of each class in it, and modules move. An old one also holds a value's
fields by position, and fields come and go.
"""

import sys
from dataclasses import fields, is_dataclass
from types import ModuleType
from typing import Any

from .options import declarations

# Each module that a release kept a public class in, and that no longer has it.
_FORMER_MODULES = {
    "cachito_rules": """
        bids game moves odds options palifico raising record refusals resolution rounds rulesets
        stakes state state_odds turns
        chapters chapters.counting chapters.hindsight chapters.odds chapters.raising
        chapters.resolution chapters.rounds chapters.stakes
        words words.explanation words.labels words.narrator words.reading""",
    "cachito_bots": "habits",
    "cachito_tables": "log table",
}
# The options of 1.1.0 held these functions.
_FORMER_FUNCTIONS = ("_aces_may_open", "_with_calza", "_with_palifico")
# The order of the fields up to 1.3.0, in the classes that have lost some.
_FORMER_FIELDS = {
    "Move": "action seat bid cups reverse round bidder turn_id show",
    "SuggestedMove": "action seat bid reverse round bidder turn_id show",
}


def keep_pickles_opening(package: str) -> None:
    """Call it once the package has all its public names."""
    public = {name: getattr(sys.modules[package], name) for name in sys.modules[package].__all__}
    classes = {name: each for name, each in public.items() if isinstance(each, type)}
    for kind in filter(is_dataclass, classes.values()):
        kind.__getstate__, kind.__setstate__ = _get_state, _set_state  # type: ignore[attr-defined,assignment,method-assign]
    functions = {name: getattr(declarations, name) for name in _FORMER_FUNCTIONS}
    for former in _FORMER_MODULES[package].split():
        path = f"{package}.{former}"
        vars(sys.modules.setdefault(path, ModuleType(path))).update(classes | functions)


def _get_state(value: Any) -> dict[str, Any]:
    return {each.name: getattr(value, each.name) for each in fields(value)}


def _set_state(value: Any, state: dict[str, Any] | list[Any]) -> None:
    names = [each.name for each in fields(value)]
    if isinstance(state, list):
        former = _FORMER_FIELDS.get(type(value).__name__, "").split()
        state = dict(zip(former or names, state, strict=False))
        if former and state["action"] != "bid":
            # A call could name the bid that it was meant for.
            state["bid"] = None
    value.__init__(**{name: state[name] for name in names if name in state})
