"""A flask-smorest blueprint for each resource, with a documented view for each of its routes."""

from flask import Response, request
from flask_smorest import Blueprint

from ..contract.languages import choose_language
from ..contract.operations import Lookup, Operation, Resource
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
        content = request.content_type or "", request.content_encoding or ""
        model = operation.read(request.get_data(cache=False), *content, request.args)
        language = choose_language(request.headers.get("Accept-Language", ""))
        reply = operation.reply.dump(operation.answer(model, language))
        return _json_response(reply, operation.headers(language))

    view.__doc__ = operation.handler.__doc__
    documented = blueprint.doc(**operation_doc(operation))(view)
    blueprint.add_url_rule(operation.path, operation.name, documented, methods=["POST"])


def _add_lookup(blueprint: Blueprint, lookup: Lookup) -> None:
    def view(**parameters: str) -> Response:
        language = choose_language(request.headers.get("Accept-Language", ""))
        response = _json_response(lookup.answer(language, **parameters), lookup.headers(language))
        return response if lookup.max_age is None else cacheable(response, lookup.max_age)

    view.__doc__ = lookup.handler.__doc__
    documented = blueprint.doc(**lookup_doc(lookup))(view)
    rule = lookup.path.replace("{", "<").replace("}", ">")
    blueprint.add_url_rule(rule, lookup.name, documented, parameters=path_parameters_doc(lookup))


def _json_response(value: object, headers: dict[str, str]) -> Response:
    return Response(to_json(value), content_type="application/json", headers=headers)
