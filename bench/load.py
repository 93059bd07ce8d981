"""The load generator that every contender shares. A `call` must give back the text that it was sent."""

import asyncio
import itertools
import json
import os
import statistics
import sys
import time

texts = (f"{os.getpid()}-{time.time_ns()}-{number}" for number in itertools.count())


async def checked(call):
    text = next(texts)
    if (reply := await call(text)) != text:
        raise AssertionError(f"Sent {text!r} and got {reply!r}")


async def timed(act, times=1):
    """The median, in ms."""
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        await act()
        spans.append(time.perf_counter() - start)
    return statistics.median(spans) * 1000


async def measure(call, seconds, callers=None, rate=None):
    """Each of `callers` sends when it has its reply. At a `rate`, calls are timed from when they were due."""
    latencies, start = [], time.perf_counter()

    async def one(due):
        await checked(call)
        latencies.append(time.perf_counter() - due)

    async def caller():
        while (now := time.perf_counter()) < start + seconds:
            await one(now)

    if callers:
        await asyncio.gather(*(caller() for _ in range(callers)))
    else:
        await arrivals(one, seconds, rate)
    return summary(latencies, time.perf_counter() - start)


async def measure_in(process, seconds, **load):
    """`measure`, in a process that runs `measure_when_asked`."""
    print(json.dumps({"seconds": seconds} | load), file=process.stdin, flush=True)
    return json.loads(await asyncio.to_thread(process.stdout.readline))


async def measure_when_asked(call):
    while line := await asyncio.to_thread(sys.stdin.readline):
        print(json.dumps(await measure(call, **json.loads(line))), flush=True)


async def arrivals(act, seconds, rate):
    """Start `act(due)` at a fixed rate, whether or not earlier ones have ended."""
    start = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(int(seconds * rate)):
            if (early := (due := start + number / rate) - time.perf_counter()) > 0 or number % 100 == 0:
                await asyncio.sleep(early)
            # The loop's timers count milliseconds, and may fire a little early.
            group.create_task(act(min(due, time.perf_counter())))


def summary(latencies, seconds):
    latencies.sort()
    count = len(latencies)
    return {
        "calls": count,
        "rate": count / seconds,
        "median": latencies[count // 2],
        "p99": latencies[count * 99 // 100],
    }
