"""The test of a canary, on simulated calls, looked at as often as a mesh would."""

import random
from collections import Counter

import pytest

from waypost_registry.rules.verdicts import DIED, FAILED, band, verdict


def trial(seed, canary, stable, calls=3000):
    """After how many calls of its own a canary at 10% is condemned, if ever. Each is (failure rate, median time)."""
    chance, tallies = random.Random(seed), (Counter(), Counter())
    for call in range(calls):
        side = chance.random() >= 0.1
        rate, seconds = (canary, stable)[side]
        tallies[side][
            FAILED if chance.random() < rate else band(seconds * chance.lognormvariate(0, 0.5))
        ] += 1
        if call % 50 == 0 and verdict({"a": tallies[0]}, {"a": tallies[1]}):
            return tallies[0].total()
    return None


@pytest.mark.parametrize(
    ("canary", "stable"),
    [((0, 0.1), (0, 0.1)), ((0.05, 1), (0.05, 1)), ((0.5, 0.15), (0.5, 0.1)), ((0, 0.02), (0.2, 0.002))],
)
def test_a_canary_that_is_not_clearly_worse_is_left_alone(canary, stable):
    assert not any(trial(seed, canary, stable) for seed in range(30))


@pytest.mark.parametrize(
    ("canary", "stable"), [((0.2, 0.1), (0, 0.1)), ((0.3, 0.1), (0.05, 0.1)), ((0, 0.6), (0, 0.1))]
)
def test_a_clearly_worse_one_is_condemned_but_never_on_a_few_calls(canary, stable):
    assert all(20 <= trial(seed, canary, stable) <= 200 for seed in range(30))


def test_deaths_need_few_calls_but_must_still_stand_out():
    assert not verdict({"a": Counter({DIED: 2})}, {"a": Counter({0: 5000})})
    assert not verdict({"a": Counter({DIED: 3, 0: 5})}, {"a": Counter({DIED: 30, 0: 70})})


def test_an_action_is_compared_only_with_itself():
    quick, slow = Counter({band(0.01): 900}), Counter({band(5): 100, FAILED: 50})
    assert not verdict({"report": slow, "new": slow}, {"report": slow, "lookup": quick})
