"""The named rulesets. Their values never change, because stored games refer to them by name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from ..values.arguments import check_choice
from .declarations import OPTIONS, Rules
from .house_rules import NO_HOUSE_RULES, HouseRules
from .needs import OptionValue

DEFAULT_RULESET = "cachito"
CACHITO = Rules()
_PERUDO = replace(CACHITO, higher_face="same_quantity", palifico_with_two_players=False)
_LIARS_DICE = replace(
    _PERUDO,
    wild="nothing",
    to_aces="ordinary",
    from_aces="ordinary",
    open_with_aces="always",
    palifico_when="never",
    calza_with_two_players=True,
)
_WILD_ACES_HIGH = replace(_LIARS_DICE, wild="aces", to_aces="highest", from_aces="highest")


@dataclass(frozen=True, slots=True)
class Ruleset:
    """A named game, such as Perudo."""

    name: str
    description: str
    rules: Rules
    vocabulary: str = ""
    """`plain` where a table says "liar" and "ones" for dudo and aces."""


_RULESETS = (
    Ruleset(
        "cachito",
        "The Peruvian original: each step up in face needs one die fewer.",
        CACHITO,
    ),
    Ruleset(
        "perudo",
        "The boxed game: a higher face needs at least as many dice.",
        _PERUDO,
    ),
    Ruleset(
        "dudo_chileno",
        "A Chilean table: half plus one to go to aces, and calza while half the dice remain.",
        replace(
            _PERUDO,
            to_aces="half_plus_one",
            open_with_aces="one_die",
            calza_by="next_player",
            calza_needs_half_the_dice=True,
        ),
    ),
    Ruleset(
        "liars_dice",
        "Plain Liar's Dice: nothing is wild, aces are the lowest face, and there is no palifico.",
        _LIARS_DICE,
        "plain",
    ),
    Ruleset(
        "bluff",
        "The boxed Bluff: show dice to roll the rest again, and pay for each die that you miss by.",
        replace(
            _PERUDO,
            to_aces="half_plus_one",
            from_aces="double",
            open_with_aces="always",
            palifico_when="never",
            dudo_stakes="difference",
            exact_bid_costs="everyone_else",
            next_starter="winner",
            show_dice="any_dice",
        ),
        "plain",
    ),
    Ruleset(
        "dahua",
        "Chinese 大话骰: zhai bids turn wilds off, some cups count specially, and "
        "you play for lives.",
        replace(
            _WILD_ACES_HIGH,
            to_zhai="ordinary",
            from_zhai="double",
            opening_minimum="players_and_a_half",
            straight="counts_nothing",
            five_alike_bonus=True,
            scoring="lose_lives",
        ),
        "plain",
    ),
    Ruleset(
        "snyd",
        "Danish Snyd: everyone but the loser sheds a die, and a staircase counts for one more.",
        replace(_WILD_ACES_HIGH, dice_per_player=4, straight="staircase", scoring="shed_dice"),
        "plain",
    ),
)
RULESETS: Mapping[str, Ruleset] = MappingProxyType({each.name: each for each in _RULESETS})

AnyRules = Rules | Ruleset | str


def ruleset(name: AnyRules = DEFAULT_RULESET, /, **house_rules: OptionValue) -> Rules:
    """The `Rules` of a named ruleset, with any options changed.

    `RULESETS` has the names, and `OPTIONS` what can be changed.

    >>> ruleset("perudo", calza_by="any_player").calza_by
    'any_player'
    """
    if isinstance(name, str):
        return with_house_rules(name, house_rules)
    return with_house_rules(*as_named(name, house_rules))


def as_rules(rules: AnyRules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, Ruleset):
        return rules.rules
    if not isinstance(rules, str):
        raise TypeError(f"rules must be Rules or a ruleset's name, not {type(rules).__name__}")
    return with_house_rules(rules, NO_HOUSE_RULES)


def as_named(rules: AnyRules, house_rules: Mapping[str, OptionValue]) -> tuple[str, HouseRules]:
    """A ruleset's name and house rules that together are `rules` under `house_rules`."""
    overrides = HouseRules(house_rules)
    if isinstance(rules, str):
        return rules, overrides
    wanted = as_rules(rules)

    def differences(name: str) -> dict[str, OptionValue]:
        usual = RULESETS[name].rules
        return {o: getattr(wanted, o) for o in OPTIONS if getattr(wanted, o) != getattr(usual, o)}

    nearest = wanted.made_from or min(RULESETS, key=lambda name: len(differences(name)))
    return nearest, HouseRules({**differences(nearest), **overrides})


def with_house_rules(name: str, house_rules: Mapping[str, OptionValue]) -> Rules:
    if type(name) is not str or name not in RULESETS:
        check_choice("ruleset", name, RULESETS)
    if not house_rules:
        return RULESETS[name].rules
    if not isinstance(house_rules, HouseRules):
        house_rules = HouseRules(house_rules)
    return _overridden(name, house_rules)


@lru_cache(maxsize=256)
def _overridden(name: str, house_rules: Mapping[str, Any]) -> Rules:
    rules = replace(RULESETS[name].rules, **house_rules)
    object.__setattr__(rules, "made_from", name)
    return rules
