"""The format in which a graph's state is stored."""

import enum
import sys
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from datetime import UTC
from typing import Any, NamedTuple

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, field_validator

from waypost import Error
from waypost.graph.state import pack, unpack


class Colour(enum.StrEnum):
    RED = "red"


class Pair(NamedTuple):
    left: Any
    right: Any


@dataclass(frozen=True, slots=True)
class Frozen:
    value: Any


class Doubling[T](BaseModel):
    value: T

    @field_validator("value")
    @classmethod
    def wrap(cls, value):
        return [value]


leaves = st.one_of(
    *(
        st.none(),
        st.booleans(),
        st.integers(),
        st.just(10**2000),
        st.floats(),
        st.text(st.characters()),
        st.binary(),
    ),
    *(st.decimals(), st.uuids(), st.dates(), st.times(), st.timedeltas(), st.just(Colour.RED), st.just("$")),
    st.datetimes(timezones=st.none() | st.just(UTC) | st.timezones()),
)
states = st.recursive(
    leaves,
    lambda inner: st.one_of(
        st.lists(inner, max_size=3),
        st.tuples(inner),
        st.dictionaries(st.text(max_size=1) | st.integers() | st.just("$"), inner, max_size=3),
        st.sets(st.integers(), max_size=1),
        st.builds(Pair, inner, inner),
        st.builds(Frozen, inner),
        st.builds(Doubling[Any], value=inner),
        inner.map(lambda value: deque([value], 3)),
        inner.map(lambda value: defaultdict(list, a=value)),
        st.text().map(Counter),
    ),
)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(states)
def test_values_keep_their_types_and_no_validator_runs_again(value):
    assert repr(unpack(msgspec.json.decode(msgspec.json.encode(pack(value))))) == repr(value)


@pytest.mark.parametrize("name", ["os:system", "subprocess:Popen", "this:anything", "builtins:type"])
def test_loading_imports_nothing_and_calls_nothing(name):
    with pytest.raises(Error, match="does not define"):
        unpack({"$": name, "v": ["true"]})
    assert "this" not in sys.modules
