"""The load: keyed requests as a careful caller makes them, and the history of what it was told."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from waypost import Error

MIX = {"order": 20, "approval": 10, "refund": 15, "event": 15, "quote": 20, "mail": 10, "tally": 10}
_THREADS = 40


@dataclass
class Request:
    key: str
    kind: str
    action: str
    input: dict
    thread: str | None = None
    answers: dict = field(default_factory=dict)
    """By the question's value, or under "approve" for a refund's approver."""
    started: float = 0
    ended: float | None = None
    tasks: list = field(default_factory=list)
    """The task's id in each acknowledgement."""
    outcome: Any = None
    """(state, output or error code), as first told."""
    outcome_later: Any = None
    """The same, for the request sent once more when all faults were over."""
    settled: bool = False
    refusal: str | None = None


class Callers:
    def __init__(self, clients, approver, random, mix):
        """Two `clients` of one caller, which start on different replicas."""
        self._clients = clients
        self._approver = approver
        self._random = random
        self._mix = mix
        self._running = set()
        self.history = []

    def start_one(self):
        random, key = self._random, f"r{len(self.history)}"
        (kind,) = random.choices(list(self._mix), list(self._mix.values()))
        requests = [Request(key, kind, f"shop.{kind}", {"request": key})]
        request = requests[0]
        if kind == "order":
            request.input["value"] = ""
        elif kind == "approval":
            request.answers = {"first": random.choice([None, False, 0, ""]), "second": key}
        elif kind == "event":
            request.action, request.input["value"] = "shipped", key
        elif kind == "tally":
            request.input, request.thread = {"count": 1}, f"t{random.randrange(_THREADS)}"
        elif kind == "refund":
            # The payment has room for a second refund, so that the ledger's own limit hides none.
            payment = {"payment_id": key, "amount": "9000.00", "currency": "EUR"}
            requests.insert(0, Request(f"{key}-payment", "payment", "finance.record_payment", payment))
            request.action = random.choice(["shop.refund", "finance.refund"])
            amount = random.choice(["30.00", "999.99", "1500.00"])
            request.input = {"payment_id": key, "amount": amount, "reason": "Returned"}
            request.answers = {"approve": random.random() < 0.7}
        clients = random.sample(self._clients, 2 if random.random() < 0.2 else 1)
        for each in requests:
            each.started = time.monotonic()
        self.history += requests
        # Some answers come at once, and some only when the task is parked.
        running = asyncio.create_task(self._make(requests, clients, pause=random.choice([0, 0.4])))
        self._running.add(running)
        running.add_done_callback(self._running.discard)

    async def finish(self, seconds):
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        for running in self._running:
            running.cancel()

    async def settle(self, happened):
        """Do what a person does about `outcome_unknown`: look whether it `happened`, and say so."""
        client = self._clients[0]
        for request in self.history:
            if request.outcome == ("failed", "outcome_unknown") and request.kind == "mail":
                await client.settle(request.tasks[0], happened=happened(request), output="sent")
                request.outcome, request.settled = _outcome(await client.wait(request.tasks[0], 30)), True

    async def repeat_all(self):
        async def repeat(request):
            try:
                request.outcome_later = _outcome(await self._send(self._clients[1], request))
            except Error as error:
                request.refusal = str(error)

        for start in range(0, len(self.history), 200):
            await asyncio.gather(*map(repeat, self.history[start : start + 200]))

    async def _make(self, requests, clients, pause):
        for request in requests:
            try:
                task, *_ = await asyncio.gather(*(self._send(client, request) for client in clients))
                while not task.ended:
                    for question in task.questions:
                        await asyncio.sleep(pause)
                        await self._answer(clients[0], request, task, question)
                    task = await clients[0].wait(task.id, 60)
                request.outcome = _outcome(task)
            except Error as error:
                request.refusal = str(error)
            request.ended = time.monotonic()

    async def _send(self, client, request):
        if request.kind == "event":
            (id,) = (await client.publish(request.action, request.input, key=request.key)).tasks
            request.tasks.append(id)
            return await client.get(id)
        task = await client.submit(request.action, request.input, key=request.key, thread=request.thread)
        request.tasks.append(task.id)
        return task

    async def _answer(self, client, request, task, question):
        if question.scope:
            await self._approver.answer(task.id, question.id, request.answers["approve"])
        else:
            await client.answer(task.id, question.id, request.answers[question.value])


def _outcome(task):
    return task.state, task.error.code if task.error else task.output
