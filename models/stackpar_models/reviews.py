"""Reviews of a list of moves."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from stackpar_models.base import Answer, Omissible
from stackpar_models.common import Par, show_par
from stackpar_models.games import PRESENTERS, Board, request_union
from stackpar_models.moves import RejectedMove
from stackpar_models.options import ListedMoves, ReviewOptions, StartAndGoal
from stackpar_models.solutions import MoveOption, show_options
from stackpar_puzzles.registry import PUZZLES
from stackpar_puzzles.review import verdict
from stackpar_puzzles.review.playing import Rejected
from stackpar_puzzles.review.scoring import Verdict

MAX_REVIEW_BYTES = 4 * 2**20


class GameReviewRequest(ReviewOptions):
    """Which attempt to review."""

    attempt: Annotated[int, Field(ge=1)] | None = None
    """By default the current one."""


if TYPE_CHECKING:

    class ReviewRequest(ListedMoves, StartAndGoal): ...

else:
    ReviewRequest = request_union("ReviewRequest", "review_request")


class RejectedLine(RejectedMove):
    """The entry at which a list of moves stopped."""

    line: int | None
    """Its line in a listing, from 1. Null for a JSON list."""


class PassedOverLine(Answer):
    """A line of a listing that holds no move, and was not rejected for it."""

    line: int
    """Its number, from 1."""
    text: str
    """Its first 200 characters."""


class ReadAs(Answer):
    """What was taken for the answer."""

    first_line: int | None
    """The line of its first move, from 1. Null for a JSON list, and without moves."""
    last_line: int | None
    """The line of its last move."""
    first_peg: int | None
    """Whether its pegs were counted from 0 or from 1. Null unless it numbers pegs."""


class ReviewStep(Answer):
    """One move, judged."""

    number: int
    """Its place in the list, from 1."""
    move: str
    """The move."""
    moves_left: int
    """The distance to the goal after it."""
    optimal: bool
    """Whether that is proven. If not, it is the best known."""
    lost: int | None
    """1 + the distance after it - the distance before it. Null unless that is proven."""
    better: str | None
    """If it lost something, a move that would not have. Null too for a move off the goal."""
    board: Omissible[Board]
    """If asked for, the board after it."""


class Review(Answer):
    """How far a list of moves gets, and where it loses moves."""

    verdict: Verdict
    """`shortest` for a win that is proven least, and `solved` for any other win.

    `unfinished` stops short of the goal. `illegal` breaks a rule. `unreadable` has an entry that
    is no move, or may have been misread. `empty` has no move.
    """
    score: float
    """For a win, `par.length` / `move_count`, and otherwise 0.

    On 4×4, 5×3 and 5×4, a length that never changes takes the par's place, and 1 is the most.
    """
    advice: list[str]
    """What else you should know, and which option would help. The wording may change."""
    solved: bool
    """Whether the verdict is `shortest` or `solved`."""
    read_as: ReadAs
    """Which lines were judged, and how their pegs were counted."""
    move_count: int
    """The moves that were played: all, or those before the rejected one."""
    rejected: RejectedLine | None
    """The first illegal or unreadable entry, if there is one."""
    passed_over: list[PassedOverLine]
    """A listing's title, count and the like; 1,000 lines at most."""
    board: Board
    """The final board."""
    par: Par
    """The fewest moves from the board that the list began on."""
    moves_left: int
    """The distance from the final board to the goal."""
    lost: int
    """`move_count` + `moves_left` - `par.length`."""
    first_mistake: int | None
    """The number of the first step that is proven to have lost anything."""
    exact: bool
    """Whether every distance is proven, those of steps that are not shown too."""
    steps: list[ReviewStep]
    """Those that `offset` and `limit` chose."""
    options: Omissible[list[MoveOption]]
    """If asked for, every legal move from the final board, best first."""


def show_rejected(rejected: Rejected | None, index: int) -> RejectedLine | None:
    return rejected and RejectedLine(index=index, **rejected._asdict())


def show_review(name: str, found: verdict.Review[Any], with_boards: bool) -> Review:
    show_board = PRESENTERS[name].show_board
    steps = [
        ReviewStep(
            number=number,
            move=step.move,
            moves_left=left.length,
            optimal=left.optimal,
            lost=lost,
            better=better,
            board=show_board(step.board) if with_boards else None,
        )
        for number, step, left, lost, better in found.steps
    ]
    return Review(
        verdict=found.verdict,
        score=found.score,
        advice=found.advice,
        solved=found.solved,
        read_as=ReadAs(**found.read_as._asdict()),
        move_count=found.move_count,
        rejected=show_rejected(found.rejected, found.move_count),
        passed_over=[PassedOverLine(**each._asdict()) for each in found.passed_over],
        board=show_board(found.board),
        par=show_par(found.par),
        moves_left=found.left.length,
        lost=found.lost,
        first_mistake=found.first_mistake,
        exact=found.exact,
        steps=steps,
        options=show_options(found.options),
    )


def submission_of(request: ReviewRequest) -> verdict.Submission[Any]:
    reading = request.reading()
    reading.check_for(PUZZLES[request.puzzle])  # Any refusal comes before the wait for a solver.
    return request.submit(*request.ends(), request.moves, reading)
