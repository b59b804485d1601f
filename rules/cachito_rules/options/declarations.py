"""The options by which tables differ. Each is declared here, and only here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, Literal, get_args

from ..values.arguments import check_choice, check_integer, check_type
from ..values.limits import ACES, MAX_CUP_DICE, MAX_DOUBLES, MAX_LIVES, PASO_DICE, SIXES
from .needs import Need, OptionValue, Question

Topic = Literal[
    "goal",
    "bidding",
    "wilds",
    "raising",
    "aces",
    "zhai",
    "showing",
    "cups",
    "dudo",
    "doubling",
    "calza",
    "paso",
    "palifico",
]


def _option(
    default: OptionValue,
    topic: Topic,
    description: str,
    values: range | None = None,
    *,
    off: OptionValue | None = None,
    needs: tuple[Need, ...] = (),
    matters: Callable[["Rules"], bool] = lambda _: True,
    is_idle: Callable[["Rules"], bool] = lambda _: False,
) -> Any:
    """See `Option`. One that has `needs` is off by default."""
    off = default if needs else off
    declared = {"description": description, "topic": topic, "off": off, "needs": needs}
    declared |= {"looks_back": any(need.is_recorded for need in needs)}
    return field(
        default=default,
        metadata=declared | {"values": values, "matters": matters, "is_idle": is_idle},
    )


def _with_calza(rules: "Rules") -> bool:
    return rules.calza_by != "nobody"


def _with_palifico(rules: "Rules") -> bool:
    return rules.has_palifico


def _with_amounts(rules: "Rules") -> bool:
    return not rules.sheds_dice


def _may_hold_five(rules: "Rules") -> bool:
    if rules.has_lives:
        return rules.dice_per_player == PASO_DICE
    return rules.most_dice >= PASO_DICE


def _may_hold_a_staircase(rules: "Rules") -> bool:
    is_too_many = rules.has_lives and rules.dice_per_player > SIXES
    return rules.wild != "nothing" and not is_too_many


def _straight_is_idle(rules: "Rules") -> bool:
    if rules.straight == "staircase":
        return not _may_hold_a_staircase(rules)
    return rules.straight == "counts_nothing" and not _may_hold_five(rules)


def _aces_may_open(rules: "Rules") -> bool:
    return rules.open_with_aces in ("always", "one_die")


def _the_wild_face_may_open(rules: "Rules") -> bool:
    return rules.wild == "sixes" or (rules.wild == "aces" and _aces_may_open(rules))


def _a_starter_who_did_not_win_may_be_out(rules: "Rules") -> bool:
    if rules.next_starter == "loser":
        # Where dice are shed, the loser is the one who keeps theirs.
        return not rules.sheds_dice
    return rules.next_starter == "after_caller"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One value of each option. The defaults are Cachito's; `ruleset` gives the others.

    A new option goes last, with the behaviour from before it as its default.
    """

    dice_per_player: int = _option(
        5,
        "goal",
        "The dice that each player starts with, and the most that a calza can restore.",
        range(1, MAX_CUP_DICE + 1),
    )
    wild: Literal["aces", "sixes", "nothing"] = _option(
        "aces",
        "wilds",
        "The face that counts as any other. It affects counting and odds only, so `sixes` "
        "belongs with `ordinary` aces. Nothing is wild in palifico.",
        off="nothing",
    )
    higher_face: Literal[
        "one_fewer_per_step", "same_quantity", "any_quantity", "same_quantity_only"
    ] = _option(
        "one_fewer_per_step",
        "raising",
        "The least quantity of a higher face. `one_fewer_per_step`: one die fewer for each "
        "face gone up, but at least 1. `same_quantity`: as many as before. `any_quantity`: 1. "
        "`same_quantity_only`: as many as before, and no more.",
    )
    lower_face: Literal["with_more_dice", "never"] = _option(
        "with_more_dice",
        "raising",
        "Whether a lower face can be bid. `with_more_dice`: with at least one more die.",
    )
    to_aces: Literal["half_rounded_up", "half_plus_one", "ordinary", "never", "highest"] = _option(
        "half_rounded_up",
        "aces",
        "The least aces after another face. `half_rounded_up`: 4 needs 2, and 5 needs 3. "
        "`half_plus_one`: both need 3. `ordinary`: aces are just the lowest face, so "
        "`lower_face` decides. `never`: nobody may switch to aces. `highest`: aces rank above "
        "sixes, also in palifico, so `higher_face` decides.",
    )
    from_aces: Literal["double_plus_one", "double", "ordinary", "highest"] = _option(
        "double_plus_one",
        "aces",
        "The least of another face after aces. `double_plus_one`: 2 needs 5. `double`: 2 needs "
        "4. `ordinary`: aces are just the lowest face, so `higher_face` decides. `highest`: they "
        "rank above sixes, so `lower_face` decides.",
        matters=lambda rules: rules.to_aces != "never" or _aces_may_open(rules),
    )
    open_with_aces: Literal["palifico_only", "one_die", "always", "never"] = _option(
        "palifico_only",
        "aces",
        "When a round may open with aces. `one_die`: in palifico, or when the bidder has one die.",
    )
    palifico_when: Literal["first_time", "every_time", "never"] = _option(
        "first_time",
        "palifico",
        "When a loss that leaves a player one die starts palifico. `first_time` and "
        "`every_time` differ only where calza restores dice.",
        off="never",
        matters=lambda rules: rules.loses_dice and rules.most_dice > 1,
        is_idle=lambda rules: rules.palifico_when == "first_time" and not rules.has_palifico,
    )
    palifico_with_two_players: bool = _option(
        True,
        "palifico",
        "Whether palifico is still played once only two seats have dice.",
        matters=_with_palifico,
    )
    palifico_face_change: Literal["nobody", "one_die", "former_palifico", "anybody"] = _option(
        "nobody",
        "palifico",
        "Who may change the face in palifico. `one_die`: a bidder with one die. "
        "`former_palifico`: a seat in `played_with_one_die`. Aces are then just the lowest "
        "face, `higher_face` and `lower_face` decide, and the others keep the new face.",
        matters=_with_palifico,
    )
    dudo_by: Literal["next_player", "any_player"] = _option(
        "next_player",
        "dudo",
        "Who may call dudo. `any_player`: any seat with dice but the bidder.",
    )
    calza_by: Literal["nobody", "next_player", "any_player", "all_but_next_player"] = _option(
        "nobody",
        "calza",
        "Who may call calza. `any_player`: any seat with dice but the bidder. "
        "`all_but_next_player`: the same, but not the seat to move.",
        off="nobody",
    )
    calza_in_palifico: bool = _option(
        False,
        "calza",
        "Whether calza may be called in palifico.",
        matters=lambda rules: _with_calza(rules) and rules.has_palifico,
    )
    calza_with_two_players: bool = _option(
        False,
        "calza",
        "Whether calza may be called once only two seats have dice.",
        matters=lambda rules: rules.calza_by in ("next_player", "any_player"),
    )
    calza_needs_half_the_dice: bool = _option(
        False,
        "calza",
        "Whether calza needs at least half of the game's dice to be still on the table.",
        off=False,
        matters=_with_calza,
    )
    dudo_stakes: Literal["one_die", "difference", "margin"] = _option(
        "one_die",
        "dudo",
        "The dice that a dudo's loser pays. `difference`: the gap between the bid and the count, "
        "at least 1. `margin`: that gap from a bidder, and one more than it from a caller.",
        matters=_with_amounts,
    )
    exact_bid_costs: Literal["caller", "everyone_else", "caller_gives_one"] = _option(
        "caller",
        "dudo",
        "Who pays when a doubted bid is exactly right. `caller`: as `dudo_stakes` says. "
        "`everyone_else`: each seat but the bidder loses one die, and the caller is the `loser`. "
        "`caller_gives_one`: the caller pays one whatever the stakes, and the bidder gains one, up "
        "to 10 dice or 100 lives.",
        off="caller",
        is_idle=lambda rules: (
            rules.exact_bid_costs == "caller_gives_one" and not _with_amounts(rules)
        ),
    )
    siciliana: bool = _option(
        False,
        "dudo",
        "Whether a dudo on a round's opening bid is counted with nothing wild, and costs its "
        "loser two dice whatever the other stakes. Not in palifico, nor with two players left.",
        needs=(Need("bids_made", ("dudo",)),),
    )
    calza_reward: Literal[
        "regain_a_die",
        "others_lose_one",
        "bidder_loses_one",
        "nothing",
    ] = _option(
        "regain_a_die",
        "calza",
        "What a right calza brings. `others_lose_one`: each seat but the caller does, and there "
        "is no `loser`. `bidder_loses_one`: the bidder is the `loser`.",
        matters=_with_calza,
    )
    calza_penalty: int = _option(
        1,
        "calza",
        "The dice that a wrong calza costs.",
        range(1, 3),
        matters=lambda rules: _with_calza(rules) and _with_amounts(rules),
    )
    next_starter: Literal["loser", "winner", "after_caller"] = _option(
        "loser",
        "dudo",
        "Who opens the next round, unless it is palifico. `loser`: or the caller where there is "
        "none. `winner`: the caller if right, else the seat that was called. `after_caller`: the "
        "next seat after the caller, in ordinary order.",
    )
    direction: Literal["fixed", "opener_chooses"] = _option(
        "fixed",
        "bidding",
        "`opener_chooses`: an opening bid may carry `reverse`, and that round then goes down the "
        "seats.",
        needs=(Need("reversed", ("dudo", "calza")),),
    )
    wild_until_bid: bool = _option(
        False,
        "wilds",
        "Whether the wild face stops being wild, for the rest of the round, once anybody bids it.",
        needs=(Need("wild_was_bid", ("odds", "dudo", "calza")),),
        matters=lambda rules: rules.wild != "nothing",
    )
    after_opening_aces: Literal["as_usual", "ordinary", "any_bid"] = _option(
        "as_usual",
        "aces",
        "The least of another face straight after an opening bid of aces, outside palifico. "
        "`as_usual`: `from_aces` decides. `ordinary`: `higher_face` decides. `any_bid`: 1.",
        needs=(Need("bids_made", ("raise",)),),
        matters=_aces_may_open,
    )
    bids_per_round: int = _option(
        0,
        "bidding",
        "After this many bids in a round, the next seat must call. 0 is no limit.",
        range(101),
        needs=(Need("bids_made", ("raise",)),),
    )
    paso: bool = _option(
        False,
        "paso",
        "Whether a seat with exactly five dice may pass once a round instead of raising, claiming "
        "that they are all different, all alike or a full house. Not in palifico, nor to open.",
        needs=(Need("passer"),),
        matters=_may_hold_five,
    )
    opening_minimum: Literal["one", "players", "players_plus_one", "players_and_a_half"] = _option(
        "one",
        "bidding",
        "The least for a round's first bid, from the seats still in, but never more than the dice "
        "on the table. `players_and_a_half` is rounded up, and is just the players for zhai, for "
        "aces and in palifico.",
        needs=(Need("dice_counts", ("opening",)),),
    )
    to_zhai: Literal["never", "ordinary", "one_fewer", "half_rounded_up"] = _option(
        "never",
        "zhai",
        "The least for a zhai bid, for which nothing is wild, after a wild one. `never`: there is "
        "no zhai. `ordinary`: the usual raise. The others hold for any face.",
        off="never",
        matters=lambda rules: rules.wild != "nothing",
    )
    from_zhai: Literal["double", "double_plus_one", "plus_two"] = _option(
        "double",
        "zhai",
        "The least for a wild bid after a zhai one, on any face.",
        matters=lambda rules: rules.has_zhai,
    )
    straight: Literal["ordinary", "counts_nothing", "staircase"] = _option(
        "ordinary",
        "cups",
        "`counts_nothing`: a cup of five different dice counts 0. `staircase`: a cup of "
        "k dice that "
        "show 1 to k counts k + 1, if another face than the bid's is wild.",
        needs=(
            Need("dice_counts", ("odds",)),
            Need("dice_counts", ("opening", "raise"), "staircase"),
        ),
        matters=lambda rules: _may_hold_five(rules) or _may_hold_a_staircase(rules),
        is_idle=_straight_is_idle,
    )
    scoring: Literal["lose_dice", "lose_lives", "shed_dice"] = _option(
        "lose_dice",
        "goal",
        "`lose_lives`: cups stay full, and all is paid in lives. `shed_dice`: whoever would pay "
        "keeps their dice, every other seat sheds one, and the first with none is placed first. "
        "Neither has palifico.",
        needs=(
            Need("lives", ("dudo", "calza"), "lose_lives"),
            Need("standings", ("dudo", "calza"), "shed_dice"),
        ),
    )
    lives: int = _option(
        3,
        "goal",
        "Under `lose_lives`: the lives that each player starts with.",
        range(1, MAX_LIVES + 1),
        matters=lambda rules: rules.has_lives,
    )
    show_dice: Literal["never", "any_dice", "matching_once"] = _option(
        "never",
        "showing",
        "Whether a bid may lay some dice open, after which the rest are rolled again. "
        "One must stay "
        "hidden. `matching_once`: once a round, and only dice that count for that bid.",
        needs=(Need("shown"),),
        matters=lambda rules: rules.most_dice > 1,
    )
    five_alike_bonus: bool = _option(
        False,
        "cups",
        "Whether a cup of five dice that all count for the bid counts 6, or 7 if they "
        "show one face.",
        needs=(Need("dice_counts", ("opening", "raise", "odds")),),
        matters=_may_hold_five,
    )
    doubling: int = _option(
        0,
        "doubling",
        "How many times a round's stakes may be doubled. A `double` is a dudo at twice the "
        "stakes, which the bidder must `accept`, `concede` or `double` again.",
        range(MAX_DOUBLES + 1),
        needs=(Need("stakes", ("dudo",)),),
        matters=_with_amounts,
    )
    starter_after_knockout: Literal["next_seat", "winner"] = _option(
        "next_seat",
        "dudo",
        "Who opens the next round when the seat that would have is out. `winner`: the winner of "
        "that call, if still in.",
        off="next_seat",
        matters=_a_starter_who_did_not_win_may_be_out,
    )
    opening_wild_ends_wilds: bool = _option(
        False,
        "wilds",
        "Whether a round that opens on the wild face has no wilds. A later bid of that face "
        "changes nothing.",
        needs=(Need("wild_was_bid", ("odds", "dudo", "calza")),),
        matters=lambda rules: _the_wild_face_may_open(rules) and not rules.wild_until_bid,
    )

    made_from: ClassVar[str | None] = None
    """The ruleset to which `ruleset` added house rules. It has no bearing on equality."""

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            option.check(getattr(self, option.name))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, name) for name in OPTIONS))

    @cached_property
    def wild_faces(self) -> tuple[int, ...]:
        """What is wild at the start of an ordinary round."""
        return {"aces": (ACES,), "sixes": (SIXES,), "nothing": ()}[self.wild]

    @cached_property
    def option_that_ends_wilds(self) -> str | None:
        """The one in use by which a bid can end a round's wilds."""
        options = ("wild_until_bid", "opening_wild_ends_wilds")
        return next((name for name in options if getattr(self, name)), None)

    # All that the rest of the rules ask about `scoring`.
    @cached_property
    def loses_dice(self) -> bool:
        """Whether a loser's cup shrinks, which is what leads to palifico."""
        return self.scoring == "lose_dice"

    @cached_property
    def has_lives(self) -> bool:
        """Whether all is paid in lives, and cups stay full."""
        return self.scoring == "lose_lives"

    @cached_property
    def sheds_dice(self) -> bool:
        """Whether the aim is to be rid of one's dice. A loss then has no amount."""
        return self.scoring == "shed_dice"

    @property
    def has_palifico(self) -> bool:
        """Whether a round of palifico can ever come."""
        # Starting with one die, a seat has played with one before it can drop to it.
        can_drop = self.dice_per_player > 1 or self.palifico_when == "every_time"
        return self.palifico_when != "never" and can_drop and OPTIONS["palifico_when"].matters(self)

    @cached_property
    def has_zhai(self) -> bool:
        return self.to_zhai != "never" and self.wild != "nothing"

    @cached_property
    def has_doubling(self) -> bool:
        """Whether a round's stakes can be doubled."""
        return bool(self.doubling) and OPTIONS["doubling"].matters(self)

    @cached_property
    def has_special_cups(self) -> bool:
        """Whether a cup can count otherwise than its dice do one by one."""
        return self.straight != "ordinary" or self.five_alike_bonus

    @cached_property
    def options_that_add_to_cups(self) -> tuple[str, ...]:
        """Those in use by which a cup can count more than its dice, so that a bid can be higher."""
        return tuple(name for name, fact in self.needed_for("raise") if fact == "dice_counts")

    @cached_property
    def needs_context(self) -> bool:
        """Whether judging a bid can take more than the standing bid and the dice on the table."""
        return bool(self.options_that_look_back or self.needed_for("opening"))

    def needed_for(self, question: Question) -> tuple[tuple[str, str], ...]:
        """Each option in use that needs a fact for this question, with that fact."""
        return self._needs[question]

    @cached_property
    def _needs(self) -> dict[Question, tuple[tuple[str, str], ...]]:
        needs = [(name, need) for name, each in OPTIONS.items() for need in each.needs_under(self)]
        return {
            question: tuple((name, need.fact) for name, need in needs if question in need.questions)
            for question in get_args(Question)
        }

    @cached_property
    def most_dice(self) -> int:
        """The most that one cup can come to hold."""
        can_grow = self.exact_bid_costs == "caller_gives_one" and self.loses_dice
        return MAX_CUP_DICE if can_grow else self.dice_per_player

    @cached_property
    def options_that_look_back(self) -> tuple[str, ...]:
        """Those in use that need to know what the round has seen."""
        return tuple(n for n, each in OPTIONS.items() if each.looks_back and each.needs_under(self))


