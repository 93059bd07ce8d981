"""Whether a canary is clearly worse than the stable version, by a test that may be repeated after every call."""

import bisect
import math
from collections import Counter
from collections.abc import Mapping

FAILED, DIED = -1, -2
Tally = Counter[int]
"""Calls by band: `FAILED`, `DIED` with their instance, or the band of their duration."""

_FALSE_ALARMS = 0.001
_ENOUGH_CALLS = 20
_ENOUGH_DEATHS = 3
"""A canary that keeps crashing is seldom up, and might never get enough calls."""
_MORE_FAILURES = 0.01
_EDGES = [0.05 * 2 ** (step / 2) for step in range(30)]
_TWICE = 2  # In edges.


def band(seconds: float) -> int:
    """How many edges the duration is past."""
    return bisect.bisect_left(_EDGES, seconds)


def failures(tally: Tally) -> int:
    return tally[FAILED] + tally[DIED]


def verdict(canary: Mapping[str, Tally], stable: Mapping[str, Tally]) -> str | None:
    """Why the canary is worse, if it is. Each action is compared with itself, since they differ by nature."""
    actions = sorted(canary.keys() & stable.keys())
    for action in actions:
        # Half of the risk goes to failures and half to durations, in equal parts for the actions.
        risk = _FALSE_ALARMS / 2 / len(actions)
        new, old = canary[action], stable[action]
        if reason := _fails_more(new, old, risk) or _is_slower(new, old, risk / len(_EDGES)):
            return f"{action} {reason}"
    return None


def _fails_more(new: Tally, old: Tally, risk: float) -> str | None:
    ours, theirs = (failures(new), new.total()), (failures(old), old.total())
    if not _exceeds(ours, theirs, _MORE_FAILURES, risk, 1 if new[DIED] >= _ENOUGH_DEATHS else _ENOUGH_CALLS):
        return None
    deaths = f" ({new[DIED]:,} by losing an instance)" if new[DIED] else ""
    return f"failed {_of(*ours)} calls{deaths}, against {_of(*theirs)} on the stable version."


def _is_slower(new: Tally, old: Tally, risk: float) -> str | None:
    """Whether, for some time, more of its calls take twice that long than the stable version's take that long."""
    for edge in reversed(range(len(_EDGES) - _TWICE)):
        ours, theirs, seconds = _past(new, edge + _TWICE), _past(old, edge), _EDGES[edge + _TWICE]
        # A cold start or one pause of the process delays many calls at once, though seldom for long.
        if _exceeds(ours, theirs, 0.05 if seconds > 2 else 0.25, risk):
            return (
                f"took over {seconds:.3g} s in {_of(*ours)} calls, "
                f"while the stable version took over half of that in {_of(*theirs)}."
            )
    return None


def _past(tally: Tally, edge: int) -> tuple[int, int]:
    return sum(calls for each, calls in tally.items() if each > edge), tally.total() - failures(tally)


def _exceeds(
    ours: tuple[int, int], theirs: tuple[int, int], margin: float, risk: float, enough: int = _ENOUGH_CALLS
) -> bool:
    """Whether the first rate of (bad, all) calls is higher by `margin`, and not by chance.

    The evidence is the likelihood of two rates, averaged over Jeffreys' prior, over that of the best single rate.
    Unless the first rate is truly higher, a martingale with mean 1 bounds it, so by Ville's inequality the chance
    that it ever reaches 1 / `risk` is at most `risk`, however often it is looked at.
    """
    if ours[1] < enough or theirs[1] < _ENOUGH_CALLS or ours[0] / ours[1] < theirs[0] / theirs[1] + margin:
        return False
    bad, calls = ours[0] + theirs[0], ours[1] + theirs[1]
    alike = sum(count * math.log(count / calls) for count in (bad, calls - bad))
    return _averaged(*ours) + _averaged(*theirs) - alike >= -math.log(risk)


def _averaged(bad: int, calls: int) -> float:
    return (
        math.lgamma(bad + 0.5) + math.lgamma(calls - bad + 0.5) - math.lgamma(calls + 1) - math.log(math.pi)
    )


def _of(bad: int, calls: int) -> str:
    return f"{bad:,} of {calls:,}"
