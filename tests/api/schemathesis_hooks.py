import schemathesis

from stackpar_api.http.openapi import COMMON_PROBLEMS
from stackpar_models.problems import PROBLEM_TYPES


@schemathesis.hook
def filter_case(_context, case):
    """A body of `null` is no body. A schema that said so would break generated clients."""
    return case.body is not None


@schemathesis.hook
def before_load_schema(_context, document):
    _spell_out_the_common_errors(document)
    _describe_one_event(document)


def _spell_out_the_common_errors(document):
    """A `default` response would let any status pass."""
    for methods in document["paths"].values():
        for operation in methods.values():
            common = operation["responses"].pop("default")
            for code in COMMON_PROBLEMS:
                operation["responses"].setdefault(str(PROBLEM_TYPES[code].status), common)


def _describe_one_event(document):
    """OpenAPI 3.1 describes a stream as a whole, but Schemathesis holds each event to a schema."""
    text = {"type": "string"}
    event = {"properties": {"event": {"const": "game"}, "id": text, "data": text}}
    answer = document["paths"]["/shared/{key}/events"]["get"]["responses"]["200"]
    answer["content"]["text/event-stream"] = {"schema": event}
