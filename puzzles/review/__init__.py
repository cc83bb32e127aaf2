"""From moves to a verdict: how far they get, and where they lose moves."""

from puzzles.review.playing import MAX_MOVES, PassedOver, Rejected, TooManyMoves, Unreadable
from puzzles.review.verdict import JudgedStep, Option, Review, Submission, Verdict, review

__all__ = [
    "MAX_MOVES",
    "JudgedStep",
    "Option",
    "PassedOver",
    "Rejected",
    "Review",
    "Submission",
    "TooManyMoves",
    "Unreadable",
    "Verdict",
    "review",
]
