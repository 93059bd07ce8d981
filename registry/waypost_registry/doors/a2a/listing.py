"""ListTasks."""

import base64
from datetime import UTC

import msgspec
from a2a import types as a2a
from a2a.utils.constants import DEFAULT_LIST_TASKS_PAGE_SIZE
from a2a.utils.task import validate_page_size

from waypost.errors import Error
from waypost_registry.core.conversations import Place
from waypost_registry.core.tasks import is_id
from waypost_registry.doors.a2a.views import STATES, View
from waypost_registry.doors.a2a.visit import Visit


async def page(visit: Visit, query: a2a.ListTasksRequest) -> a2a.ListTasksResponse:
    mesh, caller = visit.mesh, visit.caller
    size = query.page_size if query.HasField("page_size") else DEFAULT_LIST_TASKS_PAGE_SIZE
    validate_page_size(size)
    states = [name for name, state in STATES.items() if state == query.status] if query.status else None
    since = query.status_timestamp_after.ToDatetime(UTC) if query.HasField("status_timestamp_after") else None
    filters = (query.context_id or None, states, since, _place(query.page_token))
    total, places = await mesh.conversations.page(caller, visit.agent.replace("\0", " "), *filters, size + 1)
    reply, room = a2a.ListTasksResponse(page_size=size, total_size=total), 4 * mesh.limits.max_value_bytes
    for index, (_, id) in enumerate(places):
        if index == size or room < 0:
            reply.next_page_token = base64.urlsafe_b64encode(msgspec.json.encode(places[index - 1])).decode()
            break
        # It may have been deleted since it was listed.
        if record := await mesh.tasks.read(id):
            view = await View.of(visit, record)
            task = view.task(mesh.tasks.view(caller, record), artifacts=query.include_artifacts)
            task.history.extend(await view.history(record, query.history_length))
            reply.tasks.append(task)
            room -= task.ByteSize()
    return reply


def _place(token: str) -> Place | None:
    if not token:
        return None
    try:
        place = msgspec.json.decode(base64.urlsafe_b64decode(token), type=Place)
    except ValueError:
        place = None
    if not place or not place[0].tzinfo or not is_id(place[1]) or not 2000 < place[0].year < 9999:
        raise Error("invalid_input", "The pageToken is not one that this mesh gave.")
    return place
