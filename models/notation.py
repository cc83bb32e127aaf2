"""How a request may write its moves."""

from typing import Annotated, Any

from pydantic import Field


def _object_schema(**fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}


# Any JSON is let in, so that the game's own puzzle can say why it is no move.
MOVE_SCHEMA = {
    "anyOf": [
        {"type": "string"},
        _object_schema(
            position={"type": "integer", "description": "A position in the top row."},
            direction={"type": "string", "description": "u, d, l, r, or up, down, left, right."},
        ),
        _object_schema(
            **{"from": {"type": "integer", "description": "The peg to take from."}},
            to={"type": "integer", "description": "The peg to put on."},
        ),
        {"type": "array", "items": {"type": ["integer", "string"]}, "minItems": 2, "maxItems": 3},
    ]
}
FirstPeg = Annotated[int, Field(ge=0, le=1)]
