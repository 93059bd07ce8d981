"""Runs compiled expressions against one business's facts.

A missing fact is left undefined, never null: `null == 1` is false, whereas an undefined name is an error
that only `false && ...` and `true || ...` absorb. That is three-valued logic.
"""

import calendar
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any

import cel

from .expressions import Program
from .facts import Definition, describe, fields_behind
from .models import Fact

# An undefined name, or figures so large that they overflow.
UNDECIDED = (RuntimeError, ArithmeticError)


@lru_cache(8192)
def plus_months(ordinal: int, months: int) -> int:
    """The same day of a later month, or that month's last day if it is too short."""
    day = date.fromordinal(ordinal)
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1])).toordinal()


class Scope:
    def __init__(self, facts: dict[str, Any], definitions: dict[str, Definition]) -> None:
        self.facts = facts
        self.definitions = definitions
        self.context = cel.Context(
            {name: whole(value) for name, value in facts.items()}, {"plus_months": plus_months}
        )
        self._described: dict[str, Fact] = {}

    def evaluate(self, program: Program) -> Any:
        """The program's value, or None if it cannot be worked out."""
        try:
            return program.run(self.context)
        except UNDECIDED:
            return None

    def missing(self, program: Program) -> list[str]:
        """The profile's fields that the program lacks."""
        absent = (name for name in program.facts if name not in self.facts)
        return unique(field for name in absent for field in fields_behind(name, self.facts))

    def describe(self, name: str) -> Fact:
        if name not in self._described:
            self._described[name] = describe(name, self.definitions[name], self.facts.get(name))
        return self._described[name]


def whole(value: Any) -> Any:
    """A fact as compiled code reads it."""
    if isinstance(value, Decimal):
        return int(value * 100)
    return value.toordinal() if isinstance(value, date) else value


def unique(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
