"""Sets of tasks."""

from typing import Annotated, Any

from pydantic import Field, ValidationError

from stackpar.setups import BadSetup, explain
from stackpar.values import as_json
from stackpar_models.base import without_nulls
from stackpar_models.tasks import Task, TaskQuery, show_task
from stackpar_puzzles.errors import PuzzleError
from stackpar_puzzles.tasks import deal_tasks


class _AnyCount(TaskQuery):
    count: Annotated[int, Field(ge=1)] | None = None


def tasks(puzzle: str, **query: Any) -> list[Task]:
    """Deal different puzzles, easiest first, spread evenly over their pars.

    `puzzle` is "hanoi", with `blocks` and `pegs`, or "abacostack", with `stacks` and `depth`.
    `count` is 10 unless given, and may be as many as there are. `min_par` and `max_par` bound the
    pars. A `seed` deals the same tasks in every release.

    Each task has an `id`, a `setup`, its `start` and `goal`, its `par`, and a `prompt` for a
    language model. Two seeds may share many tasks, so split one set by `id` to train and to test.
    """
    fields = without_nulls(as_json(query)) | {"puzzle": puzzle}
    if type(fields.get("seed")) is int:
        fields["seed"] = str(fields["seed"])
    return deal(fields, _AnyCount)


def deal(fields: dict[str, Any], schema: type[TaskQuery] = TaskQuery) -> list[Task]:
    """Raises `BadSetup`."""
    try:
        query = schema.model_validate(fields)
        return [show_task(query.puzzle, each) for each in deal_tasks(query.deck, query.order())]
    except ValidationError as error:
        raise explain(error) from None
    except PuzzleError as error:
        raise BadSetup(f"`{error.field}`: {error}", error.field or "") from None
