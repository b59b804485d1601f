"""The core spec: the four things that most people come for, cut out of the whole spec."""

import json
import re
from typing import Any

from cachito_rules import OPTIONS

from .spec_trimming import reached, without

RULESETS = ("cachito", "perudo", "liars_dice")
_ROUTES = "bids/validate bids/options aces/to aces/from dudo/resolve palifico/restrictions"
# What only other rules or a whole game can use, besides the facts that the options ask for.
_OTHER_FIELDS = """house_rules zhai zhai_raises bidder_dice bidder_played_with_one_die passer
    played_with_one_die gainer round move_index history hindsight life_changes special_cups
    conceded"""
_OTHER_CODES = """context_needed zhai_not_allowed paso_not_allowed cannot_double impossible_state
    must_call aces_not_allowed lower_face_not_allowed opening_too_low too_few_for_zhai
    too_few_after_zhai"""
_INTRODUCTION = (
    "Judge a bid, convert aces, resolve a dudo and apply palifico, in Cachito, Perudo or Liar's "
    "Dice. This is the core of the API. `/openapi.json` has all of it: whole games, tables, "
    "computer players and house rules.\n\n"
)
# What the whole spec's descriptions say of things that are not here, and what to say instead.
_REWORDED = {
    r"`dudo` or `calza`\.": "Always `dudo`.",
    r", and after a right calza": "",
    r", the caller or the passer": " or the caller",
    r", or the passer where there is one": "",
    r", and what special cups can add": "",
    r", where the `loser` decides it: [^.]*": ", if `loser` was given",
    r" House rules can change the stakes: see `dice_changes`\.": "",
    r"`open_with_aces` forbids": "the rules forbid",
    r"`dice_per_player`": "five dice",
    r" \(`ordinary`, `highest`, `never`\)": "",
    r", which bids are, and how likely are they": ", and which bids are",
    r", and let `games/suggest`[^.]*": "",
}


def core_spec(whole: dict[str, Any]) -> dict[str, Any]:
    paths = {f"/v1/{route}": whole["paths"][f"/v1/{route}"] for route in _ROUTES.split()}
    core = without(whole | {"paths": paths}, _OTHER_FIELDS.split())
    schemas, facts = core["components"]["schemas"], {"cups"}
    facts |= {need.fact for option in OPTIONS.values() for need in option.needs}
    for schema in schemas.values():
        fields, needed = schema.get("properties", {}), schema.get("required", [])
        for name in facts.intersection(fields).difference(needed):
            del fields[name]
        needed[:] = [name for name in needed if name in fields]
    schemas["RulesetName"]["enum"] = list(RULESETS)
    code = schemas["Violation"]["properties"]["code"]
    code["description"] = _codes(re.sub(r"(?s)For a move.*For a bid:\s*", "", code["description"]))
    for item in core["paths"].values():
        replies = item["post"]["responses"]
        if item["post"]["tags"] == ["Bids"]:
            # Each of their conflicts is about a field that is gone.
            del replies["409"]
        else:
            replies["409"]["description"] = _codes(replies["409"]["description"])

    text = json.dumps(core["paths"])
    replies = {name: each for name, each in core["components"]["responses"].items() if name in text}
    kept = {name: schemas[name] for name in sorted(reached([core["paths"], replies], schemas))}
    about = _INTRODUCTION + whole["info"]["description"].partition("\n\n")[2]
    core |= {
        "info": core["info"] | {"description": about},
        "tags": [each for each in core["tags"] if f'["{each["name"]}"]' in text],
        "components": {"schemas": kept, "responses": replies},
    }
    text = json.dumps(core)
    for pattern, instead in _REWORDED.items():
        text = re.sub(pattern, instead, text)
    return dict(json.loads(text))


def _codes(description: str) -> str:
    return re.sub(rf"\n?- `({'|'.join(_OTHER_CODES.split())})`.*", "", description)
