"""The same two routes as a team would write them on FastAPI, over the same rules and messages.

It has no metrics, CORS or access log, and its handlers are async: all of that favours it.
"""

from functools import cache
from typing import Annotated, Literal

from fastapi import FastAPI, Header
from pydantic import BaseModel, ConfigDict, Field

import cachito_rules
from cachito_api.contract.messages import choose_language

app = FastAPI()
shared_bid = cache(cachito_rules.Bid)


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Bid(Strict):
    quantity: int = Field(ge=1, le=200)
    face: int = Field(ge=1, le=6)


class Item(Strict):
    bid: Bid
    previous: Bid | None = None
    total_dice: int = Field(200, ge=1, le=200)
    palifico: bool = False
    bidder_dice: int | None = Field(None, ge=1, le=10)
    bidder_played_with_one_die: bool = False


class RulesChoice(Strict):
    ruleset: Literal["cachito", "perudo", "dudo_chileno", "liars_dice"] = "cachito"


class Single(Item, RulesChoice):
    pass


class Batch(RulesChoice):
    items: list[Item] = Field(max_length=1000)


class Violation(BaseModel):
    code: str
    message: str
    minimum_quantity: int | None = None


class Verdict(BaseModel):
    valid: bool
    violation: Violation | None = None


class Verdicts(BaseModel):
    results: list[Verdict]


def judge(item, rules, language):
    previous = item.previous and shared_bid(item.previous.quantity, item.previous.face)
    context = cachito_rules.BidContext(
        previous, item.total_dice, item.palifico, item.bidder_dice, item.bidder_played_with_one_die
    )
    bid = shared_bid(item.bid.quantity, item.bid.face)
    violation = cachito_rules.check_bid(bid, context, rules)
    if violation is None:
        return {"valid": True}
    return {
        "valid": False,
        "violation": {
            "code": violation.code,
            "message": language.sentence(violation),
            "minimum_quantity": violation.minimum_quantity,
        },
    }


@app.post("/v1/bids/validate", response_model=Verdict, response_model_exclude_none=True)
async def validate(body: Single, accept_language: Annotated[str, Header()] = ""):
    return judge(body, cachito_rules.ruleset(body.ruleset), choose_language(accept_language))


@app.post("/v1/bids/validate-batch", response_model=Verdicts, response_model_exclude_none=True)
async def validate_batch(body: Batch, accept_language: Annotated[str, Header()] = ""):
    rules, language = cachito_rules.ruleset(body.ruleset), choose_language(accept_language)
    return {"results": [judge(item, rules, language) for item in body.items]}
