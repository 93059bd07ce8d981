"""How a replay went, beside how its task went."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, Literal

from msgspec import UNSET, Struct, structs

from waypost.replay.differences import Difference, differences
from waypost.replay.past import in_order, node_at
from waypost.replay.script import Request
from waypost.replay.stand_in import StandIn
from waypost.wire import values
from waypost.wire.history import PastStep
from waypost.wire.models import Failure
from waypost.wire.recordings import Recording
from waypost.wire.work import Result


class Visit(Struct):
    """One step of the two paths laid side by side. A side that did not take it has null."""

    recorded: str | None
    replayed: str | None
    changes: list[Difference] = []
    """How its change of the state differs. That counts only on a thread, where the state outlasts the task."""


class Comparison(Struct):
    task: str
    action: str
    verdict: Literal["same", "different", "stopped", "not_replayed"]
    reason: str | None = None
    path: list[Visit] = []
    result: list[Difference] = []
    not_in_record: list[Request] = []
    not_made: list[Request] = []


def compare(
    recording: Recording,
    steps: list[PastStep],
    result: Result,
    stand_in: StandIn,
    ignored: Sequence[str],
) -> Comparison:
    task = recording.task
    found = Comparison(task.id, task.action, "stopped", not_in_record=list(stand_in.missing.values()))
    found.path = _side_by_side(_path(steps), _path(stand_in.finished_steps()), ignored)
    if stand_in.stopped:
        # What the task did after that point says nothing of the candidate.
        while found.path and not found.path[-1].replayed:
            found.path.pop()
        return found
    recorded, replayed = _ending(task.output, task.error), _ending(values.decode(result.output), result.error)
    for part, left_out in (("output", ignored), ("error", ())):
        found.result += differences(recorded.get(part, UNSET), replayed.get(part, UNSET), part, left_out)
    found.not_made = stand_in.script.not_made()
    same_path = all(visit.recorded and visit.replayed for visit in found.path)
    remembered = recording.run.thread and not task.error and any(visit.changes for visit in found.path)
    same = same_path and not (found.result or found.not_in_record or found.not_made or remembered)
    found.verdict = "same" if same else "different"
    return found


def _ending(output: Any, error: Failure | None) -> dict[str, Any]:
    return {"error": structs.asdict(error)} if error else {"output": output}


def _path(steps: list[PastStep]) -> list[PastStep]:
    """A step that ran again, after a crash, a retry or an answer, counts once."""
    last = {step.position: step for step in steps}
    return [last[position] for position in sorted(last, key=in_order)]


def _side_by_side(old: list[PastStep], new: list[PastStep], ignored: Sequence[str]) -> list[Visit]:
    # A position has the name that its node first had, so a rename that a migration declares is no difference.
    old_nodes, new_nodes = ([node_at(step.position) for step in steps] for steps in (old, new))
    matcher = SequenceMatcher(None, old_nodes, new_nodes, autojunk=False)
    visits = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        before, after = old[start:end], new[new_start:new_end]
        if kind == "equal":
            for was, now in zip(before, after, strict=True):
                known = was.change is not None and now.change is not None
                changes = differences(was.change, now.change, "", ignored) if known else ()
                visits.append(Visit(was.label, now.label, list(changes)))
        else:
            visits += [Visit(step.label, None) for step in before] + [
                Visit(None, step.label) for step in after
            ]
    return visits
