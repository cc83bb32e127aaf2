"""Scores of many answers."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, WithJsonSchema

from stackpar_models.base import Answer, Body
from stackpar_models.games import request_union
from stackpar_models.options import MOVES_SCHEMA, BaseScoreSetup
from stackpar_models.problems import Refusal
from stackpar_models.reviews import ReadAs, RejectedLine, show_rejected
from stackpar_puzzles.errors import GoalImpossible, InvalidBoard, InvalidCard, PuzzleError
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review import scoring
from stackpar_puzzles.review.scoring import Question, Verdict

MAX_ROWS = 1000
_AT_FAULT = {InvalidCard: "card", GoalImpossible: "card", InvalidBoard: "start"}

if TYPE_CHECKING:
    ScoreSetup = BaseScoreSetup
else:
    ScoreSetup = request_union("ScoreSetup", "score_setup")


class ScoreRow(Body):
    """One answer to one puzzle."""

    setup: ScoreSetup
    """A task's `setup`, or a body of `POST /games` that leaves nothing to chance."""
    moves: Annotated[Any, WithJsonSchema({"anyOf": [*MOVES_SCHEMA["anyOf"], {}]})] = None
    """As in a review. Whatever holds no winning moves scores 0."""


class ScoreRequest(Body):
    """Answers to score."""

    rows: list[ScoreRow] = Field(max_length=MAX_ROWS)
    """Up to 1,000, with at most 20 different boards whose par takes a search."""


class Score(Answer):
    """The outcome of one answer."""

    verdict: Verdict
    """As in a review. On 4×4, 5×3 and 5×4, `solved` may be a shortest win that is not proven."""
    score: float
    """The same as a review's: from 0 without a win to 1 for a shortest."""
    move_count: int
    """The moves that were played: all, or those before the rejected one."""
    rejected: RejectedLine | None
    """The first illegal or unreadable entry, if there is one."""
    advice: list[str]
    """What else you should know, and which option would help. The wording may change."""
    read_as: ReadAs
    """Which lines were judged, and how their pegs were counted."""


class Scores(Answer):
    """The answers' scores."""

    items: list[Score]
    """One for each row, in their order."""


class BadField(Exception):
    """A field that has the right shape, and that the puzzle refuses."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field


def question_of(setup: BaseScoreSetup) -> Question:
    """Raises `BadField`."""
    puzzle, reading = PUZZLES[setup.puzzle], setup.reading()
    try:
        reading.check_for(puzzle)
        return Question(puzzle, *setup.ends(), reading)
    except PuzzleError as error:
        raise BadField(error.field or _AT_FAULT[type(error)], str(error)) from None
    except Refusal as refusal:
        [fault] = refusal.errors or []
        raise BadField(fault.pointer.lstrip("/"), fault.detail) from None


def show_score(found: scoring.Score) -> Score:
    return Score(
        verdict=found.verdict,
        score=found.score,
        move_count=found.move_count,
        rejected=show_rejected(found.rejected, found.move_count),
        advice=found.advice,
        read_as=ReadAs(**found.read_as._asdict()),
    )
