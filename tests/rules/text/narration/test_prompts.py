"""What a player is told before a move."""

import pytest

from cachito_rules import LANGUAGES, RULESETS, Bid, GameState, Move, Narrator, narrate, start_game
from tests.support.typed import after
from training.arena.matches import play_out, player_named

EVERYTHING = {
    "paso": True,
    "calza_by": "any_player",
    "dudo_by": "any_player",
    "direction": "opener_chooses",
    "siciliana": True,
    "show_dice": "any_dice",
    "to_zhai": "one_fewer",
}


@pytest.mark.parametrize(
    ("state", "prompt"),
    [
        (after("perudo", 3), "15 dice in play. Aces are wild. Open with anything but aces."),
        (after("liars_dice", 2), "10 dice in play."),
        (
            after("liars_dice", 2, (3, 3)),
            "Player 1 bid three threes. 10 dice in play. Bid at least three fours, fives or sixes"
            ", or four of any other face. Or call “liar”.",
        ),
        (
            after("dahua", 3),
            "15 dice in play. Ones are wild. Bid at least five of any face; or in zhai, three of "
            "any face.",
        ),
        (
            after("dahua", 2, (3, 2, "zhai")),
            "Player 1 bid three twos zhai. 10 dice in play. Zhai: nothing is wild. Bid at least "
            "four twos, or three of any other face in zhai; or with wilds, six of any face. "
            "Or call “liar”.",
        ),
    ],
)
def test_raises_are_grouped(state, prompt):
    viewer = int(state.last_bid is not None)
    assert narrate(state, viewer=viewer).prompt == f"Your turn. {prompt}"


def test_it_says_when_the_face_is_locked():
    state = GameState(dice_counts=(1, 3, 3), palifico=True)
    for viewer in range(3):
        assert (
            "locked on fours" in narrate(state, [Move("bid", 0, Bid(1, 4))], viewer=viewer).prompt
        )


def test_it_says_what_a_paso_claims():
    state, moves = start_game(3, house_rules={"paso": True}), [Move("bid", 0, Bid(1, 4))]
    for viewer in range(3):
        prompt = narrate(state, [*moves, Move("paso", 1)], viewer=viewer).prompt
        assert "all different, all alike or a full house" in prompt


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("house_rules", "names"), [({}, ["North", "East", "South"]), (EVERYTHING, ["W" * 40] * 3)]
)
def test_prompts_fit_and_keep_what_matters(ruleset, house_rules, names):
    opening = start_game(3, ruleset, house_rules=house_rules)
    results = play_out(opening, [player_named("easy")] * 3, seed=ruleset)
    turns = [(each.state, each.turn) for each in results if each.turn]
    for language in LANGUAGES:
        for viewer in range(3):
            narrator = Narrator(opening, names=names, viewer=viewer, language=language)
            for state, turn in turns:
                prompt = narrator.prompt(state, turn)
                assert len(prompt) <= (200 if viewer == turn.seat else 120), prompt
                if language == "en" and state.last_bid and state.last_bid.bid.zhai:
                    assert "nothing is wild" in prompt or "full house" in prompt
                if language == "en" and viewer == turn.seat and turn.raises and not house_rules:
                    assert "Bid at least" in prompt or not state.last_bid
