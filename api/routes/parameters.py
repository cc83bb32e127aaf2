"""Parameters and examples that several routes share."""

from typing import Annotated, Any

from fastapi import Body, Path

GameId = Annotated[str, Path(alias="id", description="The game's `id`.")]


def examples(named: dict[str, dict[str, Any]]) -> Any:
    """A body with examples for Swagger UI, each of which succeeds as it is."""
    return Body(
        openapi_examples={
            f"example{number}": {"summary": summary, "value": value}
            for number, (summary, value) in enumerate(named.items(), start=1)
        }
    )
