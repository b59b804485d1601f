"""A request for each code, so that none depends on the seed."""

from cachito_bots import MAX_REVIEWED_MOVES

from ..contract.limits import MAX_BODY_BYTES
from .recording import Json, Recorder

_CUPS = [[3, 3, 1, 5, 6], [3, 2, 2, 4, 4], [1, 6, 6, 5, 2]]


def _bid(quantity: int, face: int) -> Json:
    return {"quantity": quantity, "face": face}


def _zhai(quantity: int, face: int) -> Json:
    return _bid(quantity, face) | {"zhai": True}


def provoke_violations(recorder: Recorder) -> None:
    threes = {"previous": _bid(6, 3)}
    for request in (
        {"bid": _bid(2, 1)},
        threes | {"bid": _bid(7, 4), "palifico": True},
        threes | {"bid": _bid(3, 1), "house_rules": {"to_aces": "never"}},
        threes | {"bid": _bid(7, 2), "house_rules": {"lower_face": "never"}},
        threes | {"bid": _bid(7, 4), "house_rules": {"higher_face": "same_quantity_only"}},
        threes | {"bid": _bid(6, 2), "total_dice": 6},
        threes | {"bid": _bid(11, 3), "total_dice": 10},
        threes | {"bid": _bid(2, 1)},
        threes | {"bid": _bid(1, 4)},
        {"previous": _bid(2, 1), "bid": _bid(4, 3)},
        {"bid": _zhai(2, 3)},
        {"bid": _bid(2, 3), "ruleset": "dahua", "dice_counts": [5, 5]},
        threes | {"bid": _zhai(2, 3), "house_rules": {"to_zhai": "one_fewer"}},
        {"previous": _zhai(2, 3), "bid": _bid(3, 3), "house_rules": {"to_zhai": "ordinary"}},
    ):
        recorder.post("bids/validate", request)

    start = {"players": 3, "house_rules": {"bids_per_round": 2, "doubling": 1}}
    state = recorder.post("games/start", start)["state"]
    opening, raising, third = (
        {"action": "bid", "seat": n, "bid": _bid(2 + n, 3)} for n in range(3)
    )
    leaving = [{"action": "forfeit", "seat": seat} for seat in (1, 2)]
    dudo = {"action": "dudo", "seat": 1, "cups": _CUPS}
    double = {"action": "double", "seat": 1}
    for moves in (
        [*leaving, opening],
        [opening | {"seat": 7}],
        [leaving[0], raising],
        [opening | {"turn_id": "late"}],
        [dudo],
        [double],
        [opening, double, dudo | {"seat": 0}],
        [opening, dudo | {"action": "accept"}],
        [opening, dudo | {"seat": 0}],
        [opening, dudo | {"action": "calza"}],
        [raising],
        [opening, raising, third],
        [opening, {"action": "paso", "seat": 1}],
        [opening | {"reverse": True}],
        [opening | {"show": [3]}],
        [opening, dudo | {"cups": _CUPS[:2]}],
    ):
        recorder.post("games/play", {"state": state, "moves": moves})


def provoke_problems(recorder: Recorder) -> None:
    call = {"bid": _bid(4, 3), "bidder": 0, "cups": _CUPS}
    for change in (
        {"house_rules": {"siciliana": True}},
        {"house_rules": {"dice_per_player": 4}},
        {"cups": [_CUPS[0], []]},
        {"bidder": 7},
        {"cups": [[], *_CUPS]},
        {"passer": 1},
        {"bid": _zhai(4, 3)},
        {"caller": 0},
        {"palifico": True},
        {"caller": 2},
        {"stakes": 2},
    ):
        recorder.post("dudo/resolve", call | change)
    recorder.post("calza/resolve", call)
    recorder.post("aces/to", {"quantity": 4, "ruleset": "liars_dice"})

    state = recorder.post("games/start", {"players": 2})["state"]
    recorder.post("games/play", {"state": state, "moves": [{"action": "bid", "seat": 0}]})
    recorder.post("games/play", {"state": state | {"palifico": True}, "moves": []})
    dudo = {"action": "dudo", "seat": 1, "cups": _CUPS[:2]}
    recorder.post("games/play", {"state": state, "moves": [dudo], "cups": _CUPS[1:]})
    recorder.post("games/play", {"state": state, "moves": [dudo | {"round": 1}]})
    recorder.post("games/suggest", {"state": state, "cup": [1], "seed": 0})
    leaving = {"action": "forfeit", "seat": 0}
    recorder.post(
        "games/review", {"state": state, "moves": [leaving] * (MAX_REVIEWED_MOVES + 1), "seat": 0}
    )
    recorder.post("games/start", {"players": 2, "names": ["North"]})

    for body in ({}, {"quantity": "4"}, {"quantity": 0}, {"quantity": 4, "rulset": "perudo"}):
        recorder.post("aces/to", body)
    too_large = '{"quantity": 4}'.ljust(MAX_BODY_BYTES + 1)
    for text in ("", "{", '{"quantity": 4, "quantity": 5}', '{"quantity": NaN}', too_large):
        recorder.send("POST", "/v1/aces/to", text, "application/json")
    recorder.send("POST", "/v1/aces/to", "quantity=4", "application/x-www-form-urlencoded")
    recorder.send("GET", "/v1/aces/to")
    recorder.send("GET", "/v1/rulesets/poker")
    recorder.send("GET", "/v1/ruleset")
