"""A module for each resource: its schemas, its records and its handlers."""

from . import aces, bids, calls, explanations, games, health, palifico, players, rulesets

RESOURCES = tuple(
    module.resource
    for module in (bids, aces, calls, palifico, games, players, explanations, rulesets, health)
)
OPERATIONS = tuple(operation for resource in RESOURCES for operation in resource.operations)
