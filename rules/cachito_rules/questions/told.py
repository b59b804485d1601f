"""What a single question must be told about its round, where a rule looks back over it."""

from ..options.declarations import Rules
from ..values.refusals import ContradictionError


def require_context(name: str, given: object, rules: Rules, *options: str) -> None:
    """Raise ContradictionError if `given` is absent, and one of `options` is in use."""
    if given is None:
        for option in options:
            if option in rules.options_that_look_back:
                detail = f"{name} is needed, because {option} depends on it."
                raise ContradictionError("context_needed", detail, (name,))


def require_bids_made(bids_made: int | None, rules: Rules, *options: str) -> None:
    """The same, for a round that has a standing bid."""
    if bids_made == 0 and not set(options).isdisjoint(rules.options_that_look_back):
        detail = "bids_made counts the standing bid too, so it cannot be 0 here."
        raise ContradictionError("context_needed", detail, ("bids_made",))
    require_context("bids_made", bids_made, rules, *options)
