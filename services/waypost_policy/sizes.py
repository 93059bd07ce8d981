"""Classes a business as micro, small, medium or large."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import yaml
from pydantic import TypeAdapter, field_validator

from waypost import Error

from .models import Size, Statement

SIZES: tuple[Size, ...] = get_args(Size)
UNITS = {"staff": 1, "revenue": 10_000, "assets": 10_000}


class Industry(Statement):
    aliases: tuple[str, ...] = ()
    limits: dict[Literal["staff", "revenue", "assets"], tuple[int, int, int]]

    @field_validator("limits")
    @classmethod
    def rise(cls, limits: dict[str, tuple[int, int, int]]) -> dict[str, tuple[int, int, int]]:
        if not limits or not all(0 < small < medium < large for small, medium, large in limits.values()):
            raise ValueError("give the lower limits of small, medium and large, in that order")
        return limits


@cache
def industries() -> dict[str, Industry]:
    table = yaml.safe_load((Path(__file__).parent / "data" / "sizes.yaml").read_bytes())
    return TypeAdapter(dict[str, Industry]).validate_python(table)


def find_industry(name: str) -> str:
    for key, industry in industries().items():
        if name.strip().lower() in (key, industry.zh, industry.en.lower(), *industry.aliases):
            return key
    known = ", ".join(f"{key} ({industry.zh})" for key, industry in industries().items())
    raise Error("invalid_input", f"industry {name!r} is not in the size table. Use one of: {known}.")


def possible_sizes(facts: Mapping[str, Any], industry: str) -> list[Size]:
    """The classes that the known measures allow. The lowest measure decides, so each one sets a ceiling."""
    ceiling, complete = len(SIZES) - 1, True
    for measure, limits in industries()[industry].limits.items():
        value = facts.get(measure)
        if value is None:
            complete = False
        else:
            ceiling = min(ceiling, sum(value >= limit * UNITS[measure] for limit in limits))
    return [SIZES[ceiling]] if complete else list(SIZES[: ceiling + 1])
