"""The rules of tasks as a model, which a real registry must follow through any order of events."""

import asyncio
import contextlib
import functools
import itertools
import time
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import Raw

from scripted import Scripted
from waypost import Error
from waypost.wire import methods, values
from waypost.wire import models as m
from waypost.wire import work as w

SLOTS, SUSPECT_LOSSES, MAX_LOSSES = 2, 2, 5
ACTIONS = [
    m.ActionSpec("graph", {}, {}, graph={"nodes": {}}),
    m.ActionSpec("keyed", {}, {}, require_key=True),
    m.ActionSpec("once", {}, {}, at_most_once=True),
]
CALLS = st.tuples(
    st.sampled_from([("graph", "thread"), ("graph", None), ("keyed", None), ("once", None)]),
    st.sampled_from("abc"),
    st.integers(0, 1),
)


@dataclass(eq=False)
class Task:
    id: str = field(repr=False)
    action: str
    key: str
    input: int
    thread: str | None
    state: str = "queued"
    code: str | None = None
    output: str | None = None
    attempt: int = 0
    writes: int = 0
    losses: int = 0
    place: int = 0
    """In the queue. One that is queued again has none, and goes first."""
    stopping: bool = False
    thread_moved_on: bool = False
    checkpoints: list = field(default_factory=list)
    question: str | None = field(default=None, repr=False)
    answer: bool | None = None
    waiting: asyncio.Task | None = field(default=None, repr=False)
    """The running attempt's request for the answer."""

    @property
    def ended(self):
        return self.state in m.ENDED

    @property
    def busy(self):
        return self.state == "running" and not self.waiting

    @property
    def shown(self):
        return "input_required" if self.question and self.answer is None and not self.ended else self.state

    @property
    def held(self):
        return w.Held(self.id, self.attempt)

    def origin(self, wait="0" * 32):
        return m.Origin(self.id, self.attempt, "step", wait)


def blocking(method):
    @functools.wraps(method)
    def run(self, **arguments):
        self.loop.run_until_complete(method(self, **arguments))

    return run


def on_task(applies, **strategies):
    """A rule about one of the tasks to which it `applies`."""

    def decorate(method):
        def run(self, pick, **arguments):
            tasks = list(filter(applies, self.tasks.values()))
            self.loop.run_until_complete(method(self, tasks[pick % len(tasks)], **arguments))

        run.__name__ = method.__name__
        possible = precondition(lambda self: any(map(applies, self.tasks.values())))
        return possible(rule(pick=st.integers(0, 5), **strategies)(run))

    return decorate


@contextlib.contextmanager
def refused(code):
    with pytest.raises(Error) as refusal:
        yield
    assert refusal.value.code == code


