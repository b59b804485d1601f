"""How to play at a table, for someone who never has.

A section is its topic's opening, and then a sentence for each option that matters there.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import get_args

from ...mechanics.counting import tally_for
from ...mechanics.raising import least_quantity, raises_in
from ...mechanics.rounds import Round
from ...mechanics.stakes import price_call
from ...options.declarations import OPTIONS, Option, Rules, Topic
from ...options.house_rules import NO_HOUSE_RULES
from ...options.needs import OptionValue
from ...options.rulesets import DEFAULT_RULESET, AnyRules, as_named, with_house_rules
from ...values.bids import Bid, BidContext
from ...values.limits import ACES, MAX_CUP_DICE, MAX_LIVES, SIXES
from ..locales.catalogue import DEFAULT_LANGUAGE, Catalogue, capitalised, catalogue_of, in_a_row
from ..narration.least_bids import raises_in_words
from .answers import EXAMPLE_BID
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
_EXAMPLE_OF_A_CALL = Bid(4, 4)
_EXAMPLE_OF_A_RAISE = Bid(4, 3)
_EXAMPLE_COUNTS = {"bidder": 2, "caller": 6}


@dataclass(frozen=True, slots=True)
class Section:
    """One part of how to play, such as bidding."""

    topic: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Change:
    """A house rule that differs from the ruleset."""

    option: str
    text: str


@dataclass(frozen=True, slots=True)
class Explanation:
    """How to play at a table, and the words for its settings and buttons."""

    rules: Rules
    sections: tuple[Section, ...]
    changes: tuple[Change, ...]
    options: tuple[OptionInPlay, ...]
    terms: Terms | None = None
    brief: str | None = None
    """How to play, in about five lines."""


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
            if option.topic == topic
            and option.applies(rules)
            and getattr(rules, option.name) != option.off
        ]
        if _is_worth_a_section(topic, used, rules):
            opening = _worded(words, f"topics.{topic}.opening", topic, rules)
            names = words.texts["face_names"] if topic == "bidding" else ""
            sentences = (_sentence(words, option, rules) for option in used)
            text = words.paragraph([opening, names, *sentences])
            sections.append(Section(topic, words.texts[f"topics.{topic}.title"], text))
    changes = [
        Change(option.name, _sentence(words, option, rules))
        for option in OPTIONS.values()
        if getattr(rules, option.name) != getattr(usual, option.name) and option.applies(rules)
    ]
    in_play.sort(key=lambda option: get_args(Topic).index(option.topic))
    options = tuple(labelled(option, words) for option in in_play)
    brief = "\n".join(_brief(words, rules, [each.topic for each in sections]))
    return Explanation(rules, tuple(sections), tuple(changes), options, terms_in(words), brief)


def _brief(words: Catalogue, rules: Rules, topics: list[str]) -> Iterator[str]:
    texts, amounts = words.texts, _example(words, "brief", rules)
    held = {"dice": words.counted(rules.dice_per_player, "dice")}
    held["lives"] = words.counted(rules.lives, "lives")
    yield texts.get(f"brief.goal-{rules.scoring}", texts["brief.goal"]).format_map(held)
    wild = [texts[f"faces.{face}"] for face in rules.wild_faces]
    wild = [texts["prompt.wild"].format(faces=each, Faces=capitalised(each)) for each in wild]
    yield words.paragraph([texts["brief.bidding"].format_map(amounts), texts["face_names"], *wild])
    # With no zhai, since that has a section of its own.
    plain, bid = replace(rules, bids_per_round=0, to_zhai="never"), _EXAMPLE_OF_A_RAISE
    raises = raises_in(Round(plain, (MAX_CUP_DICE,) * 2, 0, bids_made=1).after_bid(bid), plain)
    previous = words.bid_after(bid, None)
    yield raises_in_words(words, texts["brief.raising"], raises, (), False, previous=previous)
    stakes = texts.get(f"brief.stakes.{rules.scoring}", texts[f"brief.stakes.{rules.dudo_stakes}"])
    yield words.paragraph([texts["brief.dudo"], stakes.format_map(amounts)])
    if more := [texts[key] for topic in topics if (key := f"brief.topic.{topic}") in texts]:
        yield texts["brief.more"].format(topics=words.joined(more))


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
        "zhai": rules.has_zhai,
        "quantity_stays": rules.higher_face == "same_quantity_only",
        "winner_after_knockout": rules.starter_after_knockout == "winner",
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
        return example | (
            {"least": words.bid_after(replace(kind, quantity=least), previous)} if least else {}
        )
    if subject == "palifico_face_change":
        return {
            "rank": words.texts["rank.highest" if rules.to_aces == "highest" else "rank.lowest"]
        }
    stake = "lives" if rules.has_lives else "dice"
    amounts = {
        "one": words.counted(1, stake),
        "two": words.counted(2, stake),
        "most": words.counted(MAX_LIVES if stake == "lives" else MAX_CUP_DICE, stake),
        "example": words.bid_after(EXAMPLE_BID, None),
    }
    if subject not in ("wild", "dudo_stakes"):
        value = getattr(rules, subject, None)
        things = {"dice": "dice", "lives": "lives", "bids": "bids", "amount": stake}
        counted = things.items() if type(value) is int else ()
        return amounts | {name: words.counted(value, thing) for name, thing in counted}

    table = Round(
        replace(rules, siciliana=False, scoring="lose_dice"), (MAX_CUP_DICE,) * 2, starter=0
    )
    round_, face = table.after_bid(_EXAMPLE_OF_A_CALL), _EXAMPLE_OF_A_CALL.face
    wild, other = (SIXES, ACES) if rules.wild == "sixes" else (ACES, SIXES)
    rolled = (wild, face, 2, face, other)[: rules.dice_per_player]
    count = tally_for(round_, "dudo").of(rolled)
    example = amounts | {
        "bid": words.counted(_EXAMPLE_OF_A_CALL.quantity, face),
        "rolled": in_a_row(rolled),
        "count": words.counted(count, face),
    }
    for payer, found in _EXAMPLE_COUNTS.items():
        lost = -sum(price_call(round_, "dudo", 1, found).dice_changes)
        example[f"count_against_{payer}"] = words.number_alone(found)
        example[f"{payer}_pays"] = words.counted(lost, stake)
    return example
