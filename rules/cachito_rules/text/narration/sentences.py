"""A sentence for a player about a violation or a resolution. It names nobody."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from string import Formatter
from typing import Any

from ...mechanics.resolution import Resolution
from ...options.rulesets import DEFAULT_RULESET, AnyRules, as_named
from ...values.arguments import check_type
from ...values.violations import Violation
from ..locales.catalogue import DEFAULT_LANGUAGE, Catalogue, capitalised, catalogue_of

# The numbers that each placeholder stands for. A code's sentence uses only those that come with it.
_NUMBERS = {
    "bid": ("bid.quantity", "bid.face", "bid.zhai"),
    "faces": ("bid.face",),
    "least": ("minimum_quantity", "unreachable_quantity", "bid.face", "bid.zhai"),
    "previous": ("previous.quantity", "previous.face", "previous.zhai"),
    "previous_faces": ("previous.face",),
    "table": ("total_dice", "maximum_quantity"),
}

# These are a calza's verdict, or say what a dudo's costs.
_CLOSING_REMARKS = (
    "right_calza",
    "wrong_calza",
    "exact_bid_costs",
    "caller_gives_one",
    "doubled",
    "conceded",
)


def describe(
    outcome: Violation | Resolution,
    language: str = DEFAULT_LANGUAGE,
    ruleset: AnyRules = DEFAULT_RULESET,
) -> str:
    """A sentence for a player: why a move is illegal, or what a call found.

    `language` is a key of `LANGUAGES`. `ruleset` chooses the words, such as "dudo" or "liar".
    """
    if isinstance(outcome, Violation):
        if type(language) is not str or type(ruleset) is not str:
            check_type("language", language, str)
            ruleset = as_named(ruleset, {})[0]
        cause = outcome.condition or outcome.option
        template, numbers_in = _template(language, ruleset, outcome.code, cause)
        try:
            return _refusal(template, numbers_in(outcome))
        except (AttributeError, KeyError):
            raise ValueError(f"this {outcome.code} lacks the numbers that come with it") from None
    if not isinstance(outcome, Resolution):
        kind = type(outcome).__name__
        raise TypeError(f"outcome must be a Violation or a Resolution, not {kind}")
    return finding_in(catalogue_of(language, ruleset), outcome)


def finding_in(words: Catalogue, ended: Resolution, special_cups: Sequence[str] = ()) -> str:
    """What was counted, why, and the verdict. `special_cups` say by name what a rule would."""
    told = {each.rule for each in ended.special_cups or ()} if special_cups else ()
    texts = {each: words.texts[f"remarks.{each}"] for each in ended.remarks if each not in told}
    remarks = {each: text.format(stakes=ended.stakes) for each, text in texts.items()}
    if ended.passer is not None:
        return words.paragraph(remarks.values())
    last = [remarks.pop(each) for each in list(remarks) if each.startswith(_CLOSING_REMARKS)]
    if ended.call == "dudo":
        last.insert(
            0, words.texts["found.fails" if ended.count < ended.bid.quantity else "found.holds"]
        )
    return words.paragraph([_count(words, ended), *remarks.values(), *special_cups, *last])


@dataclass(eq=False)
class _Template:
    words: Catalogue
    text: str
    numbers: list[str]


@lru_cache(maxsize=512)
def _template(
    language: str, ruleset: str, code: str, cause: str | None
) -> tuple[_Template, Callable[[Violation], tuple[Any, ...]]]:
    """A code's sentence, and how to get the numbers that go into it."""
    words, key = catalogue_of(language, ruleset), f"{code}-{cause}" if cause else code
    if (text := words.texts.get(f"violations.{key}")) is None:
        raise ValueError(f"there is no sentence for the code {key!r}")
    used = [path for _, name, *_ in Formatter().parse(text) if name for path in _NUMBERS[name]]
    numbers = list(dict.fromkeys(("code", "condition", *used)))
    return _Template(words, text, numbers), attrgetter(*numbers)


# A batch needs hundreds, and few different ones come up.
@lru_cache(maxsize=2048)
def _refusal(template: _Template, values: tuple[Any, ...]) -> str:
    words, of = template.words, dict(zip(template.numbers, values, strict=True)).get
    phrases = {}
    for name, faces in ("bid", "faces"), ("previous", "previous_faces"):
        phrases[faces] = words.texts.get(f"faces.{of(f'{name}.face')}")
        if of(f"{name}.quantity"):
            phrases[name] = words.bid(*map(of, _NUMBERS[name]))
    if quantity := of("minimum_quantity") or of("unreachable_quantity"):
        least = words.bid(quantity, of("bid.face"), of("bid.zhai"))
        leaves_zhai = of("previous.zhai") and not of("bid.zhai")
        phrases["least"] = words.texts["fei"].format(bid=least) if leaves_zhai else least
    if most := of("maximum_quantity") or of("total_dice"):
        phrases["table"] = words.counted(most, "cups" if of("maximum_quantity") else "table")
    return template.text.format_map(phrases)


def _count(words: Catalogue, resolution: Resolution) -> str:
    bid, count = resolution.bid, resolution.count
    found = (
        "found.nothing" if not count else "found.short" if count < bid.quantity else "found.enough"
    )
    of_wilds = "found.wilds-only_one" if count == 1 else "found.wilds"
    wilds = [
        words.texts[of_wilds].format(wilds=words.counted(resolution.wild_count, face))
        for face in resolution.counted_faces
        if face != bid.face and resolution.wild_count
    ]
    counted = words.numbered(found, count)
    return words.texts["found.bid"].format(
        bid=words.bid(bid.quantity, bid.face, bid.zhai),
        found=counted,
        Found=capitalised(counted),
        wilds="".join(wilds),
    )