@dataclass(frozen=True, slots=True)
class Option:
    """An option as data, from which to build a schema or a form."""

    name: str
    values: tuple[Any, ...]
    description: str
    topic: Topic
    off: OptionValue | None
    """The value with which a table does without this rule, if it can."""
    looks_back: bool
    """Whether a game that uses it needs a record."""
    matters: Callable[[Rules], bool]
    """Whether its value can make a difference, given the other options."""
    is_idle: Callable[[Rules], bool] = lambda _: False
    """Whether the value that it has makes no difference, though another would."""
    needs: tuple[Need, ...] = ()

    def needs_under(self, rules: Rules) -> list[Need]:
        """What it needs with the value that it has in `rules`."""
        value = getattr(rules, self.name)
        return [need for need in self.needs if value != self.off and need.value in (None, value)]

    def applies(self, rules: Rules) -> bool:
        """Whether a player at such a table needs to know its value."""
        return self.matters(rules) and not self.is_idle(rules)

    def check(self, value: object) -> None:
        """Raise TypeError or ValueError unless the option can have this value."""
        if isinstance(self.values[0], bool):
            check_type(self.name, value, bool)
        elif isinstance(self.values[0], int):
            check_integer(self.name, value, self.values[0], self.values[-1])
        else:
            check_choice(self.name, value, self.values)

    def __reduce__(self) -> tuple[Any, ...]:
        """By its name, as `matters` may be a lambda."""
        return _option_named, (self.name,)


def _option_named(name: str) -> Option:
    return OPTIONS[name]


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {
        declared.name: Option(
            declared.name,
            tuple(declared.metadata["values"] or get_args(declared.type) or (False, True)),
            **{key: value for key, value in declared.metadata.items() if key != "values"},
        )
        for declared in fields(Rules)
    }
)
