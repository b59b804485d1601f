"""A flask-smorest blueprint for each resource, with a documented view for each of its routes."""

from flask import Response, request
from flask_smorest import Blueprint

from ..contract.languages import choose_language
from ..contract.operations import Lookup, Operation, Resource, Sent
from .caching import cacheable
from .encoding import to_json
from .spec_parts import lookup_doc, operation_doc, path_parameters_doc


def blueprint_of(resource: Resource) -> Blueprint:
    blueprint = Blueprint(resource.name, __name__, description=resource.description)
    for operation in resource.operations:
        _add_operation(blueprint, operation)
    for lookup in resource.lookups:
        _add_lookup(blueprint, lookup)
    return blueprint


def _add_operation(blueprint: Blueprint, operation: Operation) -> None:
    def view() -> Response:
        sent = Sent(
            request.get_data(cache=False),
            request.query_string.decode("latin-1"),
            request.content_type or "",
            request.content_encoding or "",
            request.headers.get("Accept-Language", ""),
        )
        headers, content = operation.respond(sent, lambda each: to_json(operation.reply.dump(each)))
        return Response(content, headers=headers)

    view.__doc__ = operation.handler.__doc__
    documented = blueprint.doc(**operation_doc(operation))(view)
    blueprint.add_url_rule(operation.path, operation.name, documented, methods=["POST"])


def _add_lookup(blueprint: Blueprint, lookup: Lookup) -> None:
    def view(**parameters: str) -> Response:
        language = choose_language(request.headers.get("Accept-Language", ""))
        content = to_json(lookup.answer(language, **parameters))
        response = Response(content, headers=lookup.headers(language))
        return response if lookup.max_age is None else cacheable(response, lookup.max_age)

    view.__doc__ = lookup.handler.__doc__
    documented = blueprint.doc(**lookup_doc(lookup))(view)
    rule = lookup.path.replace("{", "<").replace("}", ">")
    blueprint.add_url_rule(rule, lookup.name, documented, parameters=path_parameters_doc(lookup))