class TaskRules(RuleBasedStateMachine):
    def __init__(self, mesh, loop):
        super().__init__()
        self.mesh, self.loop = mesh, loop
        self.agent = f"rules-{m.new_id()}"
        self.client = mesh.client(self.agent)
        self.tasks = {}
        self.turns = []
        self.places = itertools.count(1)
        self.memory = []
        self.instances = []
        self.superseded = []
        loop.run_until_complete(self.client.__aenter__())
        loop.run_until_complete(self._join())

    @blocking
    async def teardown(self):
        for instance in self.instances:
            await instance.close()
        await self.client.__aexit__()

    # The caller

    @initialize(calls=st.lists(CALLS, min_size=3, max_size=6))
    def begin(self, calls):
        for call in calls:
            self.submit(call=call)
            self.registry_follows_the_model()

    @rule(call=CALLS)
    @blocking
    async def submit(self, call):
        (action, thread), key, input = call
        send = functools.partial(self.client.submit, f"{self.agent}.{action}", input, key=key, thread=thread)
        first = self.tasks.get((action, key))
        if first and (first.input, first.thread) == (input, thread):
            again = await send()
            assert (again.id, again.output) == (first.id, first.output)
        elif first or (thread and self.turns and self.turns[0].shown == "input_required"):
            with refused("conflict"):
                await send()
        else:
            (id,) = {each.id for each in await asyncio.gather(send(), send())}
            task = self.tasks[action, key] = Task(id, action, key, input, thread)
            self._move(task, "queued")
            task.place = next(self.places)

    @on_task(lambda task: task.question, value=st.booleans())
    async def answer(self, task, value):
        counts = task.answer is None and not task.ended
        with contextlib.nullcontext() if counts or task.answer is value else refused("conflict"):
            await self.client.answer(task.id, task.question, value)
        if counts:
            task.answer = value
            if task.waiting:
                assert values.decode((await task.waiting).value) is value
                task.waiting = None
            elif task.state == "waiting":
                self._move(task, "queued")

    @on_task(lambda task: True)
    async def cancel(self, task):
        await self.client.cancel(task.id)
        if task.ended:
            return
        if task.action != "graph" and task.attempt and task.state != "waiting" and not task.waiting:
            task.stopping = True
        else:
            self._move(task, "canceled", "canceled")

    @on_task(lambda task: task.ended)
    async def retry(self, task):
        thread_is_taken = task.thread and (self.turns or task.thread_moved_on)
        if task.state != "failed" or task.code == "outcome_unknown" or thread_is_taken:
            with refused("conflict"):
                await self.client.retry(task.id)
        else:
            await self.client.retry(task.id)
            self._revive(task)

    @on_task(lambda task: task.action == "once", happened=st.booleans())
    async def settle(self, task, happened):
        unknown = task.code == "outcome_unknown"
        with contextlib.nullcontext() if unknown else refused("conflict"):
            await self.client.settle(task.id, happened=happened, output="settled")
        if unknown and happened:
            task.output = "settled"
            self._move(task, "completed")
        elif unknown:
            self._revive(task)

    # The instance

    @on_task(lambda task: task.busy)
    async def checkpoint(self, task):
        task.checkpoints.append([task.attempt, task.writes])
        await self._write_twice(task, checkpoint=Raw(values.encode(task.checkpoints[-1])))

    @on_task(lambda task: task.busy, fails=st.booleans())
    async def finish(self, task, fails):
        output = f"{task.key}{task.attempt}"
        result = w.Result(error=m.Failure("broken", "")) if fails else w.Result(Raw(values.encode(output)))
        await self._write_twice(task, result=result, memory=w.Memory(Raw(values.encode([output]))))
        self.instance.held.remove(task.held)
        task.output = None if fails else output
        self._move(task, *(("failed", "broken") if fails else ("completed",)))
        if task.thread and not fails:
            self.memory = [output]
            for other in self.tasks.values():
                other.thread_moved_on |= other.ended

    @on_task(lambda task: task.busy, parks=st.booleans())
    async def ask(self, task, parks):
        waiting = self.instance.begin(methods.AWAIT, w.Await(task.origin(), "question"))
        if task.answer is not None:
            assert values.decode((await waiting).value) is task.answer
        elif task.stopping:
            with refused("superseded"):
                await waiting
            self._move(task, "canceled", "canceled")
        else:
            await asyncio.sleep(0)
            (question,) = (await self.client.wait(task.id, 10)).questions
            assert task.question in (None, question.id)
            task.question, task.waiting = question.id, waiting
            if parks:
                await self._agree()
                self.instance.begin(methods.PARK, w.Park(task.id, task.attempt, [task.origin().wait]))
                self._move(task, "waiting")

    @on_task(lambda task: task.busy)
    async def hand_over(self, task):
        self.instance.held.remove(task.held)
        await self.instance.request(methods.RELEASE, w.Release(task.id, task.attempt))
        self._move(task, "queued")

    @on_task(lambda task: task.busy, times=st.sampled_from([1, 2, MAX_LOSSES]))
    async def lose(self, task, times):
        """Two heartbeats that leave an attempt out tell the registry that it is gone."""
        while times and task.busy:
            heartbeat = w.Heartbeat(self.instance.id, list(self.instance.held - {task.held}))
            for _ in range(2):
                await self.instance.request(methods.HEARTBEAT, heartbeat)
            task.losses, times = task.losses + 1, times - 1
            self._interrupt(task)
            await self._agree()

    @rule()
    @blocking
    async def replace_instance(self):
        await self.instance.request(methods.LEAVE, w.Leave(list(self.instance.held)))
        for task in self.tasks.values():
            if task.state == "running":
                self._interrupt(task)
        await self._join()

    @precondition(lambda self: self.superseded)
    @rule(back=st.integers(0, 3), kind=st.integers(0, 2))
    @blocking
    async def act_though_superseded(self, back, kind):
        instance, held, number = self.superseded[-1 - back % len(self.superseded)]
        origin = m.Origin(held.task, held.attempt, "late", m.new_id())
        method, params = [
            (methods.WRITE, w.Write(held.task, held.attempt, number, result=w.Result())),
            (methods.CALL, m.Call(name=f"{self.agent}.graph", origin=origin, wait=0)),
            (methods.AWAIT, w.Await(origin, "sleep", seconds=0)),
        ][kind]
        with refused("superseded"):
            await instance.request(method, params)

    # The model

    @invariant()
    @blocking
    async def registry_follows_the_model(self):
        await self._agree()

    async def _agree(self):
        started = list(self._dispatch())
        tasks = self.tasks.values()
        expected = (
            {task.id: (task.shown, task.attempt, task.code) for task in tasks},
            {task.held for task in tasks if task.state == "running"},
        )
        deadline = time.monotonic() + 5
        while (seen := await self._seen()) != expected and time.monotonic() < deadline:
            await asyncio.sleep(0.002)
        assert seen[0] == expected[0], self.tasks
        assert seen[1] == expected[1], self.tasks
        for task in started:
            loaded = await self.instance.request(methods.LOAD_CHECKPOINTS, w.Load(task.id, task.attempt))
            assert list(map(values.decode, loaded.checkpoints)) == task.checkpoints
            if task.thread:
                memory = await self.instance.request(methods.LOAD_THREAD, task.held)
                assert values.decode(memory.state) == self.memory

    async def _seen(self):
        tasks = await self.client.tasks()
        return {t.id: (t.state, t.attempt, t.error and t.error.code) for t in tasks}, self.instance.held

    def _dispatch(self):
        """In their places into free slots: one task of a thread, and one that may be killing instances, at a time."""
        for task in sorted(self.tasks.values(), key=lambda task: (task.place, task.id)):
            busy = [each for each in self.tasks.values() if each.busy]
            suspects = sum(each.losses >= SUSPECT_LOSSES for each in (task, *busy))
            if task.state != "queued" or len(busy) >= SLOTS or task in self.turns[1:]:
                continue
            if task.losses < SUSPECT_LOSSES or suspects == 1:
                task.state, task.attempt, task.writes = "running", task.attempt + 1, 0
                yield task

    def _move(self, task, state, code=None):
        if task.state == "running":
            self.superseded.append((self.instance, task.held, task.writes + 1))
        task.state, task.code, task.waiting, task.place = state, code, None, 0
        first = self.turns[:1]
        if task.ended and task in self.turns:
            self.turns.remove(task)
        elif task.thread and not task.ended and task not in self.turns:
            self.turns.append(task)
        # A thread's task joins the queue only when its turn comes.
        if self.turns and self.turns[:1] != first:
            self.turns[0].place = next(self.places)

    def _interrupt(self, task):
        if task.action == "once":
            self._move(task, "failed", "outcome_unknown")
        else:
            self._move(task, *(("failed", "crashed") if task.losses >= MAX_LOSSES else ("queued",)))

    def _revive(self, task):
        task.losses, task.stopping = 0, False
        self._move(task, "queued")

    async def _write_twice(self, task, **fields):
        """As after a lost acknowledgement."""
        task.writes += 1
        for _ in range(2):
            await self.instance.request(methods.WRITE, w.Write(task.id, task.attempt, task.writes, **fields))

    async def _join(self):
        self.instance = Scripted(self.mesh, m.Manifest(self.agent, "1", ACTIONS), SLOTS)
        self.instances.append(self.instance)
        await self.instance.join()


def test_the_registry_follows_the_rules_in_any_order_of_events(mesh):
    options = settings(
        derandomize=True,
        max_examples=60,
        stateful_step_count=50,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        # Each failing run waits out a timeout, so shrinking would take many minutes.
        phases=[Phase.generate],
    )
    with contextlib.closing(asyncio.new_event_loop()) as loop:
        run_state_machine_as_test(lambda: TaskRules(mesh, loop), settings=options)
