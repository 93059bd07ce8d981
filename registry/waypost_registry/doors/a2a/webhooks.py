"""A2A's push notification configurations as the core's pushes, and what is sent to them."""

import hashlib

import msgspec
from a2a import types as a2a
from a2a.utils.errors import PushNotificationNotSupportedError
from google.protobuf.json_format import MessageToDict, ParseDict

from waypost.errors import Error
from waypost_registry.core.mesh import Mesh
from waypost_registry.core.pushes import Push
from waypost_registry.doors.a2a.views import View
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import Record


def check_enabled(visit: Visit) -> None:
    if not visit.mesh.pushes.enabled:
        message = "This mesh sends no push notifications. See WAYPOST_PUSH_HOSTS."
        raise PushNotificationNotSupportedError(message, {"code": "invalid_input"})


def push_of(visit: Visit, config: a2a.TaskPushNotificationConfig) -> Push:
    check_enabled(visit)
    headers = {"content-type": "application/a2a+json"}
    if config.token:
        headers["x-a2a-notification-token"] = config.token
    if config.authentication.credentials:
        if not config.authentication.scheme:
            raise Error("invalid_input", "A push's credentials need a scheme, such as Bearer.")
        headers["authorization"] = f"{config.authentication.scheme} {config.authentication.credentials}"
    # With no id, it is named after its URL, so that a repeated request adds no second one.
    name = config.id or hashlib.sha256(config.url.encode()).hexdigest()[:32]
    push = Push(name, config.url, headers, {"config": MessageToDict(config), "url": visit.url})
    visit.mesh.pushes.check(push)
    return push


def config_of(push: Push, task: str) -> a2a.TaskPushNotificationConfig:
    config = a2a.TaskPushNotificationConfig()
    ParseDict(push.details["config"], config)
    config.id, config.task_id = push.name, task
    return config


async def notification(mesh: Mesh, caller: Caller, record: Record, push: Push) -> bytes:
    view = await View.of(Visit(mesh, caller, record.agent, lambda: push.details["url"]), record)
    event = a2a.StreamResponse(task=view.task(mesh.tasks.view(caller, record)))
    return msgspec.json.encode(MessageToDict(event))
