"""Is the round after a loss palifico, and what holds in it?"""

from collections.abc import Iterable
from dataclasses import dataclass

from ..mechanics.palifico import starts_palifico
from ..mechanics.raising import may_change_face, may_open_with_aces
from ..mechanics.rounds import Round
from ..mechanics.scoring import rolled_again, seats_in
from ..options.rulesets import CACHITO, AnyRules
from ..values.arguments import as_dice_counts
from ..values.bids import Bid
from .context import context_needed, described_round, with_standing_bid


@dataclass(frozen=True, slots=True)
class Restrictions:
    """What holds in a round.

    `starter` and `may_open_with_aces` are known only where a loss decides who opens.
    """

    palifico: bool
    starter: int | None
    may_open_with_aces: bool | None
    wild_faces: tuple[int, ...]
    may_change_face: tuple[int, ...]
    locked_face: int | None


def palifico_restrictions(
    dice_counts: Iterable[int],
    *,
    loser: int | None = None,
    played_with_one_die: Iterable[int] = (),
    previous: Bid | None = None,
    wild_was_bid: bool | None = None,
    rules: AnyRules = CACHITO,
) -> Restrictions:
    """Whether the round after a loss is palifico, and what holds in it.

    `dice_counts` are those after the loss. `previous` and `wild_was_bid` are about the new round.
    """
    paid = described_round(
        rules,
        as_dice_counts(dice_counts),
        seats={"loser": loser},
        played_with_one_die=played_with_one_die,
        wild_was_bid=wild_was_bid,
    )
    palifico = starts_palifico(paid, loser)
    opening = rolled_again(paid, loser or 0, palifico)
    is_opener_known = loser is not None and (palifico or _loser_decides_who_opens(paid, loser))
    now = opening._replace(wild_was_bid=paid.wild_was_bid)
    if previous is not None:
        now = with_standing_bid(now, now.starter, previous, "previous")
        if wild_was_bid is None and now.wild_faces and (by := paid.rules.option_that_ends_wilds):
            raise context_needed("wild_was_bid", by)
    return Restrictions(
        palifico=palifico,
        starter=opening.starter if is_opener_known else None,
        may_open_with_aces=may_open_with_aces(opening, paid.rules) if is_opener_known else None,
        wild_faces=now.wild_faces,
        may_change_face=tuple(
            seat
            for seat in seats_in(opening)
            if may_change_face(opening._replace(starter=seat), paid.rules)
        ),
        locked_face=previous.face if palifico and previous else None,
    )


def _loser_decides_who_opens(paid: Round, loser: int) -> bool:
    gives_way = not paid.dice_counts[loser] and paid.rules.starter_after_knockout == "winner"
    return paid.rules.next_starter == "loser" and not gives_way
