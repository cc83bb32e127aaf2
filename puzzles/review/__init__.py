"""From moves to a verdict: how far they get, and where they lose moves."""

from puzzles.review.verdict import (
    MAX_MOVES,
    JudgedStep,
    Option,
    Rejected,
    Review,
    Submission,
    TooManyMoves,
    review,
)

__all__ = [
    "MAX_MOVES",
    "JudgedStep",
    "Option",
    "Rejected",
    "Review",
    "Submission",
    "TooManyMoves",
    "review",
]
