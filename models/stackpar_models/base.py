"""What all schemas share, and the field types that several of them use."""

import re
import unicodedata
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
    with_config,
)
from pydantic_core import PydanticCustomError

from stackpar_puzzles.text import quote

ItemT = TypeVar("ItemT")

# Hangul's fillers, the blanks of Braille and music, placeholders, and what is reserved for more.
_BLANKS = re.compile(
    r"[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u2065\ufff0-\ufffc\U000e0000-\U000e0fff]"
)
_CONTROL_OR_SURROGATE = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")


class Answer(BaseModel):
    """Something that the service sends. A field's docstring is its description."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, frozen=True, json_schema_serialization_defaults_required=True
    )


as_plain_answer = with_config(use_attribute_docstrings=True)
"""For a `TypedDict`: a part of an answer that the library's callers get as plain data."""


def _describe_optional_fields(schema: dict[str, Any]) -> None:
    for name, field in schema["properties"].items():
        if name in schema.get("required", ()):
            continue
        # Client generators take a field with a default for a required one, so it is said in words.
        if (default := field.pop("default", None)) is not None:
            field["description"] += f" Default: `{quote(default)}`."
            field["type"] = [field["type"], "null"]
            if "enum" in field:
                field["enum"].append(None)


@cache
def _field_names(schema: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in schema.model_fields.items()]


class Body(BaseModel):
    """Something that a client sends: exact types, no unknown fields, and null for unset."""

    model_config = ConfigDict(
        use_attribute_docstrings=True,
        frozen=True,
        strict=True,
        extra="forbid",
        json_schema_extra=_describe_optional_fields,
    )
    keeps_null: ClassVar[tuple[str, ...]] = ()
    """The fields for which null is a value."""

    @model_validator(mode="before")
    @classmethod
    def _known_fields_that_are_set(cls, data: object) -> object:
        if not isinstance(data, dict):
            raise invalid("Must be a JSON object.")
        known = _field_names(cls)
        for name in data:
            if name not in known:
                raise invalid(f"Unknown field. The fields are: {', '.join(known)}.", field=name)
        return without_nulls(data) | {name: data[name] for name in cls.keeps_null if name in data}


class Parameters(BaseModel):
    """A query string, in which a misspelt name must not pass for one that was left out."""

    model_config = ConfigDict(use_attribute_docstrings=True, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_parameters(cls, data: dict[str, object]) -> object:
        known = _field_names(cls)
        for name in data:
            if name not in (*known, "_"):  # That one is a cache buster.
                raise invalid(f"Unknown parameter. The parameters are: {', '.join(known)}.", name)
        return data


class Page(Answer, Generic[ItemT]):
    items: list[ItemT]
    """This page's items."""
    next_cursor: str | None
    """Send this as `cursor` to get the next page. Null on the last one."""


def invalid(detail: str, field: str | None = None) -> PydanticCustomError:
    """A validation error. A validator of a whole model names the `field` that is at fault."""
    context = {} if field is None else {"field": quote(field)}
    return PydanticCustomError("invalid", "{detail}", {**context, "detail": detail})


def in_plain_words(message: str) -> str:
    """A validation error's message, as a sentence for a user."""
    plain = message.replace("Input should", "Must").replace(" after validation", "")
    return plain.rstrip(".") + "."


def expecting(what: str) -> WrapValidator:
    """One plain message for a union, in place of an error for each of its members."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise invalid(f"Must be {what}.") from None

    return WrapValidator(validate)


def without_nulls(fields: dict[str, object]) -> dict[str, object]:
    """A null field is an unset one."""
    return {name: value for name, value in fields.items() if value is not None}


def lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _plain_text(value: object) -> object:
    if isinstance(value, str) and _CONTROL_OR_SURROGATE.search(value):
        raise invalid("Must not hold control characters or lone surrogates.")
    return value


def _is_visible(character: str) -> bool:
    """Joiners and accents are welcome in a name, but make none by themselves."""
    category = unicodedata.category(character)
    return not (category[0] == "Z" or category in ("Cf", "Mn") or _BLANKS.match(character))


def _not_blank(text: str) -> str:
    if not any(map(_is_visible, text)):
        raise invalid("Must not be blank: it needs a character that can be seen.")
    return text


AnyCase = BeforeValidator(lower_case)
PlainText = BeforeValidator(_plain_text)
Name = Annotated[str, Field(min_length=1, max_length=64), PlainText, AfterValidator(_not_blank)]
Omissible = Annotated[ItemT | None, Field(default=None, exclude_if=lambda value: value is None)]
"""A field that is left out of the answer when it has no value."""
