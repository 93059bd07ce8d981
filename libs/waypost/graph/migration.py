"""`Migration`: one change to a graph's nodes or state, and the way from one version's changes to another's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import msgspec

from waypost.errors import Error

State = dict[str, Any]
HANDLER = "__error_handler__"
"""LangGraph names a node's error handler with this and the node's name."""


class Change(msgspec.Struct, array_like=True):
    """A migration as it is saved beside the state, so that a version that came before it can undo it."""

    name: str
    subgraph: str
    nodes: dict[str, str]
    fields: dict[str, str]
    only_renames: bool


@dataclass(frozen=True)
class Migration:
    """Takes what earlier versions saved to this one. Its name, usually the version's, says who has had it.

    `nodes` and `fields` map old names to new. Then `state` turns the old fields into the new, and `sends`
    does so for the argument of each pending `Send`, by its node. `subgraph` is a path such as "outer|inner".
    """

    name: str
    _: KW_ONLY
    nodes: Mapping[str, str] = field(default_factory=dict)
    fields: Mapping[str, str] = field(default_factory=dict)
    state: Callable[[State], State] | None = None
    sends: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    subgraph: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError(
                f'A migration starts with its name, such as Migration("2", ...), not {self.name!r}.'
            )
        for names in (self.nodes, self.fields):
            if len(set(names.values())) < len(names):
                raise ValueError(f"The migration {self.name!r} gives two things the same new name.")

    @property
    def change(self) -> Change:
        return Change(
            self.name, self.subgraph, {**self.nodes}, {**self.fields}, not (self.state or self.sends)
        )

    def node(self, name: str) -> str:
        if name.startswith(HANDLER):
            return HANDLER + self.node(name.removeprefix(HANDLER))
        return self.nodes.get(name, name)

    def channel(self, name: str) -> str:
        if name.startswith("branch:to:"):
            return "branch:to:" + self.node(name.removeprefix("branch:to:"))
        if name.startswith("join:"):
            _, starts, end = name.split(":")
            return f"join:{'+'.join(map(self.node, starts.split('+')))}:{self.node(end)}"
        return self.fields.get(name, name)

    def path(self, path: str) -> str:
        """A path of node names, which may lead through the renamed nodes."""
        outer = self.subgraph and f"{self.subgraph}|"
        if not path.startswith(outer):
            return path
        name, bar, rest = path.removeprefix(outer).partition("|")
        return outer + self.node(name) + bar + rest


class Undoing(Migration):
    """The reverse of a later version's renames."""


Migrate = Migration | Callable[[State], State]


def declared(migrate: Migrate | Sequence[Migrate]) -> list[Migration]:
    migrations = []
    for each in migrate if isinstance(migrate, list | tuple) else [migrate]:
        if not (isinstance(each, Migration) or (callable(each) and hasattr(each, "__name__"))):
            raise TypeError(
                f"migrate= takes a Migration, a function of the state, or a list of those, not {each!r}."
            )
        migrations.append(each if isinstance(each, Migration) else Migration(each.__name__, state=each))
    names = [each.name for each in migrations]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"Two migrations are named {repeated[0]!r}. Give each a name of its own.")
    return migrations


def route(had: Sequence[Change], own: Sequence[Migration]) -> list[Migration]:
    """What takes a state that has `had` those changes to a version with its `own`."""
    theirs, ours = [each.name for each in had], [each.name for each in own]
    undo, apply = had, own
    if shared := [name for name in ours if name in theirs]:
        undo, apply = had[theirs.index(shared[-1]) + 1 :], own[ours.index(shared[-1]) + 1 :]
    if lasting := [each.name for each in undo if not each.only_renames]:
        raise Error("invalid_state", f"it lacks the migration {lasting[0]!r}, which has changed the state")
    return [
        *(
            Undoing(
                each.name, nodes=_reversed(each.nodes), fields=_reversed(each.fields), subgraph=each.subgraph
            )
            for each in reversed(undo)
        ),
        *apply,
    ]


def first_name(path: str, changes: Sequence[Change]) -> str:
    """The name that a node had before these changes. Keys and calls go by it, so a rename does not alter them."""
    outer, _, name = path.rpartition("|")
    if name.startswith(HANDLER):
        return HANDLER + first_name(outer, changes)
    for change in reversed(changes):
        back = Undoing(change.name, nodes=_reversed(change.nodes), subgraph=change.subgraph)
        outer, _, name = path.rpartition("|")
        if outer == change.subgraph and name in change.nodes and name not in back.nodes:
            # A new node has taken the name that another gave up.
            return f"{name}@{change.name}"
        path = back.path(path)
    return path.rpartition("|")[2]


def path_of(namespace: str) -> str:
    """A LangGraph namespace without its tasks' ids and the numbers of a node's later subgraph calls."""
    return "|".join(part.partition(":")[0] for part in namespace.split("|") if not part.isdigit())


def _reversed(names: Mapping[str, str]) -> dict[str, str]:
    return {new: old for old, new in names.items()}
