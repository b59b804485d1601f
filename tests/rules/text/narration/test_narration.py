"""A game told in words, and its rounds in hindsight."""

import pytest

from cachito_rules import (
    LANGUAGES,
    RULESETS,
    Bid,
    ContradictionError,
    GameState,
    Hindsight,
    Move,
    narrate,
    parse_move,
    play,
    start_game,
)
from cachito_rules.text.locales.catalogue import catalogue_of
from training.arena.matches import play_out, player_named

NAMES = ["North", "East", "South"]
CUPS = [[4, 4, 1, 2, 6], [3, 3, 3, 5, 6], [1, 2, 2, 5, 6]]
ROUND = [Move("bid", 0, Bid(3, 4)), Move("bid", 1, Bid(6, 3)), Move("dudo", 2)]


def told(state, moves, cups=None, **asked):
    return [(e.kind, e.seat, e.text) for e in narrate(state, moves, cups, **asked).events]


def test_a_round_is_told_from_the_viewers_seat():
    assert told(start_game(3), ROUND, CUPS, names=NAMES, viewer=1) == [
        ("bid", 0, "North bids three fours."),
        ("bid", 1, "You bid six threes."),
        ("call", 2, "South calls dudo!"),
        ("reveal", 0, "North rolled: 1 2 4 4 6."),
        ("reveal", 1, "You rolled: 3 3 3 5 6."),
        ("reveal", 2, "South rolled: 1 2 2 5 6."),
        (
            "reveal",
            None,
            "The bid was six threes, and there are only five, counting two aces. The bid fails.",
        ),
        ("loss", 1, "You lose a die (4 left)."),
        ("round", 1, "Round 2: 14 dice in play. You bid first."),
    ]


def test_only_the_moves_applied_are_told_and_no_die_before_the_call():
    narration = narrate(start_game(3), [ROUND[0], ROUND[0], ROUND[1]], CUPS, viewer=1)
    assert [(e.text, e.move_index) for e in narration.events] == [("Player 1 bids three fours.", 0)]
    assert narration.prompt == (
        "Your turn. Player 1 bid three fours. 15 dice in play. Aces are wild. Bid at least one "
        "six, two aces or fives, or four of any other face. Or call dudo."
    )


def test_a_table_speaks_its_own_vocabulary():
    texts = [text for *_, text in told(start_game(3, "liars_dice"), ROUND, CUPS)]
    assert texts[2] == "Player 3 calls “liar”!"


def test_siciliana_comes_with_a_warning():
    state = start_game(3, house_rules={"siciliana": True})
    assert "If the first bid is doubted" in narrate(state).prompt
    assert narrate(state, ROUND[:1]).prompt.endswith("no wilds, two dice at stake.")
    assert "siciliana" not in narrate(state, ROUND[:2]).prompt


def test_a_forfeit_calls_palifico_off_and_the_last_one_names_the_winner():
    state = GameState(dice_counts=(1, 2, 2), palifico=True)
    assert "is palifico" in narrate(state).events[0].text
    assert told(state, [Move("forfeit", 1), Move("forfeit", 0)], names=NAMES) == [
        ("forfeit", 1, "East leaves the game, so this round doesn’t count."),
        ("round", 2, "Palifico is called off. Round 2: 3 dice in play. South bids first."),
        ("forfeit", 0, "North leaves the game, so this round doesn’t count."),
        ("winner", 2, "South wins!"),
    ]


@pytest.mark.parametrize("name", ["{name}", "%s", "a: b", "<b>x</b>", "שלום", "{0!r}", "é"])
def test_a_name_is_text(name):
    assert told(start_game(2), ROUND[:1], names=[name, "b"])[0][2] == f"{name} bids three fours."


def test_you_and_twins_are_told_apart():
    texts = told(start_game(3), ROUND, CUPS, names=["You", "Twin", "twin"])
    assert [text.rpartition(")")[0] for *_, text in texts[:3]] == [
        "You (1",
        "Twin (2",
        "twin (3",
    ]


def test_names_and_the_viewer_must_fit_the_table():
    for asked in ({"names": NAMES[:2]}, {"viewer": 3}):
        with pytest.raises(ContradictionError) as raised:
            narrate(start_game(3), **asked)
        assert raised.value.path == tuple(asked)
    with pytest.raises(ValueError, match="control character"):
        narrate(start_game(2), names=["a\n", "b"])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_change_in_a_whole_game_is_told_in_every_language(ruleset):
    extras = {"paso": True, "calza_by": "any_player", "direction": "opener_chooses"}
    opening, moves, easy = start_game(3, ruleset, house_rules=extras), [], player_named("easy")

    def noted(*seen):
        moves.append(easy(*seen))
        return moves[-1]

    results = list(play_out(opening, [noted] * 3, seed=ruleset))
    played = [
        move.with_cups(result.resolutions[0].cups if result.resolutions else ())
        for move, result in zip(moves, results, strict=True)
    ]
    for language in LANGUAGES:
        narration = narrate(opening, played, viewer=1, language=language)
        assert (narration.events[-1].kind, narration.prompt) == ("winner", None)
        assert not any(set(each.text) & set("{}_") for each in narration.events)
        for ended in play(opening, played).resolutions:
            changed = {s for s, n in enumerate(ended.life_changes or ended.dice_changes) if n}
            events = [each for each in narration.events if each.move_index == ended.move_index]
            assert changed <= {e.seat for e in events if e.kind in ("loss", "gain", "finished")}


