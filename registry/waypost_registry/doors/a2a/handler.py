"""A2A's operations on the core. Nothing is kept between requests, so any replica can serve any of them."""

import contextlib
from collections.abc import AsyncGenerator

from a2a import types as a2a
from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import RequestHandler
from a2a.utils.errors import TaskNotCancelableError, UnsupportedOperationError
from a2a.utils.task import validate_history_length

from waypost.errors import Error
from waypost_registry.doors.a2a import cards, listing, streaming, webhooks
from waypost_registry.doors.a2a.feed import Feed
from waypost_registry.doors.a2a.refusals import refusal, translated
from waypost_registry.doors.a2a.sending import send
from waypost_registry.doors.a2a.views import View
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.rules.records import no_such

_PushConfig = a2a.TaskPushNotificationConfig


class Handler(RequestHandler):
    async def on_message_send(self, params: a2a.SendMessageRequest, context: ServerCallContext) -> a2a.Task:
        with translated(visit := Visit.of(context)):
            options = params.configuration
            validate_history_length(options)
            sent = await send(visit, params, wait=not options.return_immediately)
            task = sent.view.task(sent.task)
            if options.history_length and sent.followable:
                task.history.extend(
                    await sent.view.history(await visit.load(task.id), options.history_length)
                )
            return task

    async def on_message_send_stream(
        self, params: a2a.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with translated(visit := Visit.of(context)):
            async with contextlib.aclosing(streaming.events(visit, params)) as events:
                async for event in events:
                    yield event

    async def on_subscribe_to_task(
        self, params: a2a.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with translated(visit := Visit.of(context)):
            record = await visit.load(params.id)
            if record.ended:
                ended = Error("conflict", f"This task is already {record.state}. Get it instead.")
                raise refusal(ended, UnsupportedOperationError)
            feed = Feed(await View.of(visit, record))
            yield await feed.snapshot(record)
            async with contextlib.aclosing(feed.follow(until_asked=False)) as events:
                async for event in events:
                    yield event

    async def on_get_task(self, params: a2a.GetTaskRequest, context: ServerCallContext) -> a2a.Task:
        with translated(visit := Visit.of(context)):
            validate_history_length(params)
            record = await visit.load(params.id)
            view = await View.of(visit, record)
            task = await Feed(view).snapshot(record)
            length = params.history_length if params.HasField("history_length") else None
            task.history.extend(await view.history(record, length))
            return task

    async def on_list_tasks(
        self, params: a2a.ListTasksRequest, context: ServerCallContext
    ) -> a2a.ListTasksResponse:
        with translated(visit := Visit.of(context)):
            validate_history_length(params)
            return await listing.page(visit, params)

    async def on_cancel_task(self, params: a2a.CancelTaskRequest, context: ServerCallContext) -> a2a.Task:
        with translated(visit := Visit.of(context)):
            record = await visit.load(params.id)
            if record.ended:
                raise refusal(
                    Error("conflict", f"This task is already {record.state}."), TaskNotCancelableError
                )
            view = await View.of(visit, record)
            return view.task(await visit.mesh.control.cancel(visit.caller, record.id))

    async def on_create_task_push_notification_config(
        self, params: _PushConfig, context: ServerCallContext
    ) -> _PushConfig:
        with translated(visit := Visit.of(context)):
            webhooks.check_enabled(visit)
            record = await visit.load(params.task_id)
            push = webhooks.push_of(visit, params)
            await visit.mesh.pushes.add(visit.caller, record.id, push)
            return webhooks.config_of(push, record.id)

    async def on_get_task_push_notification_config(
        self, params: a2a.GetTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> _PushConfig:
        with translated(visit := Visit.of(context)):
            for config in await _push_configs(visit, params.task_id):
                if config.id == params.id:
                    return config
            raise no_such("push configuration", params.id)

    async def on_list_task_push_notification_configs(
        self, params: a2a.ListTaskPushNotificationConfigsRequest, context: ServerCallContext
    ) -> a2a.ListTaskPushNotificationConfigsResponse:
        with translated(visit := Visit.of(context)):
            return a2a.ListTaskPushNotificationConfigsResponse(
                configs=await _push_configs(visit, params.task_id)
            )

    async def on_delete_task_push_notification_config(
        self, params: a2a.DeleteTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> None:
        with translated(visit := Visit.of(context)):
            webhooks.check_enabled(visit)
            await visit.mesh.pushes.delete(visit.caller, await visit.load(params.task_id), params.id)

    async def on_get_extended_agent_card(
        self, params: a2a.GetExtendedAgentCardRequest, context: ServerCallContext
    ) -> a2a.AgentCard:
        with translated(visit := Visit.of(context)):
            return await cards.card(visit)


async def _push_configs(visit: Visit, task: str) -> list[_PushConfig]:
    webhooks.check_enabled(visit)
    pushes = await visit.mesh.pushes.of(visit.caller, await visit.load(task))
    return [webhooks.config_of(push, task) for push in pushes]
