"""Templates: rules written down as a base and the differences from it."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from thousand.parsing.files import check_format, read_json, shipped
from thousand.parsing.validation import any_case, nearest, suggesting, validated
from thousand.rules.changes import apply_changes
from thousand.text.phrases import Phrase, Problem, Reason

FORMAT = 1
DEFAULT = "russian"

UNKNOWN_BASE = Phrase("unknown-base", "“base” is “{name}”, which is not a built-in")
BUILT_INS = Phrase("built-ins", "{cause}; the built-ins are {names}")
NOT_A_TEMPLATE = Phrase("not-a-template", "this is a game or a progress file, not a set of rules")


class Provenance(BaseModel):
    """The settings whose values say less about a country than the template's name suggests."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    chosen: tuple[str, ...] = ()
    """The settings that no source settles."""
    inherited_are_chosen: bool = False
    """Whether those that the template merely takes from its base count as chosen too."""
    varies: tuple[str, ...] = ()
    """The settings on which the sources say that tables differ."""
    confirmed: tuple[str, ...] = ()
    """The settings that someone has said their table plays so, whatever the base's marks are."""


class Template(BaseModel):
    """The content of a template file. Only `name` and `set` matter to play."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: int
    name: Annotated[str, Field(min_length=1, max_length=200)]
    base: str | None = None
    set: dict[str, Any] = {}
    title: str = ""
    summary: str = ""
    family: Annotated[Literal["rulebook", "as-played"] | None, BeforeValidator(any_case)] = None
    sources: tuple[str, ...] = ()
    trust: str = ""
    provenance: Provenance = Provenance()

    @classmethod
    def parse(cls, content: object) -> Template:
        if isinstance(content, dict) and content.keys() & {"deals", "lessons"}:
            raise Problem(NOT_A_TEMPLATE())
        check_format(content, FORMAT)
        return validated(cls, content)

    def chooses(self, setting: str) -> bool:
        """Whether a setting's value is the template's own choice, which no source settles."""
        inherited = self.provenance.inherited_are_chosen and setting not in self.set
        return inherited or setting in self.provenance.chosen

    def settings(self) -> dict[str, Any]:
        """Every setting: the base's, which is the base game unless named, with the changes."""
        known = built_ins()
        if self is known[DEFAULT]:
            return dict(self.set)
        name = self.base or DEFAULT
        base = known.get(any_case(name))
        if base is None:
            raise Problem(offering_built_ins(UNKNOWN_BASE(name=name[:80]), name))
        return apply_changes(base.settings(), self.set)


def offering_built_ins(cause: Reason, name: str) -> Reason:
    """`cause`, with the built-in that was probably meant, or else all of them."""
    if nearest(name, built_ins()):
        return suggesting(cause, name, built_ins())
    return BUILT_INS(cause=cause, names=", ".join(built_ins()))


@cache
def built_ins() -> dict[str, Template]:
    """The templates that ship with the package, by name, the base game first."""
    paths = sorted(shipped("templates").glob("*.json"), key=lambda p: (p.stem != DEFAULT, p.stem))
    return {path.stem: Template.parse(read_json(path)) for path in paths}