def test_hindsight_judges_each_claim_as_if_doubted_at_once():
    state = start_game(3, house_rules={"siciliana": True, "paso": True})
    moves = [ROUND[0], Move("paso", 1), Move("bid", 2, Bid(4, 4)), Move("dudo", 0)]
    [ended] = play(state, moves, CUPS).resolutions
    assert ended.hindsight == (Hindsight(False, 2), Hindsight(False), Hindsight(True, 4))
    assert play(start_game(3, keep_record=False), ROUND, CUPS).resolutions[0].hindsight is None


@pytest.mark.parametrize(
    ("viewer", "text"),
    [
        (0, "East and South share first place!"),
        (1, "You share first place with South!"),
        (2, "You share first place with East!"),
    ],
)
def test_a_shared_first_place_is_told_as_shared(viewer, text):
    state = start_game(3, "snyd", house_rules={"dice_per_player": 1})
    moves = [Move("bid", 0, Bid(3, 4)), Move("dudo", 1)]
    assert told(state, moves, [[2], [3], [5]], names=NAMES, viewer=viewer)[-1] == (
        "winner",
        1,
        text,
    )


def test_a_reveal_says_whose_cup_counted_specially_and_for_how_much():
    cups = [[1, 2, 3, 5, 6], [4, 4, 4, 1, 1], [2, 2, 3, 3, 4]]
    moves = [Move("bid", 0, Bid(7, 4)), Move("dudo", 1)]
    *_, finding, _, _ = told(start_game(3, "dahua"), moves, cups, names=NAMES, viewer=1)
    assert finding[2] == (
        "The bid was seven fours, and there are seven. North’s cup counts 0: all different. "
        "Your cup counts 6: all five match. The bid holds."
    )


@pytest.mark.parametrize(("held", "said"), [(9, "hands the bidder a die"), (10, "most allowed")])
def test_a_gift_is_told_only_if_it_was_received(held, said):
    state = GameState(house_rules={"exact_bid_costs": "caller_gives_one"}, dice_counts=(held, 2))
    moves = [Move("bid", 0, Bid(2, 4)), Move("dudo", 1)]
    assert said in told(state, moves, [[2] * held, [4, 4]])[4][2]


def test_the_first_to_shed_all_wins_then_and_there():
    record = start_game(3, "snyd").record
    state = GameState(ruleset="snyd", dice_counts=(1, 2, 2), record=record)
    moves = [
        Move("bid", 0, Bid(1, 3)),
        Move("dudo", 1, cups=[[3], [2, 2], [5, 5]]),
        Move("bid", 1, Bid(3, 3)),
        Move("dudo", 2, cups=[[], [2, 2], [5]]),
    ]
    texts = [text for kind, _, text in told(state, moves, viewer=0) if kind[0] in "fw"]
    assert texts == [
        "Your last die is gone: you win! The others play on.",
        "Player 3’s last die is gone: Player 3 finishes 2nd.",
        "That’s the game, and you won it!",
    ]


def test_hindsight_goes_by_the_dice_from_before_a_show_or_says_nothing():
    def hindsight(**more):
        shown = Move("bid", 1, Bid(3, 5), show=[6], **more)
        called = Move("dudo", 0, cups=[[4, 4, 5, 5, 6], [6, 2, 2, 3, 3]])
        moves = [Move("bid", 0, Bid(3, 4)), shown, called]
        return (
            play(start_game(2, "bluff", house_rules={"wild": "aces"}), moves)
            .resolutions[0]
            .hindsight
        )

    assert hindsight(cup_before=[1, 3, 3, 6, 6]) == (Hindsight(True, 3), Hindsight(False, 2))
    assert hindsight() is hindsight(cup_before=[1, 3, 3, 3, 3]) is None


@pytest.mark.parametrize(
    ("language", "shows"),
    [("en", "two fours and a six"), ("es", "dos cuatros y un seis"), ("fr", "deux 4 et un 6")],
)
def test_shown_dice_are_told_as_dice_and_read_back(language, shows):
    state, move = start_game(2, "bluff"), Move("bid", 0, Bid(3, 4), show=[4, 4, 6])
    assert shows in narrate(state, [move], language=language).events[0].text
    assert parse_move(state, f"3 4 showing {shows}").move.show == (4, 4, 6)


def test_conjunctions_and_least_bids_are_as_each_language_has_them():
    spanish = catalogue_of("es")
    assert spanish.joined(["siete", "ocho"], "or") == "siete u ocho"
    assert spanish.joined(["Este", "Isla"]) == "Este e Isla"
    opened = [Move("bid", 0, Bid(5, 4))]
    assert "cinq 5 ou cinq 6" in narrate(start_game(3, "perudo"), opened, language="fr").prompt
