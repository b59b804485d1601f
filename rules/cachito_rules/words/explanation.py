"""How to play at a table, for someone who never has.

A section is its topic's opening, and then a sentence for each option that matters there.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import get_args

from ..chapters.counting import tally_for
from ..chapters.raising import least_quantity
from ..chapters.rounds import Round
from ..chapters.stakes import price_call
from ..options.declarations import NO_HOUSE_RULES, OPTIONS, Option, OptionValue, Rules, Topic
from ..options.rulesets import DEFAULT_RULESET, AnyRules, as_named, with_house_rules
from ..values.bids import Bid, BidContext
from ..values.limits import ACES, MAX_CUP_DICE
from .catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue_of

# For a sentence's example: the standing bid, the face bid next, and the round's bids so far.
_RAISES = {
    "raising": (Bid(3, 3), 3, 2),
    "higher_face": (Bid(3, 3), 4, 2),
    "lower_face": (Bid(3, 3), 2, 2),
    "to_aces": (Bid(4, 3), ACES, 2),
    "from_aces": (Bid(2, ACES), 4, 2),
    "after_opening_aces": (Bid(3, ACES), 4, 1),
}
_EXAMPLE_BID = Bid(4, 4)
_EXAMPLE_DICE = (1, 2, 4, 4, 6)
_EXAMPLE_COUNTS = {"bidder": 2, "caller": 6}


@dataclass(frozen=True, slots=True)
class Section:
    topic: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Change:
    """A house rule that differs from the ruleset."""

    option: str
    text: str


@dataclass(frozen=True, slots=True)
class OptionInPlay:
    """An option whose value can make a difference at this table."""

    option: str
    topic: str


@dataclass(frozen=True, slots=True)
class Explanation:
    rules: Rules
    sections: tuple[Section, ...]
    changes: tuple[Change, ...]
    options: tuple[OptionInPlay, ...]


def explain(
    ruleset: AnyRules = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = NO_HOUSE_RULES,
    language: str = DEFAULT_LANGUAGE,
) -> Explanation:
    """How to play under these rules. It says nothing of what the table does not use."""
    name, house_rules = as_named(ruleset, house_rules)
    rules, usual = with_house_rules(name, house_rules), with_house_rules(name, NO_HOUSE_RULES)
    words = catalogue_of(language)
    in_play = [option for option in OPTIONS.values() if option.matters(rules)]

    sections = []
    for topic in get_args(Topic):
        used = [
            option
            for option in in_play
            if option.topic == topic and getattr(rules, option.name) != option.off
        ]
        if _is_worth_a_section(topic, used, rules):
            opening = _worded(words, f"topics.{topic}.opening", topic, rules)
            text = " ".join([opening, *(_sentence(words, option, rules) for option in used)])
            sections.append(Section(topic, words.texts[f"topics.{topic}.title"], text))
    changes = [
        Change(option.name, _sentence(words, option, rules))
        for option in OPTIONS.values()
        if getattr(rules, option.name) != getattr(usual, option.name)
    ]
    in_play.sort(key=lambda option: get_args(Topic).index(option.topic))
    options = tuple(OptionInPlay(option.name, option.topic) for option in in_play)
    return Explanation(rules, tuple(sections), tuple(changes), options)


def _is_worth_a_section(topic: Topic, used: list[Option], rules: Rules) -> bool:
    if topic == "aces":
        return any(getattr(rules, each.name) not in ("ordinary", "always") for each in used)
    return topic == "bidding" or bool(used)


def _sentence(words: Catalogue, option: Option, rules: Rules) -> str:
    value = getattr(rules, option.name)
    key = f"options.{option.name}.{str(value).lower()}"
    key = key if key in words.texts else f"options.{option.name}.number"
    return _worded(words, key, option.name, rules)


def _worded(words: Catalogue, key: str, subject: str, rules: Rules) -> str:
    """A text, in its variant for this table if it has one, with its example worked out."""
    variants = {
        "no_palifico": not rules.has_palifico,
        "no_wilds": rules.wild == "nothing",
        "plain_aces": rules.to_aces == rules.from_aces == "ordinary",
    }
    fitting = (f"{key}-{variant}" for variant, applies in variants.items() if applies)
    key = next((each for each in fitting if each in words.texts), key)
    return words.texts[key].format_map(_example(words, subject, rules))


def _example(words: Catalogue, subject: str, rules: Rules) -> dict[str, str]:
    if subject in _RAISES:
        previous, face, bids_made = _RAISES[subject]
        least, _ = least_quantity(face, BidContext(previous, bids_made=bids_made), rules)
        example = {"previous": words.counted(previous.quantity, previous.face)}
        return example | ({"least": words.counted(least, face)} if least else {})
    if subject not in ("wild", "dudo_stakes"):
        value = getattr(rules, subject, None)
        things = ("dice", "bids") if type(value) is int else ()
        return {thing: words.counted(value, thing) for thing in things}

    table = Round(replace(rules, siciliana=False), (MAX_CUP_DICE,) * 2, starter=0)
    round_, face = table.after_bid(_EXAMPLE_BID), _EXAMPLE_BID.face
    count = tally_for(round_, "dudo").of(_EXAMPLE_DICE)
    example = {
        "bid": words.counted(_EXAMPLE_BID.quantity, face),
        "rolled": ", ".join(map(str, _EXAMPLE_DICE)),
        "count": words.counted(count, face),
    }
    for payer, found in _EXAMPLE_COUNTS.items():
        lost = -sum(price_call(round_, "dudo", 1, found).dice_changes)
        example[f"count_against_{payer}"] = words.number_alone(found)
        example[f"{payer}_pays"] = words.counted(lost, "dice")
    return example
