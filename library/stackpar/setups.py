"""Checking a setup and its options, by the schemas of the routes."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from stackpar.values import as_json
from stackpar_models.base import in_plain_words, without_nulls
from stackpar_models.games import PRESENTERS
from stackpar_models.options import ReviewOptions
from stackpar_models.scores import BadField, ScoreSetup, question_of
from stackpar_puzzles.review.scoring import Question
from stackpar_puzzles.text import quote

Setup = Mapping[str, Any]

_SETUP: TypeAdapter[ScoreSetup] = TypeAdapter(ScoreSetup)
_OF_A_REVIEW, _USUAL = ReviewOptions.model_fields.keys(), ReviewOptions()


class BadSetup(ValueError):
    """The field at fault is in backquotes, so that a command can put its flag there."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Checked(NamedTuple):
    question: Question
    options: ReviewOptions


def check(setup: Any, options: Setup | None = None, fallback_seed: str | None = None) -> Checked:
    """The options go before those in the setup. Without a seed, nothing may be left to chance.

    Raises `BadSetup`.
    """
    setup = dict(setup) if hasattr(setup, "keys") else setup  # Such as a data frame's row.
    try:
        written = to_json([setup, options or {}], fallback=as_json)
    except PydanticSerializationError:  # As for half of a surrogate pair.
        written = json.dumps([as_json(setup), as_json(options or {})]).encode()
    return _checked(written, fallback_seed)


@lru_cache(maxsize=1024)  # A trainer scores many replies to each task.
def _checked(written: bytes, fallback_seed: str | None) -> Checked:
    fields, options = map(as_json, json.loads(written))
    if not isinstance(fields, dict):
        example = '{"puzzle": "hanoi", "blocks": 3}'
        raise BadSetup(f"`setup` must be a dict, such as {example}, and not {quote(fields)}.")
    fields = without_nulls(fields) | without_nulls(options)
    of_review = {name: fields.pop(name) for name in fields.keys() & _OF_A_REVIEW}
    try:
        checked = _SETUP.validate_python(fields)
        question = question_of(checked.dealt_with(fallback_seed) if fallback_seed else checked)
        return Checked(question, ReviewOptions.model_validate(of_review) if of_review else _USUAL)
    except ValidationError as error:
        raise explain(error) from None
    except BadField as fault:
        raise BadSetup(f"`{fault.field}`: {fault}", fault.field) from None


def explain(error: ValidationError) -> BadSetup:
    fault = error.errors()[0]
    path = [*map(str, fault["loc"])]
    puzzle = path.pop(0) if path and path[0] in PRESENTERS else None  # A union's tag comes first.
    field = path[0] if path else fault["ctx"]["field"]
    owners = [name for name, each in PRESENTERS.items() if field in each.score_setup.model_fields]
    if puzzle and owners and puzzle not in owners:
        return BadSetup(f"`{field}` is not for {puzzle}.", field)
    if fault["type"] == "missing":
        return BadSetup(f"`{field}` lacks {path[-1]}.", field)
    return BadSetup(f"`{field}`: {in_plain_words(fault['msg'])}", field)
