"""The building blocks of the settings models."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from thousand.parsing.validation import Whole, suggesting
from thousand.text.phrases import Phrase, Problem

UNKNOWN_SETTING = Phrase("unknown-setting", "there is no setting “{name}”")

Points = Annotated[Whole, Field(ge=1, le=10_000)]
PointsOrZero = Annotated[Whole, Field(ge=0, le=10_000)]
Times = Annotated[Whole, Field(ge=1, le=100)]

EACH_ONCE = Phrase("each-once", "it must list each of {names} once")
ONE_FOR_EACH = Phrase("one-for-each", "it must have one number for each of {names}")


class Group(BaseModel):
    """A frozen set of named values that refuses names it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """Refuse a name that is not there, with the one that was probably meant."""
            if name.startswith("_"):
                return super().__getattr__(name)
            cause = UNKNOWN_SETTING(name=name[:80])
            raise AttributeError(str(suggesting(cause, name, type(self).model_fields)))


class Lookup(Group):
    """A number for each rank or suit. A file may give them by name, or as a list in order."""

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: Any) -> Any:
        if not isinstance(value, list | tuple):
            return value
        names = [field.alias or name for name, field in cls.model_fields.items()]
        if len(value) != len(names):
            raise Problem(ONE_FOR_EACH(names=", ".join(names)))
        return dict(zip(names, value, strict=True))

    @cached_property
    def of(self) -> dict[str, int]:
        return self.model_dump()


def each_once(listed: tuple[Any, ...], names: Sequence[str]) -> tuple[Any, ...]:
    if sorted(listed) != sorted(names):
        raise Problem(EACH_ONCE(names=", ".join(names)))
    return listed


def setting(
    title: str, explanation: str, choices: dict[str, str] | None = None, *, note: str = ""
) -> Any:
    """Declare a setting. Its value always comes from a template, never from a default.

    `explanation` is one plain sentence. `choices` says what each word that it accepts, or each
    of its parts, means. `note` records how a point that rulebooks leave open is played.
    """
    extra: dict[str, Any] = {"choices": choices or {}, "note": note}
    return Field(title=title, description=explanation, json_schema_extra=extra)
