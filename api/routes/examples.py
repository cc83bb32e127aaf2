"""Examples of bodies, for Swagger UI."""

from typing import Any

from fastapi import Body


def examples(named: dict[str, dict[str, Any]]) -> Any:
    """A body with examples for Swagger UI, each of which succeeds as it is."""
    return Body(
        openapi_examples={
            f"example{number}": {"summary": summary, "value": value}
            for number, (summary, value) in enumerate(named.items(), start=1)
        }
    )
