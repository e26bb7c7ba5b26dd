"""What the editor needs to know of each setting and part, read from the settings model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, cast, get_args

from pydantic.fields import FieldInfo

from thousand.rules import Rules
from thousand.rules.fields import Group
from thousand.rules.model import built_in
from thousand.rules.settings import Settings
from thousand.rules.templates import built_ins
from thousand.text.phrases import Phrase, Problem
from thousand.variants.schema import DOMAINS, Domain, parts_of, value_in

WANT_NUMBER = Phrase("want-number-between", "Type a whole number from {least} to {most}.")
WANT_SHARES = Phrase(
    "want-percentages", "Type each opponent's share in percent, such as 50 50. The sum must be 100."
)

_PERCENTAGE = r"[0-9]{1,3}(?:\.[0-9]{1,6})?"


class Control(NamedTuple):
    """The editor's control for one setting or part: its kinds of value and its limits."""

    name: str
    domain: Domain
    least: int
    most: int
    default: Any
    """The default value. Only a part can have one."""

    @property
    def is_switch(self) -> bool:
        return any(value is True for value in self.domain.named)

    @property
    def is_order(self) -> bool:
        """Whether it is a list whose members only change places. Any other list is of shares."""
        return self.domain.lists and not self.domain.named

    @property
    def is_typed(self) -> bool:
        return self.domain.numbers or (self.domain.lists and not self.is_order)

    def read(self, typed: str) -> Any:
        """The value of the text typed into its field. Invalid text is a `Problem`."""
        return _parse_shares(typed) if self.domain.lists else self._parse_number(typed)

    def _parse_number(self, typed: str) -> int:
        digits = re.sub(r"(?<=[0-9])\s(?=[0-9]{3}$)", "", typed.strip().replace("−", "-"))
        if re.fullmatch(r"[-+]?[0-9]{1,9}", digits) and self.least <= int(digits) <= self.most:
            return int(digits)
        raise Problem(WANT_NUMBER(least=self.least, most=self.most))

    def nudged(self, number: int, *, up: bool) -> int:
        """The number one step up or down, within the limits."""
        step = 5 if self.most - self.least > 100 and self._usual_number() % 5 == 0 else 1
        moved = (number // step + 1) * step if up else (number - 1) // step * step
        return max(self.least, min(self.most, moved))

    def start(self, rules: Rules, base: Rules) -> Any:
        """The number, parts or shares that it begins with when it is switched to them."""
        before = value_in(base, self.name)
        if before is not None and not isinstance(before, str):
            return before
        if self.domain.parts:
            parts = parts_of(self.name)
            return {part.rpartition(".")[2]: CONTROLS[part].default for part in parts}
        if self.domain.lists:
            opponents = min(rules.sides, rules.layout.players) - 1
            return [round(1 / opponents, 3)] * opponents
        return self._usual_number()

    def _usual_number(self) -> int:
        return next(
            (v for v in self._known_values() if type(v) is int),
            max(self.least, min(self.most, 100)),
        )

    def _known_values(self) -> Iterator[Any]:
        yield self.default
        yield from (value_in(built_in(name), self.name) for name in built_ins())
        from thousand.variants.examples import examples_of

        yield from (value for example in examples_of(self.name) for value in example.values)


def percentages(shares: list[float]) -> str:
    """The shares as they are typed: percentages with spaces between them."""
    return " ".join(f"{share * 100:g}" for share in shares)


def _parse_shares(typed: str) -> list[float]:
    pieces = [piece for piece in re.split(r"[\s,;/%]+", typed) if piece]
    if not all(re.fullmatch(_PERCENTAGE, piece) for piece in pieces):
        raise Problem(WANT_SHARES())
    if abs(sum(map(float, pieces)) - 100) > 1:
        raise Problem(WANT_SHARES())
    return [round(float(piece) / 100, 8) for piece in pieces]


def _nested_types(kind: Any) -> Iterator[Any]:
    """A type, and every member and constraint inside it."""
    yield kind
    for inner in kind.metadata if isinstance(kind, FieldInfo) else get_args(kind):
        yield from _nested_types(inner)


def _controls(prefix: str, group: type[Group]) -> Iterator[Control]:
    for key, field in group.model_fields.items():
        name = f"{prefix}.{field.alias or key}"
        inside = list(_nested_types(Annotated[cast(Any, field.annotation), field]))
        least = next((each.ge for each in inside if hasattr(each, "ge")), 0)
        most = next((each.le for each in inside if hasattr(each, "le")), 0)
        default = None if field.is_required() else field.default
        yield Control(name, DOMAINS[name], least, most, default)
        for member in inside:
            if isinstance(member, type) and issubclass(member, Group):
                yield from _controls(name, member)


CONTROLS = {
    control.name: control
    for group, holder in Settings.model_fields.items()
    for control in _controls(group, cast(type[Group], holder.annotation))
}
"""Every setting, each followed by its parts, by dotted name."""
