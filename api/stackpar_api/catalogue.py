"""What there is to play, and what the errors mean."""

from typing import Annotated

from fastapi import Depends, Path

from stackpar_api.http.access import any_caller
from stackpar_api.http.openapi import make_router, problems
from stackpar_models.games import PRESENTERS, PuzzleInfo, PuzzlePage
from stackpar_models.problems import PROBLEM_TYPES, ProblemType, Refusal
from stackpar_puzzles.text import quote

router = make_router("puzzles", dependencies=[Depends(any_caller)])
problem_router = make_router("service")

_NAME = Path(
    description="The puzzle's name.",
    openapi_examples={name: {"value": name} for name in PRESENTERS},
)
_CODE = Path(
    description="A problem's `code`.", openapi_examples={"Illegal move": {"value": "illegal_move"}}
)


@router.get("/puzzles")
async def list_puzzles() -> PuzzlePage:
    """Every puzzle, with its rules in brief, notation, sizes and limits."""
    return PuzzlePage(items=[each.describe() for each in PRESENTERS.values()], next_cursor=None)


@router.get("/puzzles/{name}", responses=problems("not_found"))
async def get_puzzle(name: Annotated[str, _NAME]) -> PuzzleInfo:
    """One puzzle's rules in brief, notation, sizes and limits."""
    if (presenter := PRESENTERS.get(name.lower())) is None:
        known = " and ".join(PRESENTERS)
        raise Refusal("not_found", f"There is no puzzle '{quote(name)}'. There are {known}.")
    return presenter.describe()


@problem_router.get("/problems/{code}", responses=problems("not_found"))
async def explain_problem(code: Annotated[str, _CODE]) -> ProblemType:
    """What an error's code means. A problem's `type` points here."""
    if code not in PROBLEM_TYPES:
        known = ", ".join(PROBLEM_TYPES)
        raise Refusal("not_found", f"There is no problem '{quote(code)}'. There are: {known}.")
    return PROBLEM_TYPES[code]
