"""LangGraph hashes node names into its ids. After a rename, the steps under way get new ids and keep their past."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from langgraph._internal._constants import ERROR_SOURCE_NODE, PULL, PUSH, TASKS
from langgraph.constants import START
from langgraph.pregel._algo import _xxhash_str

from waypost.errors import Error
from waypost.graph.log import Former
from waypost.graph.migration import HANDLER, Change, first_name, path_of
from waypost.graph.snapshot import Snapshot


@dataclass(frozen=True)
class Pending:
    """A step that a checkpoint leads to."""

    node: str
    parts: tuple[str, ...]
    """What, besides the node and the checkpoint, makes its id."""

    def namespace(self, snapshot: Snapshot, outer: str) -> str:
        """It ends in the step's id."""
        name, checkpoint = f"{outer}|{self.node}" if outer else self.node, snapshot.checkpoint["id"]
        step = str(snapshot.metadata["step"] + 1)
        return f"{name}:{_xxhash_str(bytes.fromhex(checkpoint.replace('-', '')), name, step, self.node, *self.parts)}"

    @classmethod
    def triggered(cls, node: str, joins: Iterable[str]) -> Pending:
        own = {each for each in joins if each.startswith("join:") and each.endswith(f":{node}")}
        return cls(node, (PULL, *sorted([START if node == START else f"branch:to:{node}", *own])))

    @classmethod
    def handler(cls, node: str, failed: str) -> Pending:
        return cls(node, (PUSH, "node_error_handler", id_in(failed)))


def pending_in(snapshot: Snapshot, joins: Iterable[str]) -> Iterator[Pending]:
    joins = {*joins, *snapshot.checkpoint["channel_versions"]}
    for index, send in enumerate(snapshot.values.get(TASKS, ())):
        yield Pending(send.node, (PUSH, str(index)))
    triggers = [name for name in snapshot.values if name.startswith(("branch:to:", "join:", START))]
    for node in {name.rpartition(":")[2] for name in triggers}:
        yield Pending.triggered(node, joins)


class Identities:
    """Gives new ids and namespaces to snapshots, outer graphs first."""

    def __init__(self, had: Sequence[Change], formers: Mapping[str, Former]) -> None:
        self._had = had
        self._old_formers = formers
        self._namespaces = {"": ""}
        self._settled: set[str] = set()
        """The graphs and steps in which no id changes."""
        self.formers = {**formers}

    def move(
        self,
        snapshot: Snapshot,
        path: str,
        pairs: Iterable[tuple[Pending, Pending]],
        node: Callable[[str], str],
    ) -> None:
        """`pairs` are its pending steps, as they were and as they are. `node` gives a node's new name."""
        old = snapshot.namespace
        new = snapshot.namespace = self._namespaces[old] = self._moved(old) if ":" in old else path
        snapshot.metadata["parents"] = {
            self._namespaces.get(each, each): id for each, id in snapshot.metadata["parents"].items()
        }
        steps = {}
        for before, after in pairs:
            was, now = before.namespace(snapshot, old), after.namespace(snapshot, new)
            steps[was] = now
            if written := snapshot.written.get(id_in(was)):
                written.path = written.path.replace(f"{PULL}, {before.node}", f"{PULL}, {after.node}")
            if written and ERROR_SOURCE_NODE in dict(written.writes):
                for name in (HANDLER + before.node, "__default_error_handler__"):
                    handler = Pending.handler(name, was).namespace(snapshot, was)
                    steps[handler] = Pending.handler(node(name), now).namespace(snapshot, now)
        self._settled |= {was for was, now in steps.items() if was == now}
        self._namespaces |= steps
        for was, now in steps.items():
            first = first_name_of(self._had, self._old_formers, was)
            self.formers[id_in(now)] = self._old_formers.get(id_in(was), Former(first, was))
        ids = {id_in(was): id_in(now) for was, now in steps.items()}
        if old == new and all(was == now for was, now in ids.items()):
            self._settled.add(old)
        elif snapshot.written.keys() - ids.keys():
            raise _unknown()
        snapshot.written = {ids.get(id, id): each for id, each in snapshot.written.items()}

    def _moved(self, namespace: str) -> str:
        step, _, call = namespace.rpartition("|")
        step, call = (step, f"|{call}") if call.isdigit() else (namespace, "")
        if step in self._namespaces:
            return self._namespaces[step] + call
        outer = max((each for each in self._namespaces if step.startswith(each)), key=len)
        if outer in self._settled:
            return namespace
        raise _unknown()


def first_name_of(changes: Sequence[Change], formers: Mapping[str, Former], namespace: str) -> str:
    """What the step with this namespace is called in its position."""
    former = formers.get(id_in(namespace))
    return former.node if former else first_name(path_of(namespace), changes)


def id_in(namespace: str) -> str:
    return namespace.rpartition(":")[2]


def _unknown() -> Error:
    return Error(
        "invalid_state", "a renamed node is under way beside or around a @task, whose result would be lost"
    )
