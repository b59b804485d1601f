"""Converting a quantity to and from aces, which are worth about two of any other face."""

from ..options.declarations import Rules


def halved(quantity: int, rules: Rules) -> int | None:
    """The least aces after `quantity` of another face; None where the rules do not halve."""
    if rules.to_aces == "half_rounded_up":
        return (quantity + 1) // 2
    if rules.to_aces == "half_plus_one":
        return quantity // 2 + 1
    return None


def doubled(quantity: int, rules: Rules) -> int | None:
    """The least of another face after `quantity` aces; None where the rules do not double."""
    if rules.from_aces == "double_plus_one":
        return 2 * quantity + 1
    if rules.from_aces == "double":
        return 2 * quantity
    return None
