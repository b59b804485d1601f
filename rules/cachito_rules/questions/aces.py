"""What is the least bid when switching to or from aces?"""

from ..mechanics.raising import doubled, halved
from ..options.declarations import Rules
from ..options.rulesets import CACHITO, AnyRules, as_rules
from ..values.arguments import check_integer
from ..values.contradictions import ContradictionError
from ..values.limits import MAX_DICE


def to_aces(quantity: int, rules: AnyRules = CACHITO) -> int:
    """The smallest bid of aces that may follow `quantity` of another face.

    Aces are wild, so it takes about half as many. The dice on the table are not considered.

    >>> to_aces(5)
    3
    """
    check_integer("quantity", quantity, 1, MAX_DICE)
    rules = as_rules(rules)
    return _converted(halved(quantity, rules), "to_aces", rules)


def from_aces(quantity: int, rules: AnyRules = CACHITO) -> int:
    """The smallest bid of any other face that may follow `quantity` aces.

    The dice on the table are not considered.

    >>> from_aces(3)
    7
    """
    check_integer("quantity", quantity, 1, MAX_DICE)
    rules = as_rules(rules)
    return _converted(doubled(quantity, rules), "from_aces", rules)


def _converted(quantity: int | None, option: str, rules: Rules) -> int:
    if quantity is None:
        detail = f"These rules have no such conversion: {option} is {getattr(rules, option)}."
        raise ContradictionError("no_aces_conversion", detail, ("rules", option))
    return quantity
