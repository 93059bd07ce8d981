"""SendStreamingMessage: the events of a message's task, until that ends or asks a question."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

from a2a import types as a2a
from a2a.server.events import Event

from waypost.wire.models import Update, new_id
from waypost_registry.doors.a2a.feed import Feed
from waypost_registry.doors.a2a.sending import send
from waypost_registry.doors.a2a.views import View
from waypost_registry.doors.a2a.visit import Visit


async def events(visit: Visit, request: a2a.SendMessageRequest) -> AsyncGenerator[Event]:
    # A read-only call gives its updates while it is being sent, and its id only at the end.
    relayed: asyncio.Queue[Update] = asyncio.Queue(1)
    sending = asyncio.create_task(send(visit, request, wait=False, on_update=relayed.put))
    feed = None
    try:
        while not (sending.done() and relayed.empty()):
            getting = asyncio.create_task(relayed.get())
            try:
                await asyncio.wait([sending, getting], return_when=asyncio.FIRST_COMPLETED)
            finally:
                getting.cancel()
            if getting.done():
                if not feed:
                    id = new_id()
                    feed = Feed(View(visit, id, request.message.context_id or id))
                    yield feed.begun()
                for event in feed.events(getting.result()):
                    yield event
        sent = await sending
    finally:
        sending.cancel()
    if feed:
        task = await visit.mesh.tasks.get(visit.caller, sent.task.id, None) if sent.followable else sent.task
        for event in feed.ending(task):
            yield event
        return
    feed = Feed(sent.view)
    if request.message.task_id and sent.followable:
        # What came before the answer is not sent again piece by piece.
        record = await visit.load(sent.task.id)
        sent.task = record.view(visit.caller)
        yield await feed.snapshot(record)
    else:
        yield feed.opening(sent.task)
    if sent.followable and not sent.task.ended and sent.task.state != "input_required":
        async with contextlib.aclosing(feed.follow(until_asked=True)) as rest:
            async for each in rest:
                yield each
