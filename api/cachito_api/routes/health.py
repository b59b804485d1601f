"""Liveness."""

from dataclasses import dataclass

from marshmallow import fields

from ..contract.fields import reply
from ..contract.operations import Resource
from ..contract.schemas import ReplySchema

resource = Resource("Health", "For load balancers and orchestrators.")


class HealthStatusSchema(ReplySchema):
    """The service is up."""

    status = fields.String(**reply("Always `ok`."))


@dataclass(frozen=True, slots=True)
class HealthStatus:
    status: str


@resource.get("/healthz", "checkHealth", HealthStatusSchema, found="It is up.")
def check_health() -> HealthStatus:
    """Check that the service is up

    It depends on nothing else, so alive also means ready.
    """
    return HealthStatus("ok")
