"""How the database can be out of reach."""

from models.problems import Refusal


class Unavailable(Refusal):
    """The database cannot be used, or at least the rows that were asked for."""

    def __init__(self) -> None:
        super().__init__(
            "database_unavailable",
            "The database is down, locked or full. Try again shortly; with an Idempotency-Key, "
            "a repeated write is safe even if this one got through.",
            headers={"Retry-After": "1"},
        )


class Down(Unavailable):
    """Other rows would fare no better."""
