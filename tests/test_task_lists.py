"""Every filter of the task list, alone and with the others, gives what filtering the whole list would."""

import itertools

from harness import parked, until

STATES = ("queued", "running", "waiting", "input_required", "completed", "failed", "canceled")


async def test_filters_and_pages_agree_with_the_whole_list(mesh, tag):
    name = f"l{tag}"
    mesh.run("listed", NAME=name)
    async with mesh.client(tag) as client, mesh.client("olive", ["mesh:operate"]) as operator:
        made = {}
        for action, does in itertools.product(
            ("one", "two"), ("end", "fail", "ask", "sleep", "cancel", "hold")
        ):
            made[action, does] = await client.submit(f"{name}.{action}", {"does": does}, thread=action + does)
        for action in ("one", "two"):
            await client.submit(f"{name}.{action}", {"does": "end"}, thread=f"{action}hold")
            await parked(mesh, made[action, "sleep"])
            await client.cancel(made[action, "cancel"].id)

        async def settled():
            tasks = await client.tasks()
            return sorted(each.state for each in tasks) == sorted(STATES * 2) and tasks

        whole = await until(settled)
        readers = [(client, None), (client, f"{name}.one"), (operator, f"{name}.two")]
        for (reader, action), state in itertools.product(readers, (None, *STATES)):
            found, before = [], None
            while page := await reader.tasks(state=state, action=action, before=before, limit=1):
                found.append(before := page[0].id)
            wanted = [
                each.id for each in whole if state in (None, each.state) and action in (None, each.action)
            ]
            assert found == wanted, (state, action)
        assert not await client.tasks(dead=True)
        for task in whole:
            await client.cancel(task.id)
