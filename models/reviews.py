"""Reviews of a list of moves."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, Field, WithJsonSchema, field_validator
from typing_extensions import TypeAliasType

from models.abacostack import CardToReach
from models.base import Answer, Body, Omissible, invalid
from models.common import MAX_SOLUTION_PART, Par, show_par
from models.games import PRESENTERS, Board, KnownTag
from models.hanoi import Tower
from models.moves import MOVE_SCHEMA, FirstPeg, RejectedMove
from models.solutions import MoveOption, show_options
from puzzles import review
from puzzles.review import MAX_MOVES, Submission

MAX_REVIEW_BYTES = 4 * 2**20
_MAX_LINE_SHOWN = 200
_MOVES_SCHEMA = {
    "anyOf": [{"type": "string"}, {"type": "array", "items": MOVE_SCHEMA, "maxItems": MAX_MOVES}]
}


def _listing_or_list(moves: object) -> object:
    if not isinstance(moves, str | list):
        raise invalid("Must be a list of moves, or text such as a program prints.")
    if isinstance(moves, list) and len(moves) > MAX_MOVES:
        raise invalid(f"Must hold {MAX_MOVES:,} moves at most, not {len(moves):,}.")
    return moves


class ReviewOptions(Body):
    offset: int = Field(default=0, ge=0)
    """How many steps to pass over. The totals cover them all the same."""
    limit: int = Field(default=1000, ge=1, le=MAX_SOLUTION_PART)
    """How many steps to list at most."""
    seconds: float = Field(default=5, ge=0.1, le=30)
    """How long the whole review may search. It ends sooner when all is proven."""
    boards: bool = False
    """Whether to add the board after each step."""
    options: bool = False
    """Whether to rate every legal move from the final board."""

    def submit(self, start: Any, goal: Any, moves: Any, first_peg: int = 0) -> Submission[Any]:
        shown = slice(self.offset, self.offset + self.limit)
        return Submission(start, goal, moves, first_peg, self.seconds, shown, self.options)


class GameReviewRequest(ReviewOptions):
    """Which attempt to review."""

    attempt: Annotated[int, Field(ge=1)] | None = None
    """By default the current one."""


class _Listed(ReviewOptions):
    moves: Annotated[Any, BeforeValidator(_listing_or_list), WithJsonSchema(_MOVES_SCHEMA)]
    """A list of moves, or a listing: text as a program prints it. It may be empty or wrong."""
    first_peg: FirstPeg = 0
    """Whether `moves` numbers the pegs from 0 or from 1. All else counts from 0."""


class AbacoStackReviewRequest(_Listed, CardToReach):
    """Moves towards a card."""

    @field_validator("first_peg")
    @classmethod
    def _has_no_pegs(cls, first_peg: int) -> int:
        if first_peg:
            raise invalid("AbacoStack has no pegs, and its positions count from 0. Leave this out.")
        return first_peg


class HanoiReviewRequest(_Listed, Tower):
    """Moves that carry a tower."""


ReviewRequest = TypeAliasType(
    "ReviewRequest",
    Annotated[AbacoStackReviewRequest | HanoiReviewRequest, Discriminator("puzzle"), KnownTag],
)


class RejectedLine(RejectedMove):
    """The entry at which a list of moves stopped."""

    line: int | None
    """Its line in a listing, from 1. Null for a JSON list."""


class PassedOverLine(Answer):
    """A line that holds no move, before a listing's first move or after its last."""

    line: int
    """Its number, from 1."""
    text: str
    """Its first 200 characters."""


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

    solved: bool
    """Whether the final board is the goal. Passing through the goal does not count."""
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


def submission_of(request: ReviewRequest) -> Submission[Any]:
    start, goal = request.ends()
    return request.submit(start, goal, request.moves, request.first_peg)


def show_review(name: str, found: review.Review[Any], with_boards: bool) -> Review:
    show_board = PRESENTERS[name].show_board
    rejected = found.rejected and RejectedLine(index=found.move_count, **found.rejected._asdict())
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
        solved=found.solved,
        move_count=found.move_count,
        rejected=rejected,
        passed_over=[PassedOverLine(line=at, text=_shown(text)) for at, text in found.passed_over],
        board=show_board(found.board),
        par=show_par(found.par),
        moves_left=found.left.length,
        lost=found.lost,
        first_mistake=found.first_mistake,
        exact=found.exact,
        steps=steps,
        options=show_options(found.options),
    )


def _shown(line: str) -> str:
    """JSON can bring half of a surrogate pair, which cannot be sent back."""
    return line[:_MAX_LINE_SHOWN].encode(errors="replace").decode()
