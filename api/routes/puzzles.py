"""What there is to play."""

from typing import Annotated

from fastapi import Depends, Path

from api.http.access import any_caller
from api.http.openapi import make_router, problems
from models.games import PRESENTERS, PuzzleInfo, PuzzlePage
from models.problems import Refusal
from puzzles.text import quote

router = make_router("puzzles", dependencies=[Depends(any_caller)])

_NAME = Path(
    description="The puzzle's name.",
    openapi_examples={name: {"value": name} for name in PRESENTERS},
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
