import schemathesis


@schemathesis.hook
def filter_case(_context, case):
    """A body of `null` is no body. A schema that said so would break generated clients."""
    return case.body is not None


@schemathesis.hook
def before_load_schema(_context, document):
    """OpenAPI 3.1 describes a stream as a whole, but Schemathesis holds each event to a schema."""
    text = {"type": "string"}
    event = {"properties": {"event": {"const": "game"}, "id": text, "data": text}}
    answer = document["paths"]["/shared/{key}/events"]["get"]["responses"]["200"]
    answer["content"]["text/event-stream"] = {"schema": event}
