"""The API's description, built from the routes and the models that they really use."""

import re
from importlib.metadata import version
from typing import Any

from flask import Blueprint, Response, current_app
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from perceptron_lab.web.messages import CONTRACTS, Contract, contract, json_reply

blueprint = Blueprint("openapi", __name__, url_prefix="/api")

Json = dict[str, Any]
PATH_VARIABLE = re.compile(r"<(?:(\w+)[^:>]*:)?(\w+)>")


class Refusal(TypedDict):
    error: str


@blueprint.get("/openapi.json")
@contract(reply=dict[str, Any])
def describe() -> Response:
    """This description."""
    paths: dict[str, Json] = {}
    schemas: Json = {}
    for rule in current_app.url_map.iter_rules():
        view = current_app.view_functions[rule.endpoint]
        if view in CONTRACTS:
            operation = {
                "operationId": rule.endpoint,
                "summary": view.__doc__,
                **_operation(rule.rule, CONTRACTS[view], schemas),
            }
            (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
            paths.setdefault(PATH_VARIABLE.sub(r"{\2}", rule.rule), {})[method.lower()] = operation
    return json_reply(
        {
            "openapi": "3.1.0",
            "info": {"title": "Perceptron Lab", "version": version("perceptron-lab")},
            "paths": paths,
            "components": {
                "schemas": schemas,
                "securitySchemes": {"room": {"type": "http", "scheme": "bearer"}},
            },
        }
    )


def _operation(path: str, terms: Contract, schemas: Json) -> Json:
    parameters = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "schema": {"type": "integer" if kind == "int" else "string"},
        }
        for kind, name in PATH_VARIABLE.findall(path)
    ]
    if terms.query:
        fields = terms.query.model_json_schema()["properties"]
        parameters += [{"name": name, "in": "query", "schema": fields[name]} for name in fields]
    responses: Json = {"4XX": {"description": "A refusal", "content": _content(Refusal, schemas)}}
    if terms.reply:
        responses["200"] = {"description": "The result", "content": _content(terms.reply, schemas)}
    else:
        responses["204"] = {"description": "Done"}

    operation: Json = {"parameters": parameters, "responses": responses}
    if terms.body:
        operation["requestBody"] = {"required": True, "content": _content(terms.body, schemas)}
    if path.startswith("/api/rooms/"):
        operation["security"] = [{"room": []}]
    return operation


def _content(kind: Any, schemas: Json) -> Json:
    if isinstance(kind, str):
        return {kind: {}}
    schema = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(schema.pop("$defs", {}))
    return {"application/json": {"schema": schema}}
