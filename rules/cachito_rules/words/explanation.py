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
from ..options.declarations import OPTIONS, Option, OptionValue, Rules, Topic
from ..options.house_rules import NO_HOUSE_RULES
from ..options.rulesets import DEFAULT_RULESET, AnyRules, as_named, with_house_rules
from ..values.bids import Bid, BidContext
from ..values.limits import ACES, MAX_CUP_DICE
from ..values.pickling import unpickles_older
from .catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue_of
from .labels import OptionInPlay, Terms, labelled, terms_in

# For a sentence's example: the standing bid, the kind of bid made next, and the round's bids so
# far.
_RAISES = {
    "raising": (Bid(3, 3), Bid(1, 3), 2),
    "higher_face": (Bid(3, 3), Bid(1, 4), 2),
    "lower_face": (Bid(3, 3), Bid(1, 2), 2),
    "to_aces": (Bid(4, 3), Bid(1, ACES), 2),
    "from_aces": (Bid(2, ACES), Bid(1, 4), 2),
    "after_opening_aces": (Bid(3, ACES), Bid(1, 4), 1),
    "to_zhai": (Bid(5, 3), Bid(1, 4, zhai=True), 2),
    "from_zhai": (Bid(3, 4, zhai=True), Bid(1, 3), 2),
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


@unpickles_older
@dataclass(frozen=True, slots=True)
class Explanation:
    rules: Rules
    sections: tuple[Section, ...]
    changes: tuple[Change, ...]
    options: tuple[OptionInPlay, ...]
    terms: Terms | None = None


def explain(
    ruleset: AnyRules = DEFAULT_RULESET,
    *,
    house_rules: Mapping[str, OptionValue] = NO_HOUSE_RULES,
    language: str = DEFAULT_LANGUAGE,
) -> Explanation:
    """How to play under these rules. It says nothing of what the table does not use."""
    name, house_rules = as_named(ruleset, house_rules)
    rules, usual = with_house_rules(name, house_rules), with_house_rules(name, NO_HOUSE_RULES)
    words = catalogue_of(language, name)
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
            text = words.paragraph([opening, *(_sentence(words, option, rules) for option in used)])
            sections.append(Section(topic, words.texts[f"topics.{topic}.title"], text))
    changes = [
        Change(option.name, _sentence(words, option, rules))
        for option in OPTIONS.values()
        if getattr(rules, option.name) != getattr(usual, option.name)
    ]
    in_play.sort(key=lambda option: get_args(Topic).index(option.topic))
    options = tuple(labelled(option, words) for option in in_play)
    return Explanation(rules, tuple(sections), tuple(changes), options, terms_in(words))


def _is_worth_a_section(topic: Topic, used: list[Option], rules: Rules) -> bool:
    if topic == "aces":
        # Where they are just the lowest face or the highest, the section on raising has said so.
        values = {getattr(rules, each.name) for each in used} - {"always"}
        return len(values) > 1 or not values <= {"ordinary", "highest"}
    return topic == "bidding" or bool(used)


def _sentence(words: Catalogue, option: Option, rules: Rules) -> str:
    value = getattr(rules, option.name)
    key = f"options.{option.name}.{str(value).lower()}"
    key = key if key in words.texts else f"options.{option.name}.number"
    return _worded(words, key, option.name, rules)


def _worded(words: Catalogue, key: str, subject: str, rules: Rules) -> str:
    """A text, in its variant for this table if it has one, with its example worked out."""
    variants = {
        rules.scoring: True,
        "no_palifico": not rules.has_palifico,
        "no_wilds": rules.wild == "nothing",
        "plain_aces": rules.to_aces == rules.from_aces == "ordinary",
        "high_aces": rules.to_aces == rules.from_aces == "highest",
    }
    fitting = (f"{key}-{variant}" for variant, applies in variants.items() if applies)
    key = next((each for each in fitting if each in words.texts), key)
    return words.texts[key].format_map(_example(words, subject, rules))


def _example(words: Catalogue, subject: str, rules: Rules) -> dict[str, str]:
    if subject in _RAISES:
        previous, kind, bids_made = _RAISES[subject]
        if (
            rules.has_zhai
            and "zhai" not in subject
            and {previous.face, kind.face} & {*rules.wild_faces}
        ):
            # These examples are of two bids of one kind, and one of the wild face is zhai.
            previous, kind = replace(previous, zhai=True), replace(kind, zhai=True)
        least, _ = least_quantity(
            kind.face, kind.zhai, previous, BidContext(bids_made=bids_made), rules
        )
        example = {"previous": words.bid(previous.quantity, previous.face, previous.zhai)}
        return example | ({"least": words.bid(least, kind.face, kind.zhai)} if least else {})
    if subject == "palifico_face_change":
        return {
            "rank": words.texts["rank.highest" if rules.to_aces == "highest" else "rank.lowest"]
        }
    stake = "lives" if rules.scoring == "lose_lives" else "dice"
    amounts = {"one": words.counted(1, stake), "two": words.counted(2, stake)}
    if subject not in ("wild", "dudo_stakes"):
        value = getattr(rules, subject, None)
        things = {"dice": "dice", "lives": "lives", "bids": "bids", "amount": stake}
        counted = things.items() if type(value) is int else ()
        return amounts | {name: words.counted(value, thing) for name, thing in counted}

    table = Round(
        replace(rules, siciliana=False, scoring="lose_dice"), (MAX_CUP_DICE,) * 2, starter=0
    )
    round_, face = table.after_bid(_EXAMPLE_BID), _EXAMPLE_BID.face
    count = tally_for(round_, "dudo").of(_EXAMPLE_DICE)
    example = amounts | {
        "bid": words.counted(_EXAMPLE_BID.quantity, face),
        "rolled": words.listed(_EXAMPLE_DICE),
        "count": words.counted(count, face),
    }
    for payer, found in _EXAMPLE_COUNTS.items():
        lost = -sum(price_call(round_, "dudo", 1, found).dice_changes)
        example[f"count_against_{payer}"] = words.number_alone(found)
        example[f"{payer}_pays"] = words.counted(lost, stake)
    return example
