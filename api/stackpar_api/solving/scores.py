"""Scores of many answers, with no move rated and nothing stored."""

from stackpar_api.http.services import Services
from stackpar_api.solver.jobs import RunSearch, ScoreJob
from stackpar_models.problems import FieldError, invalid_field, invalid_request, pointer_to
from stackpar_models.records import Ends
from stackpar_models.scores import BadField, ScoreRequest, ScoreRow, Scores, question_of, show_score
from stackpar_puzzles.review.scoring import Question

MAX_SEARCHES = 20
# To check a row's setup takes about as long as to build so many items of an answer.
_ITEMS_PER_ROW = 10


async def of_rows(
    request: ScoreRequest, sent_bytes: int, search: RunSearch, services: Services
) -> Scores:
    items = _ITEMS_PER_ROW * len(request.rows)
    job = await services.build_answer(items, lambda: _job_for(request.rows, sent_bytes))
    found = await search(job)
    return await services.build_answer(items, lambda: Scores(items=[*map(show_score, found)]))


def _job_for(rows: list[ScoreRow], sent_bytes: int) -> ScoreJob:
    checked, searched = [], set[Ends]()
    for index, row in enumerate(rows):
        puzzle, start, goal, reading = question = _question_in(row, index)
        ends = Ends.of(puzzle.name, start, goal)
        checked.append((ends, reading, row.moves))
        # Whatever the answers are, so that a request is never refused because they got better.
        if question.needs_search:
            searched.add(ends)
    if len(searched) > MAX_SEARCHES:
        raise invalid_field(
            "rows",
            f"These hold {len(searched)} different boards whose par takes a search. "
            f"Send {MAX_SEARCHES} at most in one request.",
        )
    return ScoreJob(checked, sent_bytes, len(searched))


def _question_in(row: ScoreRow, index: int) -> Question:
    try:
        return question_of(row.setup)
    except BadField as fault:
        pointer = pointer_to("rows", index, "setup", fault.field)
        error = FieldError(source="body", pointer=pointer, detail=str(fault))
        raise invalid_request(error) from None
