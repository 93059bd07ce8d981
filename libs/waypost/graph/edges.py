"""A graph's edges, for drawing it. They are read from its builder, as `get_graph` runs the graph's reducers."""

from typing import Any

from langgraph.graph import END, START
from langgraph.pregel import Pregel


def edges_of(graph: Pregel[Any, Any, Any, Any]) -> list[tuple[str, str, bool]]:
    """Each is (source, target, whether it is conditional)."""
    nodes = [name for name in graph.nodes if name != START]
    if not (builder := getattr(graph, "builder", None)):
        return [edge for name in nodes for edge in ((START, name, False), (name, END, False))]
    # A node's error handler is a hidden node, which stands in for it and has no place of its own.
    nodes = [name for name in nodes if not builder.nodes[name].is_error_handler]
    fixed = {*builder.edges, *((source, end) for sources, end in builder.waiting_edges for source in sources)}
    chosen = {(source, end) for source, node in builder.nodes.items() for end in node.ends or ()}
    undeclared = set()
    for source, branches in builder.branches.items():
        for branch in branches.values():
            if branch.ends is None:
                undeclared.add(source)
            else:
                chosen |= {(source, end) for end in branch.ends.values()}
    # A branch that does not say where it leads must be the way to the nodes that nothing else reaches.
    unreached = {*nodes, END} - {end for _, end in fixed | chosen}
    chosen |= {(source, end) for source in undeclared for end in unreached if end != source}
    fixed |= {(name, END) for name in set(nodes) - {source for source, _ in fixed | chosen} - undeclared}
    return sorted((source, end, (source, end) not in fixed) for source, end in fixed | chosen)
